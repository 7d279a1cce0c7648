#include "editor/formats/bare_grid/sprite_lines.h"

#include "editor/formats/bare_grid/grid_codes.h"
#include "editor/formats/common/fact_places.h"
#include "editor/formats/common/notes.h"
#include "editor/formats/common/numbered_tiles.h"
#include "editor/formats/common/surface_text.h"
#include "editor/formats/common/value_meanings.h"
#include "editor/syntax/grid_layout.h"
#include "editor/syntax/numbers.h"
#include "editor/syntax/text.h"
#include "engine/level/palette.h"

#include <QObject>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace raywright {
namespace {

constexpr const char* kSpriteAxesFact = "sprite-lines";
constexpr const char* kUnnamedType = "sprite";

std::vector<std::string_view> wordsOfLine(std::string_view line)
{
    constexpr std::string_view kBetween = " \t,;:=()[]{}";
    std::vector<std::string_view> words;
    for (std::size_t at = line.find_first_not_of(kBetween); at < line.size() && words.size() < 20;) {
        words.push_back(line.substr(at, line.find_first_of(kBetween, at) - at));
        at = line.find_first_not_of(kBetween, at + words.back().size());
    }
    return words;
}

Vec2 pointOfLine(const SpriteLine& line)
{
    const auto valueOf = [&](std::string_view text) {
        return std::clamp(parseNumber(text).value_or(0), -1e6, 1e6) + (line.namesCell ? 0.5 : 0);
    };
    return {valueOf(line.x), valueOf(line.y)};
}

bool isWordOfSetting(std::string_view word)
{
    static const QRegularExpression setting(
        R"(^(p|pos|position|at|res|r|f|c)$|player|start|spawn|size|dim|map|grid|level|fog|colou?r|floor|ceil|sky|)"
        R"(resol|screen|window|version|fov|speed|dir|plane|tile|cell|width|height|^\W|^.{25})",
        QRegularExpression::CaseInsensitiveOption);
    return setting.match(stringOf(word)).hasMatch();
}

/// Outside a table, a thing's line has a name or a picture to tell it from a setting.
std::optional<SpriteLine> spriteLineOf(std::string_view line, bool isInTable, bool hasTypeFirst)
{
    const std::vector<std::string_view> words = wordsOfLine(line);
    const auto isNumber = [&](std::size_t i) { return i < words.size() && parseNumber(words[i]); };
    if (isNumber(1) && isNumber(2)
        && (isNumber(0) ? isInTable && hasTypeFirst : isInTable || !isWordOfSetting(words[0])))
        return SpriteLine{line, words[0], words[1], words[2]};
    if (isNumber(0) && isNumber(1) && (isInTable || (words.size() > 2 && looksLikeSurface(std::string(words[2])))))
        return SpriteLine{line, words.size() > 2 ? words[2] : std::string_view(), words[0], words[1]};
    return std::nullopt;
}

/// Of "2 3.5 1.5" and "3.5 1.5 2", by where the fractions are, or else by which stands on floor.
bool hasTypeFirst(std::span<const std::string_view> table, const Level& level)
{
    int score = 0;
    for (const std::string_view line : table) {
        const auto first = spriteLineOf(line, true, true);
        const auto last = spriteLineOf(line, true, false);
        if (!first || !last)
            continue;
        const auto isOnFloor = [&](const SpriteLine& one) {
            return int(level.tileAt(cellAt(pointOfLine(one))).isWalkable());
        };
        score +=
            4 * (int(hasFraction(last->type)) - int(hasFraction(first->type))) + isOnFloor(*first) - isOnFloor(*last);
    }
    return score > 0;
}

/// One way of writing places holds for a table, and for the lines of one type outside any. Where most types have
/// fractions, one reader takes them all.
void findWholeCells(std::span<SpriteLine> lines, const std::vector<std::string_view>& groups)
{
    std::set<std::string_view> fractional;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        if (hasFraction(lines[i].x) || hasFraction(lines[i].y))
            fractional.insert(groups[i]);
    }
    const bool areAllPoints = 3 * fractional.size() > 2 * std::set(groups.begin(), groups.end()).size();
    for (std::size_t i = 0; i < lines.size(); ++i)
        lines[i].namesCell = !areAllPoints && !fractional.contains(groups[i]);
}

struct LinesOfThings {
    std::vector<SpriteLine> lines;
    /// The line before the first.
    std::string_view above;
    bool arePlainlyThings = false;
};

