#include "editor/formats/tiled/compression.h"
#include "editor/images/texture_library.h"
#include "engine/level/palette.h"
#include "engine/level/reshape.h"
#include "tests/editor/formats/tiled/tiled_maps.h"
#include "tests/support/pictures.h"
#include "tests/support/test_registry.h"

namespace raywright {

class TiledTest : public QObject {
    Q_OBJECT

    static QByteArray tmxOf(const QByteArray& size, const QByteArray& data)
    {
        return "<map orientation='orthogonal' " + size
               + " tilewidth='8' tileheight='8'>"
                 "<tileset firstgid='1' name='t' tilewidth='8' tileheight='8'><tile id='0'/><tile id='1'/></tileset>\n"
                 "<layer name='a' "
               + size + ">\n" + data + "</layer></map>";
    }

    static QByteArray packedData(const QByteArray& cells, const QByteArray& name, Compression compression)
    {
        return "<data encoding='base64' compression='" + name + "'>" + compressed(cells, compression).toBase64()
               + "</data>";
    }

    static void addSyntaxRows()
    {
        QTest::addColumn<QString>("format");
        QTest::newRow("tmx") << "tmx";
        QTest::newRow("tmj") << "tmj";
    }

private Q_SLOTS:
    void everyEncodingIsReadAndKept_data()
    {
        QTest::addColumn<QByteArray>("data");
        const QByteArray cells = QByteArray::fromHex("01000080 00000000 02000000 01000000");
        QTest::newRow("csv") << QByteArray("<data encoding='csv'>2147483649,0,\r\n2,1</data>");
        QTest::newRow("elements") << QByteArray(
            "<data><tile gid='2147483649'/><tile/><tile gid='2'/><tile gid='1'/></data>");
        QTest::newRow("base64") << packedData(cells, "", Compression::None);
        QTest::newRow("zlib") << packedData(cells, "zlib", Compression::Zlib);
        QTest::newRow("gzip") << packedData(cells, "gzip", Compression::Gzip);
        QTest::newRow("zstd") << packedData(cells, "zstd", Compression::Zstd);
    }

    void everyEncodingIsReadAndKept()
    {
        QFETCH(QByteArray, data);
        const ScratchFolder folder;
        const QByteArray text = tmxOf("width='2' height='2'", data);
        Level level = folder.open("a.tmx", text);
        QCOMPARE(pictureOf(level), "A.|21");
        paint(level, {1, 0}, '2');
        QVERIFY(folder.save(level, "a.tmx").map.bytes.startsWith(text.left(text.indexOf('>', text.indexOf("<data")))));
        QCOMPARE(pictureOf(folder.open("a.tmx")), "A2|21");
        if (!hasTiled())
            QSKIP("Tiled is not installed");
        QVERIFY(runTool("tiled", {"--export-map", "json", folder.path("a.tmx"), folder.path("a.json")}).succeeded);
        QCOMPARE(pictureOf(folder.open("a.json")), "A2|21");
    }

    void countersThatMakeNoSenseDoNotStopASave()
    {
        const ScratchFolder folder;
        const QByteArray text = tmxOf("width='2' height='1'", "<data encoding='csv'>1,0</data>")
                                    .replace("<map ", "<map nextobjectid='' nextlayerid='-3.5' ");
        Level level = folder.open("a.tmx", text);
        QCOMPARE(folder.plan(level, "a.tmx").map.bytes, text);
        level.player = Pose{{1.5, 0.5}};
        QVERIFY(folder.save(level, "a.tmx").map.bytes.contains("nextobjectid='2' nextlayerid='2'"));
    }

    void layersObjectsAndPropertiesAreRead()
    {
        const ScratchFolder folder;
        folder.put("things.tsx", "<tileset name='t'><tile id='0'><image source='art/keg.png'/></tile></tileset>");
        const Level level = folder.open("a.tmx", sampleFile("layers.tmx"));
        QCOMPARE(kindsOf(level), "####|#..D|####");
        QCOMPARE(level.player, (Pose{{1.5, 1.5}, 90}));
        QCOMPARE(level.sprites->size(), 1);
        QCOMPARE((*level.sprites)[0].position, (Vec2{2.5, 1.5}));
        QCOMPARE((*level.sprites)[0].properties, (Properties{{"loot", std::int64_t{3}}}));
        QCOMPARE(fileOf(findSpriteType(level, "barrel")->texture), folder.path("art/keg.png"));
        QCOMPARE(level.tileAt({2, 0}).texture.region, (ImageRegion{19, 1, 16, 16}));
        QCOMPARE(level.properties.at("story"), PropertyValue("Two\nlines & more"));
        QCOMPARE(kindsOf(folder.open("a.tmx", sampleFile("layers.tmx"), {.map = "Ground"})), "####|####|####");
    }

    void anEditTouchesNothingElse()
    {
        const ScratchFolder folder;
        for (const char* newline : {"\n", "\r\n"}) {
            QByteArray text = sampleFile("layers.tmx").replace("\n", newline);
            Level level = folder.open("a.tmx", text);
            paint(level, {2, 1}, '2');
            level.player->position.x = 1.25;
            level.sprites.edit()[0].properties["loot"] = std::int64_t{4};
            text.replace("1,0,0,3", "1,0,2,3").replace("x=\"24\"", "x=\"20\"").replace("value=\"3\"", "value=\"4\"");
            QCOMPARE(folder.plan(level, "a.tmx").map.bytes, text);
        }
    }

