#include "engine/level/palette.h"
#include "engine/level/reshape.h"
#include "engine/level/shelf.h"
#include "tests/editor/support/exchange_levels.h"
#include "tests/support/pictures.h"
#include "tests/support/test_registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace raywright {

class JsonFormatTest : public QObject {
    Q_OBJECT

    ScratchFolder m_folder;

    template <typename Edit>
    QByteArray edited(const QByteArray& text, const Edit& edit)
    {
        Level level = m_folder.open("a.json", text);
        const QByteArray unedited = m_folder.plan(level, "a.json").map.bytes;
        edit(level);
        const SavePlan plan = m_folder.plan(level, "a.json");
        return unedited == text && plan.holdsLevel ? plan.map.bytes
                                                   : "not held: " + codesOf(plan.notes, Severity::Warning).toUtf8();
    }

    static void flip(Level& level) { level = mirrored(level, Axis::X); }
    static void grow(Level& level) { level = reframed(level, Area::of({}, {4, 3}), level.grid.at({0, 0})); }

    static Level withEverything(Level level)
    {
        level.bookmarks.push_back({"Gate"});
        level.floor = Surface::ofBuiltin("brick");
        level.floor.flips.y = true;
        level.sprites.edit().push_back({.type = "orb", .name = "boss"});
        level.zones.edit().push_back({"way", "patrol", Zone::Kind::Line, {{1, 1}, {2.5, 1}}, {{"speed", 2.0}}});
        Layer& layer = level.layers.emplace_back(Layer{"floors", "floors", Grid(level.grid.size())});
        layer.cells.set({1, 1}, *ensureValue(layer, {NullValue(), 'g', Surface::ofBuiltin("grass")}));
        layer.cells.set({2, 1}, *ensureValue(layer, {std::int64_t{4}, 0, Surface::ofColour(0x102030)}));
        level.zones.edit().push_back({.name = "gate", .kind = Zone::Kind::Cell, .points = {{0.5, 1.5}}, .key = "gold"});
        layer.properties["shown"] = false;
        return level;
    }

    /// The keys that the schema does not describe.
    static QStringList unknownKeys(const QJsonValue& value, QJsonObject rule, const QJsonObject& schema)
    {
        if (rule.contains("$ref"))
            rule = schema["$defs"][rule["$ref"].toString().section('/', -1)].toObject();
        QStringList unknown;
        for (const auto& item : value.toArray())
            unknown << unknownKeys(item, rule["items"].toObject(), schema);
        const QJsonObject known = rule["properties"].toObject();
        for (const QString& key : known.isEmpty() ? QStringList() : value.toObject().keys())
            unknown << (known.contains(key) ? unknownKeys(value[key], known[key].toObject(), schema)
                                            : QStringList{key});
        return unknown;
    }

private Q_SLOTS:
    void jsonKeepsWhatSomeoneElseWrote()
    {
        const ScratchFolder folder;
        QByteArray text = sampleFile("typed.json");
        Level level = folder.open("typed.json", text);
        QCOMPARE(pictureOf(level), picture({"1111", "1@*2", "1111"}));
        level.player->angle = 180;
        paint(level, {3, 1}, '1');
        QCOMPARE(folder.plan(level, "typed.json").map.bytes, text.replace("90", "180").replace("0, 2]", "0, 1]"));

        level = folder.open("a.json",
                            R"({"grid": [[0]], "sprites": [{"x": 0.5, "y": 0, "hp": 1}, {"x": 0, "y": 0, "hp": 2}]})");
        level.sprites = std::vector{(*level.sprites)[1]};
        level.sprites.edit()[0].position.y = 0.5;
        QCOMPARE(folder.plan(level, "a.json").map.bytes,
                 R"({"grid": [[0]], "sprites": [{"x": 0, "y": 0.5, "hp": 2}]})");
    }

