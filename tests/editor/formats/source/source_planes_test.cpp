#include "editor/formats/common/plane_layers.h"
#include "editor/images/texture_library.h"
#include "engine/games/game.h"
#include "engine/level/palette.h"
#include "tests/editor/support/exchange_levels.h"
#include "tests/editor/support/scratch_folder.h"
#include "tests/support/pictures.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace raywright {

class SourcePlanesTest : public QObject {
    Q_OBJECT

    static inline const WriteOptions kExport{.purpose = WritePurpose::Export};
    static constexpr const char* kImages = R"(const char *textures[] = {"a.png", "b.png", "c.png", "d.png"};)";

    /// Each CELLS has 0 at (1, 1) and 2 at (2, 1).
    static QByteArray gameWith(QByteArray rest)
    {
        return "int map[3][4] = {{1,1,1,1},{1,0,0,1},{1,1,1,1}};\n"
               + rest.replace("CELLS", "[3][4] = {{0,0,0,0},{0,0,2,0},{0,0,0,0}};\n");
    }

    static void put(Layer& layer, Cell cell, const LayerValue& value)
    {
        layer.cells.set(cell, *ensureValue(layer, value));
    }

    static QString lookOf(const Surface& surface)
    {
        return surface.isSet() ? QString::fromStdString(surface.path) : "-";
    }

    static Level withEveryKindOfLayer(const char* game)
    {
        Level level = levelOf({"11111", "1@..1", "11111"});
        level.game = game;
        for (const auto& [name, role] :
             {std::pair("floor", "floors"), {"Top */ \"é\"", "ceilings"}, {"sprites", "data"}, {"floor-", "light"}})
            level.layers.push_back({.name = name, .role = role, .cells = Grid({5, 3})});
        put(level.layers[0], {1, 1}, {.surface = Surface::ofColour(0xff00ff)});
        put(level.layers[0], {2, 1}, {std::int64_t{1}, 0, Surface::ofColour(0x00ff00)});
        put(level.layers[2], {3, 1}, {std::int64_t{-40}});
        put(level.layers[3], {3, 1}, {0.25});
        return level;
    }

private Q_SLOTS:
    void theCodeGivesTheRoleAndTheTextures_data()
    {
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<QString>("found");
        const auto add = [](const char* name, const QByteArray& code, const char* found) {
            QTest::newRow(name) << gameWith(code + kImages) << found;
        };
        add("unread", "int floors CELLS int roof CELLS", "floors a.png c.png|ceilings a.png c.png|");
        add("one variable for both",
            "int mapF CELLS int mapC CELLS void f() { int t = mapF[y][x] * 32; draw(t);\n"
            "t = mapC[y][x] * 32; if (t > 0) draw(t); }",
            "floors a.png c.png|ceilings - c.png|");
        add("never tested", "int ceilings CELLS void f() { int t = ceilings[y][x]; if (t >= 0) draw(textures[t]); }",
            "ceilings a.png c.png|");
        add("less one", "int floors CELLS void f() { draw(textures[floors[y][x] - 1]); }", "floors - b.png|");
        add("asked", "int floors CELLS void f() { int t = floors[y][x]; if (inside && t) draw(t); }",
            "floors - c.png|");
        add("by use", "int heat CELLS void f() { int ceilingTex = heat[y][x]; }", "ceilings a.png c.png|");
        add("a table of its own", R"(int floors CELLS char *floorPics[] = {"x.png", "y.png"};)",
            "floors x.png checker|");
        add("a label", "/* Layer \"Lino\", role \"ceilings\". */\nint floors CELLS", "ceilings a.png c.png|");
        add("not planes",
            "int floorHeights CELLS int mapC CELLS int lights CELLS void f() { floorLit = lights[y][x]; }",
            "data - -|data - -|data - -|");
    }