LinesOfThings linesOfThingsAmong(std::span<const std::string_view> lines, const Level& level)
{
    LinesOfThings found;
    std::vector<std::string_view> groups;
    std::string_view heading;
    bool isTypeFirst = false;
    for (auto line = lines.begin(); line != lines.end(); ++line) {
        if (isHeadingOfThings(*line)) {
            heading = *line;
            isTypeFirst = hasTypeFirst({line + 1, std::find_if(line + 1, lines.end(), isHeadingOfThings)}, level);
            continue;
        }
        const auto sprite = spriteLineOf(*line, !heading.empty(), isTypeFirst);
        const Vec2 point = sprite ? pointOfLine(*sprite) : Vec2();
        if (!sprite
            || (heading.empty() && !level.grid.contains(cellAt(point))
                && !level.grid.contains(cellAt({point.y, point.x})))) {
            heading = wordsOfLine(*line).size() == 1 && parseInteger(*line) ? heading : "";
            continue;
        }
        found.above = found.lines.empty() && line != lines.begin() ? line[-1] : found.above;
        found.arePlainlyThings |=
            !heading.empty() || hasFraction(sprite->x) || hasFraction(sprite->y) || isHeadingOfThings(sprite->type);
        found.lines.push_back(*sprite);
        groups.push_back(!heading.empty() ? heading : sprite->type.data() < sprite->x.data() ? sprite->type : "");
    }
    findWholeCells(found.lines, groups);
    return found;
}

/// With the line ending before it, so that the text ends as it did; or after it, where it is the first of `text`.
std::string_view withLineEnding(std::string_view line, std::string_view text, bool mayTakeNext)
{
    const std::string_view before(text.begin(), line.begin());
    if (!before.empty())
        return {line.begin() - (before.ends_with("\r\n") ? 2 : 1), line.end()};
    std::string_view rest = text;
    takeLine(rest);
    return mayTakeNext ? text.substr(0, text.size() - rest.size()) : line;
}

std::string lineFor(const Sprite& sprite, const SpriteLine& model)
{
    std::vector<TextPatch> patches;
    const Vec2 old = pointOfLine(model);
    const auto put = [&](std::string_view text, double before, double value) {
        if (value != before)
            patches.push_back({text, model.namesCell ? numberText(std::floor(value)) : decimalLike(text, value)});
    };
    put(model.x, old.x, sprite.position.x);
    put(model.y, old.y, sprite.position.y);
    // A game that numbers its types would not know a name.
    const bool fits = wordsOfLine(sprite.type) == std::vector<std::string_view>{sprite.type}
                      && std::ranges::none_of(sprite.type, [](char c) { return uchar(c) < ' '; })
                      && parseNumber(model.type).has_value() == parseNumber(sprite.type).has_value();
    if (!model.type.empty() && fits)
        patches.push_back({model.type, sprite.type});
    return withPatches(model.line, std::move(patches));
}

} // namespace

bool hasFraction(std::string_view number)
{
    return number.find('.') != std::string_view::npos;
}

std::string decimalLike(std::string_view former, double value)
{
    const int decimals = hasFraction(former) ? int(former.size() - former.find('.') - 1) : 0;
    const double rounded = std::round(value * 1e6) / 1e6 + 0.0;
    const std::string fixed = QString::number(rounded, 'f', decimals).toStdString();
    return parseNumber(fixed) == rounded ? fixed : numberText(rounded);
}

std::vector<Choice> choicesOfAxes(const QString& none)
{
    return {{"x y", QObject::tr("Column, then row")}, {"y x", QObject::tr("Row, then column")}, {"none", none}};
}

bool SpriteLines::has(std::string_view line) const
{
    return std::ranges::binary_search(lines, line.data(), {}, [](const SpriteLine& one) { return one.line.data(); });
}

bool SpriteLines::isRowFirst() const
{
    return !lines.empty() && lines[0].y.data() < lines[0].x.data();
}

std::set<const char*> SpriteLines::knownNumbers() const
{
    std::set<const char*> numbers{count.data()};
    for (const SpriteLine& line : lines) {
        numbers.insert({line.x.data(), line.y.data()});
        for (const char& letter : line.type)
            numbers.insert(&letter);
    }
    return numbers;
}