    void theSchemaDescribesEveryKey()
    {
        const ScratchFolder folder;
        const Level level = withEverything(randomLevel(1));
        const QJsonObject json =
            QJsonDocument::fromJson(exportInto(folder, level, "json", "a.json", {.withTexels = true}).map.bytes)
                .object();
        const QJsonObject schema =
            QJsonDocument::fromJson(*readFile(RAYWRIGHT_SOURCE_DIR "/docs/level.schema.json")).object();
        QCOMPARE(json["textures"][0]["texels"].toArray().size(), 64 * 64);
        const int grass = json["cell_layers"][0]["surfaces"][1]["texture_index"].toInt();
        QCOMPARE(json["textures"][grass]["texture"].toString(), "builtin:grass");
        QVERIFY(schema["properties"].toObject().contains("grid"));
        QCOMPARE(unknownKeys(json, schema, schema), QStringList());
        const Level yard = folder.open("yard.level", *readFile(RAYWRIGHT_SOURCE_DIR "/maps/yard.level"));
        const QByteArray text = exportInto(folder, yard, "json", "yard.json").map.bytes;
        QCOMPARE(unknownKeys(QJsonDocument::fromJson(text).object(), schema, schema), QStringList());
    }

    void ourOwnFileHoldsLayersZonesAndNames()
    {
        const QByteArray plain = m_folder.save(randomLevel(1), "own.json").map.bytes;
        QVERIFY(!plain.contains("layers") && !plain.contains("zone"));
        Level level = withEverything(randomLevel(1));
        for (const char* name : {"new.json", "own.json", "own.json"}) {
            const SavePlan plan = m_folder.save(level, name);
            const Level read = m_folder.open(name);
            QVERIFY(plan.holdsLevel && !plan.after.isHandMade);
            QVERIFY(read.layers == level.layers && read.zones == level.zones && read.sprites == level.sprites);
            QCOMPARE(read.floor, level.floor);
            QCOMPARE(m_folder.plan(level, name).map.bytes, plan.map.bytes);
            level = turned(level, Turn::Clockwise);
        }
    }

    void otherGridsAreLayersThatFollowEveryEdit()
    {
        QCOMPARE(edited(R"({"map": [[1,0,2], [1,1,1]], "floor": [[3,4,0], [0,0,0]], "light": [0.5, 1.0, 0, 1, 1, 1]})",
                        flip),
                 R"({"map": [[2,0,1], [1,1,1]], "floor": [[0,4,3], [0,0,0]], "light": [0, 1.0, 0.5, 1, 1, 1]})");
        QCOMPARE(edited(R"({"map": [[1,0,2], [1,1,1]], "sprites": [[null,"key",null], [null,null,{"a": 1}]]})", grow),
                 R"({"map": [[1,0,2,1], [1,1,1,1], [1,1,1,1]], "sprites": [[null,"key",null,null], )"
                 R"([null,null,{ "a": 1 },null], [null,null,null,null]]})");
        QCOMPARE(
            edited(R"({"map": [[1,0,2]], "layers": [{"name": "Top", "w": 3, "data": [5,0,0]}], "palette": [7,8,9]})",
                   grow),
            R"({"map": [[1,0,2,1], [1,1,1,1], [1,1,1,1]], "layers": [{"name": "Top", "w": 4, )"
            R"("data": [5,0,0,0,0,0,0,0,0,0,0,0]}], "palette": [7,8,9]})");
        const Level floors = m_folder.open("a.json", R"({"map": [[1,0]], "floors": [[3,4]]})", {.map = "floors"});
        QCOMPARE(pictureOf(floors) + floors.layers.at(0).name.c_str(), "34map");
    }

    void aGamesFloorsGetSurfacesAndKeepTheOnesThatAreChosen()
    {
        const QByteArray text =
            R"({"map": [[0,0,0]], "Floor": [[1,2.0,0]], "ceiling_map": [["a.png","",""]], "floors": [[0.5,0,0]]})";
        Level level = m_folder.open("a.json", text);
        QCOMPARE(level.layers[0].role + ' ' + level.layers[1].role + ' ' + level.layers[2].role,
                 "floors ceilings data");
        QVERIFY(level.layers[0].surfaceAt({0, 0}).isSet()
                && level.layers[0].surfaceAt({0, 0}) != level.layers[0].surfaceAt({1, 0}));
        QCOMPARE(level.layers[1].surfaceAt({0, 0}).path, "a.png");
        level.layers[0].cells.set({2, 0}, 1);
        QCOMPARE(m_folder.plan(level, "a.json").map.bytes, QByteArray(text).replace("1,2.0,0", "1,2.0,1"));

        level.layers[0].cells.set({0, 0}, *ensureValue(level.layers[0], {.surface = Surface::ofColour(0xff0000)}));
        level.layers[0].name = "under";
        level.layers.back() = Layer{.name = "heat", .cells = Grid({3, 1})};
        for (int save = 0; save < 2; ++save) {
            const SavePlan plan = m_folder.save(level, "a.json");
            QVERIFY2(plan.notes.empty() && plan.map.bytes.contains(R"("under": [[3,2.0,1]])"), plan.map.bytes);
            QCOMPARE(contentOf(plan.after.level), contentOf(level));
        }
    }