    void theCodeGivesTheRoleAndTheTextures()
    {
        QFETCH(QByteArray, code);
        const ScratchFolder folder;
        const Level level = folder.open("a.c", code);
        QString looks;
        for (const Layer& layer : level.layers) {
            looks += QString::fromStdString(layer.role) + ' ' + lookOf(layer.surfaceAt({1, 1})) + ' '
                     + lookOf(layer.surfaceAt({2, 1})) + '|';
        }
        QTEST(looks, "found");
        QCOMPARE(level.tileAt({0, 0}).texture.path, "a.png");
        const SavePlan plan = folder.plan(level, "a.c");
        QCOMPARE(plan.map.bytes, code);
        QCOMPARE(codesOf(plan.notes, Severity::Warning), "");
    }

    void standInsExistAndDiffer()
    {
        TextureLibrary textures;
        for (const Plane plane : {Plane::Floor, Plane::Ceiling}) {
            std::set<Surface> seen;
            for (std::int64_t number = 0; number < 256; ++number) {
                QVERIFY(seen.insert(standInFor(plane, number)).second);
                QCOMPARE(textures.whyMissing(standInFor(plane, number)), "");
            }
        }
    }

    void aSurfaceTakesAMatchingOrAFreeNumber()
    {
        const ScratchFolder folder;
        const QByteArray text = gameWith("int floors CELLS");
        Level level = folder.open("a.c", text);
        QCOMPARE(level.layers[0].values->size(), 1U + kUsualPlaneTextures);
        level.layers[0].cells.set({2, 1}, kVoid);
        QCOMPARE(surfaceAt(level, Plane::Floor, {2, 1}), surfaceAt(level, Plane::Floor, {1, 1}));
        put(level.layers[0], {1, 1}, {.surface = standInFor(Plane::Floor, std::int64_t{1})});
        QCOMPARE(codesOf(folder.plan(level, "a.c").notes, Severity::Warning), "");
        put(level.layers[0], {0, 1}, {.surface = Surface::ofColour(0xff00ff)});
        const SavePlan plan = folder.plan(level, "a.c");
        QCOMPARE(plan.map.bytes, QByteArray(text).replace("0,0,2,0", "2,1,0,0"));
        QCOMPARE(codesOf(plan.notes, Severity::Warning), "lost-textures");
    }

    void onlyASpareImageIsReplaced()
    {
        const ScratchFolder folder;
        for (const char* name : {"a.png", "b.png", "c.png", "d.png"})
            folder.putImage(name, 0x111111);
        const QByteArray text =
            gameWith(QByteArray("int floors CELLS int ceilings CELLS") + kImages).replace("1,0,0,1", "1,0,0,2");
        Level level = folder.open("a.c", text);
        put(level.layers[0], {1, 1}, {.surface = Surface::ofColour(0xff00ff)});
        SavePlan plan = folder.plan(level, "a.c", {.replaceImages = true});
        QVERIFY(plan.map.bytes.contains("{0,3,2,0}"));
        QCOMPARE(codesOf(plan.notes, Severity::Warning), "");
        QCOMPARE(plan.companions.size(), 1U);
        QVERIFY(plan.companions[0].path.endsWith("/d.png"));

        // One takes a wall's number, and the other would be past the game's textures.
        put(level.layers[0], {0, 1}, {.surface = Surface::ofColour(1)});
        put(level.layers[0], {3, 1}, {.surface = Surface::ofColour(2)});
        plan = folder.plan(level, "a.c", {.replaceImages = true});
        QVERIFY(plan.map.bytes.contains("{1,3,2,0}"));
        QCOMPARE(codesOf(plan.notes, Severity::Warning), "lost-layers");
        QCOMPARE(plan.companions.size(), 1U);
    }

    void aGameOfStringsDrawsItsFloors()
    {
        const ScratchFolder folder;
        const Level level =
            folder.open("a.py", "walls = ['####', '#..#', '####']\nfloors = ['....', '.gw.', '....']\n");
        QVERIFY(gameOf(level).look.drawsLevelFloors);
        QVERIFY(level.layers.at(0).surfaceAt({1, 1}).isSet());
        QVERIFY(level.layers[0].surfaceAt({1, 1}) != level.layers[0].surfaceAt({2, 1}));
    }

