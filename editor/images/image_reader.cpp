#include "editor/images/image_reader.h"

#include "editor/files/file_io.h"
#include "editor/images/png_chunks.h"
#include "editor/images/stb_decoder.h"
#include "editor/images/texture_array.h"
#include "editor/images/xpm.h"
#include "engine/level/limits.h"
#include "engine/level/stopping.h"

#include <QBuffer>
#include <QImageReader>
#include <QLoggingCategory>
#include <QtEndian>

#include <mutex>

namespace raywright {
namespace {

/// Those of Qt's plugins that are here and only decode pixels. A map may come from a stranger, and the plugins for
/// SVG, PDF and EPS follow links or run programs.
const QByteArrayList& pluginImageTypes()
{
    static const QByteArrayList types = [] {
        QByteArrayList safe{"gif", "webp", "tiff", "tif",  "ppm",  "pgm", "pbm", "ico", "pcx",
                            "qoi", "dds",  "psd",  "avif", "heif", "jxl", "jp2", "xcf", "xbm"};
        const QByteArrayList here = QImageReader::supportedImageFormats();
        safe.removeIf([&](const QByteArray& type) { return !here.contains(type); });
        return safe;
    }();
    return types;
}

/// Asks only the plugin for one type.
class QtImageInput {
public:
    QtImageInput(const QByteArray& bytes, const QByteArray& type)
    {
        static std::once_flag once;
        std::call_once(once, [] {
            // Qt's own limit is below that of the largest image, at 16 bits a channel.
            QImageReader::setAllocationLimit(520);
            // These warnings name no file. What matters is reported as a missing texture.
            QLoggingCategory::setFilterRules("qt.gui.imageio*=false\nqt.gui.icc=false\nqt.imageformats.*=false");
        });
        m_buffer.setData(bytes);
        m_reader.setDevice(&m_buffer);
        m_reader.setFormat(type);
        m_reader.setAutoDetectImageFormat(false);
    }

    bool isOfType() const { return m_reader.canRead(); }

    Result<QImage> decode()
    {
        if (const auto fault = imageSizeFault(m_reader.size().width(), m_reader.size().height()))
            return *fault;
        QImage image = m_reader.read();
        if (image.isNull())
            return damagedImage();
        return std::move(image).convertToFormat(QImage::Format_ARGB32);
    }

private:
    QBuffer m_buffer;
    QImageReader m_reader;
};

/// It has no signature.
bool looksLikeTga(const QByteArray& bytes)
{
    if (bytes.size() < 18 || uchar(bytes[1]) > 1)
        return false;
    const int type = bytes[2] & ~8;
    const bool isMapped = type == 1 && bytes[1] == 1;
    return (isMapped || type == 2 || type == 3) && QByteArrayView("\x08\x0f\x10\x18\x20").contains(bytes[16]);
}

Result<QImage> decodeTga(const QByteArray& bytes)
{
    auto image = decodeWithStb(bytes);
    const bool startsRight = (bytes[17] & 16) != 0; // stb_image ignores it.
    return image && startsRight ? image->mirrored(true, false) : image;
}

Result<QImage> decodePng(const QByteArray& bytes)
{
    // Or libpng would print its own message.
    if (pngDamageOf(bytes) == PngDamage::InPicture)
        return damagedImage();
    // At 16 bits a channel, Qt garbles an image that has a clear colour.
    return bytes.size() > 24 && bytes[24] == 16 ? decodeWithStb(bytes) : QtImageInput(bytes, "png").decode();
}

Result<QImage> decodeBmp(const QByteArray& bytes)
{
    // SDL takes the fourth byte of a pixel with no masks as its alpha, unless all are 0. Qt ignores it.
    const auto field = [&](int at) { return qFromLittleEndian<quint32>(bytes.constData() + at); };
    const bool hasPlainAlpha = bytes.size() > 54 && bytes[28] == 32 && field(30) == 0 && field(10) == 14 + field(14);
    return hasPlainAlpha ? decodeWithStb(bytes) : QtImageInput(bytes, "bmp").decode();
}

Result<QImage> decodeAnyImage(const QByteArray& bytes)
{
    const QString type = imageTypeOf(bytes);
    if (type == "png")
        return decodePng(bytes);
    if (type == "bmp")
        return decodeBmp(bytes);
    if (type == "tga")
        return decodeTga(bytes);
    if (type.startsWith("xpm"))
        return decodeXpm(bytes);
    if (!type.isEmpty())
        return QtImageInput(bytes, type.toLatin1()).decode();
    if (QImage image = bytes.contains("g_texture") ? source::imageInSource(bytes) : QImage(); !image.isNull())
        return image;
    return Error{.message = QObject::tr("this is not a kind of image that can be read; save it as a PNG")};
}

} // namespace

QStringList imageExtensions()
{
    QStringList extensions{"png", "xpm", "xpm42", "bmp", "jpg", "jpeg", "tga"};
    for (const QByteArray& type : pluginImageTypes())
        extensions.append(QString::fromLatin1(type));
    return extensions;
}

QString imageTypeOf(const QByteArray& bytes)
{
    if (bytes.startsWith("\x89PNG"))
        return "png";
    if (bytes.startsWith("\xff\xd8"))
        return "jpeg";
    if (bytes.startsWith("BM"))
        return "bmp";
    if (looksLikeXpm42(bytes))
        return "xpm42";
    if (looksLikeTga(bytes))
        return "tga";
    if (looksLikeXpm(bytes))
        return "xpm";
    for (const QByteArray& type : pluginImageTypes()) {
        if (QtImageInput(bytes, type).isOfType())
            return QString::fromLatin1(type);
    }
    return {};
}

Result<QImage> decodeImage(const QByteArray& bytes)
{
    throwIfStopped();
    if (bytes.isEmpty())
        return Error{.message = QObject::tr("the file is empty")};
    auto image = decodeAnyImage(bytes);
    return image && image->isNull() ? noMemoryForImage() : image;
}

Result<QImage> readImage(const QString& path)
{
    const auto bytes = readFile(path);
    return bytes ? decodeImage(*bytes) : bytes.error();
}

std::optional<Error> imageSizeFault(qint64 width, qint64 height)
{
    if (width < 1 || height < 1)
        return damagedImage();
    if (width <= kMaxImageSide && height <= kMaxImageSide)
        return std::nullopt;
    return Error{.message = QObject::tr("the image is %1 × %2 pixels, and the limit is %3 a side")
                                .arg(width)
                                .arg(height)
                                .arg(kMaxImageSide)};
}

Error damagedImage()
{
    return {.message = QObject::tr("the image is damaged or cut short")};
}

Error noMemoryForImage()
{
    return {.message = QObject::tr("there is not enough memory for the image")};
}

} // namespace raywright