    void aGamesOwnCellPropertiesStayItsOwn()
    {
        const auto flipped = [&](const QByteArray& rest) {
            const Level level = m_folder.open("a.json", R"({"map": [[1,1]], )" + rest + '}');
            const SavePlan plan = m_folder.plan(mirrored(level, Axis::X), "a.json");
            return plan.map.bytes.mid(17).chopped(1) + codesOf(plan.notes, Severity::Warning).toUtf8();
        };
        QCOMPARE(flipped(R"("cellProperties": [[3,4]])"), R"("cellProperties": [[4,3]])");
        QCOMPARE(flipped(R"("cell_properties": [3,4])"), R"("cell_properties": [4,3])");
        QCOMPARE(flipped(R"("cell_properties": {"1": "wet"})"), R"("cell_properties": {"1": "wet"})");
        QCOMPARE(flipped(R"("cell_properties": [{"x": 0, "y": 0}])"), R"("cell_properties": [{"x": 1, "y": 0}])");
    }

    void aGridWithNoNameGetsOneAndIsNotMovedUnasked()
    {
        Level level = m_folder.open("a.json", R"({"map": [[1,1]], "extra": [[[3,4]], {"name": "", "data": [5,6]}]})");
        QCOMPARE(level.layers.at(1).name, "layer");
        level.layers[0].name = "heat";
        QCOMPARE(codesOf(m_folder.plan(level, "a.json").notes, Severity::Warning), "moved-layer");
    }