    void anArrayTakesWhatItsTypeHolds()
    {
        const ScratchFolder folder;
        Level level = folder.open(
            "a.c", gameWith("unsigned char doors CELLS float lights[3][4] = {{0,0,0,0},{0,0.5f,.5f,0},{0,0,0,0}};"));
        put(level.layers[0], {1, 1}, {std::int64_t{300}});
        put(level.layers[0], {0, 1}, {std::int64_t{-3}});
        put(level.layers[1], {0, 1}, {0.75});
        const SavePlan plan = folder.plan(level, "a.c");
        QCOMPARE(plan.map.bytes, folder.get("a.c").replace("{0,0.5f", "{0.75f,0.5f"));
        QCOMPARE(codesOf(plan.notes, Severity::Warning), "lost-layers");
    }

    void aNewFileHasTheLayers_data()
    {
        QTest::addColumn<QByteArray>("game");
        QTest::addColumn<QString>("file");
        for (const char* game : {"lodev", "tinyraycaster", "boreskov"})
            QTest::newRow(game) << QByteArray(game) << "level.c";
        QTest::newRow("python") << QByteArray("lodev") << "level.py";
        QTest::newRow("javascript") << QByteArray("boreskov") << "level.js";
    }

    void aNewFileHasTheLayers()
    {
        QFETCH(QByteArray, game);
        QFETCH(QString, file);
        const ScratchFolder folder;
        const Level level = withEveryKindOfLayer(game);
        const SavePlan plan = folder.save(level, file, kExport, game);
        QVERIFY(!codesOf(plan.notes, Severity::Warning).contains("layer"));
        for (const char* language : {"c", "c++"}) {
            QVERIFY(
                !file.endsWith(".c")
                || runTool("cc", {"-x", language, "-Wall", "-Wextra", "-Werror", "-fsyntax-only", folder.path(file)})
                       .succeeded);
        }
        const Level read = folder.open(file);
        QCOMPARE(folder.snapshotOf(read).binding.unsure(), QStringList());
        QVERIFY(std::ranges::equal(read.layers, level.layers, {}, &Layer::name, &Layer::name));
        QVERIFY(std::ranges::equal(read.layers, level.layers, {}, &Layer::role, &Layer::role));
        TextureLibrary textures;
        QCOMPARE(textures.image(surfaceAt(read, Plane::Floor, {1, 1})).pixel(0, 0), 0xffff00ff);
        QCOMPARE(read.layers[0].valueAt({2, 1}), PropertyValue(std::int64_t{1}));
        QVERIFY(!read.layers[0].surfaceAt({3, 1}).isSet());
        QCOMPARE(read.layers[3].valueAt({3, 1}), PropertyValue(0.25));
        QCOMPARE(folder.plan(read, file).map.bytes, plan.map.bytes);
    }

    void aGeneratedFileTakesNewTexturesAndKeepsAddedCode()
    {
        const ScratchFolder folder;
        const QByteArray added = "\nint top(int x, int y) { return layer_top[x][y]; }\n";
        const QByteArray text = folder.save(withEveryKindOfLayer("lodev"), "level.c", kExport).map.bytes + added;
        Level level = folder.open("level.c", text);
        put(level.layers[1], {1, 1}, {.surface = Surface::ofBuiltin("beams")});
        level.layers.push_back({.name = "heat", .cells = Grid({5, 3})});
        const SavePlan plan = folder.save(level, "level.c");
        QCOMPARE(codesOf(plan.notes, Severity::Warning), "");
        QVERIFY(plan.map.bytes.endsWith(added));
        QCOMPARE(folder.plan(level, "level.c").map.bytes, plan.map.bytes);
        const Level read = folder.open("level.c");
        QCOMPARE(read.layers.size(), 5U);
        QCOMPARE(lookOf(read.layers[1].surfaceAt({1, 1})), "pics/beams.png");
    }
};

RAYWRIGHT_TEST(SourcePlanesTest)

} // namespace raywright

#include "source_planes_test.moc"
