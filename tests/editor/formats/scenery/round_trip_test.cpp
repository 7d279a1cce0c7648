#include "engine/level/palette.h"
#include "tests/editor/formats/scenery/scenery_levels.h"
#include "tests/support/pictures.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace raywright {

class SceneryRoundTripTest : public QObject {
    Q_OBJECT

    static void addFormats()
    {
        QTest::addColumn<QString>("format");
        QTest::addColumn<QString>("name");
        QTest::newRow("json") << "json"
                              << "a.json";
        QTest::newRow("c-header") << "c-header"
                                  << "a.h";
        QTest::newRow("tmx") << "tmx"
                             << "a.tmx";
        QTest::newRow("tmj") << "tmj"
                             << "a.tmj";
    }

private Q_SLOTS:
    void theYardComesBackWhole_data() { addFormats(); }

    void theYardComesBackWhole()
    {
        QFETCH(QString, format);
        QFETCH(QString, name);
        const ScratchFolder folder;
        const Level yard = openYard(folder);
        VERIFY_EMPTY(lossesIn(exportInto(folder, yard, format, name)));
        const Level read = folder.open(name);
        VERIFY_EMPTY(differenceOf(yard, read));
        QVERIFY(looksTheSame(yard, read));
    }

    void randomLevelsAreExportedEditedAndSaved_data() { addFormats(); }

    void randomLevelsAreExportedEditedAndSaved()
    {
        QFETCH(QString, format);
        QFETCH(QString, name);
        const unsigned seeds = std::max(6, qEnvironmentVariableIntValue("RAYWRIGHT_SCENERY_SEEDS"));
        for (unsigned seed = 0; seed < seeds; ++seed) {
            const ScratchFolder folder;
            Level level = randomScenery(seed, folder);
            VERIFY_EMPTY(lossesIn(exportInto(folder, level, format, name)));
            QVERIFY(looksTheSame(level, folder.open(name)));
            QRandomGenerator random(seed + 1000);
            for (int edit = 0; edit < 2; ++edit) {
                const Level read = folder.open(name);
                VERIFY_EMPTY(differenceOf(level, read));
                QCOMPARE(folder.plan(read, name).map.bytes, folder.get(name));
                level = withRandomScenery(read, random, folder);
                VERIFY_EMPTY(lossesIn(folder.save(level, name)));
            }
            VERIFY_EMPTY(differenceOf(level, folder.open(name)));
        }
    }

    void anExportOverAnEarlierOneIsWhole_data() { addFormats(); }

    void anExportOverAnEarlierOneIsWhole()
    {
        QFETCH(QString, format);
        QFETCH(QString, name);
        const ScratchFolder folder;
        Level level = randomScenery(50, folder);
        QRandomGenerator random(51);
        for (int round = 0; round < 4; ++round) {
            const QByteArray bytes = exportInto(folder, level, format, name).map.bytes;
            VERIFY_EMPTY(differenceOf(level, folder.open(name)));
            QCOMPARE(exportInto(folder, level, format, name).map.bytes, bytes);
            level = withRandomScenery(level, random, folder);
        }
    }

    void renamedLayersReplaceThoseOfAnEarlierExport_data()
    {
        addFormats();
        QTest::newRow("level") << "level"
                               << "a.level";
    }

    void renamedLayersReplaceThoseOfAnEarlierExport()
    {
        QFETCH(QString, format);
        QFETCH(QString, name);
        const ScratchFolder folder;
        Level level = openYard(folder);
        exportInto(folder, level, format, name);
        // Each storey takes the name of the one below.
        std::string spare = "lowest";
        for (Layer& layer : level.layers) {
            if (layer.role == kStoreyRole)
                std::swap(layer.name, spare);
            else if (layer.role != Layer().role)
                layer.name += "-new";
        }
        QCOMPARE(codesOf(exportInto(folder, level, format, name).notes, Severity::Warning), "");
        const Level read = folder.open(name);
        QCOMPARE(read.layers.size(), level.layers.size());
        QVERIFY(looksTheSame(level, read));
        QCOMPARE(findLayer(read, "lowest") != nullptr, format != "level");

        std::erase_if(level.layers, [](const Layer& layer) { return layer.role == kHeightRoles[0]; });
        QCOMPARE(codesOf(exportInto(folder, level, format, name).notes, Severity::Warning), "drawn-layer");
    }

    void aStoreyThatOnlyTheFileHasStays_data() { addFormats(); }

    void aStoreyThatOnlyTheFileHasStays()
    {
        QFETCH(QString, format);
        QFETCH(QString, name);
        const ScratchFolder folder;
        Level level = openYard(folder);
        exportInto(folder, level, format, name);
        const auto lowest = std::ranges::find(level.layers, kStoreyRole, &Layer::role);
        const std::string own = lowest->name;
        level.layers.erase(lowest);
        QVERIFY(codesOf(exportInto(folder, level, format, name).notes, Severity::Warning).contains("drawn-layer"));
        const Level read = folder.open(name);
        QCOMPARE(read.layers.size(), level.layers.size() + 1);
        QVERIFY(findLayer(read, own));
    }

