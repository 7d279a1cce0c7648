#include "editor/formats/common/companions.h"
#include "editor/formats/common/surface_text.h"
#include "editor/images/image_cache.h"
#include "editor/images/image_reader.h"
#include "editor/images/texture_library.h"
#include "editor/images/xpm.h"
#include "tests/editor/images/image_bytes.h"
#include "tests/editor/support/scratch_folder.h"
#include "tests/support/pictures.h"
#include "tests/support/test_registry.h"

#include <QDir>
#include <QImageWriter>
#include <QRegularExpression>
#include <QTest>

#include <sys/stat.h>

namespace raywright {

class TexturesTest : public QObject {
    Q_OBJECT

    ScratchFolder m_folder;

    Surface imageNamed(const char* name) const { return Surface::ofImage(name, m_folder.path("").toStdString()); }

private Q_SLOTS:
    void decodes_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QList<QRgb>>("pixels");
        const auto add = [](const char* name, const QByteArray& bytes, const QList<QRgb>& pixels) {
            QTest::newRow(name) << bytes << pixels;
        };
        add("XPM with no first comment",
            "static char *a[] = { /* \"no\" */\r\n\"2 2 3 1\",\r\n// \"no\"\r\n\"  c None\", \". c gray50 s name\", "
            "\"/ c #FF8000 \",\n\" .\",\"/?\"};",
            {0, 0xff7f7f7f, 0xffff8000, 0xff000000});
        add("XPM with long keys", "\"2 1 2 3\" \"a/* c dark red\" \"c c c #111122223333\" \"c ca/*\"",
            {0xff112233, 0xff8b0000});
        add("XPM42", "!XPM42\n2 1 2 2 c\n.. #11223380\n.X #00FF00FF\n.X..\n", {0xff00ff00, 0x80112233});
        add("XPM42 in grey", "!XPM42\n1 1 1 1 m\na #00FF0080\na\n", {0x80959595});
        add("PNG of 16 bits with a clear colour",
            pngOfRow(16, "010102020303 0101020203ff 404050506060",
                     pngChunk("tRNS", QByteArray::fromHex("010102020303"))),
            {0x00010203, 0xff010203, 0xff405060});
        add("PNG with a damaged profile", pngOfRow(8, "102030", pngChunk("iCCP", QByteArray("odd\0\0data", 9))),
            {0xff102030});
        const QByteArray bmp =
            QByteArray::fromHex("424d 3e000000 00000000 36000000 28000000 02000000 ffffffff 0100 2000")
            + QByteArray(24, 0);
        add("BMP with alpha", bmp + QByteArray::fromHex("03020100 060504ff"), {0x00010203, 0xff040506});
        add("BMP with a spare byte", bmp + QByteArray::fromHex("03020100 06050400"), {0xff010203, 0xff040506});
        add("PPM", "P3\n# \"a comment\"\n1 1\n255\n1 2 3\n", {0xff010203});
        add("TGA from the right", QByteArray::fromHex("000003 0000000000 00000000 0200 0100 08 30 01 02"),
            {0xff020202, 0xff010101});
        add("TGA from the bottom", QByteArray::fromHex("000002 0000000000 00000000 0100 0200 18 00 030201 060504"),
            {0xff040506, 0xff010203});
        add("TGA in runs", QByteArray::fromHex("00000a 0000000000 00000000 0300 0100 20 28 81 03020180 00 060504ff"),
            {0x80010203, 0x80010203, 0xff040506});
        add("TGA with a map", QByteArray::fromHex("000101 0000020018 00000000 0200 0100 08 20 030201 060504 01 00"),
            {0xff040506, 0xff010203});
    }

    void decodes()
    {
        QFETCH(QByteArray, bytes);
        QTest::failOnWarning(QRegularExpression("."));
        const auto image = decodeImage(bytes);
        QVERIFY(image);
        const auto* pixels = reinterpret_cast<const QRgb*>(image->constBits());
        QTEST(QList<QRgb>(pixels, pixels + image->width() * image->height()), "pixels");
        QVERIFY(!decodeImage(bytes.left(bytes.size() * 2 / 3)));
    }

    void goesByContentNotByName()
    {
        QImage grey(8, 8, QImage::Format_RGB32);
        grey.fill(0xff808080);
        for (const char* format : {"png", "bmp", "jpeg", "xpm", "ppm", "tiff", "webp", "ico"}) {
            if (!QImageWriter::supportedImageFormats().contains(format))
                continue;
            QVERIFY(grey.save(m_folder.path("misnamed.tga"), format));
            QCOMPARE(TextureLibrary().image(imageNamed("misnamed.tga")).pixel(3, 3), 0xff808080);
        }
    }