    void aFlipChangesOnlyTheCellsOfALayer()
    {
        const QByteArray text = R"({"map": [[1,1]], "cell_layers": [
            {"name": "floors", "values": [null, "builtin:grass"], "grid": [[1,0]]},
            {"name": "gone", "values": [null, 1]}]})";
        const Level level = m_folder.open("a.json", text);
        QCOMPARE(level.layers.at(0).surfaceAt({0, 0}), Surface::ofBuiltin("grass"));
        QCOMPARE(m_folder.plan(mirrored(level, Axis::X), "a.json").map.bytes, QByteArray(text).replace("1,0", "0,1"));
    }

    void anExportPutsTheLevelsFloorsIntoTheGames()
    {
        m_folder.put("game.json", R"({"map": [[0,0]], "ground": [[7,7]]})");
        const Level level = m_folder.open("a.level", "format = 2\ngrid = '..'\n[layers.floors]\ngrid = '12'");
        QCOMPARE(exportInto(m_folder, level, "json", "game.json").map.bytes, R"({"map": [[0,0]], "ground": [[1,2]]})");
    }

    void aFlatListKeepsItsLines()
    {
        const QByteArray text = "{\r\n \"start\": {\"x\": 0.5, \"y\": 0.5},\r\n \"cols\": 3,\r\n \"walls\": [\r\n  1, "
                                "0, 2,\r\n  1, 1, 1\r\n ]\r\n}";
        QCOMPARE(edited(text, grow), QByteArray(text)
                                         .replace(": 3", ": 4")
                                         .replace("2,\r\n  1, 1, 1", "2, 1,\r\n  1, 1, 1, 1,\r\n  1, 1, 1, 1"));
        QCOMPARE(m_folder.open("a.json").player->position.x, 0.5);
    }

    void theWallsMayHaveAnotherUsualKey()
    {
        QCOMPARE(edited(R"({"w": 2, "tiles": [1,0,2,1]})", flip), R"({"w": 2, "tiles": [0,1,1,2]})");
        QCOMPARE(edited(R"({"sky": [[1,2,3]], "worldMap": [[1,0]]})", flip),
                 R"({"sky": [[1,2,3]], "worldMap": [[0,1]]})");
    }

    void placesFollowOrAreNamed_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::addColumn<QString>("named");
        const auto moves = [](const char* name, const QByteArray& before, const QByteArray& after,
                              const QString& named = {}) { QTest::newRow(name) << before << after << named; };
        const auto stays = [&](const char* name, const QByteArray& text, const QString& named) {
            moves(name, text, text, named);
        };
        moves("cells", R"("foes": [{"x": 1, "y": 0}], "exit": {"row": 0, "col": 0})",
              R"("foes": [{"x": 2, "y": 0}], "exit": {"row": 0, "col": 3})");
        moves("points", R"("foes": [{"pos": {"x": 0.25, "y": 0}}], "spawnX": 1.5, "spawnY": 0.5)",
              R"("foes": [{"pos": {"x": 3.75, "y": 0}}], "spawnX": 2.5, "spawnY": 0.5)");
        moves("pixels", R"("tileSize": 32, "gems": [{"x": 48, "y": 16}], "player": {"x": 40, "y": 9})",
              R"("tileSize": 32, "gems": [{"x": 80, "y": 16}], "player": {"x": 88, "y": 9})");
        moves("whole poses", R"("player": {"x": 1, "y": 0}, "sprites": [{"x": 0, "y": 0, "path": [{"x": 1, "y": 0}]}])",
              R"("player": {"x": 2, "y": 0}, "sprites": [{"x": 3, "y": 0, "path": [{"x": 2, "y": 0}]}])");
        moves("door", R"("doors": [{"x": 0, "y": 0, "angle": 0, "spawn": {"x": 1, "y": 0}}])",
              R"("doors": [{"x": 3, "y": 0, "angle": 0, "spawn": {"x": 1, "y": 0}}])", "doors.angle, doors.spawn");
        stays("other units", R"("gems": [{"x": 48, "y": 16}], "lamps": [{"x": 1, "y": 0, "z": 2}])", "gems, lamps");
        stays(
            "not things",
            R"("spriteDefs": [{"col": 1, "row": 0}], "next": {"spawn": {"x": 1, "y": 0}}, "foes2": [{"x": 1, "y": 0}])",
            "foes2, next.spawn, spriteDefs");
        stays("not plain",
              R"("exit": [2, 0], "keys": {"1,0": 4}, "rooms": [{"x": 0, "y": 0, "w": 2}], "wind": {"x": 1, "y": 0})",
              "exit, keys, rooms, wind");
        stays("no places",
              R"("screen": {"x": 640, "y": 480}, "lives": [3, 5], "layers": [{"x": 0, "y": 0, "data": [1,2,2,1]}])",
              "");
        stays("not of the map", R"("hud": [{"x": 1, "y": 0}], "startingAmmo": [3, 0])", "");
        stays("another map", R"("bonus": {"map": [[1]], "foes": [{"x": 0, "y": 0}]})", "");
    }

    void placesFollowOrAreNamed()
    {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        const QByteArray head = R"({"map": [[1,0,0,1]], )";
        const Level level = m_folder.open("a.json", head + before + '}');
        SavePlan plan = m_folder.save(mirrored(level, Axis::X), "a.json");
        QCOMPARE(plan.map.bytes, head + after + '}');
        std::erase_if(plan.notes, [](const Diagnostic& note) { return note.severity == Severity::Note; });
        QTEST(plan.notes.empty() ? QString() : plan.notes.back().message.section(": ", 1), "named");
        QCOMPARE(m_folder.plan(level, "a.json").map.bytes, head + before + '}');
    }

    void whatAResizeLeavesBehindIsNamed()
    {
        const Level level = m_folder.open(
            "a.json", R"({"map": [[1,0], [1,1]], "roof": ["ab", "cd"], "exit": [1, 0], "gems": [{"x": 1, "y": 1}]})");
        const Diagnostics notes = m_folder.plan(reframed(level, Area::of({}, {1, 2})), "a.json").notes;
        QCOMPARE(codesOf(notes, Severity::Warning), "outside-keys unmoved-keys");
        QCOMPARE(notes.back().message.section(": ", 1), "roof");
    }

    void aPlayerInUnknownUnitsIsNotFlippedUnasked()
    {
        const Level level = m_folder.open("a.json", R"({"map": [[1,0]], "player": {"x": 96, "y": 32}})");
        QCOMPARE(codesOf(m_folder.plan(mirrored(level, Axis::X), "a.json").notes, Severity::Warning), "unsure");
    }

    void anAngleOf0DoesNotShowItsUnit()
    {
        Level level = m_folder.open("a.json", R"({"map": [[1,0]], "player": {"x": 1.5, "y": 0.5, "angle": 0}})");
        level.player->position.y = 0.25;
        QCOMPARE(codesOf(m_folder.save(level, "a.json").notes, Severity::Warning), "");
        QCOMPARE(codesOf(m_folder.plan(mirrored(level, Axis::X), "a.json").notes, Severity::Warning), "unsure");
    }

    void wholeCellsStayWhole()
    {
        QCOMPARE(m_folder.open("b.json", R"({"grid": [[0,0]], "player": {"x": 1, "y": 0}})").player->position,
                 (Vec2{1, 0}));
        const QByteArray cells = R"({"map": [[0,0]], "player": {"x": 0, "y": 0}, "sprites": [{"x": 1, "y": 0}]})";
        Level level = m_folder.open("a.json", cells);
        level.player->position = {1, 0};
        const SavePlan corner = m_folder.plan(level, "a.json");
        QVERIFY(corner.map.bytes.endsWith(cells.right(32)));
        QCOMPARE(codesOf(corner.notes, Severity::Warning), "moved-player");
        level.player->position = {0.25, 0.25};
        QCOMPARE(codesOf(m_folder.plan(level, "a.json").notes, Severity::Warning), "read-otherwise");
    }

    void aParkedSpriteDoesNotHideThePixels()
    {
        const QByteArray json = R"({"map": [[0,0]], "tileSize": 32, "player": {"x": 48, "y": 16},
                                    "sprites": [{"x": 40, "y": 8}, {"x": -1, "y": -1}]})";
        QCOMPARE(m_folder.open("a.json", json).player->position, (Vec2{1.5, 0.5}));
    }

    void aStartThatIsNullIsNamedAndFilledIn()
    {
        Level level = m_folder.open("a.json", R"({"map": [[0]], "start": {"x": null, "y": null}})");
        QCOMPARE(codesOf(m_folder.snapshotOf(level).notes, Severity::Warning), "ignored-start");
        level.player = Pose{{0.5, 0.25}};
        QCOMPARE(m_folder.plan(level, "a.json").map.bytes,
                 R"({"map": [[0]], "start": {"x": 0.5, "y": 0.25, "angle": 0}})");
    }

    void radiansStayRadians()
    {
        QByteArray text = R"({"map": [[0,0]], "player": {"x": 1, "y": 0, "angle": 3.14159}, )"
                          R"("sprites": [{"x": 0.5, "y": 0, "angle": 1.570796}]})";
        QCOMPARE(edited(text, flip), QByteArray(text).replace("3.14159", "0").replace("0.5", "1.5"));
        Level level = m_folder.open("a.json", text);
        level.sprites = {};
        level.player->angle = 0;
        m_folder.save(level, "a.json");
        level.player->angle = 90;
        QVERIFY(m_folder.plan(level, "a.json").map.bytes.contains("1.5708}"));
    }

    void sizesAndCountsFollow()
    {
        const auto around = [](const QByteArray& members, const char* map) {
            return '{' + members + ", \"map\": " + map + '}';
        };
        for (const auto& [before, after] :
             {std::pair{R"("mapWidth": 3, "map_height": 2, "width": 640)",
                        R"("mapWidth": 4, "map_height": 3, "width": 640)"},
              {R"("size": {"w": 3, "h": 2}, "tile": {"w": 3})", R"("size": {"w": 4, "h": 3}, "tile": {"w": 3})"},
              {R"("width": 2, "height": 3)", R"("width": 3, "height": 4)"},
              {R"("size": [2, 3], "lives": 3)", R"("size": [3, 4], "lives": 3)"}})
            QCOMPARE(edited(around(before, "[[1,0,2],[1,1,1]]"), grow),
                     around(after, "[[1,0,2,1],[1,1,1,1],[1,1,1,1]]"));

        Level square = m_folder.open("a.json", around(R"("size": 2)", "[[1,1],[1,1]]"));
        grow(square);
        QCOMPARE(codesOf(m_folder.plan(square, "a.json").notes, Severity::Warning), "not-square");

        const auto add = [](Level& level) { level.sprites.edit().push_back({.type = "4", .position = {0.5, 0.5}}); };
        QCOMPARE(
            edited(around(R"("numSprites": 1, "sprites": [{"type": 3, "x": 0, "y": 0}])", "[[0]]"), add),
            around(
                R"("numSprites": 2, "sprites": [{"type": 3, "x": 0, "y": 0}, {"type": 4, "x": 0, "y": 0, "angle": 0}])",
                "[[0]]"));
    }

    void aFlatListWithoutAWidthIsAGuess()
    {
        const ScratchFolder folder;
        const Level level = folder.open("a.json", R"({"map": [1,1,1,1, 1,0,0,1, 1,1,1,1]})");
        QCOMPARE(level.grid.size(), (Size{4, 3}));
        QVERIFY(folder.snapshotOf(level).binding.isUnsure("width"));
        const Binding told{.facts = {{"width", {"3", {}, Fact::Standing::Told}}}};
        QCOMPARE(folder.open("a.json", told).grid.size(), (Size{3, 4}));
    }

    void aSecondExportChangesNothing()
    {
        const ScratchFolder folder;
        folder.put("a.json", R"({"map": [[1]]})");
        const Level level = folder.open(
            "a.level", "format = 1\ngrid = '1.D'\n[tiles]\n'.' = { kind = 'floor' }\nD = { kind = 'door' }\n"
                       "1 = { kind = 'wall', texture = 'builtin:rock', name = 'Rock' }\n");
        const QByteArray first = exportInto(folder, level, "json", "a.json").map.bytes;
        QVERIFY(first.contains("builtin:rock"));
        QCOMPARE(exportInto(folder, level, "json", "a.json").map.bytes, first);
    }

    void unknownKeysFollowTheirSprite()
    {
        const QByteArray first = "    {\r\n      \"x\": 0,\r\n      \"y\": 0,\r\n      \"id\": 1\r\n    }";
        const QByteArray second = QByteArray(first).replace('1', '2');
        const auto with = [](const QByteArrayList& sprites) {
            return "{\r\n  \"grid\": [[0]],\r\n  \"sprites\": [\r\n" + sprites.join(",\r\n") + "\r\n  ]\r\n}";
        };
        QCOMPARE(edited(with({first, second}), [](Level& level) { std::ranges::reverse(level.sprites.edit()); }),
                 with({first, second}));
        const auto duplicate = [](Level& level) {
            level.sprites.edit().push_back({.position = {3, 0}, .original = level.sprites->at(0).identity});
        };
        QCOMPARE(edited(with({first, second}), duplicate),
                 with({first, second, QByteArray(first).replace("x\": 0", "x\": 3")}));
        for (const int count : {1, 2}) {
            const Level level = m_folder.open("a.json", with({first, second}));
            Level fewer = level;
            fewer.sprites.edit().assign(level.sprites->begin() + count, level.sprites->end());
            m_folder.save(fewer, "a.json");
            QCOMPARE(m_folder.plan(level, "a.json").map.bytes, with({first, second}));
        }
    }

    void unknownKeysFollowTheirTile()
    {
        const auto removeFirst = [](Level& level) {
            level = withoutItems(withUsesReplaced(level, {}, std::array{1}, 2), {}, std::array{1});
        };
        QCOMPARE(
            edited(
                R"({"grid": [[1,2]], "tiles": [{"id": 1, "kind": "wall", "hp": 1}, {"id": 2, "kind": "door", "symbol": "D", "hp": 2}]})",
                removeFirst),
            R"({"grid": [[2,2]], "tiles": [{"id": 2, "kind": "door", "symbol": "D", "hp": 2}]})");
    }

    void whatAnUndoBringsBackHasItsUnknownKeys()
    {
        const Level level = m_folder.open("a.json", R"({"grid": [[1,0]],
            "tiles": [{"id": 1, "kind": "wall"}, {"id": 2, "kind": "wall", "sound": "thud"}],
            "sprite_types": [{"name": "imp", "cry": "ow"}], "bookmarks": [{"name": "a", "x": 1, "y": 0, "by": "me"}]})");
        Level bare = withoutItems(level, {}, std::array{2});
        bare.spriteTypes = {};
        bare.bookmarks.clear();
        const QByteArray without = m_folder.save(bare, "a.json").map.bytes;
        const QByteArray again = m_folder.save(level, "a.json").map.bytes;
        for (const char* key : {R"("sound": "thud")", R"("cry": "ow")", R"("by": "me")"})
            QVERIFY2(!without.contains(key) && again.contains(key), again);
        QVERIFY2(!again.contains("symbol"), again);
    }

    void aGameMayHaveItsOwnUseForOurKeys()
    {
        for (const QByteArray member :
             {R"("fog": false)", R"("fog": 0.5)", R"("player": "Ann")", R"("player": {"speed": 3})",
              R"("sprites": "sheet.png")", R"("sprites": ["a.png"])", R"("sprites": {"imp": "a.png"})",
              R"("sprites": [{"file": "a.png"}])", R"("tiles": "tiles.png")", R"("tiles": [{"src": "a.png"}])",
              R"("properties": [])", R"("floor": 3)", R"("player": {})", R"("cell_layers": 3)",
              R"("fog": {"start": "near"})", R"("fog": {"density": 1})",
              R"("sprites": [{"x": 0, "y": 0, "w": 8, "h": 8}])", R"("bookmarks": 2)"}) {
            QCOMPARE(edited(R"({"map": [[1,0,2]], )" + member + '}', flip), R"({"map": [[2,0,1]], )" + member + '}');
        }
        Level level = m_folder.open("a.json", R"({"map": [[1,0,2]], "fog": false})");
        level.fog.emplace();
        QCOMPARE(codesOf(m_folder.plan(level, "a.json").notes, Severity::Warning), "lost-fog");
    }

    void aKeyThatIsNotReadIsNamed()
    {
        const Level level = m_folder.open("a.json", R"({"map": [[1,0,2]], "bookmarks": [[1.5, 0.5]]})");
        QCOMPARE(codesOf(m_folder.snapshotOf(level).notes, Severity::Note), "own-key");
        QCOMPARE(codesOf(m_folder.plan(mirrored(level, Axis::X), "a.json").notes, Severity::Warning), "unmoved-keys");
    }

    void anExportWritesNothingThatRestsOnAKeyOfTheGames()
    {
        const QByteArray text = R"({"map": [[1,0]], "sprites": "a.png", "numSprites": 0, "tiles": "t.png"})";
        m_folder.put("a.json", text);
        const Level level =
            m_folder.open("a.level", "format = 1\ngrid = '1.'\nsprites = [{ type = 'b', x = 1.5, y = 0.5 }]\n"
                                     "sprite-types.b.height = 2");
        QCOMPARE(m_folder.plan(level, "a.json", {.purpose = WritePurpose::Export}).map.bytes, text);
    }

    void thePlayerAndTheFogKeepTheGamesKeys()
    {
        const QByteArray text = R"({"map": [[1,0]], "player": {"x": 1.5, "y": 0.5, "angle": 0, "hp": 9}, )"
                                R"("fog": {"end": 8, "mode": "exp"}})";
        const Level level = m_folder.open("a.json", text);
        Level bare = level;
        bare.player.reset();
        bare.fog.reset();
        QCOMPARE(m_folder.save(bare, "a.json").map.bytes,
                 R"({"map": [[1,0]], "player": {"x": null, "y": null, "angle": 0, "hp": 9}, "fog": null})");
        QCOMPARE(m_folder.plan(level, "a.json").map.bytes, text);
    }

    void aPlaceThatIsNotShownIsNotWalledUpUnasked()
    {
        const Level level = m_folder.open("a.json", R"({"map": [[1,0,0]], "enemies": [{"x": 1.5, "y": 0.5}]})");
        for (const auto& [x, codes] : {std::pair(1, "buried-keys"), std::pair(2, "")}) {
            Level painted = level;
            paint(painted, {x, 0}, '1');
            QCOMPARE(codesOf(m_folder.plan(painted, "a.json").notes, Severity::Warning), codes);
        }
    }

    void anExportAddsNoKeyThatIsNotNeeded()
    {
        QByteArray text =
            R"({"id": "e1", "map": [[1,1,1], [1,0,1]], "floor": [[0,0,0], [0,5,0]], "name": {"en": "A"}})";
        m_folder.put("game.json", text);
        const Level level = m_folder.open(
            "a.level",
            "format = 1\nname = 'Hall'\nfloor = 'builtin:rock'\ngrid = ['#2#', '#.#']\nbookmarks = [{ x = 1, y = 1 }]");
        for (int turn = 0; turn < 2; ++turn)
            QCOMPARE(m_folder.save(level, "game.json", {.purpose = WritePurpose::Export}).map.bytes,
                     text.replace("1,1,1", "1,2,1"));
    }

    void anExportAddsTheKeysThatAreNeeded()
    {
        m_folder.put("game.json", R"({"map": [[1]]})");
        const Level level =
            m_folder.open("a.level", "format = 1\ngrid = '#D.'\nsprites = [{ type = 'pot', x = 2.5, y = 0.5 }]\n"
                                     "sprite-types.pot.texture = 'builtin:barrel'");
        const SavePlan plan = m_folder.plan(level, "game.json", {.purpose = WritePurpose::Export});
        QCOMPARE(codesOf(plan.notes, Severity::Warning), "");
        QCOMPARE(QJsonDocument::fromJson(plan.map.bytes).object().keys().join(' '), "map sprites tiles");
        QCOMPARE(kindsOf(plan.after.level), "#D.");
    }

    void valuesKeepTheirTypes()
    {
        QByteArray text = R"({"grid": [[1, 0.0, 1e0, 20E-1]], "properties": {"slots": [null, 1.0], "boss": null}})";
        const Level level = m_folder.open("a.json", text);
        QCOMPARE(pictureOf(level), "1.12");
        QCOMPARE(level.properties.at("boss"), PropertyValue(NullValue()));
        QCOMPARE(ScratchFolder().plan(level, "a.json").after.level.properties, level.properties);
        QCOMPARE(edited(text, [](Level& other) { paint(other, {0, 0}, '2'); }), QByteArray(text).replace("[[1", "[[2"));
    }

    void pixelsAreDeclaredAndNeverReplaceTheGamesTextures()
    {
        const SavePlan plan = m_folder.plan(withEverything(randomLevel(0)), "pixels.json", {.withTexels = true});
        QVERIFY(!plan.pictures.empty() && plan.pictures[0].path == plan.map.path);
        const Level level = m_folder.open("a.json", R"({"map": [[1]], "textures": ["a.png"]})");
        QVERIFY(!m_folder.tryPlan(level, "a.json", {.withTexels = true}));
    }

    void badFilesAreRefusedWithTheCause_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("cause");
        const auto add = [](const char* name, const QByteArray& text, const char* cause) {
            QTest::newRow(name) << name << text << cause;
        };
        const QByteArray ones = QByteArray("1,").repeated(9000) + '1';
        add("one long row.json", '[' + QByteArray("[1],").repeated(9000) + '[' + ones + "]]", "limit");
        add("deep.json", QByteArray(100'000, '['), "nested more than the limit");
        add("long list.json", '[' + QByteArray("[1],").repeated(300'000), "too many entries");
        add("infinite.json", R"({"grid": [[1]], "player": {"x": 1e999, "y": 1}})", "not valid JSON");
        add("nan.json", R"({"grid": [[1]], "player": {"x": "nan", "y": 1}})", "finite");
        add("comma.json", "{\"grid\": [[1]]\n\"name\": \"a\"}", "2: this is not valid JSON");
        add("comment.json", "// a = 1\n{\"grid\": [[1, 1, 1], [1, 0, 1], [1, 1, 1]]}", "1: this is not valid JSON");
        add("twice.json", "{\"grid\": [[1]],\n\"grid\": [[2]]}", "2: this key stands twice");
        add("newer.json", R"({"format": "raywright", "version": 3, "grid": [[1]]})", "version 3");
        add("sprites.json",
            R"({"grid": [[0]], "sprites": [)" + QByteArray(R"({"x":0,"y":0},)").repeated(100'000) + "{}]}",
            "limit of 100000 sprites");
        add("layers.json", R"({"grid": [[0]], "a": [)" + QByteArray(R"({"b": [1]},)").repeated(50'000) + "{}]}",
            "1024 layers");
        add("fraction.json", R"({"grid": [[1, 5e-1]]})", "whole number");
        add("flat.json", R"({"width": 2, "grid": [1, 1, 1]})", "divides it into rows");
        add("place.json", R"({"grid": [[1]], "cell_layers": [{"name": "a", "values": [null], "grid": [[1]]}]})",
            "a place in");
    }

    void badFilesAreRefusedWithTheCause()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, text);
        QFETCH(QString, cause);
        const QString refusal = refusalOf(name, text);
        QVERIFY2(refusal.contains(cause), qPrintable(refusal));
    }
};

RAYWRIGHT_TEST(JsonFormatTest)

} // namespace raywright

#include "json_format_test.moc"
