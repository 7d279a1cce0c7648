#include "engine/level/palette.h"
#include "engine/level/shelf.h"
#include "tests/editor/formats/tiled/tiled_maps.h"
#include "tests/support/pictures.h"
#include "tests/support/test_registry.h"

namespace raywright {

class TiledExportTest : public QObject {
    Q_OBJECT

    static inline const WriteOptions kExport{.purpose = WritePurpose::Export};
    static constexpr const char* kThings = " <object id='1' name='player' x='12' y='12'><point/></object>\n"
                                           " <object id='2' name='exit' x='0' y='0' width='24' height='8'/>\n";
    static constexpr const char* kFloor =
        "<layer id='3' name='Floor' width='4' height='3'><data encoding='csv'>0,0,0,0,0,3,4,0,0,0,0,0</data></layer>\n";

private Q_SLOTS:
    void builtInWallsTakeTheMapsNumbers()
    {
        const ScratchFolder folder;
        QByteArray text = tiledRoomWith(kThings, kFloor);
        folder.put("a.tmx", text);
        const Level level =
            folder.open("a.level", "format = 1\nplayer = { x = 2.5, y = 1.5 }\ngrid = '''\n1114\n1001\n1111\n'''\n");
        const SavePlan plan = folder.save(level, "a.tmx", kExport);
        QVERIFY(plan.holdsLevel && plan.companions.empty());
        QCOMPARE(plan.map.bytes, text.replace("1,1,1,1,\n1,0,0,2", "1,1,1,4,\n1,0,0,1").replace("x='12'", "x='20'"));
    }

    void spritesComeAlongAsPointsAndAddNoTileset()
    {
        const ScratchFolder folder;
        folder.put("a.tmx", tiledRoomWith(kThings, kFloor));
        const Level level = folder.open(
            "a.level", "format = 1\ngrid = ['1111', '1002', '1111']\nsprites = [{ type = 'b', x = 2.5, y = 1.5 }]\n"
                       "sprite-types.b.texture = 'builtin:barrel'");
        const QByteArray point = " <object id=\"20\" type=\"b\" x=\"20\" y=\"12\">\n  <point/>\n </object>\n";
        QCOMPARE(savedWhole(folder, level, "a.tmx", kExport),
                 tiledRoomWith(kThings + point, kFloor).replace("nextobjectid='20'", "nextobjectid='21'"));
    }

    void anExportIntoOneLayerChangesNoOther()
    {
        const ScratchFolder folder;
        QByteArray text = tiledRoomWith(kThings, kFloor);
        folder.put("a.tmx", text);
        const Level level = folder.open("a.level", "format = 2\nname = 'Hall'\ngrid = ['1111', '1001', '1111']\n"
                                                   "sprites = [{ type = 'b', x = 2.5, y = 1.5 }]\n"
                                                   "layers.floors.grid = '1'");
        const SavePlan plan = folder.plan(
            level, "a.tmx", {.map = "Walls", .purpose = WritePurpose::Export, .changesOnlyThatLayer = true});
        QCOMPARE(plan.map.bytes, text.replace("1,0,0,2", "1,0,0,1"));
        QVERIFY(codesOf(plan.notes, Severity::Note).contains("only-walls"));
    }

    void thePlayerComesBackAsItWas()
    {
        const ScratchFolder folder;
        const QByteArray text = tiledRoomWith(kThings);
        const Level level = folder.open("a.tmx", text);
        Level without = level;
        without.player.reset();
        QVERIFY(!savedWhole(folder, without, "a.tmx").contains("player"));
        QCOMPARE(savedWhole(folder, level, "a.tmx"), text);
    }

