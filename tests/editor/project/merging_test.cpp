#include "editor/document/edit_steps.h"
#include "editor/document/saver.h"
#include "editor/document/selection_edits.h"
#include "engine/level/palette.h"
#include "tests/editor/project/saved_after.h"
#include "tests/support/pictures.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace raywright {

class MergingTest : public QObject {
    Q_OBJECT

    static QByteArray levelWith(const QByteArray& rest)
    {
        return "format = 1\ngrid = ['11111', '1...1', '11111']\n" + rest;
    }

private Q_SLOTS:
    void theirPaintingFollowsMyEditsToALayer()
    {
        const ScratchFolder folder;
        const QByteArray text = "format = 2\ngrid = '....'\n[layers.floors]\ngrid = 'a'\n"
                                "values = { a = '#000001', b = '#000002', c = '#000003' }\n[layers.heat]\ngrid = '1'\n";
        Level level = folder.open("a.level", text);
        level.layers.pop_back();
        level.layers[0].name = "ceilings";
        level.layers[0].role = "ceilings";
        level.layers[0].values.edit()[1].surface = Surface::ofColour(0xff0000);
        level.layers[0].values.edit().resize(2);
        folder.put("a.level", QByteArray(text).replace("grid = 'a'", "grid = 'aac'"));
        const SavePlan plan = folder.plan(level, "a.level");
        QVERIFY(plan.holdsLevel && plan.update->conflicts.empty());
        QCOMPARE(plan.map.bytes, "format = 2\ngrid = '....'\n[layers.ceilings]\ngrid = 'aac'\nvalues = { a = "
                                 "\"#ff0000\", c = '#000003' }\n");

        folder.put("a.level", QByteArray(text).replace("grid = '1'", "grid = '12'"));
        QCOMPARE(folder.plan(level, "a.level").update->conflicts.at(0).message, "the layer \"heat\"");
    }

    void aZeroWithAPictureIsAnEmptyCell()
    {
        Level start = levelOf({"."});
        start.layers.push_back({.name = "floors", .role = "floors", .cells = Grid({1, 1})});
        start.layers[0].values = std::vector<LayerValue>{
            {std::int64_t{0}}, {std::int64_t{0}, 0, Surface::ofColour(1)}, {std::int64_t{3}, 0, Surface::ofColour(2)}};
        constexpr TileIndex kZero = 1;
        constexpr TileIndex kThree = 2;
        const auto with = [&](TileIndex value) {
            Level level = start;
            level.layers[0].cells.set({}, value);
            return level;
        };
        for (const auto& [base, mine, theirs, wanted] : {std::array{kVoid, kThree, kZero, kThree},
                                                         {kZero, kThree, kVoid, kThree},
                                                         {kZero, kVoid, kThree, kThree},
                                                         {kZero, kVoid, kZero, kVoid},
                                                         {kThree, kVoid, kZero, kVoid}}) {
            const Merged result = merged(with(base), with(mine), with(theirs), Side::Theirs);
            QVERIFY(result.conflicts.empty());
            QCOMPARE(result.level.layers[0].cells.at({}), wanted);
        }
        Level removed = start;
        removed.layers.clear();
        QVERIFY(merged(start, removed, with(kZero), Side::Mine).conflicts.empty());
        QCOMPARE(merged(start, removed, with(kThree), Side::Mine).conflicts.size(), 1);
    }

    void undoTakesBackLayerEditsThatWereSaved()
    {
        const ScratchFolder folder;
        const Level opened =
            folder.open("a.level", "format = 2\ngrid = '...'\n[layers.heat]\ngrid = '1'\nvalues.1 = 1\n");
        Document document(opened, FileLink::to(folder.snapshotOf(opened)));
        const auto save = [&] {
            saveDocument(document, {folder.path("a.level"), document.file().format},
                         {planAtOnce, {}, [](const SavePlan&) { return false; }});
            return document.isModified() ? "not saved" : folder.get("a.level");
        };
        QVERIFY(!makeStep(document, "set floors 0 0 #ff0000"));
        document.edit("Remove", [](Level level) {
            level.layers.erase(level.layers.begin());
            return level;
        });
        QVERIFY(save().contains("layers.floors") && !save().contains("heat"));

        // With another program's change in between, an undo is a merge.
        folder.put("a.level", folder.get("a.level").replace("'...'", "'..#'"));
        QVERIFY(save().contains("..#"));
        document.undo();
        document.undo();
        QVERIFY2(save().contains("layers.heat") && save().contains("..#") && !save().contains("floors"), save());
    }

