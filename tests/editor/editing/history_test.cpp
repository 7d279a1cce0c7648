#include "editor/document/game_edits.h"
#include "editor/document/palette_import.h"
#include "engine/level/shelf.h"
#include "tests/editor/editing/desk.h"
#include "tests/support/test_registry.h"

#include <QTemporaryDir>
#include <QTest>

#include <rapidcheck.h>

namespace raywright {
namespace {

Cell anyCell()
{
    return {*rc::gen::inRange(-2, 10), *rc::gen::inRange(-2, 8)};
}

void anyGesture(Desk& desk)
{
    desk.tools.setTool(mapTools()[*rc::gen::inRange<std::size_t>(0, mapTools().size())]);
    desk.with({.brushSize = *rc::gen::inRange(1, 4), .mirrorX = *rc::gen::arbitrary<bool>()});
    desk.document.chooseTiles({TileIndex(*rc::gen::inRange<std::size_t>(0, desk.level().tiles->size()))});
    const std::vector<LayerName> layers = desk.document.layers().listed;
    const LayerName layer = *rc::gen::elementOf(layers);
    desk.document.chooseLayer(layer);
    desk.document.chooseValues(layer.name, {layer.plane() ? colourValue(*rc::gen::inRange(1, 5))
                                                          : LayerValue{*rc::gen::inRange<std::int64_t>(1, 5)}});
    desk.drag({anyCell(), anyCell(), anyCell()},
              *rc::gen::element(Qt::NoModifier, Qt::NoModifier, Qt::ShiftModifier, Qt::ControlModifier),
              *rc::gen::element(Qt::LeftButton, Qt::LeftButton, Qt::LeftButton, Qt::RightButton));
}

void anyCommand(Desk& desk)
{
    const Cell cell = anyCell();
    const std::vector<std::function<EditState(EditState)>> commands{
        withSelectionDeleted,
        [](const EditState& state) { return withSelectionMirrored(state, Axis::Y); },
        [](const EditState& state) { return withSelectionTurned(state, Turn::Anticlockwise); },
        [&](const EditState& state) { return withSelectionMoved(state, cell); },
        [&](const EditState& state) {
            return withClipPasted(state, clipOf(levelOf({"9*", " 8"})), cell);
        },
        [&](const EditState& state) {
            return reframed(state, Area::of(cell, {7, 5}));
        },
        [](const EditState& state) { return EditState{.level = turned(state.level, Turn::Clockwise)}; },
        [](const EditState& state) { return EditState{.level = withoutItems(state.level, {}, std::array{2})}; },
        [](const EditState& state) {
            return EditState{.level = withoutItems(state.level, {Shelf::Kind::Values, "floors"}, std::array{1})};
        },
        [](EditState state) {
            ensureLayer(state.level, {"traps", "data"});
            return state;
        },
        [&](const EditState& state) {
            return EditState{.level = withCellChanged(state.level, cell, [](Zone& zone) { zone.key = "gold"; })};
        }};
    desk.document.editState("Command", commands[*rc::gen::inRange<std::size_t>(0, commands.size())]);
}

} // namespace

class HistoryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anyEditsUndoToTheSavedBytesAndRedoToTheEdited()
    {
        const QByteArray typed = "# Typed by someone\nformat = 1\nplayer = {x=1.5, y=1.5}  # start\ngrid = "
                                 "'''\n11111111\n1..2...1\n1...\n11111111\n'''\n"
                                 "sprites = [\n  { type = 'orb', x = 5.5, y = 1.25 }, # loot\n]\n[sprite-types]\norb = "
                                 "{ texture = '#ffcc00' }\n";
        const Snapshot opened = *readMap(typed, "/nowhere/a.level");
        QVERIFY(rc::check([&] {
            Desk desk(opened.level);
            desk.tools.setStamp(clipOf(levelOf({"1*"})));
            for (int left = *rc::gen::inRange(1, 25); left > 0; --left)
                *rc::gen::inRange(0, 3) == 0 ? anyCommand(desk) : anyGesture(desk);
            const QByteArray edited = desk.savedBytes(opened);
            const auto reopened = readMap(edited, "/nowhere/a.level");
            RC_ASSERT(reopened && pictureOf(reopened->level) == desk.shown());
            for (const Layer& layer : desk.level().layers)
                RC_ASSERT(Desk(reopened->level).layer(layer.name) == desk.layer(layer.name));
            RC_ASSERT(reopened->level.zones->size() == desk.level().zones->size());

            desk.document.goToStep(0);
            RC_ASSERT(desk.savedBytes(opened).toStdString() == typed.toStdString());
            desk.document.goToStep(desk.document.history().count());
            RC_ASSERT(desk.savedBytes(opened).toStdString() == edited.toStdString());
        }));
    }