    void whatCannotBeLoadedIsMissing()
    {
        QCOMPARE(::mkfifo(qPrintable(m_folder.path("pipe.png")), 0600), 0);
        m_folder.put("folder.png/inside", "");
        m_folder.put("empty.png", "");
        m_folder.put("cut.png", readFile(m_folder.putImage("whole.png", 0))->left(50));
        m_folder.put("huge.xpm", "\"9000000000 8 1 1\"");
        m_folder.put("wide.png", encodePng(QImage(kMaxImageSide + 1, 1, QImage::Format_Mono)));
        m_folder.put("drawing.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='4' height='4'/>");
        m_folder.put("huge.ppm", "P6\n9000 9000\n255\n");
        m_folder.put("huge.tga", QByteArray::fromHex("000002 0000000000 00000000 ffff ffff 18 00"));
        m_folder.put("cut.tga", QByteArray::fromHex("00000a 0000000000 00000000 0300 0100 18 00 81 030201"));
        Surface pastTheEnd = imageNamed("whole.png");
        pastTheEnd.square = 1;
        TextureLibrary textures;
        for (const Surface& surface :
             {imageNamed("pipe.png"), imageNamed("folder.png"), imageNamed("empty.png"), imageNamed("cut.png"),
              imageNamed("huge.xpm"), imageNamed("wide.png"), imageNamed("gone.png"), imageNamed("/dev/null"),
              imageNamed("drawing.svg"), imageNamed("cut.tga"), Surface::ofImage("data:image/png;base64,AAAA"),
              Surface::ofBuiltin("nothing"), pastTheEnd}) {
            QVERIFY2(!textures.whyMissing(surface).isEmpty(), surface.path.c_str());
            QCOMPARE(textures.image(surface).pixel(0, 0), placeholderImage().pixels[0]);
        }
        for (const char* name : {"huge.xpm", "huge.ppm", "huge.tga"})
            QVERIFY2(textures.whyMissing(imageNamed(name)).contains("8192"), name);
    }

    void cutsSquaresAndClearsAColour()
    {
        QImage sheet(4, 4, QImage::Format_RGB32);
        sheet.fill(Qt::blue);
        sheet.setPixel(1, 2, 0xffff00ff);
        sheet.save(m_folder.path("sheet.png"));
        Surface surface = imageNamed("sheet.png");
        surface.square = 2;
        surface.squareSide = 2;
        surface.seeThrough = 0xff00ff;
        const QImage square = TextureLibrary().image(surface);
        QCOMPARE(square.size(), QSize(2, 2));
        QCOMPARE(square.pixel(1, 0), 0U);
        QCOMPARE(square.pixel(0, 0), 0xff0000ff);
    }

    void flipsAsTiledDoes()
    {
        QImage image(3, 2, QImage::Format_RGB32);
        forEachCell({0, 0, 3, 2}, [&](Cell at) { image.setPixel(at.x, at.y, qRgb(0, 0, '1' + at.y * 3 + at.x)); });
        image.save(m_folder.path("digits.png"));
        const auto shown = [&](Flips flips) {
            Surface surface = imageNamed("digits.png");
            surface.flips = flips;
            const QImage picture = TextureLibrary().image(surface);
            QByteArray rows;
            forEachCell({0, 0, picture.width(), picture.height()}, [&](Cell at) {
                rows.append(at.x == 0 && at.y > 0 ? " " : "").append(char(qBlue(picture.pixel(at.x, at.y))));
            });
            return rows;
        };
        QCOMPARE(shown({.x = true}), "321 654");
        QCOMPARE(shown({.y = true}), "456 123");
        QCOMPARE(shown({.diagonal = true}), "14 25 36");
        QCOMPARE(shown({.x = true, .diagonal = true}), "41 52 63");
    }

    void anEmbeddedImageHasNoFile()
    {
        const QString uri = "data:image/png;base64," + pngOfRow(8, "102030").toBase64();
        const Surface surface = *parseSurface(uri, "/here");
        QCOMPARE(TextureLibrary().image(surface).pixel(0, 0), 0xff102030);
        QCOMPARE(fileOf(surface), "");
        QCOMPARE(surfaceText(surface, "/there"), uri);
        QCOMPARE(shownPathOf(surface), "embedded image");
    }

    void checkingKeepsNoPixelsAndLibrariesShareThem()
    {
        const ImageKey key = imageKeyOf(*readFile(m_folder.putImage("shared.png", 0x123456)));
        const Surface surface = imageNamed("shared.png");
        QCOMPARE(TextureLibrary().whyMissing(surface), "");
        QVERIFY(!cachedImage(key));
        QCOMPARE(TextureLibrary().image(surface).cacheKey(), TextureLibrary().image(surface).cacheKey());
    }