    void setTakesASurfaceAndMakesItsLayer()
    {
        const QByteArray before = levelWith("");
        const QByteArray file = savedAfter("a.level", before,
                                           {"set floors 1 1 builtin:grass", "set floors 2 1 art/w.png#2",
                                            "set floors 3 1 builtin:grass", "set ceilings 1 1 #102030"},
                                           before)
                                    .file;
        QVERIFY2(file.startsWith("format = 2") && file.contains("\n gag\n") && file.contains("[layers.ceilings]")
                     && file.contains(R"({ "g" = "builtin:grass", "a" = "art/w.png#2" })"),
                 file);
        Document document(levelOf({"."}), {});
        QVERIFY(makeStep(document, "set floors 0 0 grass").value().message.contains("not a surface"));
        QVERIFY(makeStep(document, "set floors 0 0 builtin:gras"));
    }

    void theirNewLayerKeepsItsName()
    {
        const ScratchFolder folder;
        const QByteArray text = "format = 2\ngrid = '..'\n[layers.a]\ngrid = '1'\n";
        const QByteArray added = "[layers.heat]\ngrid = '23'\n";
        Level level = folder.open("a.level", text);
        level.layers[0].name = "heat";
        folder.put("a.level", text + added);
        QCOMPARE(folder.plan(level, "a.level").map.bytes,
                 QByteArray(text).replace("layers.a", "layers.heat-2") + added);
    }

    void undoOfANewLayerLeavesWhatTheyPaintedInIt()
    {
        const ScratchFolder folder;
        const Level level = folder.open("a.level", levelWith(""));
        Document document(level, FileLink::to(folder.snapshotOf(level)));
        QVERIFY(!makeStep(document, "set floors 1 1 #ff0000"));
        QVERIFY(saveDocument(document, {folder.path("a.level"), document.file().format}, {planAtOnce}));
        Level theirs = folder.open("a.level");
        theirs.layers[0].cells.set({3, 1}, 1);
        folder.save(theirs, "a.level");
        document.takeUpdate(**updateFromDisk(document.level(), *document.file().disk));
        document.undo();
        QVERIFY(!surfaceAt(document.level(), Plane::Floor, {1, 1}).isSet());
        QCOMPARE(surfaceAt(document.level(), Plane::Floor, {3, 1}), Surface::ofColour(0xff0000));
    }

    void codeThatIsCutShortIsNoChangeToTheLevel()
    {
        const QByteArray map = "int map[3][4] = {{1,1,1,1},{1,0,0,1},{1,1,1,1}};\n";
        const QByteArray player = "float posX = 1.5, posY = 1.5;\n";
        QCOMPARE(savedAfter("a.c", map + player, {"flip x"}, map + "float po").file, kUnreadableTarget.data());
        QCOMPARE(savedAfter("a.c", map + player + "void spare() {}\n", {"flip y"}, map + player).file, map + player);
    }

    void theSameCellIsAskedAboutAndTheRestIsKept()
    {
        const QByteArray before = "11111\n10001\n11111\n";
        const QByteArray theirs = "11111\n13031\n11111\n";
        const Outcome mine = savedAfter("a.txt", before, {"paint 1 1 2", "paint 2 1 2"}, theirs);
        QCOMPARE(mine.conflicts, "the cell at 1, 1");
        QCOMPARE(mine.file, "11111\n12231\n11111\n");
        QCOMPARE(savedAfter("a.txt", before, {"paint 1 1 2", "paint 2 1 2"}, theirs, Side::Theirs).file,
                 "11111\n13231\n11111\n");
    }

    void eachSideKeepsItsNewBookmark()
    {
        const ScratchFolder folder;
        Level level = folder.open("a.level", levelWith(""));
        level.bookmarks.push_back({"mine"});
        folder.put("a.level", levelWith("bookmarks = [{ name = 'theirs', x = 1, y = 1 }]\n"));
        const SavePlan plan = folder.plan(level, "a.level");
        QVERIFY(plan.update->conflicts.empty());
        QVERIFY(plan.map.bytes.contains("\"mine\"") && plan.map.bytes.contains("'theirs'"));

        folder.put("a.level", levelWith("bookmarks = [{ name = 'mine', x = 0, y = 0 }]\n"));
        QCOMPARE(folder.plan(level, "a.level").level.bookmarks.size(), 1);
    }

    void aSpriteTakesMyMoveAndTheirKey()
    {
        const QByteArray first = "  { type = 'a', x = 1.5, y = 1.5, hp = 1 },\n";
        const Outcome outcome = savedAfter(
            "a.level", levelWith("sprites = [\n" + first + "  { type = 'a', x = 2.5, y = 1.5, hp = 2 },\n]\n"),
            {"sprite move 1 3.5 1.5"},
            levelWith("sprites = [\n  { type = 'a', x = 2.5, y = 1.5, hp = 9, angle = 90 },\n]\n"));
        QCOMPARE(outcome.file, levelWith("sprites = [\n  { type = 'a', x = 3.5, y = 1.5, hp = 9, angle = 90 },\n]\n"));
        QCOMPARE(outcome.conflicts, "");
    }

    void aSpriteIsKnownByItsOwnFieldsBeforeItsPlace()
    {
        const auto with = [](const QByteArray& guard, const QByteArray& boss) {
            return levelWith("sprites = [\n" + (guard.isEmpty() ? "" : "  { type = 'a', " + guard + ", hp = 1 },\n")
                             + "  { type = 'a', " + boss + ", hp = 500 },\n]\n");
        };
        const Outcome outcome = savedAfter("a.level", with("x = 1.5, y = 1.5", "x = 2.5, y = 1.5"), {"sprite remove 0"},
                                           with("x = 3.5, y = 1.5", "x = 1.5, y = 1.5"));
        QCOMPARE(outcome.file, with("", "x = 1.5, y = 1.5"));
        QVERIFY(outcome.conflicts.contains("sprite"));
    }

    void undoAfterACheckoutChangesNothing_data()
    {
        QTest::addColumn<QString>("step");
        for (const char* step : {"sprite remove 0", "flip x", "turn", "sprite move 0 3.5 1.5", "resize 6 4"})
            QTest::newRow(step) << step;
    }

    void undoAfterACheckoutChangesNothing()
    {
        QFETCH(const QString, step);
        const ScratchFolder folder;
        const QByteArray original = levelWith("sprites = [\n  { type = 'a', x = 1.5, y = 1.5, hp = 1 },\n]\n");
        const Level level = folder.open("a.level", original);
        Document document(level, FileLink::to(folder.snapshotOf(level)));
        const auto save = [&] { saveDocument(document, {folder.path("a.level"), &ownFormat()}, {planAtOnce}); };
        QVERIFY(!makeStep(document, step));
        save();
        folder.put("a.level", original);
        document.takeUpdate(**updateFromDisk(document.level(), *document.file().disk));
        document.undo();
        save();
        QCOMPARE(folder.get("a.level"), original);
    }

    void undoBringsBackTheOrderOfSprites()
    {
        const ScratchFolder folder;
        const QByteArray original =
            levelWith("sprites = [\n  { type = 'a', x = 1.5, y = 1.5 },\n  { type = 'a', x = 2.5, y = 1.5 },\n]\n");
        const EditState state{folder.open("a.level", original), {.sprites = {0}}};
        const EditState cut = withSelectionCut(state);
        folder.save(cut.level, "a.level");
        folder.save(withClipPasted(cut, copyOfSelection(state), {1, 1}).level, "a.level");
        QCOMPARE(folder.plan(state.level, "a.level").map.bytes, original);
    }

    void spritesKeepTheOrderOfTheFile()
    {
        const QByteArray a = "  { type = 'a', x = 1.5, y = 1.5 },\n";
        const QByteArray b = "  { type = 'a', x = 2.5, y = 1.5 },\n";
        const QByteArray theirs = levelWith("sprites = [\n  { type = 'a', x = 3.5, y = 1.5 },\n" + b + a + "]\n");
        QCOMPARE(savedAfter("a.level", levelWith("sprites = [\n" + a + b + "]\n"), {}, theirs).file, theirs);

        const ScratchFolder folder;
        const EditState state{folder.open("a.level", theirs), {.sprites = {0}}};
        const Level pasted = withClipPasted(withSelectionCut(state), copyOfSelection(state), {3, 1}).level;
        QVERIFY(folder.plan(pasted, "a.level").map.bytes.startsWith(theirs));
    }

    void theirOrderStays()
    {
        const QByteArray a = "  { type = 'a', x = 1.5, y = 1.5 },\n";
        const QByteArray b = "  { type = 'b', x = 2.5, y = 1.5 },\n";
        const QByteArray c = "  { type = 'c', x = 3.5, y = 1.5 },\n";
        const auto with = [](const QByteArray& sprites) { return levelWith("sprites = [\n" + sprites + "]\n"); };
        QCOMPARE(savedAfter("a.level", with(a + b), {}, with(c + b + a)).file, with(c + b + a));
        QCOMPARE(savedAfter("a.level", with(a + b), {"sprite remove 0"}, with(a + c + b)).file, with(c + b));

        const Level base = levelOf({"1.2"});
        Level theirs = base;
        theirs.grid.set({1, 0}, addTile(theirs, {.symbol = '7', .kind = TileKind::Wall}));
        std::swap(theirs.tiles.edit()[1], theirs.tiles.edit().back());
        QVERIFY(merged(base, base, theirs, Side::Mine).level == theirs);
    }

    void theOtherFilesOfADeletedMapAreMerged()
    {
        const ScratchFolder folder;
        const QByteArray game = "int main() { GameState gs{ Map(), // a long list" + QByteArray(400, ' ')
                                + "\n{1.5, 1.5, 0, M_PI/3.}, { {2.5, 1.5, 0, 0} } }; }\n";
        folder.put("gui.cpp", game);
        Level level = folder.open("map.cpp", "static const char map[] = \"00000\"\n\"0   0\"\n\"00000\";\n"
                                             "Map::Map() : w(5), h(3) {}\n");
        level.grid.set({1, 0}, level.grid.at({1, 1}));
        QFile::remove(folder.path("map.cpp"));
        const QByteArray theirs = QByteArray(game).replace("{1.5", "{3.5");
        folder.put("gui.cpp", theirs);
        QCOMPARE(folder.save(level, "map.cpp").level.player.value().position.x, 3.5);
        QCOMPARE(folder.get("gui.cpp"), theirs);
        QVERIFY(folder.get("map.cpp").contains("0 000"));

        QFile::remove(folder.path("gui.cpp"));
        QVERIFY(folder.tryPlan(level, "map.cpp").error().message.contains("gui.cpp was deleted"));
    }

    void whatBothHaveDoneIsDoneOnce()
    {
        const QByteArray added =
            levelWith("sprites = [{ type = 'a', x = 1.5, y = 1.5 }]\n[sprite-types]\na = { solid = true }\n");
        QCOMPARE(
            savedAfter("a.level", levelWith("[sprite-types]\na = { solid = true }\n"), {"sprite add a 1.5 1.5"}, added)
                .file,
            added);
        QCOMPARE(savedAfter("a.txt", "1112\n1001\n1111\n", {"flip x"}, "2111\n1001\n1111\n").file,
                 "2111\n1001\n1111\n");
    }

    void whatAFileRoundsIsNoEditOfMine()
    {
        const ScratchFolder folder;
        Level level =
            folder.open("a.c", "int map[3][3] = {{1,1,1},{1,0,1},{1,1,1}};\nfloat posX = 1.5, posY = 1.5, angle = 0;\n"
                               "void walk() { posX += cos(angle); posY += sin(angle); }\n");
        level.player->angle = 90;
        folder.save(level, "a.c");
        folder.put("a.c", folder.get("a.c").replace("1.570796", "0"));
        const Update update = **updateFromDisk(level, folder.snapshotOf(level));
        QVERIFY(update.conflicts.empty());
        QCOMPARE(update.level.player->angle, 0);
    }

    void aWallThatBecomesFloorIsStillTheSameTile()
    {
        const ScratchFolder folder;
        const QByteArray tileset = R"(<tileset name="t" tilewidth="2" tileheight="2" tilecount="4" columns="2">)"
                                   R"(<image source="t.png" width="4" height="4"/>)";
        folder.putImage("t.png", 0x123456);
        folder.put("t.tsx", tileset + "</tileset>");
        Level level =
            folder.open("a.tmx", R"(<map orientation="orthogonal" width="3" height="1" tilewidth="2" tileheight="2">
            <tileset firstgid="1" source="t.tsx"/>
            <layer name="Walls" width="3" height="1"><data encoding="csv">1,2,2</data></layer></map>)");
        level.grid.set({1, 0}, level.grid.at({0, 0}));
        folder.put("t.tsx", tileset + R"(<tile id="1" type="floor"/></tileset>)");
        const Update update = **updateFromDisk(level, folder.snapshotOf(level));
        QVERIFY(update.conflicts.empty());
        QCOMPARE(update.level.tileAt({2, 0}).kind, TileKind::Floor);
    }

    void aFileThatNoLongerReadsIsLeftAlone()
    {
        QCOMPARE(savedAfter("a.level", levelWith(""), {"paint 2 1 1"}, levelWith("half = ")).file,
                 kUnreadableTarget.data());
    }

    void aPlanIsNotMadeOverALaterChange()
    {
        const ScratchFolder folder;
        Level level = folder.open("a.level", levelWith(""));
        paint(level, {2, 1}, '1');
        const SavePlan plan = folder.plan(level, "a.level");
        folder.put("a.level", levelWith("# later\n"));
        QCOMPARE(commitSave(plan)->code, kOutdatedPlan);
        QCOMPARE(folder.get("a.level"), levelWith("# later\n"));
    }

    void twoNewTilesDoNotShareASymbolOrANumber()
    {
        const Level base = levelOf({"1..1"});
        std::array sides{base, base};
        for (int side = 0; side < 2; ++side)
            sides[side].grid.set(
                {1 + side, 0},
                addTile(sides[side], {.symbol = '7', .kind = TileKind::Wall, .texture = Surface::ofColour(side)}));
        const Level result = merged(base, sides[0], sides[1], Side::Mine).level;
        QVERIFY(result.tileAt({2, 0}) == sides[1].tileAt({2, 0}));
        QVERIFY(result.tileAt({1, 0}).symbol != '7' && result.tileAt({1, 0}).id != 7);
        QVERIFY(result.tileAt({1, 0}).texture == Surface::ofColour(0));
    }

    void layersAndZonesGoWithASelection()
    {
        Level level = levelOf({"......", ".1....", "......", "......"});
        Layer& heat = level.layers.emplace_back(Layer{.name = "heat", .cells = Grid({6, 4})});
        heat.cells.set({2, 1}, *ensureValue(heat, {std::int64_t{3}}));
        level.zones = std::vector<Zone>{{.kind = Zone::Kind::Line, .points = {{1, 1}, {3, 2}}}};
        const EditState state{level, selectionOf({level}, CellSet(Area{1, 1, 3, 2}))};

        const Level moved = withSelectionMoved(state, {2, 1}).level;
        QVERIFY(moved.layers[0].valueAt({4, 2}) == PropertyValue(std::int64_t{3})
                && moved.layers[0].cells.at({2, 1}) == kVoid);
        QCOMPARE(moved.zones->at(0).points, (std::vector<Vec2>{{3, 2}, {5, 3}}));
        const Level pasted = withClipPasted(withSelectionCut(state), copyOfSelection(state), {3, 2}).level;
        QVERIFY(pasted == moved);
        QCOMPARE(*pasted.zones->at(0).identity, *level.zones->at(0).identity);
        QVERIFY(withSelectionDeleted(state).level.layers == level.layers);
    }

    void aFlipOfEverythingIsAFlipOfTheLevel()
    {
        const Level level = levelOf({"11*", "@.."});
        const EditState all{level, selectionOf({level}, CellSet(level.grid.area()))};
        QVERIFY(*withSelectionMirrored(all, Axis::Y).level.frame == *mirrored(level, Axis::Y).frame);
        EditState locked = all;
        locked.layers.locked.insert("floors");
        QVERIFY(*withSelectionMirrored(locked, Axis::Y).level.frame != Isometry());
        locked.level.layers = {{"floors", "floors", Grid(level.grid.size(), 1), std::vector<LayerValue>(2)}};
        QVERIFY(*withSelectionMirrored(locked, Axis::Y).level.frame == Isometry());
    }

    void theHistoryDropsItsOldestStepsPastItsBudget()
    {
        constexpr int kSide = 256;
        History history(5 * kSide * kSide * sizeof(TileIndex) + 10'000);
        EditState state{{.grid = Grid({kSide, kSide}, 1), .tiles = std::vector<Tile>(20)}};
        for (TileIndex tile = 2; tile < 14; ++tile) {
            const EditState before = state;
            state.level.grid.fill(state.level.grid.area(), tile);
            history.push("Fill", before, state);
        }
        QCOMPARE(history.count(), 5);
        QCOMPARE(history.droppedCount(), 7);
        while (history.canUndo())
            state = history.undo(state);
        QCOMPARE(state.level.grid.at({}), 8);
    }
};

RAYWRIGHT_TEST(MergingTest)

} // namespace raywright

#include "merging_test.moc"
