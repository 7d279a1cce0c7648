#include "editor/document/disk_follower.h"
#include "editor/images/texture_library.h"
#include "engine/level/palette.h"
#include "engine/level/reshape.h"
#include "tests/editor/formats/source/source_samples.h"
#include "tests/editor/support/scratch_folder.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace raywright {

class SourceSavingTest : public QObject {
    Q_OBJECT

    static Level opened(const ScratchFolder& folder, const QString& name, const QByteArray& text)
    {
        folder.put(name, text);
        return folder.open(name);
    }

    static Level grown(const Level& level, Size size) { return reframed(level, Area::of({}, size), level.grid.at({})); }

private Q_SLOTS:
    void aNewSizeReachesTheConstants()
    {
        const ScratchFolder folder;
        const Written written = folder.plan(grown(opened(folder, "a.cpp", samples::kLodev), {6, 5}), "a.cpp");
        QVERIFY(written.notes.empty());
        QVERIFY2(written.map.bytes.startsWith(
                     "#define mapWidth 5\n#define mapHeight 6\n#define texWidth 8\n\n"
                     "int worldMap[mapWidth][mapHeight]=\n{\n  {1,1,1,1,1,1}, // north\n"
                     "  {2,0,0,0,2,1},\n  {2,0,0,0,2,1},\n  {1,1,1,1,1,1},  // south\n  {1,1,1,1,1,1}\n};"),
                 written.map.bytes);

        const QByteArray tiny =
            folder.plan(grown(opened(folder, "map.cpp", samples::kTinyMap), {6, 5}), "map.cpp").map.bytes;
        QVERIFY2(tiny.endsWith("\"000000\"\\\n                          \"000000\";\n\nMap::Map() : w(6), h(5) {}\n"),
                 tiny);
    }

    void aSizeThatCannotBeRewrittenIsPointedOut()
    {
        const ScratchFolder folder;
        const Written bounds = folder.plan(grown(opened(folder, "a.cpp", samples::kBoreskov), {8, 5}), "a.cpp");
        QCOMPARE(codesOf(bounds.notes, Severity::Warning), "size-in-code");
        QCOMPARE(bounds.notes[0].line, 12);

        const Written header = folder.plan(
            grown(opened(folder, "b.c", "int map[ROWS][COLS] = {{1,1,1},{1,0,1},{1,1,1}};"), {4, 3}), "b.c");
        QCOMPARE(codesOf(header.notes, Severity::Warning), "size-elsewhere");
        QCOMPARE(header.toPaste, "COLS = 4\n");
    }

    void oneConstantForBothSidesKeepsTheMapSquare()
    {
        const ScratchFolder folder;
        const Level level = opened(folder, "a.c", "#define N 3\nint map[N][N] = {{1,1,1},{1,0,1},{1,1,1}};");
        QCOMPARE(folder.plan(grown(level, {4, 3}), "a.c").map.bytes,
                 "#define N 4\nint map[N][N] = {{1,1,1,1},{1,0,1,1},{1,1,1,1},{1,1,1,1}};");
    }

    void thePlayerAndSpritesAreWrittenBack()
    {
        const ScratchFolder folder;
        Level level = opened(folder, "a.cpp", samples::kLodev);
        level.player = Pose{{1.25, 2}, 0};
        level.sprites = std::vector<Sprite>{(*level.sprites)[1], {"keg", {2.5, 2.75}}, {"keg", {1.5, 2.5}}};
        const QByteArray bytes = folder.save(level, "a.cpp").map.bytes;
        QVERIFY2(
            bytes.contains("posX = 2, posY = 1.25;\ndouble dirX = 0, dirY = 1;\ndouble planeX = 0.66, planeY = 0.0;"),
            bytes);
        QVERIFY2(bytes.contains("#define numSprites 3\n"), bytes);
        QVERIFY2(bytes.contains("  {1.5, 3.5, 2}, // in the corner\n  {2.75, 2.5, 2},\n  {2.5, 1.5, 2},\n};"), bytes);
        QCOMPARE(folder.open("a.cpp").player, level.player);
    }

    void undoingAndSavingAgainRestoresEveryByte()
    {
        const ScratchFolder folder;
        const Level original = opened(folder, "a.cpp", samples::kLodev);
        Level level = grown(original, {7, 3});
        level.player = Pose{{1.25, 1.75}, 37};
        level.sprites = {};
        folder.save(level, "a.cpp");
        QCOMPARE(folder.open("a.cpp").player, level.player);
        QCOMPARE(folder.save(original, "a.cpp").map.bytes, samples::kLodev);
    }

    void codeThatWasEditedMeanwhileStays()
    {
        const ScratchFolder folder;
        Level level = opened(folder, "a.cpp", samples::kLodev);
        QByteArray newer = QByteArray(samples::kLodev).replace("> 0", "> 1");
        folder.put("a.cpp", newer);
        paint(level, {0, 0}, '2');
        QCOMPARE(folder.plan(level, "a.cpp").map.bytes,
                 newer.replace("{1,1,1,1,1}, // north", "{2,1,1,1,1}, // north"));
    }

