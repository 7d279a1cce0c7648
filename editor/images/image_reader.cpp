#include "editor/images/image_reader.h"

#include "editor/files/file_io.h"
#include "editor/images/texture_array.h"
#include "editor/images/tga.h"
#include "editor/images/xpm.h"

#include <QBuffer>
#include <QImageReader>

namespace raywright {
namespace {

Result<QImage> decodeWithQt(const QByteArray& bytes, const char* format)
{
    // Qt's own limit is below that of the largest image, at 16 bits a channel.
    QImageReader::setAllocationLimit(520);
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer, format);
    reader.setAutoDetectImageFormat(false);
    if (const auto fault = imageSizeFault(reader.size().width(), reader.size().height()))
        return *fault;
    QImage image = reader.read();
    if (image.isNull())
        return damagedImage();
    return std::move(image).convertToFormat(QImage::Format_ARGB32);
}

} // namespace

Error damagedImage()
{
    return {.message = QObject::tr("the image is damaged or cut short")};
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

Result<QImage> blankImage(qint64 width, qint64 height)
{
    if (const auto fault = imageSizeFault(width, height))
        return *fault;
    QImage image(int(width), int(height), QImage::Format_ARGB32);
    if (image.isNull())
        return Error{.message = QObject::tr("there is not enough memory for the image")};
    image.fill(0);
    return image;
}

Result<QImage> decodeImage(const QByteArray& bytes)
{
    if (bytes.isEmpty())
        return Error{.message = QObject::tr("the file is empty")};
    if (bytes.startsWith("\x89PNG"))
        return decodeWithQt(bytes, "png");
    if (bytes.startsWith("\xff\xd8"))
        return decodeWithQt(bytes, "jpeg");
    if (bytes.startsWith("BM"))
        return decodeWithQt(bytes, "bmp");
    if (bytes.startsWith("!XPM42"))
        return decodeXpm42(bytes);
    if (QImage image = bytes.contains("g_texture") ? source::imageInSource(bytes) : QImage(); !image.isNull())
        return image;
    if (looksLikeTga(bytes))
        return decodeTga(bytes);
    if (bytes.contains('"') && !bytes.left(64).contains('\0'))
        return decodeXpm(bytes);
    return Error{.message = QObject::tr("this is not a PNG, XPM, XPM42, BMP, JPEG or TGA image")};
}

Result<QImage> readImage(const QString& path)
{
    const auto bytes = readFile(path);
    return bytes ? decodeImage(*bytes) : bytes.error();
}

} // namespace raywright
