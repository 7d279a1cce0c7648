#include "editor/images/texture_library.h"
#include "engine/level/palette.h"
#include "engine/level/reshape.h"
#include "tests/editor/formats/tiled/tiled_maps.h"
#include "tests/support/pictures.h"
#include "tests/support/test_registry.h"

namespace raywright {

class TiledPlanesTest : public QObject {
    Q_OBJECT

    static inline const WriteOptions kExport{.purpose = WritePurpose::Export};

    /// With two cells, of which one is flipped.
    static QByteArray layerNamed(const QByteArray& name, const QByteArray& properties = {})
    {
        return "<layer id='3' name='" + name + "' width='4' height='3' tintcolor='#ffeeee'>" + properties
               + "<data encoding='csv'>0,0,0,0, 0,3,2147483652,0, 0,0,0,0</data></layer>\n";
    }

    static void put(Layer& layer, Cell cell, const LayerValue& value)
    {
        layer.cells.set(cell, *ensureValue(layer, value));
    }

    static void addSyntaxes()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("tmx") << "b.tmx";
        QTest::newRow("tmj") << "b.tmj";
    }

private Q_SLOTS:
    void aNameOrAPropertyGivesTheRole()
    {
        const ScratchFolder folder;
        const auto roleOf = [&](const QByteArray& name, const QByteArray& role = {}) {
            const QByteArray stated = "<properties><property name='raywright.role' value='" + role + "'/></properties>";
            const QByteArray text = tiledRoomWith({}, layerNamed(name, role.isEmpty() ? "" : stated));
            const Level level = folder.open("a.tmx", text);
            return savedWhole(folder, level, "a.tmx") == text ? level.layers.at(0).role : "changed";
        };
        for (const char* name : {"Floor", "ground", "floor_tiles", "GroundLayer"})
            QCOMPARE(roleOf(name), "floors");
        for (const char* name : {"Ceilings", "roof"})
            QCOMPARE(roleOf(name), "ceilings");
        for (const char* name : {"Background", "Floor heights", "Ground details", "Proof"})
            QCOMPARE(roleOf(name), "data");
        QCOMPARE(roleOf("Top", "Roof"), "ceilings");
        QCOMPARE(roleOf("Floor", "data"), "data");
    }

    void floorsShowTheirTilesAndOfferTheOthers()
    {
        const ScratchFolder folder;
        putSheet(folder, "sheet.png");
        const Level level = folder.open(
            "a.tmx", tiledRoomWith("<object id='1' gid='2' x='8' y='16'/>", layerNamed("Floor") + layerNamed("Heat")));
        TextureLibrary textures;
        QCOMPARE(textures.image(surfaceAt(level, Plane::Floor, {1, 1})).pixel(0, 0), qRgb(0, 0, 2));
        QCOMPARE(textures.image(surfaceAt(level, Plane::Floor, {2, 1})).pixel(7, 0), qRgb(0, 0, 3));
        QStringList offered;
        for (const LayerValue& value : std::span(*level.layers[0].values).subspan(1))
            offered << QString::number(std::get<std::int64_t>(value.value));
        QCOMPARE(offered.join(' '), "1 3 4 2147483652");
        QVERIFY(!level.layers[1].surfaceAt({1, 1}).isSet());
    }

    void aLayerThatBecomesTheFloorsGetsItsPictures()
    {
        const ScratchFolder folder;
        Level level = folder.open("a.tmx", tiledRoomWith({}, layerNamed("Second")));
        level.layers[0].role = "floors";
        const Layer saved = folder.save(level, "a.tmx").level.layers[0];
        QCOMPARE(saved.surfaceAt({1, 1}).square, 2);
        QCOMPARE(saved.values->size(), folder.open("a.tmx").layers[0].values->size());
    }