    void interruptingADragDropsIt_data()
    {
        QTest::addColumn<QString>("tool");
        for (const Tool& tool : mapTools())
            QTest::newRow(qPrintable(tool.id)) << tool.id;
    }

    void interruptingADragDropsIt()
    {
        QFETCH(QString, tool);
        const QStringList rows{"1....", ".*...", "....."};
        const std::vector<std::function<void(Desk&)>> interruptions{
            [](Desk& desk) { desk.tools.cancel(); },
            [](Desk& desk) { desk.document.undo(); },
            [](Desk& desk) { desk.document.redo(); },
            [&](Desk& desk) { desk.use(tool == "line" ? "fill" : "line"); },
            [](Desk& desk) { desk.workspace.add(levelOf({"."})); },
            [](Desk& desk) { desk.document.select({}); }};
        for (const auto& interrupt : interruptions) {
            Desk desk(rows);
            desk.tools.setStamp(clipOf(levelOf({"1*"})));
            desk.use(tool).hold({{1, 1}, {-2, -1}});
            interrupt(desk);
            desk.tools.move({.at = {4.5, 2.5}});
            desk.tools.release();
            QCOMPARE(desk.shown(), picture(rows));
            QCOMPARE(desk.document.history().count(), 0);
        }

        Desk desk(rows);
        desk.use(tool).hold({{1, 1}, {3, 2}});
        desk.workspace.close(desk.document);
        desk.tools.move({.at = {4.5, 2.5}});
        desk.tools.release();
        QCOMPARE(desk.workspace.level().grid.width(), 0);
    }

    void changesToOneFieldMakeOneStepUntilASave()
    {
        Desk desk(QStringList{"."});
        const GameSetting& fov = *findGameSetting("fov");
        setGameSetting(desk.document, fov, 70.0);
        setGameSetting(desk.document, fov, 60.0);
        QCOMPARE(desk.document.history().count(), 1);
        const auto plan = planSave(desk.level(), {}, {"/nowhere/a.level", &ownFormat()}, desk.workspace.textures());
        desk.document.takeSave(*plan, desk.level(), {});
        setGameSetting(desk.document, fov, 80.0);
        QCOMPARE(desk.document.history().count(), 2);
        QVERIFY(desk.level().gameOverrides.empty());
    }

    void theInkSurvivesTheUndoingOfItsTile()
    {
        Desk desk(QStringList{"1."});
        addToPalette(desk.document, {{"Red", Surface::ofColour(0xff0000)}});
        QCOMPARE(desk.level().tile(desk.document.ink().wall).name, "Red");
        desk.document.undo();
        desk.click({1, 0});
        QCOMPARE(desk.shown(), "11");
    }

    void droppedImagesBecomeWallsSpritesAndSlices()
    {
        const QTemporaryDir folder;
        const auto draw = [&](const QString& name, int width, QRgb colour) {
            QImage image(width, 16, QImage::Format_ARGB32);
            image.fill(colour);
            return image.save(folder.filePath(name), "PNG");
        };
        QVERIFY(draw("wall10.png", 16, 0xff102030) && draw("wall2.PNG", 32, 0xff405060) && draw("ghost.png", 16, 0)
                && draw("x-strip.png", 48, 0xff708090));
        QVERIFY(draw("notes.txt", 16, 0));

        Desk desk(QStringList{"."});
        addToPalette(desk.document,
                     entriesForImages(imageFilesAmong({folder.path()}), folder.path(), {}, desk.workspace.textures()));
        QStringList names;
        for (const Tile& tile : std::span(*desk.level().tiles).subspan(2))
            names << QString::fromStdString(tile.name);
        QCOMPARE(names, (QStringList{"wall2", "wall10", "x-strip 0", "x-strip 1", "x-strip 2"}));
        QCOMPARE(desk.level().tiles->back().texture.square.value_or(-1), 2);
        QCOMPARE(desk.level().spriteTypes->back().texture.path, "ghost.png");
        QCOMPARE(desk.document.history().count(), 1);
    }
};

RAYWRIGHT_TEST(HistoryTest)

} // namespace raywright

#include "history_test.moc"