SpriteLines spriteLinesAmong(std::string_view text, std::span<const std::string_view> lines, const Level& level,
                             Binding& binding)
{
    auto [things, above, isPlainlyThings] = linesOfThingsAmong(lines, level);
    if (things.empty())
        return {};
    SpriteLines found{std::move(things)};
    const auto onFloor = [&](bool isRowFirst) {
        return std::ranges::count_if(found.lines, [&](const SpriteLine& line) {
            const Vec2 point = pointOfLine(line);
            return level.tileAt(cellAt(isRowFirst ? Vec2{point.y, point.x} : point)).isWalkable();
        });
    };
    const bool isRowFirst = onFloor(true) > onFloor(false);
    // A line that stands on no floor may be a setting, such as a colour.
    const bool isSure = isPlainlyThings && onFloor(false) == std::ssize(found.lines);
    const QString order = binding.settle(
        kSpriteAxesFact,
        {isRowFirst ? "y x" : "x y",
         QObject::tr("lines such as \"%1\" are taken for sprites, with the %2 first")
             .arg(stringOf(trimmed(found.lines[0].line)), isRowFirst ? QObject::tr("row") : QObject::tr("column")),
         isSure ? Fact::Standing::Found : Fact::Standing::Unsure,
         placeIn(text, found.lines[0].x),
         {Topic::Sprites, QObject::tr("Lines of sprites"), choicesOfAxes(QObject::tr("Not sprites"))}});
    if (order == "none")
        return {};
    for (SpriteLine& line : order == "y x" ? std::span(found.lines) : std::span<SpriteLine>())
        std::swap(line.x, line.y);
    const std::vector<std::string_view> words = wordsOfLine(above);
    const bool isNear = !above.empty() && std::count(above.end(), found.lines[0].line.begin(), '\n') <= 1;
    if (isNear && !words.empty() && (words.size() == 1 || isHeadingOfThings(above))
        && parseInteger(words.back()) == std::ssize(found.lines))
        found.count = words.back();
    return found;
}

void readSpriteLines(const SpriteLines& table, Reading& reading)
{
    Level& level = reading.level;
    std::set<std::string> types;
    for (const SpriteType& type : *level.spriteTypes)
        types.insert(type.name);
    reading.spriteEntries.resize(table.lines.empty() ? 0 : level.sprites->size());
    for (const SpriteLine& line : table.lines) {
        requireRoomForSprite(level, line.line);
        const std::string type(line.type.empty() ? kUnnamedType : line.type);
        if (types.insert(type).second)
            level.spriteTypes.edit().push_back(standInSpriteType(stringOf(type)));
        level.sprites.edit().push_back({.type = type, .position = pointOfLine(line)});
        reading.spriteEntries.push_back({.text = std::string(line.line)});
    }
}

std::vector<TextPatch> spriteLinePatches(const SpriteLines& table, std::string_view text, const Level& level,
                                         const Basis& basis, Written& written)
{
    if (table.lines.empty())
        return {};
    const std::ptrdiff_t first = std::ssize(*basis.reading.level.sprites) - std::ssize(table.lines);
    std::vector<std::optional<std::string>> lines(table.lines.size());
    const std::string newline(lineEndingOf(text));
    std::string added;
    std::size_t count = 0;
    for (std::size_t i = 0; const Sprite& sprite : *level.sprites) {
        const Tie& tie = basis.sprites[i++];
        if (codeOfSprite(sprite, level, basis))
            continue;
        ++count;
        if (tie.place >= first) {
            lines[*tie.place - first] = lineFor(sprite, table.lines[*tie.place - first]);
            continue;
        }
        const auto alike = std::ranges::find(table.lines, sprite.type, &SpriteLine::type);
        SpriteLine model = alike != table.lines.end() ? *alike : table.lines.back();
        // Its own line, or its original's, has its other fields.
        if (auto own = spriteLineOf(tie.formerText, true, model.type.data() < model.x.data())) {
            own->namesCell = model.namesCell;
            if (model.y.data() < model.x.data())
                std::swap(own->x, own->y);
            model = *own;
        }
        added += newline + lineFor(sprite, model);
    }
    std::vector<TextPatch> patches;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        const std::string_view line = table.lines[i].line;
        if (!lines[i]) {
            const std::string_view gone = withLineEnding(line, text, added.empty());
            patches.push_back({gone, {}});
            text.remove_prefix(line.data() == text.data() ? gone.size() : 0);
        } else if (*lines[i] != line) {
            patches.push_back({line, *lines[i]});
        }
    }
    if (!added.empty())
        patches.push_back({table.lines.back().line.substr(table.lines.back().line.size()), added});
    if (!table.count.empty() && count != lines.size())
        patches.push_back({table.count, std::to_string(count)});
    if (const Binding& binding = basis.reading.binding; !patches.empty() && binding.isUnsure(kSpriteAxesFact))
        written.notes.push_back(loss("unsure", binding.facts.at(kSpriteAxesFact).evidence));
    return patches;
}

} // namespace raywright
