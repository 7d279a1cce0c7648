#include "editor/images/game_loaders.h"

#include "editor/images/image_reader.h"
#include "editor/images/png_chunks.h"
#include "editor/images/xpm.h"

#include <QFileInfo>
#include <QObject>

#include <algorithm>
#include <cstdlib>
#include <unordered_map>
#include <unordered_set>

namespace raywright {
namespace {

QString quotedColourLine(std::string_view line)
{
    return '"' + QString::fromLatin1(line.substr(0, 40)).trimmed() + '"';
}

/// Nothing where a row is short, or uses a key that has no colour.
std::optional<std::unordered_set<std::string_view>> usedXpmKeys(const XpmText& xpm)
{
    std::unordered_set<std::string_view> defined, used;
    for (const std::string_view line : xpm.colourLines)
        defined.insert(xpm.keyOf(line));
    for (const std::string_view row : xpm.rows) {
        if (row.size() < xpm.width * xpm.keySize)
            return std::nullopt;
        for (int x = 0; x < xpm.width; ++x) {
            const std::string_view key = row.substr(x * xpm.keySize, xpm.keySize);
            if (used.insert(key).second && !defined.contains(key))
                return std::nullopt;
        }
    }
    return used;
}

/// Both libraries keep a colour under a number made from its key, and two keys can make the same number.
bool hasClashingKeys(const XpmText& xpm, std::uint64_t (*numberOf)(std::string_view))
{
    std::unordered_map<std::uint64_t, std::string_view> keys;
    return std::ranges::any_of(xpm.colourLines, [&](std::string_view line) {
        return keys.emplace(numberOf(xpm.keyOf(line)), xpm.keyOf(line)).first->second != xpm.keyOf(line);
    });
}

std::uint64_t miniLibXKeyNumber(std::string_view key)
{
    std::uint32_t number = 0;
    for (const char letter : key)
        number = (number << 8) + letter;
    return number;
}

std::uint64_t mlx42KeyNumber(std::string_view key)
{
    std::uint64_t hash = 0xcbf29ce484222325; // FNV-1a.
    for (const char letter : key)
        hash = (hash ^ letter) * 0x100000001b3;
    return hash % 65535;
}

/// It takes all the digits as one number, and a name to be the two words after `c`, whatever the second is.
QRgb miniLibXColour(const QByteArrayList& words, XpmColours& colours)
{
    if (!words[0].startsWith('#'))
        return colours.named(words.mid(0, 2).join().toLower());
    const auto number = QRgb(std::strtoll(words[0].constData() + 1, nullptr, 16));
    return number == 0xffffffff ? 0 : number | 0xff000000;
}

QString whyMiniLibXMisreads(const XpmText& xpm)
{
    const auto used = usedXpmKeys(xpm);
    if (!used)
        return QObject::tr("some of its pixels have no colour, and MiniLibX gives them any");
    XpmColours colours;
    for (const std::string_view line : xpm.colourLines) {
        const QByteArrayList words = xpm.wordsAfterKey(line);
        const qsizetype value = words.indexOf("c") + 1;
        if (value == 0 || value == words.size())
            return QObject::tr("MiniLibX refuses the line %1, which has no \"c\" colour").arg(quotedColourLine(line));
        if (used->contains(xpm.keyOf(line)) && miniLibXColour(words.mid(value), colours) != colours.of(words)) {
            return QObject::tr(
                       "MiniLibX reads the colour %1 wrongly; it needs #RRGGBB, or a name with nothing after it")
                .arg(quotedColourLine(line));
        }
        if (xpm.keySize <= 2 && miniLibXKeyNumber(xpm.keyOf(line)) > 0xffff)
            return QObject::tr("MiniLibX needs ASCII letters for its colours");
    }
    return hasClashingKeys(xpm, miniLibXKeyNumber) ? QObject::tr("MiniLibX mixes up some of its colours") : QString();
}

QString whyMlx42Misreads(const QByteArray& bytes, const XpmText& xpm)
{
    if (!bytes.startsWith("!XPM42\n"))
        return QObject::tr("MLX42 needs a first line of only !XPM42, and Unix line endings");
    if ((xpm.mode != 'c' && xpm.mode != 'm') || xpm.keySize > 10)
        return QObject::tr("MLX42 needs a second line that ends in c or m, and at most 10 letters a pixel");
    for (const std::string_view line : xpm.colourLines) {
        if (line.rfind(' ') != xpm.keySize || !line.substr(xpm.keySize).starts_with(" #"))
            return QObject::tr("MLX42 refuses the line %1; it needs one space, then #RRGGBBAA")
                .arg(quotedColourLine(line));
    }
    if (std::ranges::any_of(xpm.rows, [&](std::string_view row) { return row.size() != xpm.width * xpm.keySize; }))
        return QObject::tr("MLX42 refuses a row that is longer or shorter than the image's width");
    if (!usedXpmKeys(xpm))
        return QObject::tr("some of its pixels have no colour, and MLX42 makes them clear");
    return hasClashingKeys(xpm, mlx42KeyNumber) ? QObject::tr("MLX42 mixes up some of its colours") : QString();
}

} // namespace

QString whyGameMisreads(const QByteArray& bytes, const QString& path)
{
    const QString extension = QFileInfo(path).suffix().toLower();
    if (extension != "png" && extension != "xpm" && extension != "xpm42")
        return QObject::tr("cub3D's libraries load only .xpm, .png and .xpm42 files");
    if (const QString type = imageTypeOf(bytes); type != extension) {
        return type.isEmpty() ? QObject::tr("it is named .%1, but holds something else").arg(extension)
                              : QObject::tr("it is named .%1, but holds a %2 image").arg(extension, type.toUpper());
    }
    if (extension == "png")
        return pngDamageOf(bytes) == PngDamage::None ? QString() : QObject::tr("MLX42 refuses a damaged PNG file");
    const auto xpm = parseXpm(bytes);
    if (!xpm)
        return xpm.error().message;
    return extension == "xpm" ? whyMiniLibXMisreads(*xpm) : whyMlx42Misreads(bytes, *xpm);
}

} // namespace raywright
