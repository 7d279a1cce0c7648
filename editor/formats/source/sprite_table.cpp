#include "editor/formats/source/sprite_table.h"

#include "editor/formats/source/player_start.h"
#include "editor/syntax/source/expression.h"
#include "engine/level/limits.h"

#include <set>

namespace raywright::source {
namespace {

constexpr int kHighestSpriteTexture = 9999;

std::optional<SpriteTable> tableOfList(const Outline& outline, const List& list, AxisOrder order)
{
    if (list.lists.size() != list.itemCount)
        return std::nullopt;
    SpriteTable table{.inner = list.inner, .order = order, .isPlain = !outline.hasConditionalIn(list.inner)};
    for (const List& row : list.lists) {
        const std::vector<Number> fields = leadingNumbers(outline, row);
        if (fields.size() < 3 || fields[2].value != std::floor(fields[2].value) || fields[2].value < 0
            || fields[2].value > kHighestSpriteTexture)
            return std::nullopt;
        table.rows.push_back({row.whole, row.inner});
        table.sprites.push_back({converted({fields[0].value, fields[1].value}, order), int(fields[2].value)});
        table.isPlain = table.isPlain && fields[0].isPlain && fields[1].isPlain;
    }
    // Rows of whole numbers alone are more likely a picture, or a layer of the map.
    const bool hasFractions = list.inner.of(outline.code()).find('.') != std::string_view::npos;
    const bool isNarrow = std::ranges::all_of(list.lists, [](const List& row) { return row.itemCount <= 4; });
    return hasFractions || isNarrow ? std::optional(std::move(table)) : std::nullopt;
}

std::optional<Span> countOfTable(const Outline& outline, const Assignment& table)
{
    if (!table.dimensions.empty() && Tokens(outline.code(), table.dimensions[0]).next())
        return table.dimensions[0];
    const auto count = std::ranges::find_if(outline.assignments(), [&](const Assignment& assignment) {
        const std::string key = keyOf(assignment.name);
        return (isCompoundOf(key, "num n nb numof", "sprites sprite")
                || isCompoundOf(key, "sprite sprites", "count num"))
               && outline.valueOf(assignment) == double(table.list.itemCount);
    });
    return count == outline.assignments().end() ? std::nullopt : std::optional(count->value);
}

/// Which row each sprite takes. Those that stand as they stood keep theirs, and the others share out the rows between.
std::vector<std::optional<std::size_t>> rowsTakenBy(const std::vector<NumberedSprite>& sprites,
                                                    const SpriteTable& table)
{
    std::set<std::tuple<double, double, int, std::size_t>> rows;
    for (std::size_t row = 0; row < table.sprites.size(); ++row)
        rows.emplace(table.sprites[row].position.x, table.sprites[row].position.y, table.sprites[row].texture, row);
    std::vector<std::optional<std::size_t>> taken(sprites.size());
    std::size_t nextSprite = 0;
    std::size_t nextRow = 0;
    const auto shareOut = [&](std::size_t endSprite, std::size_t endRow) {
        while (nextSprite < endSprite && nextRow < endRow)
            taken[nextSprite++] = nextRow++;
        nextSprite = endSprite;
        nextRow = endRow;
    };
    for (std::size_t i = 0; i < sprites.size(); ++i) {
        const auto same = rows.lower_bound({sprites[i].position.x, sprites[i].position.y, sprites[i].texture, nextRow});
        if (same != rows.end() && table.sprites[std::get<3>(*same)] == sprites[i]) {
            shareOut(i, std::get<3>(*same));
            shareOut(i + 1, nextRow + 1);
        }
    }
    shareOut(sprites.size(), table.sprites.size());
    return taken;
}

/// A row of the table with other numbers in it.
std::string rowText(const SourceText& source, const SpriteTable& table, std::size_t row, const NumberedSprite& sprite)
{
    const Span whole = table.rows[row].whole;
    const std::vector<Span> fields = itemsOf(source.code, table.rows[row].inner);
    const auto valuesOf = [&](const NumberedSprite& one) {
        const Vec2 position = converted(one.position, table.order);
        return std::array{rounded(position.x), rounded(position.y), double(one.texture)};
    };
    Edits edits;
    for (std::size_t i = 0; i < 3; ++i) {
        const std::string_view model = isLiteral(source.code, fields[i]) ? fields[i].of(source.code) : "0";
        if (const double value = valuesOf(sprite)[i]; value != valuesOf(table.sprites[row])[i])
            edits.push_back({{fields[i].begin - whole.begin, fields[i].end - whole.begin}, numberLike(model, value)});
    }
    return edited(whole.of(source.text), edits);
}

std::string firstRowText(const Outline& outline, const SpriteTable& table, const NumberedSprite& sprite)
{
    const Vec2 position = converted(sprite.position, table.order);
    const std::string fields = numberLike("0.0", rounded(position.x)) + ", " + numberLike("0.0", rounded(position.y))
                               + ", " + std::to_string(sprite.texture);
    return outline.language() == Language::C ? '{' + fields + '}' : '[' + fields + ']';
}

void changeCount(Change& change, const Outline& outline, const SpriteTable& table, std::size_t count)
{
    const auto stated = outline.valueOf(*table.count);
    const bool hasRoomToSpare =
        stated > double(table.rows.size()) || containsOneOf(keyOf(table.count->of(outline.code())), "max");
    if (count == table.rows.size() || (hasRoomToSpare && stated >= double(count)))
        return;
    const auto literal = outline.literalOf(*table.count);
    change.set(
        outline,
        {.value = stated.value_or(-1), .places = {literal.value_or(*table.count)}, .isPlain = literal.has_value()},
        double(count));
}

} // namespace

std::optional<SpriteTable> findSpriteTable(const Outline& outline, AxisOrder order)
{
    if (const List* state = gameStateOf(outline))
        return tableOfList(outline, state->lists[1], order);
    for (const Assignment& assignment : outline.assignments()) {
        const bool isTable = assignment.kind == Assignment::Kind::Listing
                             && isOneOf(keyOf(assignment.name), "sprite sprites gsprite gsprites spritelist monsters");
        // Code fills an empty list that has no size of its own.
        if (!isTable
            || (assignment.list.itemCount == 0 && outline.code().find(assignment.name + ".push") != std::string::npos)
            || (assignment.list.itemCount == 0
                && outline.code().find(assignment.name + ".append") != std::string::npos))
            continue;
        if (auto table = tableOfList(outline, assignment.list, order)) {
            table->count = countOfTable(outline, assignment);
            return table;
        }
    }
    return std::nullopt;
}

Change changeOfTable(const SourceText& source, const Outline& outline, const SpriteTable& table,
                     const std::vector<NumberedSprite>& sprites)
{
    if (sprites == table.sprites)
        return {};
    const auto taken = rowsTakenBy(sprites, table);
    std::vector<ListEntry> entries;
    entries.reserve(sprites.size());
    for (std::size_t i = 0; i < sprites.size(); ++i) {
        // A new row is modelled on the last, without any comment within it.
        entries.push_back({taken[i], taken[i]             ? rowText(source, table, *taken[i], sprites[i])
                                     : table.rows.empty() ? firstRowText(outline, table, sprites[i])
                                                          : rowText({source.code, source.code}, table,
                                                                    table.rows.size() - 1, sprites[i])});
    }
    std::vector<Span> rows(table.rows.size());
    std::ranges::transform(table.rows, rows.begin(), &Row::whole);
    const Separator separator = separatorOf(source, table.inner, rows, Flow::DownLines);
    Change change{{{table.inner, rewrittenList(source, table.inner, rows, entries, separator)}}, table.isPlain};
    if (table.count)
        changeCount(change, outline, table, sprites.size());
    return change;
}

} // namespace raywright::source
