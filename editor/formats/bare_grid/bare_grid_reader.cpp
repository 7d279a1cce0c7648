#include "editor/formats/bare_grid/bare_grid_reader.h"

#include "editor/formats/bare_grid/grid_header.h"
#include "editor/formats/bare_grid/grid_meanings.h"
#include "editor/formats/bare_grid/picture_lines.h"
#include "editor/formats/common/fact_places.h"
#include "editor/formats/common/notes.h"
#include "editor/formats/common/numbered_tiles.h"
#include "editor/formats/common/plane_layers.h"
#include "editor/syntax/fault.h"
#include "engine/level/limits.h"
#include "engine/level/palette.h"

#include <QRegularExpression>

#include <algorithm>

namespace raywright {
namespace {

/// More grids than this are a game's levels.
constexpr qsizetype kMostGrids = 32;

/// No title begins with it.
constexpr QLatin1StringView kBlockPrefix("@");

/// 0 where the map is not named as one.
std::size_t blockOf(const Binding& binding)
{
    return binding.map.startsWith(kBlockPrefix) ? binding.map.mid(kBlockPrefix.size()).toUInt() : 0;
}

std::vector<GridToken> cellsOfLine(std::string_view line, const GridLayout& layout)
{
    std::vector<GridToken> tokens = tokensOfLine(line, layout.separator);
    tokens.erase(tokens.begin(), tokens.begin() + std::min<std::ptrdiff_t>(layout.indent, std::ssize(tokens)));
    return tokens;
}

Fault notACell(std::string_view text)
{
    return {text, QObject::tr("\"%1\" is not a cell; write 0 for floor, or a wall's whole number")
                      .arg(stringOf(text.substr(0, 80)).left(20))};
}

/// Words that all stand once or twice, and on the border, are labels or remarks.
void refuseStrayWords(const CodeGrid& grid)
{
    const auto end = grid.uses.upper_bound(kFirstWordCode);
    const auto isCell = [](const auto& entry) {
        return entry.second.count > std::min<std::int64_t>(entry.second.onBorder, 2);
    };
    if (end != grid.uses.begin() && std::none_of(grid.uses.begin(), end, isCell))
        throw notACell(grid.uses.begin()->second.text);
}

CodeGrid codeGridOf(const GridBlock& block, const GridLayout& layout)
{
    CodeGrid grid{.uses = {{kBlankCode, {}}}};
    std::vector<CodeUse> uses(1);
    TileLookup indexOf([&](std::int64_t code) {
        if (uses.size() >= kMaxTiles)
            throw Fault{{}, QObject::tr("there are more than the limit of %1 kinds of tile").arg(kMaxTiles - 1)};
        const auto [entry, isNew] = grid.uses.try_emplace(CellCode(code), CodeUse{.index = TileIndex(uses.size())});
        if (isNew)
            uses.push_back(entry->second);
        return entry->second.index;
    });
    Size size{0, int(block.rows.size())};
    std::vector<std::vector<TileIndex>> rows;
    for (const std::string_view line : block.rows) {
        const std::vector<GridToken> tokens = cellsOfLine(line, layout);
        size.width = std::max(size.width, int(tokens.size()));
        requireSize(std::max(size.width, 1), size.height, line);
        const int y = int(rows.size());
        std::vector<TileIndex>& row = rows.emplace_back(tokens.size());
        bool isInside = false;
        for (int x = 0; x < std::ssize(tokens); ++x) {
            const auto& [text, code] = tokens[x];
            if (!code)
                throw notACell(text);
            row[x] = indexOf(*code);
            CodeUse& use = uses[row[x]];
            if (use.count++ == 0) {
                use.first = {x, y};
                use.text = text;
            }
            use.onBorder += int(!isInside || x + 1 == std::ssize(tokens) || y == 0 || y + 1 == size.height);
            use.joined += int((x > 0 && row[x - 1] == row[x])
                              || (y > 0 && x < std::ssize(rows[y - 1]) && rows[y - 1][x] == row[x]));
            if (*code == kBlankCode && isInside && !grid.innerBlank)
                grid.innerBlank = text;
            isInside |= *code != kBlankCode;
        }
    }
    requireSize(size.width, size.height, {});
    grid.cells = Grid(size);
    for (int y = 0; y < size.height; ++y) {
        grid.cells.writeRow({0, y}, rows[y]);
        uses[0].count += size.width - std::ssize(rows[y]);
    }
    for (auto& [code, use] : grid.uses)
        use = uses[use.index];
    refuseStrayWords(grid);
    return grid;
}

/// Floors and ceilings get a look for each value, and some more numbers to paint with.
Layer withStandIns(Layer layer)
{
    const auto plane = layer.plane();
    if (!plane)
        return layer;
    std::set<std::int64_t> numbers;
    for (int number = 1; number <= kUsualPlaneTextures; ++number)
        numbers.insert(number);
    layer = withNumbersOffered(std::move(layer), numbers);
    for (LayerValue& value : std::span(layer.values.edit()).subspan(1)) {
        value.surface = standInFor(*plane, value.value);
        if (const auto* number = std::get_if<std::int64_t>(&value.value); number && *number >= 0 && *number <= 9)
            value.symbol = char32_t('0' + *number);
    }
    return layer;
}

Layer layerOf(const CodeGrid& grid, const QString& name, Binding& binding)
{
    const CellCode usual = grid.has(0)                   ? 0
                           : grid.has(codeOfSymbol('.')) ? codeOfSymbol('.')
                           : grid.has(kBlankCode)        ? kBlankCode
                                                         : 0;
    Fact fact{.value = wordOfCode(usual),
              .evidence = QObject::tr("an empty cell of %1 is %2").arg(name, wordOfCode(usual)),
              .question = {Topic::Values, QObject::tr("Empty in %1").arg(name), {}, QObject::tr("A value")}};
    for (const auto& [code, use] : grid.uses) {
        if (use.count > 0 && fact.question.choices.size() < kMostAskedValues)
            fact.question.choices.push_back({wordOfCode(code)});
    }
    const CellCode empty = codeOfWord(binding.settle("empty " + name, fact));
    Layer layer{.name = name.toStdString(), .role = roleNamedBy(name.toStdString())};
    std::vector<TileIndex> indexes(grid.uses.size());
    for (const auto& [code, use] : grid.uses) {
        if (code == empty || code == kBlankCode)
            continue;
        indexes[use.index] = TileIndex(layer.values->size());
        const char32_t symbol = code >= 0 && code <= 9 ? '0' + code : symbolOfCode(code);
        layer.values.edit().push_back(
            {code < kBlankCode ? PropertyValue(spellingOfCode(code)) : std::int64_t{code}, symbol});
    }
    layer.cells = renumbered(grid.cells, indexes);
    return withStandIns(std::move(layer));
}

/// Another level says so in its title or, where no title calls it a layer, has floor inside a closed border.
bool isAnotherLevel(const CodeGrid& grid, const QString& name, std::optional<CellCode> floor)
{
    static const QRegularExpression layer(
        "floor(?!\\W*\\d)|ceil|roof|ground|layer|upper|height|light|sprite|item|object|door",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression level("level|stage|round|world|room|maze|map\\W*\\d",
                                          QRegularExpression::CaseInsensitiveOption);
    if (name.contains(layer))
        return false;
    return name.contains(level) || (floor && grid.has(*floor) && grid.uses.at(*floor).onBorder == 0);
}

/// A table with its columns numbered 0, 1, 2... or from 1 might as well be a row of walls of each type.
bool isCountedOff(const std::vector<GridToken>& row)
{
    const auto jump = std::ranges::adjacent_find(
        row, [](const GridToken& a, const GridToken& b) { return b.code.value_or(0) - 1 != a.code; });
    return row.size() > 3 && jump == row.end() && (row[0].code == 0 || row[0].code == 1);
}

void addNotes(std::string_view text, const GridLayout& layout, const GridBlock& block, const CodeGrid& grid,
              Reading& reading)
{
    const auto note = [&](std::string_view place, const QString& message, Severity severity = Severity::Note) {
        reading.notes.push_back(errorOf({place, message}, text));
        reading.notes.back().severity = severity;
    };
    if (!layout.otherLines.empty() && reading.level.sprites->empty())
        note(layout.otherLines[0], QObject::tr("this line is not part of the grid"));
    if (layout.separator != kPacked && grid.innerBlank) {
        note(*grid.innerBlank, codeThatMeans(reading.binding, ValueMeaning::Floor) == kBlankCode
                                   ? QObject::tr("empty cells are floor, as the grid has no 0")
                                   : QObject::tr("empty cells are void; write 0 for floor"));
    }
    if (layout.separator != kPacked && isCountedOff(cellsOfLine(block.rows[0], layout)))
        note(block.rows[0], QObject::tr("this is read as a row of the map; delete it if it numbers the columns"),
             Severity::Warning);
    const QStringList& names = reading.maps;
    if (names.size() > kMostGrids || planeNamedBy(reading.binding.map.toStdString()))
        return;
    for (qsizetype i = 0; i < names.size(); ++i) {
        const auto plane = planeNamedBy(names[i].toStdString());
        if (!plane || planeLayer(reading.level, *plane)
            || std::ranges::any_of(names[i], [](QChar c) { return c.isDigit(); }))
            continue;
        const QString message = QObject::tr("the grid \"%1\" is not of the walls' size, %2 × %3, so it is not a layer");
        note(layout.grids[i].title, message.arg(names[i]).arg(grid.cells.width()).arg(grid.cells.height()),
             Severity::Warning);
    }
}

/// As in `13/02 00/00 13/02`, whose cells we cannot read.
bool hasEvenWords(const std::vector<std::string_view>& rows)
{
    return rows.size() > 2 && std::ranges::all_of(std::span(rows).first(3), [](std::string_view row) {
               const std::vector<GridToken> words = tokensOfLine(row, ' ');
               return words.size() > 4 && words[0].text.size() > 1
                      && std::ranges::all_of(
                          words, [&](const GridToken& word) { return word.text.size() == words[0].text.size(); });
           });
}

qsizetype wallsAmong(const QStringList& names, const QString& wished)
{
    if (names.size() > 1 && !wished.isEmpty() && !names.contains(wished))
        throw Fault{{}, QObject::tr("there is no grid named %1; choose from: %2").arg(wished, names.join(", "))};
    const qsizetype walls = names.indexOf(QRegularExpression(".*wall.*", QRegularExpression::CaseInsensitiveOption));
    return names.contains(wished) ? names.indexOf(wished) : std::max<qsizetype>(walls, 0);
}

Fact factOfGrids(std::string_view text, const GridLayout& layout, const QStringList& names, qsizetype chosen)
{
    Fact fact{.value = names[chosen],
              .evidence =
                  QObject::tr("of the file's %1 grids, the walls are \"%2\"").arg(names.size()).arg(names[chosen]),
              .place = placeIn(text, layout.grids[chosen].rows[0]),
              .question = {Topic::Map, QObject::tr("Walls")}};
    for (qsizetype i = 0; i < names.size(); ++i)
        fact.question.choices.push_back(
            {names[i], {}, i < kMostGrids ? placeIn(text, layout.grids[i].rows[0]) : FilePlace()});
    return fact;
}

/// Each is a layer, another level, or left behind when the map moves.
void readOtherGrids(const GridLayout& layout, const QStringList& names, qsizetype chosen, Reading& reading)
{
    const auto floor = codeThatMeans(reading.binding, ValueMeaning::Floor);
    QStringList left;
    for (qsizetype i = 0; i < names.size(); ++i) {
        if (i == chosen)
            continue;
        try {
            const CodeGrid other = codeGridOf(layout.grids[i], layout);
            if (isAnotherLevel(other, names[i], floor))
                continue;
            if (other.cells.size() == reading.level.grid.size())
                reading.level.layers.push_back(layerOf(other, names[i], reading.binding));
            else
                left << names[i];
        } catch (const Fault&) {
            // Only what may be a layer keeps the map from opening.
            if (layout.grids[i].rows.size() == layout.grids[chosen].rows.size())
                throw;
        }
    }
    reading.binding.facts.erase(kLeftGridsFact);
    if (!left.isEmpty())
        reading.binding.facts[kLeftGridsFact] = {left.join(", ")};
}

std::vector<Choice> choicesOfBlocks(std::string_view text, const GridBlocks& blocks)
{
    std::vector<Choice> choices;
    for (const GridLayout& layout : blocks.layouts) {
        const std::vector<std::string_view>& rows = layout.grids[0].rows;
        choices.push_back(
            {kBlockPrefix + QString::number(choices.size() + 1),
             QObject::tr("%1 × %2 cells").arg(tokensOfLine(rows[0], layout.separator).size()).arg(rows.size()),
             placeIn(text, rows[0])});
    }
    return choices;
}

GridLayout layoutOfBlock(std::string_view text, Binding& binding)
{
    // In the order of OwnLines.
    const std::vector<Choice> ways{{"above", QObject::tr("Those above its rows")},
                                   {"below", QObject::tr("Those below its rows")},
                                   {"to-blank-line", QObject::tr("Up to a blank line")}};
    const auto known = binding.facts.find(kOwnLinesFact);
    const auto way =
        known == binding.facts.end() ? ways.end() : std::ranges::find(ways, known->second.value, &Choice::value);
    GridBlocks blocks =
        blocksOfGrid(text, way == ways.end() ? std::nullopt : std::optional(OwnLines(way - ways.begin())));
    const std::size_t block = blockOf(binding);
    if (block > blocks.layouts.size())
        throw Fault{{}, QObject::tr("the file has no run of rows %1").arg(binding.map)};
    const std::vector<Choice> choices = choicesOfBlocks(text, blocks);
    const FilePlace place = choices[block - 1].place;
    binding.settle(kMapFact, {binding.map,
                              QObject::tr("these rows are the map"),
                              Fact::Standing::Found,
                              place,
                              {Topic::Map, QObject::tr("Walls"), choices}});
    if (blocks.ownLines) {
        binding.settle(kOwnLinesFact,
                       {ways[std::size_t(*blocks.ownLines)].value,
                        QObject::tr("the file has several levels, and does not say which lines belong to this one"),
                        Fact::Standing::Unsure,
                        place,
                        {Topic::Map, QObject::tr("This level's lines"), ways}});
    }
    return std::move(blocks.layouts[block - 1]);
}

} // namespace

CellLocator locatorOfBareGrid(std::string_view text, Binding binding)
{
    GridLayout layout = layoutUnder(text, binding);
    const qsizetype chosen = wallsAmong(gridNamesOf(layout), binding.map);
    std::vector<int> lines;
    std::string_view rest = text;
    int line = 1;
    for (const std::string_view row : layout.grids[chosen].rows) {
        for (; rest.data() + layout.rowKey.size() < row.data(); ++line)
            takeLine(rest);
        lines.push_back(line);
    }
    return [layout = std::move(layout), lines = std::move(lines), chosen](Cell cell) {
        const std::string_view row = cell.y >= 0 && cell.y < std::ssize(lines) ? layout.grids[chosen].rows[cell.y] : "";
        const std::vector<GridToken> tokens = cellsOfLine(row, layout);
        if (cell.x < 0 || cell.x >= std::ssize(tokens))
            return TextPlace();
        return TextPlace{lines[cell.y],
                         int(layout.rowKey.size() + symbolCount({row.begin(), tokens[cell.x].text.begin()})) + 1};
    };
}

Reading readBareGrid(std::string_view text, const ReadRequest& request)
{
    const Binding& known = request.known;
    Reading reading{.binding = known};
    Level& level = reading.level;
    const GridLayout layout = layoutUnder(text, reading.binding);
    const QStringList names = gridNamesOf(layout);
    const qsizetype chosen = wallsAmong(names, known.map);
    const GridBlock& block = layout.grids[chosen];
    const CodeGrid walls = codeGridOf(block, layout);
    if (names.size() > 1)
        reading.binding.settle(kMapFact, factOfGrids(text, layout, names, chosen));
    const DataGame game(request, reading.binding);
    settleCodes(walls, text, game, reading.binding);
    readWalls(walls, reading.binding, level);
    if (names.size() <= kMostGrids)
        readOtherGrids(layout, names, chosen, reading);
    reading.maps = names.size() > 1 ? names : QStringList();
    if (blockOf(known) == 0)
        reading.binding.map = reading.maps.value(chosen);
    const GridHeader header =
        headerOf(text, headerLinesOf(layout, reading), level, reading.binding,
                 layout.otherLines.empty() || game.addsHalfACell() ? WholeStart::Middle : WholeStart::Corner);
    level.player = header.applyTo(level.player);
    readSpriteLines(header.sprites, reading);
    takePictureLines(layout.otherLines, request, level);
    reading.isHandMade = level.player || !level.layers.empty() || !level.sprites->empty();
    const auto turns = reading.binding.facts.find(kStartTurnsFact);
    game.addTo(reading, {.facing = !header.angle.empty() || !header.towardsX.empty()
                                   || (turns != reading.binding.facts.end() && turns->second.value == "yes")});
    addNotes(text, layout, block, walls, reading);
    return reading;
}

std::vector<Choice> blocksOf(std::string_view text)
{
    return choicesOfBlocks(text, blocksOfGrid(text));
}

GridLayout layoutUnder(std::string_view text, Binding& binding)
{
    if (blockOf(binding) > 0)
        return layoutOfBlock(text, binding);
    const auto known = [&](const char* key) {
        return binding.facts.contains(key) ? binding.facts[key].value : QString();
    };
    const QString separator = known("separator");
    const QString count = known("header-lines");
    GridLayout layout = layoutOfGrid(
        text,
        separator.isEmpty() ? std::nullopt : std::optional(separator == "none" ? kPacked : separator[0].toLatin1()),
        count.isEmpty() ? std::nullopt : std::optional(std::max(0, count.toInt())));
    const std::vector<Choice> separators{{"none", QObject::tr("Nothing")}, {" ", QObject::tr("Spaces")},
                                         {",", QObject::tr("Commas")},     {";", QObject::tr("Semicolons")},
                                         {"\t", QObject::tr("Tabs")},      {"|", QObject::tr("Bars")}};
    const bool mayBeSpaced = layout.separator == kPacked && hasEvenWords(layout.grids[0].rows);
    const QString found = layout.separator == kPacked ? "none" : QString(QChar(layout.separator));
    const FilePlace top = placeIn(text, layout.grids[0].rows[0]);
    binding.settle(
        "separator",
        {.value = found,
         .evidence = mayBeSpaced ? QObject::tr("each character is taken for a cell, though spaces part the rows evenly")
                     : layout.separator == kPacked ? QObject::tr("each character of a row is a cell")
                                                   : QObject::tr("most rows have this between their cells"),
         .standing = mayBeSpaced ? Fact::Standing::Unsure : Fact::Standing::Found,
         .place = top,
         .question = {Topic::Map, QObject::tr("Between cells"), separators}});
    Fact header{.value = QString::number(layout.headerLines),
                .evidence =
                    QObject::tr("the lines above the grid that are not like its rows: %1").arg(layout.headerLines),
                .place = top,
                .question = {Topic::Map, QObject::tr("Lines above the grid"), {}, QObject::tr("A number of lines")}};
    for (int lines = 0; lines <= 5; ++lines)
        header.question.choices.push_back({QString::number(lines)});
    binding.settle("header-lines", header);
    return layout;
}

QStringList gridNamesOf(const GridLayout& layout)
{
    static const QRegularExpression marks(R"(^\W+|\W+$)", QRegularExpression::UseUnicodePropertiesOption);
    QStringList names;
    for (const GridBlock& grid : layout.grids) {
        QString name = stringOf(grid.title).left(60).remove(marks);
        for (qsizetype number = names.size() + 1; name.isEmpty() || names.contains(name); ++number)
            name = "grid" + QString::number(number);
        names << name;
    }
    return names;
}

std::vector<std::string_view> headerLinesOf(const GridLayout& layout, const Reading& reading)
{
    std::vector<std::string_view> lines = layout.otherLines;
    if (layout.grids.size() > reading.level.layers.size() + 1) {
        const qsizetype chosen = reading.maps.indexOf(reading.binding.map);
        std::erase_if(lines, [&](std::string_view line) {
            return line.data() > layout.grids[chosen].rows[0].data()
                   || (chosen > 0 && line.data() < layout.grids[chosen - 1].rows[0].data());
        });
    }
    return lines;
}

} // namespace raywright