    void whatIsNoPlainLiteralIsLeftAndShown_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("toPaste");
        QTest::newRow("worked out") << QByteArray("posX = 2,") << QByteArray("posX = mapWidth / 2,") << "lost-player"
                                    << "posX = 1.5, posY = 2.5";
        QTest::newRow("whole") << QByteArray("double posX") << QByteArray("int posX") << "lost-player"
                               << "posX = 1.5";
        QTest::newRow("count") << QByteArray("#define numSprites 2\n") << QByteArray() << "lost-sprites"
                               << "Sprite sprite[1]";
        QTest::newRow("#if") << QByteArray("// north\n") << QByteArray("\n#if 0\n{3,3,3,3,3},\n#endif\n")
                             << "map-not-written"
                             << "{2,1,1,1,1}";
    }

    void whatIsNoPlainLiteralIsLeftAndShown()
    {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        QFETCH(QString, code);
        QFETCH(QString, toPaste);
        const ScratchFolder folder;
        Level level = opened(folder, "a.cpp", QByteArray(samples::kLodev).replace(before, after));
        const Level original = level;
        level.player->position.y = 1.5;
        level.sprites.edit().pop_back();
        paint(level, {0, 0}, '2');
        const Written written = folder.save(level, "a.cpp");
        QCOMPARE(codesOf(written.notes, Severity::Warning), code);
        QVERIFY2(written.toPaste.contains(toPaste), qPrintable(written.toPaste));
        const Level again = folder.open("a.cpp");
        QCOMPARE(again.player == original.player, code == "lost-player");
        QCOMPARE(again.sprites == original.sprites, code == "lost-sprites");
        QCOMPARE(again.grid == original.grid, code == "map-not-written");
    }

    void theSceneNextDoorIsWrittenOnlyWhereItChanges()
    {
        const ScratchFolder folder;
        folder.put("gui.cpp", samples::kTinyGui);
        Level level = opened(folder, "map.cpp", samples::kTinyMap);
        QVERIFY(folder.plan(level, "map.cpp").companions.empty());
        level.player->position.x = 3.5;
        level.sprites.edit()[1].position.y = 2.25;
        folder.save(level, "map.cpp");
        QCOMPARE(folder.get("map.cpp"), samples::kTinyMap);
        QCOMPARE(folder.get("gui.cpp"),
                 QByteArray(samples::kTinyGui).replace("{1.25,", "{3.5,").replace("{2.5, 1.5", "{2.5, 2.25"));
    }

    void theSceneNextDoorIsFollowed()
    {
        const ScratchFolder folder;
        folder.put("gui.cpp", samples::kTinyGui);
        const auto loaded = openMap(folder.put("map.cpp", samples::kTinyMap));
        Workspace workspace;
        const DiskFollower follower(workspace);
        const Document& document = workspace.add(
            loaded->level,
            {.path = folder.path("map.cpp"), .bytes = samples::kTinyMap, .neighbours = loaded->neighbours});
        folder.put("gui.cpp", QByteArray(samples::kTinyGui).replace("{1.25,", "{2.75,"));
        QCOMPARE(document.file().changedNeighbour(), folder.path("gui.cpp"));
        QTRY_COMPARE(document.level().player->position.x, 2.75);
        QCOMPARE(document.file().changedNeighbour(), "");
    }

    void shortRowsAndOddNumbersSurvive()
    {
        const ScratchFolder folder;
        const QByteArray text = "map = [\n [1, 1, 1, 1, 1],\n [1, 0, -1, 0, 1],\n [1, 0, 1],\n [1, 1, 1],\n]\n";
        Level level = opened(folder, "a.py", text);
        QCOMPARE(level.tileAt({4, 2}).kind, TileKind::Void);
        level.grid.set({1, 2}, level.grid.at({2, 1}));
        const Written written = folder.plan(level, "a.py");
        QVERIFY(written.notes.empty());
        QCOMPARE(written.map.bytes, QByteArray(text).replace("[1, 0, 1]", "[1, -1, 1]"));
    }

    void aGeneratedFileGainsWhatItLacksUnlessCodeWasAdded()
    {
        const ScratchFolder folder;
        Level level = folder.open("a.c", "int map[3][4] = {{1,1,1,1},{1,0,0,1},{1,1,1,1}};");
        level.origin = {};
        const QByteArray generated = folder.save(level, "b.c").map.bytes;
        for (const QByteArray& added : {QByteArray(), QByteArray("int score;\n")}) {
            level = opened(folder, "b.c", generated + added);
            level.sprites = std::vector<Sprite>{{addSpriteType(level, {"orb", Surface::ofBuiltin("key")}), {1.5, 1.5}}};
            QCOMPARE(codesOf(folder.save(level, "b.c").notes, Severity::Warning),
                     added.isEmpty() ? "" : "lost-sprites");
            QCOMPARE(folder.open("b.c").sprites->size(), added.isEmpty() ? 1U : 0U);
            QVERIFY(folder.get("b.c").endsWith(added));
        }
    }

    void texturesFollowSaveAs()
    {
        const ScratchFolder folder;
        folder.putImage("old/pics/green.png", 0x00ff00);
        folder.save(opened(folder, "old/a.cpp", samples::kLodev), "new/a.cpp");
        QCOMPARE(folder.get("new/a.cpp"), samples::kLodev);
        QCOMPARE(TextureLibrary().image(folder.open("new/a.cpp").tileAt({0, 1}).texture).pixel(0, 0), 0xff00ff00);
    }
};

RAYWRIGHT_TEST(SourceSavingTest)

} // namespace raywright

#include "source_saving_test.moc"
