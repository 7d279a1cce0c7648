#include "editor/document/edit_steps.h"
#include "engine/level/palette.h"
#include "tests/editor/support/exchange_levels.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <random>

namespace raywright {

/// Sky, heights, shapes, light, frames and views.
class LevelWorldTest : public QObject {
    Q_OBJECT

    ScratchFolder m_folder;

    static QByteArray yard()
    {
        return R"(format = 2
sky = "art/sky.png"
step = { frames = ["#000001", "#000002"] }
ambient = 0.40
grid = '#.f'
sprites = [{ type = "imp", x = 1.5, y = 0.5, light = { radius = 2 } }]

[layers.floors]
grid = ' w'
values.w = { value = 4, frames = ["art/w.png#0", "art/w.png#1"], fps = 4, sound = "splash" }

[tiles]
"." = { kind = "floor" }
f = { kind = "wall", height = 0.5, shape = "thin", transparent = true, solid = false }
"#" = { kind = "wall", texture = { fps = 0x6, frames = [
  'art/a.png', # first
  { image = 'art/b.png', flip = 'x', mine = 1 }, # second
  'art/c.png', # third
] } }

[sprite-types.imp]
light = { colour = "#ff8000", radius = 4.5 }
texture.frames = [
  { views = ['art/i.png#0', '#000001', '#000002', '#000003', '#000004', '#000005', '#000006', '#000007'] }, # walks
  'art/i.png#8', # rests
]
)";
    }

    static Surface& wallOf(Level& level) { return level.tiles.edit()[*findTile(level, '#')].texture; }

    /// The text, where it reopens as the level.
    QByteArray planned(const Level& level, const QString& name = "a.level") const
    {
        const SavePlan plan = m_folder.plan(level, name);
        return plan.notes.empty() && plan.after.level == level ? plan.map.bytes : "not held: " + plan.map.bytes;
    }

    static Surface anySurface(std::mt19937& random, int depth)
    {
        const unsigned kind = depth == 0 ? 0 : random() % 3;
        std::vector<Surface> parts(kind == 2 ? kViewCount : 1 + random() % 3);
        if (kind == 0) {
            Surface still = Surface::ofBuiltin(std::string(1, char('a' + random() % 3)));
            still.flips.x = random() % 4 == 0;
            return still;
        }
        for (Surface& part : parts)
            part = anySurface(random, depth - 1);
        return kind == 2 ? surfaceOfViews(parts) : surfaceOfFrames(parts, double(7 + random() % 2));
    }

private Q_SLOTS:
    void readsEveryKeyAndSavesTheSameBytes()
    {
        const Level level = m_folder.open("a.level", yard());
        QCOMPARE(level.sky.path, "art/sky.png");
        QCOMPARE(level.step, surfaceOfFrames({Surface::ofColour(1), Surface::ofColour(2)}));
        QCOMPARE(level.ambient, 0.4);
        const Tile& fence = level.tileAt({2, 0});
        QVERIFY(fence.height == 0.5 && fence.shape == WallShape::Thin && fence.isTransparent && fence.solid == false);
        QVERIFY(level.sprites->at(0).light == (Light{0xffffff, 2}));
        QVERIFY(level.spriteTypes->at(0).light == (Light{0xff8000, 4.5}));
        QCOMPARE(framesOf(level.layers[0].surfaceAt({1, 0})).at(1).square, 1);
        QCOMPARE(level.tileAt({0, 0}).texture.fps, 6);
        const Surface back = viewsOf(level.spriteTypes->at(0).texture).at(4);
        QVERIFY(back.colour == 4 && back.laterFrames.at(0).square == 8);
        QCOMPARE(planned(level), yard());
        QVERIFY(ScratchFolder().plan(level, "new.level").holdsLevel);
    }

    void anEditTouchesOnlyWhatItChanges()
    {
        const Level opened = m_folder.open("a.level", yard());
        Level level = opened;
        wallOf(level).fps = 2.5;
        level.step.fps = 3;
        QCOMPARE(planned(level), yard().replace("0x6", "2.5").replace("02\"] }", "02\"], fps = 3 }"));

        level = opened;
        wallOf(level).laterFrames[0].path = "art/z.png";
        level.layers[0].values.edit()[1].surface.square = 5;
        level.spriteTypes.edit()[0].texture.otherViews[2].colour = 9;
        level.spriteTypes.edit()[0].light->radius = 3;
        QCOMPARE(planned(level), yard()
                                     .replace("'art/b.png'", "\"art/z.png\"")
                                     .replace("w.png#0", "w.png#5")
                                     .replace("'#000003'", "\"#000009\"")
                                     .replace("4.5", "3"));

        level = opened;
        wallOf(level).laterFrames.erase(wallOf(level).laterFrames.begin());
        QCOMPARE(planned(level), yard().replace("  { image = 'art/b.png', flip = 'x', mine = 1 }, # second\n", ""));
    }