    void valuesPastTheLimitsAreReadAsTheNearest_data() { addFormats(); }

    void valuesPastTheLimitsAreReadAsTheNearest()
    {
        QFETCH(QString, format);
        QFETCH(QString, name);
        const ScratchFolder folder;
        Level level = levelOf({"111", "1@1", "111"});
        level.ambient = 5;
        level.tiles.edit()[level.grid.at({0, 0})].height = -900;
        level.floor = surfaceOfFrames({Surface::ofColour(1), Surface::ofColour(2)}, -3);
        level.spriteTypes.edit().push_back({.name = "lamp", .light = Light{.radius = 1e9}});
        level.sprites.edit().push_back({.type = "lamp", .position = {1.5, 1.5}});
        Layer& heights = level.layers.emplace_back(Layer{"up", "floor-heights", Grid({3, 3})});
        heights.cells.set({1, 1}, *ensureValue(heights, {std::int64_t{100}}));
        const QByteArray text = exportInto(folder, level, format, name).map.bytes;

        Level read = folder.open(name, text);
        QCOMPARE(codesOf(folder.snapshotOf(read).notes, Severity::Warning).count("past-limits"), 5);
        QVERIFY(read.ambient == 1 && read.tileAt({0, 0}).height == -64 && read.floor.fps == 0);
        QCOMPARE(folder.plan(read, name).map.bytes, text);
        QVERIFY(folder.plan(read, "b.level").holdsLevel);
        read.name = "Edited";
        QVERIFY(folder.plan(read, name).holdsLevel);
    }

    void aHandEditOfTheMainPictureIsTheFirstFrame()
    {
        for (const auto& [format, name] : {std::pair("json", "a.json"), std::pair("c-header", "a.h")}) {
            for (const bool hasViews : {false, true}) {
                const ScratchFolder folder;
                Level level = levelOf({"111", "1@1", "111"});
                const Surface moving = surfaceOfFrames({Surface::ofBuiltin("lamp"), Surface::ofBuiltin("key")});
                level.sky = hasViews ? surfaceOfViews(std::vector(kViewCount, moving)) : moving;
                QByteArray text = exportInto(folder, level, format, name).map.bytes;
                text.replace(text.indexOf("builtin:lamp"), 12, "builtin:tree");
                Level read = folder.open(name, text);
                level.sky.path = "tree";
                QCOMPARE(read.sky, level.sky);
                read.name = "Edited";
                folder.save(read, name);
                QCOMPARE(folder.open(name).sky, level.sky);
            }
        }
    }

    void aNewHeightChangesLittle_data() { addFormats(); }

    void aNewHeightChangesLittle()
    {
        QFETCH(QString, format);
        QFETCH(QString, name);
        const ScratchFolder folder;
        const QList<QByteArray> before = exportInto(folder, openYard(folder), format, name).map.bytes.split('\n');
        Level level = folder.open(name);
        level.tiles.edit()[*findTile(level, 'h')].height = 0.5;
        const QList<QByteArray> after = folder.save(level, name).map.bytes.split('\n');
        QCOMPARE(after.size(), before.size());
        int changed = 0;
        for (qsizetype i = 0; i < after.size(); ++i)
            changed += int(after[i] != before[i]);
        // The header also has the row of the map with the hedge.
        QCOMPARE(changed, format == "c-header" ? 2 : 1);
    }

    void heldPixelsStandInForMissingFrames()
    {
        for (const auto& [format, name] : {std::pair("json", "a.json"), std::pair("c-header", "a.h")}) {
            const ScratchFolder folder;
            const Level level = randomScenery(4, folder);
            const ScratchFolder elsewhere;
            Level read = elsewhere.open(name, exportInto(folder, level, format, name, {.withTexels = true}).map.bytes);
            QVERIFY(looksTheSame(level, read));
            read.name = "Moved";
            VERIFY_EMPTY(lossesIn(elsewhere.save(read, name)));
            QVERIFY(looksTheSame(level, elsewhere.open(name)) && !elsewhere.get(name).contains("base64"));
        }
    }

    void aPlainLevelGetsNoneOfIt_data() { addFormats(); }

    void aPlainLevelGetsNoneOfIt()
    {
        QFETCH(QString, format);
        QFETCH(QString, name);
        const QByteArray bytes = exportInto(ScratchFolder(), randomLevel(1), format, name).map.bytes.toLower();
        for (const char* word : {"\"version\": 2", "sky", "ambient", "shape", "frame", "light", "raywright_format"})
            QVERIFY2(!bytes.contains(word), word);
    }
};

RAYWRIGHT_TEST(SceneryRoundTripTest)

} // namespace raywright

#include "round_trip_test.moc"
