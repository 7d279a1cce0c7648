#include "editor/images/xpm.h"

#include "editor/images/image_reader.h"
#include "engine/level/stopping.h"

#include <QBuffer>
#include <QColor>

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

/// As MLX42 reads it: two digits a channel, and each channel's share of the grey rounded down.
QRgb xpm42Colour(const QByteArray& text, char mode)
{
    const auto channel = [&](int index) { return int(text.mid(1 + 2 * index, 2).toUInt(nullptr, 16)); };
    const auto share = [&](int index, float weight) { return int(weight * float(channel(index))); };
    const int grey = share(0, 0.299F) + share(1, 0.587F) + share(2, 0.114F);
    return mode == 'm' ? qRgba(grey, grey, grey, channel(3)) : qRgba(channel(0), channel(1), channel(2), channel(3));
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
        throwIfStopped();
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

QByteArrayList XpmText::wordsAfterKey(std::string_view colourLine) const
{
    return wordsOf(colourLine.substr(keySize));
}

QRgb XpmColours::named(const QByteArray& name)
{
    constexpr qsizetype kMoreThanX11Has = 1000;
    if (!name.isEmpty() && m_known.size() < kMoreThanX11Has && !m_known.contains(name))
        m_known.insert(name, x11Colour(name));
    return m_known.value(name, kXpmBlack);
}

QRgb XpmColours::of(const QByteArrayList& words)
{
    static const QByteArrayList keys{"c", "g", "g4", "m", "s"};
    QByteArray name;
    for (qsizetype key = 0; key < keys.size() - 1 && name.isEmpty(); ++key) {
        for (qsizetype i = words.indexOf(keys[key]) + 1; i > 0 && i < words.size() && !keys.contains(words[i]); ++i)
            name += words[i].toLower();
    }
    if (!name.startsWith('#'))
        return named(name);
    const QColor colour = QColor::fromString(QLatin1StringView(name));
    return colour.isValid() ? colour.rgb() : name.mid(1).toUInt(nullptr, 16) | kXpmBlack;
}

bool looksLikeXpm(const QByteArray& bytes)
{
    const QByteArrayList header = wordsOf(quotedStringsOf({bytes.data(), std::size_t(bytes.size())})().value_or(""));
    return header.value(2).toInt() > 0 && header.value(3).toInt() > 0;
}

bool looksLikeXpm42(const QByteArray& bytes)
{
    return bytes.startsWith("!XPM42");
}

Result<XpmText> parseXpm(const QByteArray& bytes)
{
    const std::string_view text(bytes.data(), bytes.size());
    const XpmLines next = looksLikeXpm42(bytes) ? plainLinesOf(text) : quotedStringsOf(text);
    if (looksLikeXpm42(bytes))
        next();
    const QByteArrayList header = wordsOf(next().value_or(""));
    const int colourCount = header.value(2).toInt();
    XpmText xpm{
        .width = header[0].toInt(), .keySize = header.value(3).toUShort(), .mode = *header.value(4).constData()};
    if (colourCount < 1 || xpm.keySize < 1)
        return damagedImage();
    if (const auto fault = imageSizeFault(header[0].toLongLong(), header[1].toLongLong()))
        return *fault;
    for (int i = 0; i < colourCount; ++i) {
        if (xpm.colourLines.emplace_back(next().value_or("")).size() <= xpm.keySize)
            return damagedImage();
    }
    for (int y = header[1].toInt(); y > 0; --y) {
        const auto row = next();
        if (!row)
            return damagedImage();
        xpm.rows.push_back(*row);
    }
    return xpm;
}

Result<QImage> decodeXpm(const QByteArray& bytes)
{
    const auto xpm = parseXpm(bytes);
    if (!xpm)
        return xpm.error();
    XpmColours reader;
    std::unordered_map<std::string_view, QRgb> colours;
    for (const std::string_view line : xpm->colourLines) {
        const QByteArrayList words = xpm->wordsAfterKey(line);
        colours[xpm->keyOf(line)] = looksLikeXpm42(bytes) ? xpm42Colour(words[0], xpm->mode) : reader.of(words);
    }
    QImage image(xpm->width, int(xpm->rows.size()), QImage::Format_ARGB32);
    if (image.isNull())
        return noMemoryForImage();
    for (int y = 0; y < image.height(); ++y) {
        throwIfStopped();
        const std::string_view row = xpm->rows[y];
        auto* pixels = reinterpret_cast<QRgb*>(image.scanLine(y));
        // A key that is undefined or missing is black.
        for (int x = 0; x < xpm->width; ++x) {
            const auto found = colours.find(row.substr(std::min(x * xpm->keySize, row.size()), xpm->keySize));
            pixels[x] = found == colours.end() ? kXpmBlack : found->second;
        }
    }
    return image;
}

QByteArray encodeXpm(const QImage& image)
{
    QBuffer buffer;
    withFewColours(image.convertToFormat(QImage::Format_ARGB32)).save(&buffer, "xpm");
    return buffer.data();
}

} // namespace raywright