    void saveAsLeadsToEveryFrame()
    {
        const Level level = m_folder.open("a.level", yard());
        m_folder.put("below/notes", {});
        const SavePlan plan = m_folder.plan(level, "below/a.level");
        QVERIFY(plan.holdsLevel);
        QCOMPARE(QByteArray(plan.map.bytes).replace('"', '\''), yard().replace("art/", "../art/").replace('"', '\''));
    }

    void anySurfaceTakesThePlaceOfAnyOther()
    {
        std::mt19937 random(17);
        for (int round = 0; round < 12; ++round) {
            Level level = m_folder.open("a.level", yard() + "[[sprite-types.urn.texture.frames]]\nimage = 'u.png'\n");
            for (int step = 0; step < 3; ++step) {
                for (Surface* surface : {&level.step, &wallOf(level), &level.layers[0].values.edit()[1].surface,
                                         &level.spriteTypes.edit()[0].texture, &level.spriteTypes.edit()[1].texture})
                    *surface = anySurface(random, 2);
                QVERIFY2(planned(level).startsWith("format"), planned(level));
                QVERIFY(m_folder.save(Level(level), "a.level").map.bytes.contains("splash"));
            }
        }
    }

    void inFormatOneTheKeysAreTheUsersOwn()
    {
        const QByteArray text =
            "format = 1\nsky = 3\nambient = 'loud'\ngrid = '#'\nfloor = { image = 'a.png', frames = 4 }\n"
            "sprites = [{ type = 'imp', x = 0.5, y = 0.5, light = true }]\n"
            "tiles.'#' = { kind = 'wall', height = 640, shape = 'round', solid = 1 }\n"
            "sprite-types.imp = { light = 'dim', solid = true }\n";
        const Level opened = m_folder.open("a.level", text);
        QVERIFY(!opened.sky.isSet() && !opened.tileAt({0, 0}).height && opened.spriteTypes->at(0).solid);
        QCOMPARE(planned(opened), text);

        const std::vector<void (*)(Level&)> edits{
            [](Level& level) { level.sky = Surface::ofBuiltin("day"); },
            [](Level& level) { level.ambient = 0.5; },
            [](Level& level) { level.tiles.edit()[1].height = 2; },
            [](Level& level) { level.tiles.edit()[1].solid = false; },
            [](Level& level) { level.sprites.edit()[0].light.emplace(); },
            [](Level& level) { level.spriteTypes.edit()[0].light.emplace(); },
            [](Level& level) {
                level.floor = surfaceOfFrames({level.floor, Surface::ofColour(1)});
            }};
        for (const auto edit : edits) {
            Level level = opened;
            edit(level);
            const SavePlan plan = m_folder.plan(level, "a.level");
            QVERIFY2(plan.holdsLevel && plan.map.bytes.startsWith("format = 2"), plan.map.bytes);
            const Level& read = plan.after.level;
            QCOMPARE(read.properties,
                     (Properties{{"sky", std::int64_t{3}}, {"ambient", "loud"}, {"floor_frames", std::int64_t{4}}}));
            QCOMPARE(read.tileAt({0, 0}).properties.at("height"), PropertyValue(std::int64_t{640}));
            QCOMPARE(read.spriteTypes->at(0).properties.at("light"), PropertyValue("dim"));
        }
    }

