#include "engine/level/features.h"
#include "engine/level/palette.h"
#include "tests/editor/formats/scenery/scenery_levels.h"
#include "tests/support/pictures.h"
#include "tests/support/test_registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace raywright {

class JsonKeysTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aGamesOwnKeysStayItsOwn_data()
    {
        QTest::addColumn<QByteArray>("head");
        QTest::newRow("a game's") << QByteArray(R"("version": 2)");
        QTest::newRow("of 0.1") << QByteArray(R"("format": "raywright", "version": 1)");
    }

    void aGamesOwnKeysStayItsOwn()
    {
        QFETCH(QByteArray, head);
        const ScratchFolder folder;
        const QByteArray text = '{' + head + R"(, "sky": "blue", "step": 4, "ambient": "wind.ogg", "floor_frames": [7],
"grid": [[1, 0, 1]], "sprites": [{"type": "a", "x": 1.5, "y": 0.5, "light": true, "light_radius": "far"}],
"tiles": [{"id": 1, "kind": "wall", "height": 64, "shape": "round", "solid": 1, "transparent": "no"}]})";
        Level level = folder.open("a.json", text);
        QVERIFY(featuresOf(level) == Features() && !level.tileAt({0, 0}).solid && !level.step.isSet());
        QCOMPARE(folder.plan(level, "a.json").map.bytes, text);

        level.tiles.edit()[level.grid.at({0, 0})].height = 2;
        level.sky =
            surfaceOfFrames({Surface::ofBuiltin("day"), Surface::ofBuiltin("dusk"), Surface::ofBuiltin("night")});
        level.sprites.edit()[0].light = Light();
        const QJsonObject json = QJsonDocument::fromJson(folder.save(level, "a.json").map.bytes).object();
        QCOMPARE(json["sky"], "blue");
        QCOMPARE(json["tiles"][0]["height"], 64);
        QCOMPARE(json["tiles"][0]["raywright.height"], 2);
        QCOMPARE(json["sprites"][0]["light_radius"], "far");
        const Level read = folder.open("a.json");
        VERIFY_EMPTY(differenceOf(level, read));
    }

    void ourOwnFileTakesTheNewVersionWhenItNeedsIt()
    {
        const ScratchFolder folder;
        QVERIFY(exportInto(folder, randomLevel(0), "json", "a.json").map.bytes.contains("\"version\": 1"));
        Level level = folder.open("a.json");
        level.ambient = 0.5;
        const QJsonObject json = QJsonDocument::fromJson(folder.save(level, "a.json").map.bytes).object();
        QCOMPARE(json["version"], 2);
        QCOMPARE(json["ambient"], 0.5);
    }

    void framesAndViewsAreLists()
    {
        const ScratchFolder folder;
        const auto json = QJsonDocument::fromJson(exportInto(folder, openYard(folder), "json", "a.json").map.bytes);
        QMap<QString, QJsonValue> types;
        for (const auto& type : json["sprite_types"].toArray())
            types[type.toObject()["name"].toString()] = type;
        const QJsonValue torch = types["torch"];
        QCOMPARE(torch["texture"], "builtin:flame#0");
        QCOMPARE(torch["texture_frames"][5], "builtin:flame#5");
        QCOMPARE(torch["texture_fps"], 10);
        QCOMPARE(torch["light_radius"], 5.5);
        QCOMPARE(types.value("guard")["texture_views"].toArray()[7], "builtin:guard#7");
    }

    void badListsAreRefusedByName()
    {
        const auto refusal = [](const QByteArray& member) {
            return refusalOf("a.json", R"({"format": "raywright", "version": 2, "grid": [[1]], )" + member + '}');
        };
        QVERIFY(refusal(R"("sky_views": ["#000000"])").contains("\"sky_views\" must be a list of 8"));
        QVERIFY(refusal(R"("sky_frames": [1, 2])").contains("\"sky_frames\" must be a list"));
        QVERIFY(refusal(R"("sky_frames": [{"texture_views": ["a", "a", "a", "a", "a", "a", "a", "a"]}])")
                    .contains("without views"));
        QVERIFY(refusal(R"("sky_frames": 3)").contains("\"sky_frames\" must be a list"));
    }
};

RAYWRIGHT_TEST(JsonKeysTest)

} // namespace raywright

#include "json_keys_test.moc"
