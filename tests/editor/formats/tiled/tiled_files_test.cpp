#include "editor/images/texture_library.h"
#include "tests/editor/formats/tiled/tiled_maps.h"
#include "tests/support/test_registry.h"

namespace raywright {

class TiledFilesTest : public QObject {
    Q_OBJECT

    static int squareShownAt(const Level& level, Cell cell)
    {
        TextureLibrary textures;
        const Surface& texture = level.tileAt(cell).texture;
        return textures.whyMissing(texture).isEmpty() ? qBlue(textures.image(texture).pixel(0, 0)) : -1;
    }

private Q_SLOTS:
    void columnsComeFromTheImage()
    {
        const ScratchFolder folder;
        putSheet(folder, "sheet.png", 3, 2);
        const QByteArray text = tiledRoomWith({}).replace("columns", "spacing='2' columns").replace("0,0,2", "0,0,3");
        QCOMPARE(squareShownAt(folder.open("a.tmx", text), {3, 1}), 2);
    }

    void anEmbeddedImageIsShown()
    {
        const ScratchFolder folder;
        putSheet(folder, "art.png");
        const QByteArray image =
            "format='png'><data encoding='base64'>\n " + folder.get("art.png").toBase64() + "\n</data></image>";
        const QByteArray text = tiledRoomWith({}).replace("source='sheet.png' width='16' height='16'/>", image);
        const Level level = folder.open("a.tmx", text);
        QCOMPARE(squareShownAt(level, {3, 1}), 1);
        QCOMPARE(savedWhole(folder, level, "below/a.tmx"), text);
        savedWhole(folder, level, "b.tmj");
        savedWhole(folder, folder.open("b.tmj"), "c.tmx");
    }

    void artIsFoundBesideALinkedFolderOrItsTarget()
    {
        for (const char* sheet : {"game/sheet.png", "store/sheet.png"}) {
            const ScratchFolder folder;
            putSheet(folder, sheet);
            const QByteArray text = tiledRoomWith({}).replace("sheet.png", "../sheet.png");
            folder.put("store/maps/a.tmx", text);
            folder.put("game/notes", {});
            QVERIFY(QFile::link(folder.path("store/maps"), folder.path("game/maps")));
            const Level level = folder.open("game/maps/a.tmx");
            QCOMPARE(squareShownAt(level, {3, 1}), 1);
            QCOMPARE(savedWhole(folder, level, "game/maps/a.tmx"), text);
        }
    }

    void linksWithASchemeStayAndTheExportTargetMoves()
    {
        const ScratchFolder folder;
        QByteArray text = tiledMapOf("<editorsettings><export target='a.json'/></editorsettings>"
                                     "<tileset firstgid='1' source='ext:t.tsx'/>"
                                     + QByteArray(kRoomLayer));
        const QByteArray moved = savedWhole(folder, folder.open("a.tmx", text), "below/a.tmx");
        QCOMPARE(moved, text.replace("a.json", "../a.json"));
    }

    void aMemberOfAClassIsNoLinkWhateverItsName()
    {
        const ScratchFolder folder;
        const QByteArray text = R"({"width": 1, "height": 1, "tilewidth": 8, "tileheight": 8,
            "layers": [{"type": "tilelayer", "data": [1]}],
            "properties": [{"name": "a", "type": "class", "value": {"sound": {"source": "radio"}}}]})";
        QCOMPARE(savedWhole(folder, folder.open("a.tmj", text), "below/a.tmj"), text);
    }

    void aDeclaredEncodingIsReadAndKept()
    {
        const ScratchFolder folder;
        QByteArray text = "<?xml version='1.0' encoding='ISO-8859-1'?>\n"
                          + tiledRoomWith("<object id='1' name='cl\xe9' type='key' x='8' y='8'><point/></object>");
        Level level = folder.open("a.tmx", text);
        QCOMPARE(level.sprites->front().name, "clé");
        level.sprites.edit()[0].name = "clé ☃";
        QCOMPARE(savedWhole(folder, level, "a.tmx"), text.replace("\xe9", "\xe9 &#9731;"));
    }

    void listsAndClassesAreValuesThatKeepTheirTypes_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("tmx") << "below/b.tmx";
        QTest::newRow("tmj") << "below/b.tmj";
    }

    void listsAndClassesAreValuesThatKeepTheirTypes()
    {
        QFETCH(QString, name);
        const ScratchFolder folder;
        const QByteArray properties =
            "<properties><property name='drops' type='list'><item type='object' value='4'/>"
            "<item type='file' value='key.png'/></property><property name='sky' type='class' propertytype='Sky'>"
            "<properties><property name='haze' type='float' value='1'/></properties></property></properties>";
        savedWhole(folder, folder.open("a.tmx", tiledRoomWith({}, properties)), name);
        Level level = folder.open(name);
        auto& drops = std::get<CompoundValue>(level.properties.at("drops")).members;
        auto& sky = std::get<CompoundValue>(level.properties.at("sky")).members;
        QCOMPARE(std::get<FileValue>(drops.at(1).value).path, "../key.png");
        QCOMPARE(sky.at(0), (Member{"haze", 1.0}));
        drops[0].value = std::int64_t{5};
        sky[0].value = 0.5;
        const QByteArray text = savedWhole(folder, level, name);
        VERIFY_HOLDS(text, "\"object\"");
        VERIFY_HOLDS(text, "\"Sky\"");
    }
};

RAYWRIGHT_TEST(TiledFilesTest)

} // namespace raywright

#include "tiled_files_test.moc"
