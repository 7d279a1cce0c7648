#include "editor/images/xpm.h"

#include "editor/images/image_reader.h"

#include <QBuffer>
#include <QColor>
#include <QHash>

#include <functional>
#include <span>
#include <string_view>
#include <unordered_map>

namespace raywright {
namespace {

constexpr QRgb kXpmBlack = 0xff000000;

/// Gives the next string or line, and nothing at the end.
using XpmLines = std::function<std::optional<std::string_view>()>;

XpmLines quotedStringsOf(std::string_view text)
{
    return [text]() mutable -> std::optional<std::string_view> {
        for (std::size_t at = 0; at < text.size(); ++at) {
            const std::string_view rest = text.substr(at);
            const std::string_view close = rest[0] == '"'           ? "\""
                                           : rest.starts_with("/*") ? "*/"
                                           : rest.starts_with("//") ? "\n"
                                                                    : "";
            if (close.empty())
                continue;
            const std::size_t end = rest.find(close, close.size());
            if (end == std::string_view::npos)
                break;
            if (rest[0] == '"') {
                text = rest.substr(end + 1);
                return rest.substr(1, end - 1);
            }
            at += end + close.size() - 1;
        }
        return std::nullopt;
    };
}

XpmLines plainLinesOf(std::string_view text)
{
    return [text]() mutable -> std::optional<std::string_view> {
        if (text.empty())
            return std::nullopt;
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        return line;
    };
}

QByteArrayList wordsOf(std::string_view line)
{
    return QByteArray(line.data(), std::min<qsizetype>(std::ssize(line), 256)).simplified().split(' ');
}

/// QColor knows the web's names, where gray and green differ. Only Qt's XPM reader knows X11's.
QRgb x11Colour(const QByteArray& name)
{
    const QImage probe =
        QImage::fromData("/* XPM */\nchar* p[] = {\n\"1 1 1 1\",\n\"a c " + name + "\",\n\"a\"};\n", "xpm");
    return probe.isNull() ? kXpmBlack : probe.pixel(0, 0) | kXpmBlack;
}

/// Knows each name once: a real file has a few, and asking Qt is slow.
class X11Colours {
public:
    QRgb operator()(const QByteArray& name)
    {
        constexpr qsizetype kMoreThanX11Has = 1000;
        if (!name.isEmpty() && m_known.size() < kMoreThanX11Has && !m_known.contains(name))
            m_known.insert(name, x11Colour(name));
        return m_known.value(name, kXpmBlack);
    }

private:
    QHash<QByteArray, QRgb> m_known;
};

QRgb xpmColour(const QByteArrayList& words, X11Colours& named)
{
    static const QByteArrayList keys{"c", "g", "g4", "m", "s"};
    QByteArray name;
    for (qsizetype key = 0; key < keys.size() - 1 && name.isEmpty(); ++key) {
        for (qsizetype i = words.indexOf(keys[key]) + 1; i > 0 && i < words.size() && !keys.contains(words[i]); ++i)
            name += words[i].toLower();
    }
    if (name == "none")
        return 0;
    if (!name.startsWith('#'))
        return named(name);
    const QColor colour = QColor::fromString(QLatin1StringView(name));
    return colour.isValid() ? colour.rgb() : name.mid(1).toUInt(nullptr, 16) | kXpmBlack;
}

QRgb xpm42Colour(const QByteArrayList& words)
{
    const uint rgba = words[0].mid(1).toUInt(nullptr, 16);
    return rgba >> 8 | rgba << 24;
}

Result<QImage> decodeXpmLines(const XpmLines& next, const std::function<QRgb(const QByteArrayList&)>& colourOf)
{
    const QByteArrayList header = wordsOf(next().value_or(""));
    const int colourCount = header.value(2).toInt();
    const std::size_t keySize = header.value(3).toUShort();
    if (colourCount < 1 || keySize < 1)
        return damagedImage();
    if (const auto fault = imageSizeFault(header[0].toLongLong(), header[1].toLongLong()))
        return *fault;

    std::unordered_map<std::string_view, QRgb> colours;
    for (int i = 0; i < colourCount; ++i) {
        const auto line = next();
        if (!line || line->size() <= keySize)
            return damagedImage();
        colours[line->substr(0, keySize)] = colourOf(wordsOf(line->substr(keySize)));
    }
    // The rows come before the image, so that a file cannot take memory by its header alone.
    std::vector<std::string_view> rows(header[1].toInt());
    for (std::string_view& row : rows) {
        const auto line = next();
        if (!line)
            return damagedImage();
        row = *line;
    }
    auto image = blankImage(header[0].toInt(), std::ssize(rows));
    for (int y = 0; image && y < image->height(); ++y) {
        auto* pixels = reinterpret_cast<QRgb*>(image->scanLine(y));
        // As in MiniLibX, a key that is undefined or missing is black.
        for (int x = 0; x < image->width(); ++x) {
            const auto found = colours.find(rows[y].substr(std::min(x * keySize, rows[y].size()), keySize));
            pixels[x] = found == colours.end() ? kXpmBlack : found->second;
        }
    }
    return image;
}

/// Merges near colours, ever more coarsely, until few enough are left. Each group takes its mean.
QImage withFewColours(QImage image)
{
    struct Sum {
        qint64 red = 0, green = 0, blue = 0, count = 0;
    };
    const std::span pixels(reinterpret_cast<QRgb*>(image.bits()), std::size_t(image.width()) * image.height());
    for (QRgb& pixel : pixels)
        pixel = qAlpha(pixel) < 128 ? 0 : pixel | kXpmBlack;
    for (const QRgb mask : {0xffffffffU, 0xfffefefeU, 0xfffcfcfcU, 0xfff8fcf8U, 0xfff8f8f8U, 0xfff8f8f0U, 0xfff0f8f0U,
                            0xfff0f0f0U, 0xfff0f0e0U}) {
        std::unordered_map<QRgb, Sum> groups;
        for (std::size_t i = 0; i < pixels.size() && groups.size() <= kMaxXpmColours; ++i) {
            Sum& sum = groups[pixels[i] & mask];
            sum = {sum.red + qRed(pixels[i]), sum.green + qGreen(pixels[i]), sum.blue + qBlue(pixels[i]),
                   sum.count + 1};
        }
        if (groups.size() > kMaxXpmColours)
            continue;
        for (QRgb& pixel : pixels) {
            const Sum& sum = groups[pixel & mask];
            pixel =
                qRgba(int(sum.red / sum.count), int(sum.green / sum.count), int(sum.blue / sum.count), qAlpha(pixel));
        }
        break;
    }
    return image;
}

} // namespace

Result<QImage> decodeXpm(const QByteArray& bytes)
{
    X11Colours named;
    return decodeXpmLines(quotedStringsOf({bytes.data(), std::size_t(bytes.size())}),
                          [&](const QByteArrayList& words) { return xpmColour(words, named); });
}

Result<QImage> decodeXpm42(const QByteArray& bytes)
{
    const XpmLines next = plainLinesOf({bytes.data(), std::size_t(bytes.size())});
    next();
    return decodeXpmLines(next, xpm42Colour);
}

QByteArray encodeXpm(const QImage& image)
{
    QBuffer buffer;
    withFewColours(image.convertToFormat(QImage::Format_ARGB32)).save(&buffer, "xpm");
    return buffer.data();
}

} // namespace raywright