    void aPictureFindsItsTile()
    {
        const ScratchFolder folder;
        putSheet(folder, "sheet.png");
        QImage(folder.path("sheet.png")).copy(0, 8, 8, 8).save(folder.path("copy.png"));
        folder.putImage("other.png", 0x123456);
        folder.put("a.tmx", tiledRoomWith(kThings));
        Level level = levelOf({"1123", "1.*1", "1111"});
        const auto textureOf = [&](char32_t symbol, const char* file) -> Surface& {
            return level.tiles.edit()[*findTile(level, symbol)].texture =
                       Surface::ofImage(file, folder.path(".").toStdString());
        };
        Surface& square = textureOf('1', "./sheet.png");
        square.square = 3;
        square.squareSide = 8;
        textureOf('2', "copy.png");
        textureOf('3', "other.png");
        level.spriteTypes.edit()[0].texture = Surface::ofBuiltin("barrel");
        const QByteArray first = savedWhole(folder, level, "a.tmx", kExport);
        VERIFY_HOLDS(first, "4,4,3,8,\n4,0,0,4");
        VERIFY_HOLDS(first, kSheet);
        QCOMPARE(savedWhole(folder, level, "a.tmx", kExport), first);
    }

    void aMapGoesToALevelAndBackUnchanged()
    {
        const ScratchFolder folder;
        putSheet(folder, "sheet.png");
        const QByteArray text =
            tiledRoomWith(kThings
                              + QByteArray(" <object id='3' gid='3' x='8' y='16'><properties><property name='sound' "
                                           "type='file' value='hum.ogg'/></properties></object>\n"),
                          kFloor)
                .replace("1,0,0,2", "1,0,0,536870914");
        savedWhole(folder, folder.open("a.tmx", text), "below/a.level", kExport);
        QCOMPARE(savedWhole(folder, folder.open("below/a.level"), "a.tmx", kExport), text);
    }

    void aMapOfOursFollowsTheLevelAndKeepsAdditions()
    {
        const ScratchFolder folder;
        Level level = levelOf({"1111", "1@*2", "1111"});
        level.fog.emplace();
        level.properties["par"] = std::int64_t{3};
        const QByteArray added = QByteArray(kFloor).replace("3,4", "2,1").replace("Floor", "Marks")
                                 + QByteArray("<objectgroup id='7' name='Mine'>\n")
                                 + QByteArray(kThings).replace("player", "lamp").replace("id='", "id='1")
                                 + "</objectgroup>\n";
        folder.put("a.tmx", savedWhole(folder, level, "a.tmx", kExport).replace("</map>", added + "</map>"));
        QCOMPARE(savedWhole(folder, level, "a.tmx", kExport), folder.get("a.tmx"));

        const std::array orb{int(findSpriteType(level, "orb") - level.spriteTypes->data())};
        const std::vector<int> wall{*findTile(level, '2')};
        level = withoutItems(withUsesReplaced(level, {}, wall, *findTile(level, '1')), {}, wall);
        level = withoutItems(level, {Shelf::Kind::SpriteTypes}, orb);
        level.fog.reset();
        level.properties.clear();
        level.zones.edit().push_back({.kind = Zone::Kind::Line, .points = {{1, 1}, {2, 2}}});
        const QByteArray text = savedWhole(folder, level, "a.tmx", kExport);
        VERIFY_HOLDS(text, added);
        QVERIFY2(!text.contains("orb") && !text.contains("fog") && !text.contains("\"par\""), text);
        QCOMPARE(folder.open("a.tmx").tiles->size(), level.tiles->size());
        QCOMPARE(savedWhole(folder, level, "a.tmx", kExport), text);
    }

    void eitherSyntaxHoldsTheWholeMap()
    {
        const ScratchFolder folder;
        folder.put("things.tsx", "<tileset name='t' tilewidth='8' tileheight='8'><tile id='0'/></tileset>");
        const Level level = folder.open("a.tmx", sampleFile("layers.tmx"));
        savedWhole(folder, level, "b.tmj");
        savedWhole(folder, folder.open("b.tmj"), "c.tmx");
        QCOMPARE(contentOf(folder.open("c.tmx")), contentOf(level));
        QCOMPARE(folder.open("c.tmx").layers, level.layers);
        if (!hasTiled())
            QSKIP("Tiled is not installed");
        for (const QString name : {"a.tmx", "b.tmj", "c.tmx"}) {
            QVERIFY(runTool("tiled", {"--export-map", "tmx", folder.path(name), folder.path(name + ".tmx")}).succeeded);
            QCOMPARE(folder.get(name + ".tmx"), folder.get("a.tmx.tmx"));
        }
    }
};

RAYWRIGHT_TEST(TiledExportTest)

} // namespace raywright

#include "tiled_export_test.moc"
