#include "editor/compare/their_input.h"

#include "editor/compare/column_table.h"
#include "editor/files/file_io.h"
#include "editor/images/image_reader.h"

#include <QFile>
#include <QFileInfo>
#include <QObject>
#include <QPainter>

namespace raywright {
namespace {

QImage pictureOfScreenshot(const Image& screenshot, Area view)
{
    const QImage whole(reinterpret_cast<const uchar*>(screenshot.pixels.data()), screenshot.width, screenshot.height,
                       QImage::Format_RGB32);
    return whole.copy(view.left, view.top, view.width(), view.height());
}

QImage pictureOfHeights(const Diagnosis& diagnosis)
{
    const Size size = diagnosis.view.size();
    QImage picture(size.width, size.height, QImage::Format_RGB32);
    picture.fill(0x2a2d35);
    QPainter painter(&picture);
    painter.fillRect(0, size.height / 2, size.width, size.height, QColor(0x3e424b));
    for (int x = 0; x < std::ssize(diagnosis.heights); ++x) {
        const int height = int(std::clamp<double>(diagnosis.heights[x], 0, size.height));
        const int grey = 110 + int(110 * std::sqrt(double(height) / size.height));
        painter.fillRect(x, (size.height - height) / 2, 1, height, QColor(grey, grey, grey + 12));
    }
    return picture;
}

} // namespace

Result<TheirFrame> readTheirFrame(const QString& path)
{
    // A game prints frame after frame, and only the first are used.
    constexpr qint64 kMostTableBytes = 4 << 20;
    if (QFile file(path); QFileInfo(path).isFile() && file.size() > kMostTableBytes
                          && !imageExtensions().contains(QFileInfo(path).suffix().toLower())
                          && file.open(QIODevice::ReadOnly)) {
        if (const QByteArray start = file.read(kMostTableBytes); imageTypeOf(start).isEmpty())
            return theirFrameIn(start);
    }
    const auto bytes = readFile(path);
    return bytes ? theirFrameIn(*bytes) : bytes.error();
}

Result<TheirFrame> theirFrameIn(const QByteArray& bytes)
{
    if (!imageTypeOf(bytes).isEmpty()) {
        const auto image = decodeImage(bytes);
        return image ? theirFrameIn(*image) : image.error();
    }
    auto columns = parseColumnTable(bytes);
    if (!columns)
        return columns.error();
    return TheirFrame(std::move(*columns));
}

Result<TheirFrame> theirFrameIn(const QImage& screenshot)
{
    if (const auto fault = imageSizeFault(screenshot.width(), screenshot.height()))
        return *fault;
    if (std::min(screenshot.width(), screenshot.height()) < kSmallestScreenshot) {
        return Error{.message = QObject::tr("the image is too small; a screenshot needs %1 pixels a side or more")
                                    .arg(kSmallestScreenshot)};
    }
    // A clear shadow round a window becomes a plain margin.
    Image image{screenshot.width(), screenshot.height()};
    image.pixels.assign(std::size_t(image.width) * image.height, 0xff000000);
    QImage opaque(reinterpret_cast<uchar*>(image.pixels.data()), image.width, image.height, QImage::Format_RGB32);
    QPainter(&opaque).drawImage(opaque.rect(), screenshot);
    return TheirFrame(std::move(image));
}

QImage pictureOfTheirs(const TheirFrame& theirs, const Diagnosis& diagnosis)
{
    const Image* screenshot = std::get_if<Image>(&theirs);
    return screenshot ? pictureOfScreenshot(*screenshot, diagnosis.view) : pictureOfHeights(diagnosis);
}

} // namespace raywright
