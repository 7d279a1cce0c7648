#include "editor/formats/source/rewrite.h"
#include "editor/syntax/text.h"

#include <QObject>
#include <QRegularExpression>

namespace raywright::source {
namespace {

constexpr std::string_view kThingsOnFloor =
    "sprite billboard enemy enemies monster npc guard item pickup entity entities "
    "object thing prop light lamp spawn waypoint patrol coin goal teleport";
constexpr std::string_view kThingsInWalls = "door exit trigger switch switches torch torches";
constexpr std::string_view kNoPlaces =
    "size scale color colour frame dir direction offset uv rect stat price cost speed "
    "health damage type kind anim animation texture screen vertex vertices";
constexpr double kUsualCellPixels = 64;

using Fields = std::vector<double>;

std::string labelOfList(const Assignment& list)
{
    return list.owner.empty() ? list.name : list.owner + '.' + list.name;
}

/// The numbers in each item of a value, whether that is `{1, 2}`, `{.x = 1, .y = 2}` or `Thing(1, 2)`.
std::vector<Fields> fieldsOfItems(const Outline& outline, const Assignment& list)
{
    constexpr std::size_t kMostTokens = 4000;
    const std::size_t end = list.kind == Assignment::Kind::Broken ? outline.code().size() : list.value.end;
    const std::vector<Token> tokens = tokensOf(outline.code(), {list.value.begin, end}, kMostTokens);
    std::vector<Fields> items(1);
    int depth = 0;
    for (std::size_t i = 0; i < tokens.size() && (i == 0 || depth > 0); ++i) {
        depth += int(tokens[i].opens()) - int(tokens[i].closes());
        const bool isKey = i + 1 < tokens.size() && isOneOf(tokens[i + 1].text, ": = (");
        const bool startsField = (i == 0 || isOneOf(tokens[i - 1].text, "( [ { , : =")) && !isKey;
        if (depth == 1 && tokens[i].is(','))
            items.emplace_back();
        else if (startsField && (tokens[i].isName() || tokens[i].kind == Token::Kind::Number))
            items.back().push_back(outline.valueOf(tokens[i].span()).value_or(-1));
    }
    // The last may be what follows a comma, or be cut short.
    if (items.back().empty() || (depth > 0 && items.size() > 1))
        items.pop_back();
    return items;
}

/// With `enemyY` beside `enemyX`, and `{x, y}` as one row.
std::vector<Fields> rowsOfList(const Outline& outline, const Assignment& list)
{
    std::vector<Fields> rows = fieldsOfItems(outline, list);
    if (std::ranges::any_of(rows, [](const Fields& row) { return row.size() != 1; }))
        return rows;
    if (axisVoteOf(list.name) == 0)
        return rows.size() == 2 ? std::vector<Fields>{{rows[0][0], rows[1][0]}} : rows;
    std::string name = list.name;
    const Assignment* other = nullptr;
    if (axisVoteOf(name) > 0) {
        ++name[name.find_last_of("xX")];
        other = outline.find({.text = name, .begin = list.value.end + 100});
    }
    const std::vector<Fields> ys = other ? fieldsOfItems(outline, *other) : std::vector<Fields>();
    for (std::size_t i = 0; i < rows.size() && ys.size() == rows.size(); ++i)
        rows[i].insert(rows[i].end(), ys[i].begin(), ys[i].end());
    return rows;
}

/// Most of them lie where such things would, and the move changes one.
bool arePlacesThatMove(const std::vector<Vec2>& places, std::string_view name, const Level& level, const Isometry& move)
{
    const bool mayBeInWalls = hasWord(name, kThingsInWalls);
    const bool isNamed = mayBeInWalls || hasWord(name, kThingsOnFloor);
    std::size_t inMap = 0;
    std::size_t likely = 0;
    bool isMoved = false;
    for (const Vec2 place : places) {
        const Cell cell = cellAt(place);
        const bool isOnFloor = level.tileAt(cell).isWalkable();
        inMap += level.grid.contains(cell) && cell != Cell{};
        // Without a name to go by, only the middle of a floor cell is surely a place.
        likely += isNamed ? isOnFloor || mayBeInWalls : isOnFloor && place == centreOf(cell);
        isMoved = isMoved || move(place) != place || move(centreOf(cell)) != centreOf(cell);
    }
    return isMoved && 2 * inMap > places.size() && 2 * likely >= places.size();
}

/// Some two of the first fields of each row are an x and a y, in cells or in pixels.
bool holdsPlaces(const Rewrite& rewrite, const Outline& outline, const Assignment& list, const Isometry& move,
                 double cellPixels)
{
    const std::string name = labelOfList(list);
    const std::vector<Fields> rows =
        name.size() == 1 || hasWord(name, kNoPlaces) ? std::vector<Fields>() : rowsOfList(outline, list);
    const std::size_t count = rows.empty() ? 0 : std::ranges::min(rows, {}, &Fields::size).size();
    for (std::size_t field = 0; field + 1 < std::min<std::size_t>(count, 4); ++field) {
        for (const double scale : {1.0, cellPixels}) {
            std::vector<Vec2> places(rows.size());
            std::ranges::transform(rows, places.begin(), [&](const Fields& row) {
                return converted({row[field] / scale, row[field + 1] / scale}, rewrite.source.order);
            });
            if (arePlacesThatMove(places, name, rewrite.request.basis->reading.level, move))
                return true;
        }
    }
    return false;
}

/// A list of things whose items have a key such as `"positionX"`, whatever its unit.
bool hasKeyOfPlace(const CodeFile& file, const Assignment& list)
{
    constexpr std::size_t kMostBytes = 1000;
    static const QRegularExpression key(R"("pos(ition)?_?x"\s*:)", QRegularExpression::CaseInsensitiveOption);
    const std::string_view start = std::string_view(file.document().text).substr(list.value.begin, kMostBytes);
    return start.starts_with('[') && hasWord(list.name, kThingsOnFloor) && !hasWord(list.name, kNoPlaces)
           && stringOf(start.substr(0, start.find_first_of("]}"))).contains(key);
}

/// As large as the map, and written in a way that we do not read: as one string, `[0] * 4` or `[3] = ...`.
bool holdsCells(const GameSource& source, const Outline& outline, const Assignment& list)
{
    const Size size = source.walls().size;
    const std::size_t cells = std::size_t(size.width) * size.height;
    if (namingOf(list.name) == Naming::Other)
        return false;
    if (list.kind == Assignment::Kind::Broken)
        return outline.productOf(list.dimensions) == double(cells);
    const std::size_t count = list.kind == Assignment::Kind::Strings ? list.value.size() - 2 : list.list.itemCount;
    const bool hasRows = count == std::size_t(size.height) && !list.list.lists.empty()
                         && list.list.lists[0].itemCount * source.packing.cellsInByte() == std::size_t(size.width);
    return !layerWordOf(list.name).empty()
           && (count == cells || count * source.packing.cellsInByte() == cells || hasRows);
}

/// It is the table, or stands in one of its rows.
bool holdsRows(const SpriteTable& table, const Outline& outline, const Assignment& one)
{
    const auto row = std::ranges::upper_bound(table.items, one.offset, {}, &Span::end);
    return &outline == &table.file->outline()
           && (one.name == table.name || one.value.contains(table.inner.begin)
               || (row != table.items.end() && row->contains(one.value.begin)));
}

bool isRead(const GameSource& source, const CodeFile& file, const Assignment& one)
{
    const auto isIt = [&](const MapArray& other) { return other.variableName() == one.name; };
    // It may give the start by name, as `posX = START_X` does.
    const auto givesStart = [&](const CodeSpan& place) {
        const auto literal = source.game->literalOf(place);
        return (place.file == &file && one.value.contains(place.span.begin))
               || (literal && literal == source.game->literalOf({&file, one.value}));
    };
    const bool isStart = source.player && std::ranges::any_of(source.player->position.x.expressions, givesStart);
    const auto x = source.binding.facts.find(kPlayerXFact);
    const bool isAnotherMapsStart = !source.player && source.binding.facts.contains(kStartMapFact)
                                    && x != source.binding.facts.end() && one.value.size() < 100
                                    && x->second.place.line == file.placeOf(one.value.begin).line;
    const bool isTable = source.sprites.ofOtherLevels.contains(stringOf(one.name))
                         || std::ranges::any_of(source.sprites.tables, [&](const SpriteTable& table) {
                                return holdsRows(table, file.outline(), one);
                            });
    return one.name == source.file.map.variableName() || std::ranges::any_of(source.others.layers, isIt)
           || std::ranges::any_of(source.others.alternatives, isIt) || isTable || isStart || isAnotherMapsStart;
}

} // namespace

void noteUnmoved(Rewrite& rewrite)
{
    const GameSource& source = rewrite.source;
    const Level& level = rewrite.request.level;
    const Isometry move = rewrite.request.basis->reading.level.frame->inverse().then(*level.frame);
    if (move == Isometry() && level.grid.size() == source.walls().size)
        return;
    QStringList names;
    for (const CodeFile& file : source.game->files()) {
        const bool isNear = file.isOwn || (source.player && &file == &source.player->file());
        if (!isNear && (!file.isLinked || file.isLibrary()))
            continue;
        const Outline& outline = file.outline();
        const double cellPixels =
            std::max(1.0, valueNamed(outline, "tilesize cellsize blocksize tile").value_or(kUsualCellPixels));
        for (const Assignment& one : outline.assignments()) {
            const bool isListOfThings = one.kind != Assignment::Kind::Expression && namesThings(one.name);
            if ((isNear || isListOfThings) && !isRead(source, file, one) && !names.contains(stringOf(one.owner))
                && (holdsCells(source, outline, one) || holdsPlaces(rewrite, outline, one, move, cellPixels)
                    || (move != Isometry() && hasKeyOfPlace(file, one))))
                names << stringOf(labelOfList(one));
        }
    }
    if (move != Isometry())
        warnOfUnknownStart(*source.game, source.binding, rewrite.written);
    if (move != Isometry())
        names << source.sprites.unread;
    if (!names.isEmpty())
        rewrite.written.notes.push_back(noteOfUnmoved(names));
}

} // namespace raywright::source