    void anErrorNamesItsLineAndCause_data()
    {
        QTest::addColumn<QByteArray>("lines");
        QTest::addColumn<QString>("refusal");
        const auto add = [](const QByteArray& lines, const char* refusal) {
            QTest::newRow(lines.left(60)) << lines << refusal;
        };
        add("ambient = 1.5", "3: \"ambient\" must be a number from 0 to 1");
        add("tiles.1 = { kind = 'wall', height = 65 }", "3: \"height\" must be a number from -64 to 64");
        add("tiles.1 = { kind = 'wall', height = -65 }", "3: \"height\" must be a number from -64 to 64");
        add("sprite-types.a.height = -1", "3: \"height\" cannot be below 0");
        QByteArray types;
        for (int type = 0; type < 60; ++type) {
            types += "sprite-types.t" + QByteArray::number(type) + ".texture.frames = [{ views = ["
                     + QByteArray("'a',").repeated(8) + "] }" + QByteArray(",'a'").repeated(255) + "]\n";
        }
        add(types, "51: the file's frames and views have more than 100000 pictures");
        add("tiles.1 = { kind = 'wall', shape = 'round' }", "3: \"shape\" must be block, thin or diagonal");
        add("sprite-types.a.light.radius = 33", "3: \"radius\" must be a number from 0 to 32");
        add("sprite-types.a.light = 3", "3: \"light\" must be a table");
        add("sky = { frames = [] }", "3: \"frames\" must be a list of one or more surfaces");
        add("sky = { frames = ['a.png',\n7] }", "4: each of the frames must be");
        add("sky = { frames = ['a.png',\n\n'#12'] }", "5: a colour is #");
        add("sky = { frames = ['a.png'], fps = 61 }", "3: \"fps\" must be a number from 0 to 60");
        add("sky.frames = [" + QByteArray("'a',").repeated(257) + ']', "3: there are more than 256 frames");
        add("sky = { views = ['a', 'b'] }", "3: there must be 8 views, and here are 2");
        add("sky = { image = 'a', frames = ['b'] }", "3: a surface has only one of");
        add("[layers.floor-heights]\ngrid = 'a'\nvalues.a = -65",
            "5: a height is from -64 to 64 cells, but the layer \"floor-heights\" has -65");
        QByteArray storeys;
        for (char name = '1'; name <= '9'; ++name)
            storeys += QByteArray("layers.") + name + " = { role = 'storey', grid = '' }\n";
        add(storeys, "11: there are more than 8 storeys");
    }

    void anErrorNamesItsLineAndCause()
    {
        QFETCH(const QByteArray, lines);
        QFETCH(const QString, refusal);
        QCOMPARE(refusalOf("a.level", "format = 2\ngrid = '1'\n" + lines).left(refusal.size()), refusal);
    }

    void aValueThatMeansNothingInItsLayerIsWarnedOf()
    {
        const Level level = m_folder.open("a.level", "format = 2\ngrid = '1.'\n"
                                                     "layers.floor-heights = { grid = 'a1', values.a = '0.5' }\n"
                                                     "layers.light = { grid = '15' }\n"
                                                     "layers.storey = { grid = '1.' }\n");
        QStringList notes;
        for (const Diagnostic& note : m_folder.snapshotOf(level).notes)
            notes << QString::number(note.line) + ' ' + note.message.section(", ", 1);
        QCOMPARE(notes, (QStringList{"3 \"a\" should stand for a number from -64 to 64",
                                     "4 \"5\" should stand for a number from 0 to 1",
                                     "5 \".\" should stand for a wall's symbol or number"}));
    }

    void stepsMakeTheLayersThatTheyNeed()
    {
        const Level level = m_folder.open("a.level", "format = 1\ngrid = '#..'\n");
        Document document(level, FileLink::to(m_folder.snapshotOf(level)));
        for (const char* step : {"set floor-heights 1 0 0.25", "set light 1 0 0", "set storey-2 2 0 #",
                                 "set ceilings 2 0 sky", "set floors 1 0 {frames=['#000001','#000002']}"})
            QVERIFY2(!makeStep(document, step), step);
        for (const char* step : {"set floor-heights 1 0 65", "set light 1 0 dark", "set storey 1 0 ."})
            QVERIFY2(makeStep(document, step), step);
        const SavePlan plan = m_folder.plan(document.level(), "a.level");
        QVERIFY(plan.holdsLevel && plan.after.notes.empty());
        const Level& read = plan.after.level;
        QCOMPARE(findLayer(read, "floor-heights")->valueAt({1, 0}), PropertyValue(0.25));
        QCOMPARE(findLayer(read, "light")->valueAt({1, 0}), PropertyValue(0.0));
        QCOMPARE(findLayer(read, "storey-1")->cells.at({2, 0}), kVoid);
        QCOMPARE(findLayer(read, "storey-2")->valueAt({2, 0}), PropertyValue("#"));
        QCOMPARE(findLayer(read, "ceilings")->valueAt({2, 0}), PropertyValue("sky"));
        QCOMPARE(findLayer(read, "floors")->surfaceAt({1, 0}).laterFrames.size(), 1U);
    }
};

RAYWRIGHT_TEST(LevelWorldTest)

} // namespace raywright

#include "level_world_test.moc"