    void aPictureOfTheMapTakesItsTile()
    {
        const ScratchFolder folder;
        putSheet(folder, "sheet.png");
        const QByteArray text = tiledRoomWith({}, layerNamed("Floor"));
        Level level = folder.open("a.tmx", text);
        Surface picture = level.tileAt({3, 1}).texture;
        picture.flips.y = true;
        put(level.layers[0], {1, 1}, {.surface = picture});
        QCOMPARE(savedWhole(folder, level, "a.tmx"), QByteArray(text).replace("0,3,", "0,1073741826,"));
    }

    void anyOtherSurfaceGetsATileUntilItIsUndone()
    {
        const ScratchFolder folder;
        putSheet(folder, "sheet.png");
        const Level opened = folder.open("a.tmx", tiledRoomWith({}, layerNamed("Floor")));
        Level level = opened;
        put(level.layers[0], {1, 1}, {.surface = Surface::ofBuiltin("grass")});
        const QByteArray first = savedWhole(folder, level, "a.tmx");
        QCOMPARE(savedWhole(folder, level, "a.tmx"), first);
        const Level read = folder.open("a.tmx");
        QCOMPARE(read.layers[0].surfaceAt({1, 1}), Surface::ofBuiltin("grass"));
        QCOMPARE(read.tiles->size(), opened.tiles->size());
        QCOMPARE(savedWhole(folder, read, "a.tmx"), first);
        QVERIFY(!savedWhole(folder, opened, "a.tmx").contains("grass"));
    }

    void aNewMapHoldsEveryKindOfValue_data() { addSyntaxes(); }
    void aNewMapHoldsEveryKindOfValue()
    {
        QFETCH(QString, name);
        const ScratchFolder folder;
        putSheet(folder, "sheet.png");
        Surface square = Surface::ofImage("sheet.png", folderOf(folder.path("sheet.png")).toStdString());
        square.square = 3;
        square.squareSide = 8;
        square.flips.x = true;
        const Surface pink = Surface::ofColour(0xff00ff);
        const std::vector<LayerValue> values{{.surface = pink},          {.surface = square},
                                             {std::int64_t{1}, 0, pink}, {std::int64_t{0}, 0, pink},
                                             {std::int64_t{2}},          {"sky"}};
        Level level = levelOf({"11111111", "2@.....1"});
        level.layers = {{.name = "floors", .role = "floors", .cells = Grid({8, 2})}};
        for (int x = 1; const LayerValue& value : values)
            put(level.layers[0], {x++, 1}, value);
        const QByteArray first = savedWhole(folder, level, name, kExport);
        QCOMPARE(savedWhole(folder, level, name, kExport), first);
        const Layer read = folder.open(name).layers.at(0);
        for (int x = 1; const LayerValue& value : values) {
            QCOMPARE(read.surfaceAt({x, 1}), value.surface);
            QVERIFY(value.value == PropertyValue(NullValue()) || read.valueAt({x, 1}) == value.value);
            ++x;
        }
        if (!hasTiled())
            return;
        QVERIFY(runTool("tmxrasterizer", {"--no-smoothing", folder.path(name), folder.path("a.png")}).succeeded);
        const QImage image(folder.path("a.png"));
        QCOMPARE(image.pixel(64 + 4, 64 + 60), 0xffff00ff);
        QCOMPARE(image.pixel(128 + 60, 64 + 60), qRgb(0, 0, 3));
    }

    void aFloorKeepsItsLookWhenAWallWithItsTileChanges()
    {
        const ScratchFolder folder;
        Level level = levelOf({"111", "1@1"});
        level.layers = {{.name = "floors", .role = "floors", .cells = Grid({3, 2})}};
        savedWhole(folder, level, "a.tmx");
        level = folder.open("a.tmx");
        put(level.layers[0], {1, 1}, {std::int64_t{2}});
        savedWhole(folder, level, "a.tmx");
        level = folder.open("a.tmx");
        const Surface before = level.layers[0].surfaceAt({1, 1});
        QVERIFY(before.isSet());
        level.tiles.edit()[level.grid.at({0, 0})].texture = Surface::ofColour(0x123456);
        savedWhole(folder, level, "a.tmx");
        QCOMPARE(folder.open("a.tmx").layers[0].surfaceAt({1, 1}), before);
    }