    void largeTexturesStayWithinTheBudgets()
    {
        Level level = levelOf({"#."});
        QImage image(4096, 4096, QImage::Format_Mono);
        image.fill(0);
        for (int i = 0; i < 7; ++i) {
            image.setColorTable({qRgb(i, 0, 0), qRgb(0, 0, 0)});
            const QByteArray name = "large" + QByteArray::number(i) + ".png";
            image.save(m_folder.path(name));
            level.spriteTypes.edit().push_back({.name = name.data(), .texture = imageNamed(name)});
        }
        TextureLibrary textures;
        const Surface last = level.spriteTypes->back().texture;
        const auto images = textures.imagesOf(level);
        QCOMPARE(images->at(last)->width, 2048);
        QCOMPARE(images->at(last)->pixels.back(), qRgb(6, 0, 0));
        QVERIFY(textures.whyReduced(level).contains("2048"));
        QCOMPARE(textures.image(last).width(), 4096);
        QVERIFY(!cachedImage(imageKeyOf(m_folder.get("large0.png"))));

        level.spriteTypes = std::vector{level.spriteTypes->back()};
        QCOMPARE(textures.imagesOf(level)->at(last)->width, 4096);
        QCOMPARE(textures.whyReduced(level), "");
    }

    void aLevelsImagesAreSharedUntilASurfaceChanges()
    {
        Level level = levelOf({"#."});
        level.floor = Surface::ofBuiltin(builtinTextures(BuiltinGroup::Floors).first().toStdString());
        TextureLibrary textures;
        const auto images = textures.imagesOf(level);
        QVERIFY(images->contains(level.floor));
        level.tiles.edit()[1].name = "Renamed";
        QVERIFY(textures.imagesOf(level).isSameAs(images));
        level.ceiling = Surface::ofBuiltin("brick");
        QVERIFY(textures.imagesOf(level)->contains(level.ceiling));

        level.layers.push_back({.name = "notes", .cells = Grid(level.grid.size())});
        const Surface grass = Surface::ofBuiltin("grass");
        ensureValue(level.layers[0], {.surface = grass});
        QVERIFY(!textures.imagesOf(level)->contains(grass));
        level.layers[0].role = "floors";
        const auto layered = textures.imagesOf(level);
        QVERIFY(layered->contains(grass));
        level.layers[0].cells.set({1, 0}, 1);
        QVERIFY(textures.imagesOf(level).isSameAs(layered));
        level.layers[0].values.edit()[1].surface = Surface::ofBuiltin("rock");
        QVERIFY(textures.imagesOf(level)->contains(Surface::ofBuiltin("rock")));
    }

    void aChangedImageShowsEveryTime()
    {
        const Surface surface = imageNamed("not/yet/here.png");
        TextureLibrary textures(TextureLibrary::Watching::On);
        const auto shown = [&] { return textures.image(surface).pixel(0, 0) & RGB_MASK; };
        QVERIFY(!textures.whyMissing(surface).isEmpty());
        for (Colour colour = 1; colour <= 6; ++colour) {
            if (colour == 5) {
                QDir(m_folder.path("not")).removeRecursively();
                QTRY_VERIFY(!textures.whyMissing(surface).isEmpty());
            }
            if (colour == 2 || colour == 3)
                QVERIFY(!writeFile(fileOf(surface), *readFile(m_folder.putImage("new.png", colour))));
            else
                m_folder.putImage("not/yet/here.png", colour);
            QTRY_COMPARE(shown(), colour);
        }
    }

    void xpmHasFewEnoughColoursForTheGame()
    {
        QImage rich(128, 128, QImage::Format_ARGB32);
        forEachCell({0, 0, 128, 128}, [&](Cell at) {
            rich.setPixel(at.x, at.y, qRgba(at.x * 2, at.y * 2, at.x * at.y % 256, at.x ? 255 : 9));
        });
        const QImage back = *decodeXpm(encodeXpm(rich));
        QSet<QRgb> colours;
        int worst = 0;
        forEachCell({1, 0, 128, 128}, [&](Cell at) {
            colours.insert(back.pixel(at.x, at.y));
            worst = std::max(worst, std::abs(qRed(back.pixel(at.x, at.y)) - at.x * 2));
        });
        QVERIFY(colours.size() < kMaxXpmColours && worst < 16);
        QCOMPARE(back.pixel(0, 0), 0U);
    }
};

RAYWRIGHT_TEST(TexturesTest)

} // namespace raywright

#include "textures_test.moc"
