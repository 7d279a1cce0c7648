#include "editor/document/clipboard.h"

#include "editor/images/builtin_art.h"
#include "editor/images/texture_library.h"
#include "editor/project/saving.h"
#include "engine/level/limits.h"
#include "engine/level/new_level.h"
#include "engine/level/palette.h"

#include <QDir>
#include <QRegularExpression>

namespace raywright {
namespace {

constexpr QLatin1String kLevelType("application/x-raywright-level");
constexpr QLatin1String kTextType("text/plain");

/// Image paths are written from the root, where both editors can follow them.
QString clipboardPath()
{
    return QDir::root().filePath("clipboard.level");
}

QString rowsOf(const Level& level)
{
    std::u32string text;
    for (int y = 0; y < level.grid.height(); ++y) {
        for (int x = 0; x < level.grid.width(); ++x)
            text += level.tileAt({x, y}).symbol;
        text += '\n';
    }
    return QString::fromStdU32String(text);
}

/// Makes its text only when someone asks, so that copying a huge selection is instant.
class ClipData : public QMimeData {
public:
    explicit ClipData(Clip clip) : m_clip(std::move(clip)) {}

    const Clip& clip() const { return m_clip; }
    QStringList formats() const override { return {kLevelType, kTextType}; }

protected:
    QVariant retrieveData(const QString& type, QMetaType /*preferred*/) const override
    {
        if (type == kTextType)
            return rowsOf(m_clip.level);
        if (type != kLevelType)
            return {};
        TextureLibrary textures;
        const auto written = patched(m_clip.level, {}, {clipboardPath(), &ownFormat()}, textures);
        return written ? written->map.bytes : QByteArray();
    }

private:
    Clip m_clip;
};

TileIndex addPastedWall(Level& level, char32_t symbol, int id)
{
    if (std::ssize(*level.tiles) >= kMaxTiles)
        return ensureTileOfKind(level, TileKind::Wall);
    const QStringList walls = plainBuiltins(BuiltinGroup::Walls);
    Tile tile = builtinTile(walls[std::ssize(*level.tiles) % walls.size()].toStdString(), TileKind::Wall);
    tile.symbol = symbol;
    tile.id = id;
    return addTile(level, tile);
}

TileIndex tileForSymbol(Level& level, char32_t symbol)
{
    if (const auto known = findTile(level, symbol))
        return *known;
    // The letters are a player in a .cub, who stands on floor.
    if (std::u32string_view(U".0NSEW").find(symbol) != std::u32string_view::npos)
        return ensureTileOfKind(level, TileKind::Floor);
    return symbol < ' ' ? kVoid : addPastedWall(level, symbol, 0);
}

TileIndex tileForNumber(Level& level, char32_t number)
{
    if (number == 0)
        return ensureTileOfKind(level, TileKind::Floor);
    const auto known = std::ranges::find(*level.tiles, int(number), &Tile::id);
    return known != level.tiles->end() ? TileIndex(known - level.tiles->begin()) : addPastedWall(level, 0, int(number));
}

bool areNumberRows(const QString& text, const Level& target)
{
    static const QRegularExpression other(R"([^\d\s,;{}\[\]])");
    static const QRegularExpression list(R"(\d *[,;\t] *\d)");
    static const QRegularExpression onlyInLists(R"([{\[\t]|[,;] )");
    const bool separatorIsTile = findTile(target, text.contains(',') ? ',' : ';').has_value();
    return !text.contains(other) && text.contains(list) && (!separatorIsTile || text.contains(onlyInLists));
}

std::u32string numbersIn(const QString& line)
{
    static const QRegularExpression number(R"(\d+)");
    std::u32string numbers;
    for (const QRegularExpressionMatch& match : number.globalMatch(line))
        numbers += char32_t(match.capturedView().toInt());
    return numbers;
}

std::optional<Clip> clipOfRows(QString text, const Level& target)
{
    const bool areNumbers = areNumberRows(text, target);
    std::vector<std::u32string> rows;
    std::size_t width = 0;
    for (const QString& line : text.remove('\r').split('\n')) {
        std::u32string row = areNumbers ? numbersIn(line) : line.toStdU32String();
        width = std::max(width, row.size());
        if (!row.empty() || !(rows.empty() || areNumbers))
            rows.push_back(std::move(row));
    }
    while (!rows.empty() && rows.back().empty())
        rows.pop_back();
    if (rows.empty() || !isWithinLimits(std::int64_t(width), std::ssize(rows)))
        return std::nullopt;

    Level level{.grid = Grid({int(width), int(rows.size())}), .tiles = target.tiles};
    std::map<char32_t, TileIndex> tiles;
    for (int y = 0; y < std::ssize(rows); ++y) {
        for (int x = 0; x < std::ssize(rows[y]); ++x) {
            const auto [tile, isNew] = tiles.emplace(rows[y][x], kVoid);
            if (isNew)
                tile->second = areNumbers ? tileForNumber(level, tile->first) : tileForSymbol(level, tile->first);
            level.grid.set({x, y}, tile->second);
        }
    }
    return clipOf(level);
}

} // namespace

std::unique_ptr<QMimeData> mimeDataOf(const Clip& clip)
{
    return std::make_unique<ClipData>(clip);
}

std::optional<Clip> clipFrom(const QMimeData& data, const Level& target)
{
    if (const auto* own = dynamic_cast<const ClipData*>(&data))
        return own->clip();
    if (data.hasFormat(kLevelType)) {
        if (const auto loaded = readMap(data.data(kLevelType), clipboardPath()))
            return clipOf(loaded->level);
    }
    return clipOfRows(data.text(), target);
}

} // namespace raywright