    void whatTiledCannotHoldIsAWarning()
    {
        const ScratchFolder folder;
        Level level = folder.open("hall.level", sampleFile("hall.level"));
        level.properties = {{"bell", "\a"}, {"day", DateValue{"2020-01-02"}}};
        QCOMPARE(codesOf(exportInto(folder, level, "tmx", "a.tmx").notes, Severity::Warning),
                 "lost-properties missing-texture");
    }

    void linksFollowAMapToAnotherFolder()
    {
        const ScratchFolder folder;
        QByteArray text = sampleFile("layers.tmx");
        const Written written = folder.save(folder.open("a.tmx", text), "below/a.tmx");
        QCOMPARE(written.map.bytes, text.replace("source=\"", "source=\"../").replace("sound/", "../sound/"));
    }

    void anInfiniteMapGrowsByChunks()
    {
        const ScratchFolder folder;
        Level level = folder.open("a.tmj", sampleFile("infinite.tmj"));
        QCOMPARE(kindsOf(level), "####|#..D|####");
        QCOMPARE(level.player, (Pose{{1.5, 1.5}, 45}));
        level = reframed(level, Area::of({}, {8, 5}), level.grid.at({}));
        folder.save(level, "a.tmj");
        QCOMPARE(contentOf(folder.open("a.tmj")), contentOf(level));
    }

    void tiledShowsOursWithThePicturesInPlace_data() { addSyntaxRows(); }
    void tiledShowsOursWithThePicturesInPlace()
    {
        QFETCH(QString, format);
        if (!hasTiled())
            QSKIP("Tiled is not installed");
        const ScratchFolder folder;
        const Level level = levelOf({"1111 ", "1@.*2", "11D11"});
        exportInto(folder, level, format, "a." + format);
        QVERIFY(
            runTool("tmxrasterizer", {"--no-smoothing", folder.path("a." + format), folder.path("a.png")}).succeeded);
        const QImage image(folder.path("a.png"));
        QCOMPARE(image.size(), QSize(5 * 64, 3 * 64));
        const auto shownAt = [&](Cell cell) { return image.pixel(cell.x * 64 + 8, cell.y * 64 + 56); };
        for (const Cell cell : {Cell{0, 0}, {4, 1}, {2, 2}})
            QCOMPARE(shownAt(cell), 0xff000000 | level.tileAt(cell).texture.colour);
        QCOMPARE(shownAt({3, 1}), 0xffffcc00);
        QCOMPARE(qAlpha(shownAt({4, 0})), 0);
    }

    void oursSurviveBeingSavedByTiled_data() { addSyntaxRows(); }
    void oursSurviveBeingSavedByTiled()
    {
        QFETCH(QString, format);
        if (!hasTiled())
            QSKIP("Tiled is not installed");
        const ScratchFolder folder;
        const QString theirs = format == "tmx" ? "theirs.json" : "theirs.tmx";
        for (const Level& level : {randomLevel(3), hostileLevel(folder)}) {
            exportInto(folder, level, format, "ours." + format);
            const ToolRun run = runTool(
                "tiled", {"--export-map", theirs.section('.', 1), folder.path("ours." + format), folder.path(theirs)});
            QVERIFY2(run.succeeded, run.output);
            const Level read = folder.open(theirs);
            QCOMPARE(pictureOf(read), pictureOf(level));
            QCOMPARE(read.player, level.player);
            QCOMPARE(read.properties.size(), level.properties.size());
            QCOMPARE(read.tileAt({}).texture, level.tileAt({}).texture);
            QCOMPARE(folder.plan(read, theirs).map.bytes, folder.get(theirs));
        }
    }

    void badMapsAreRefusedWithTheCause_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("cause");
        const auto add = [](const char* name, const QByteArray& text, const char* cause) {
            QTest::newRow(name) << text << cause;
        };
        const QByteArray small = "width='1' height='1'";
        const QByteArray one = "<data encoding='csv'>1</data>";
        const QByteArray zeros(1 << 22, 0);
        add("declared size", tmxOf("width='16000' height='16000'", one), "limit");
        add("short data", tmxOf("width='2' height='1'", one), "3: this data does not hold the 2 × 1 cells");
        add("zlib bomb", tmxOf(small, packedData(zeros, "zlib", Compression::Zlib)), "does not hold the 1 cells");
        add("zstd bomb", tmxOf(small, packedData(zeros, "zstd", Compression::Zstd)), "does not hold the 1 cells");
        add("far chunks",
            tmxOf(small, "<data encoding='csv'><chunk x='0' y='0' " + small + ">1</chunk><chunk x='99999' y='0' "
                             + small + ">1</chunk></data>"),
            "limit");
        add("overlapping chunks",
            tmxOf(small, "<data encoding='csv'>" + QByteArray("<chunk x='0' y='0' " + small + ">1</chunk>").repeated(2)
                             + "</data>"),
            "overlaps");
        add("deep", "<map >" + QByteArray("<group>").repeated(10'000), "nested more than the limit");
        add("attributes", tmxOf(QByteArray("a='1' ").repeated(10'000), one), "limit");
        add("entities", "<!DOCTYPE map [<!ENTITY a 'b'>]>" + tmxOf(small, one), "entities");
        add("not finite", sampleFile("layers.tmx").replace("x=\"24\"", "x=\"inf\""), "finite");
        add("isometric", sampleFile("layers.tmx").replace("orthogonal", "isometric"), "3: a raycaster needs square");
        add("unclosed", tmxOf(small, "<data>\n"), "4: this is not well-formed XML");
    }

    void badMapsAreRefusedWithTheCause()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, cause);
        const QString refusal = refusalOf("a.tmx", text);
        QVERIFY2(refusal.contains(cause), qPrintable(refusal));
    }
};

RAYWRIGHT_TEST(TiledTest)

} // namespace raywright

#include "tiled_test.moc"