    void anExportGivesTheGameItsOwnGids()
    {
        const ScratchFolder folder;
        putSheet(folder, "sheet.png");
        const QByteArray text = tiledRoomWith({}, layerNamed("Ground"));
        Level level = folder.open("b.tmx", text);
        level.layers[0].name = "floors";
        put(level.layers[0], {1, 1}, {std::int64_t{9}, 0, level.tileAt({0, 0}).texture});
        put(level.layers[0], {2, 1}, {std::int64_t{2}, 0, Surface::ofBuiltin("grass")});
        folder.put("a.tmx", text);
        QCOMPARE(savedWhole(folder, level, "a.tmx", kExport), QByteArray(text).replace("3,2147483652", "1,2"));
    }

    void layersAreRenamedAndRemovedInPlace_data() { addSyntaxes(); }
    void layersAreRenamedAndRemovedInPlace()
    {
        QFETCH(QString, name);
        const ScratchFolder folder;
        const QByteArray layers =
            "<group name='g'>" + layerNamed("Floor") + "</group>" + layerNamed("Heat").repeated(2);
        savedWhole(folder, folder.open("a.tmx", tiledRoomWith({}, layers)), name);
        Level level = folder.open(name);
        level.layers[0].name = "Lino";
        level.layers.erase(level.layers.begin() + 1);
        level.layers[1].role = "ceilings";
        level.layers.push_back({.name = "Roof", .cells = Grid({4, 3})});
        const QByteArray text = savedWhole(folder, level, name);
        QCOMPARE(text.count("#ffeeee"), 2);
        QCOMPARE(savedWhole(folder, level, name), text);
        std::string found;
        for (const Layer& layer : folder.open(name).layers)
            found += layer.name + ':' + layer.role + '|';
        QCOMPARE(found, "Lino:floors|Heat (3):ceilings|Roof:data|");
    }

    void whatAnUnusedTileStandsForStays()
    {
        const ScratchFolder folder;
        // A sprite's tile is not offered as a floor.
        const QByteArray stated = "<properties><property name='raywright.value.2' value='lava'/></properties>";
        Level level =
            folder.open("a.tmx", tiledRoomWith("<object id='1' gid='2' x='8' y='16'/>", layerNamed("Floor", stated)));
        level.layers[0].cells.set({1, 1}, kVoid);
        QVERIFY(savedWhole(folder, level, "a.tmx").contains(stated));
    }

    void aRenameLeavesLayersThatShareAName()
    {
        const ScratchFolder folder;
        const QByteArray text = tiledRoomWith({}, layerNamed("Cold") + layerNamed("Heat").repeated(2));
        Level level = folder.open("a.tmx", text);
        level.layers[0].name = "Frost";
        QCOMPARE(savedWhole(folder, level, "a.tmx"), QByteArray(text).replace("Cold", "Frost"));
    }

    void aCellsPropertiesAreAnObjectOverIt_data() { addSyntaxes(); }
    void aCellsPropertiesAreAnObjectOverIt()
    {
        QFETCH(QString, name);
        const ScratchFolder folder;
        Level level = folder.open("a.tmx", tiledRoomWith({}));
        const Zone gate{.name = "start",
                        .kind = Zone::Kind::Cell,
                        .points = {{3.5, 1.5}},
                        .properties = {{"key", true}},
                        .key = "gold"};
        level.zones = std::vector{gate};
        const QByteArray text = savedWhole(folder, level, name);
        if (name.endsWith("tmx"))
            VERIFY_HOLDS(text, R"(x="24" y="8" width="8" height="8")");
        level = folder.open(name);
        QCOMPARE(*level.zones, std::vector{gate});
        QCOMPARE(savedWhole(folder, level, name), text);
        savedWhole(folder, turned(level, Turn::Clockwise), name);
        QCOMPARE(folder.open(name).zones->at(0).cell(), (Cell{1, 3}));
    }
};

RAYWRIGHT_TEST(TiledPlanesTest)

} // namespace raywright

#include "tiled_planes_test.moc"
