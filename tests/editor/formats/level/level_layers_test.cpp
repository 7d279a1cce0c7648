#include "editor/syntax/toml/toml_value.h"
#include "engine/level/palette.h"
#include "engine/level/reshape.h"
#include "tests/editor/support/scratch_folder.h"
#include "tests/support/pictures.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace raywright {

/// Format 2.
class LevelLayersTest : public QObject {
    Q_OBJECT

    ScratchFolder m_folder;

    static QByteArray layered()
    {
        return R"(format = 2
sky = "builtin:dusk"
grid = '''
#####
#...#
#####
'''
sprites = [{ id = "boss", type = "guard", x = 1.5, y = 1.5, light = { radius = 2 } }]
zones = [
  { id = "way", type = "patrol", kind = "line", points = [[1, 1], [3.5, 1]], speed = 2 }, # slow
]

[layers.floors] # underfoot
grid = '''

 gw7
'''
values = { g = "builtin:grass", w = { frames = ["builtin:water"], fps = 4 } }

[layers.traps]
role = "light"
grid = ["x"]
values.x = 0.5
properties = { shown = false }
)";
    }

private Q_SLOTS:
    void readsLayersZonesAndNames()
    {
        const Level level = m_folder.open("a.level", layered());
        const Layer& floors = level.layers.at(0);
        QCOMPARE(floors.name + ' ' + floors.role + ' ' + level.layers.at(1).role, "floors floors light");
        QCOMPARE(floors.cells.at({1, 0}), kVoid);
        QVERIFY(floors.values->at(1) == (LayerValue{NullValue(), 'g', Surface::ofBuiltin("grass")}));
        QCOMPARE(floors.surfaceAt({2, 1}), Surface::ofBuiltin("water"));
        QCOMPARE(floors.valueAt({3, 1}), PropertyValue(std::int64_t{7}));
        QCOMPARE(level.layers[1].properties, (Properties{{"shown", false}}));
        QCOMPARE(level.sprites->at(0).name, "boss");
        QVERIFY(level.zones->at(0) == (Zone{"way", "patrol", Zone::Kind::Line, {{1, 1}, {3.5, 1}}}));
        QCOMPARE(m_folder.plan(level, "a.level").map.bytes, layered());
        QVERIFY(ScratchFolder().plan(level, "a.level").after.level.layers == level.layers);
    }

    void layersAndZonesArePatchedInPlace()
    {
        const Level level = mirrored(m_folder.open("a.level", layered()), Axis::X);
        QCOMPARE(m_folder.plan(level, "a.level").map.bytes,
                 layered()
                     .replace(" gw7", " 7wg")
                     .replace(R"(["x"])", R"(["    x"])")
                     .replace("[[1, 1], [3.5, 1]]", "[[4, 1], [1.5, 1]]")
                     .replace("x = 1.5, y = 1.5,", "x = 3.5, y = 1.5, angle = 180,"));
    }

    void theFormatMayBeWrittenAsAnyNumber()
    {
        const Level level = m_folder.open("a.level", layered().replace("format = 2", "format = 0b10"));
        QVERIFY(m_folder.plan(mirrored(level, Axis::X), "a.level").map.bytes.contains(" 7wg"));
    }

    void theImagesOfFloorsAreFoundFromAnotherFolder()
    {
        const QByteArray text =
            layered().replace("builtin:water", "art/a.png#0").replace("0.5", "'b.png'").replace("light\"", "data\"");
        const Level level = m_folder.open("a.level", text);
        QCOMPARE(m_folder.plan(level, "a.level").map.bytes, text);
        m_folder.put("below/notes", {});
        QCOMPARE(m_folder.plan(level, "below/a.level").map.bytes, QByteArray(text).replace("art/", "../art/"));
        m_folder.save(level, "a.json");
        QVERIFY(m_folder.plan(m_folder.open("a.json"), "below/a.json").map.bytes.contains("../art/a.png#0"));
    }

    void aZoneComesBackWithItsOwnText()
    {
        const Level level = m_folder.open("a.level", layered());
        Level without = level;
        without.zones = {};
        QVERIFY(!m_folder.save(without, "a.level").map.bytes.contains("slow"));
        QCOMPARE(m_folder.plan(level, "a.level").map.bytes, layered());
    }

    void cellsOutsideTheMapAreIgnoredAndKept()
    {
        QByteArray text = "format = 2\ngrid = '##'\n[layers.a]\ngrid = '''\n1234\n5\n'''\n";
        Level level = m_folder.open("a.level", text);
        QCOMPARE(m_folder.snapshotOf(level).notes.size(), 1U);
        level.layers[0].cells.set({1, 0}, kVoid);
        QCOMPARE(m_folder.plan(level, "a.level").map.bytes, text.replace("12", "1 "));
    }

    void aNewFileIsInFormatTwoOnlyWhereItMustBe()
    {
        Level level = levelOf({"###", "#.#"});
        QVERIFY(m_folder.plan(level, "new.level").map.bytes.startsWith("format = 1\n"));
        Layer& layer = level.layers.emplace_back(Layer{.name = "floors", .cells = Grid({3, 2})});
        layer.cells.set({1, 1}, *ensureValue(layer, {std::int64_t{3}}));
        layer.cells.set({2, 1}, *ensureValue(layer, {std::int64_t{40}}));
        const QByteArray text = m_folder.plan(level, "new.level").map.bytes;
        QVERIFY(text.startsWith("format = 2\n"));
        QVERIFY2(text.contains("\n\n[layers.floors]\nrole = \"data\"\ngrid = '''\n\n 3A\n'''\n"
                               "values = { \"3\" = 3, \"A\" = 40 }\n\n[tiles]"),
                 text);
    }

    void theUsersOwnKeysMeanNothingInFormatOneAndBecomeProperties()
    {
        const QByteArray text = R"(format = 1
sky = "blue" # by day
zones = 4
properties = { zones = "mine" }
grid = 'D'
sprites = [{ type = "a", x = 0, y = 0, id = 7 }, { type = "a", x = 1, y = 0, id = 8 }]
[layers.far] # scenery
speed = 0.5
[tiles]
D = { kind = "door", height = "tall", hp = 1 }
[sprite-types.a]
light = true
)";
        Level level = m_folder.open("a.level", text);
        QVERIFY(level.layers.empty() && level.sprites->at(0).name.empty());
        QCOMPARE(m_folder.plan(level, "a.level").map.bytes, text);

        const Sprite cut = level.sprites->at(1);
        level.sprites.edit().pop_back();
        level.sprites.edit()[0].name = "boss";
        SavePlan plan = m_folder.save(level, "a.level");
        QVERIFY2(plan.holdsLevel && plan.level == plan.after.level, plan.map.bytes);
        level = plan.level;
        QCOMPARE(level.properties, (Properties{{"sky", "blue"},
                                               {"zones", "mine"},
                                               {"zones_2", std::int64_t{4}},
                                               {"layers", *parseTomlValue("{ far = { speed = 0.5 } }")}}));
        QCOMPARE(level.tile(1).properties, (Properties{{"height", "tall"}}));
        QCOMPARE(level.spriteTypes->at(0).properties, (Properties{{"light", true}}));
        QCOMPARE(level.sprites->at(0).properties, (Properties{{"id", std::int64_t{7}}}));
        for (const char* kept : {"format = 2\n", "# by day", "# scenery", "hp = 1", R"(id = "boss")"})
            QVERIFY2(plan.map.bytes.contains(kept), kept);

        level.sprites.edit().push_back(cut);
        plan = m_folder.plan(level, "a.level");
        QVERIFY(plan.holdsLevel);
        QCOMPARE(plan.after.level.sprites->at(1).properties, (Properties{{"id", std::int64_t{8}}}));
    }
};

RAYWRIGHT_TEST(LevelLayersTest)

} // namespace raywright

#include "level_layers_test.moc"
