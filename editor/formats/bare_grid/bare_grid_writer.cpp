#include "editor/formats/bare_grid/bare_grid_writer.h"

#include "editor/formats/bare_grid/bare_grid_reader.h"
#include "editor/formats/bare_grid/cell_lines.h"
#include "editor/formats/bare_grid/grid_codes.h"
#include "editor/formats/bare_grid/grid_header.h"
#include "editor/formats/bare_grid/grid_meanings.h"
#include "editor/formats/common/notes.h"
#include "editor/formats/common/plane_layers.h"
#include "editor/formats/common/spelled_rows.h"
#include "editor/formats/common/text_grid.h"
#include "editor/syntax/fault.h"
#include "engine/level/limits.h"
#include "engine/level/palette.h"
#include "engine/level/reshape.h"

#include <QFileInfo>
#include <QObject>

#include <algorithm>
#include <set>

namespace raywright {
namespace {

std::string plainRows(const Level& level, char separator)
{
    constexpr int kLongestBetweenSpaces = 99'999;
    const std::vector<int> numbers = plainNumbersOf(level);
    const int most = std::ranges::max(numbers);
    if (separator == kPacked && most > 9)
        separator = ' ';
    // A lone column needs a comma to be told from packed digits.
    const bool isOneColumn = level.grid.width() == 1 && most > 9;
    if (isOneColumn || (separator == ' ' && most > kLongestBetweenSpaces))
        separator = ',';
    std::vector<std::string> spellings;
    for (const int number : numbers) {
        std::string& spelling = spellings.emplace_back(std::to_string(number));
        if (separator == ' ')
            spelling.insert(0, std::to_string(most).size() - spelling.size(), ' ');
        if (separator != kPacked)
            spelling += separator;
    }
    std::string text;
    for (std::string& row : spelledRows(level.grid, spellings)) {
        if (separator != kPacked && !isOneColumn && !row.empty())
            row.pop_back();
        text.append(row) += '\n';
    }
    return text;
}

/// Puts cells into the lines of one of a file's grids.
class RowEditor {
public:
    RowEditor(const GridLayout& layout, const GridBlock& block, CodedGrid before, bool isBlankVoid = false)
        : m_layout(layout), m_lines(block.rows), m_before(std::move(before)), m_isBlankVoid(isBlankVoid),
          m_width(layout.indent + m_before.cells.width())
    {
        m_hasQuotedSpaces =
            layout.separator != kPacked && layout.separator != ' '
            && std::ranges::any_of(m_lines, [](std::string_view line) {
                   return line.find("\" \"") != std::string_view::npos || line.find("' '") != std::string_view::npos;
               });
        // The lowest number shows the most of any padding.
        const std::vector<GridToken> tokens = tokensOfLine(m_lines[0], layout.separator);
        const GridToken lowest =
            tokens.empty() ? GridToken() : std::ranges::min(tokens, {}, [](const GridToken& token) {
                return unsigned(token.code.value_or(-1));
            });
        const std::string plain = std::to_string(lowest.code.value_or(0));
        if (lowest.text.starts_with(plain) && lowest.text.find_first_of(".,") == plain.size())
            m_decimals = lowest.text.substr(plain.size());
        else if (lowest.text.starts_with('0'))
            m_digits = lowest.text.size();
    }

    /// `skipped` are the first rows and columns, which are blank.
    TextPatch rows(const CodedGrid& after, Cell skipped, std::string_view newline) const
    {
        const int count = int(m_lines.size());
        const int height = after.cells.height() - skipped.y;
        const int indent = std::max(0, m_layout.indent - skipped.x);
        const auto isFull = [&](std::string_view line) { return cellsOf(line).size() == m_width; };
        const bool padsRows =
            std::ranges::count(after.codes, kBlankCode) > 0 && std::ranges::all_of(m_lines, isFull)
            && (!m_isBlankVoid || m_layout.separator != kPacked
                || std::ranges::any_of(m_lines, [](std::string_view line) { return line.ends_with(' '); }));
        const std::string beforeNewRow = std::string(newline).append(m_layout.rowKey);
        std::string text;
        for (int y = 0; y < height; ++y) {
            if (y > 0)
                text += y < count ? std::string_view(m_lines[y - 1].end(), m_lines[y].begin()) : beforeNewRow;
            // The last line may end in its own way, without a comma for instance.
            const int model = y + 1 == height ? count - 1 : std::min(y, std::max(0, count - 2));
            const std::vector<CellCode> codes = after.row(y + skipped.y, indent);
            const std::vector<CellCode> former = m_before.row(model, m_layout.indent);
            text += codes == former ? std::string(m_lines[model]) : row(m_lines[model], codes, former, padsRows);
        }
        return {{m_lines[0].begin(), m_lines.back().end()}, std::move(text)};
    }

private:
    /// With the blank ones at its end, as far as the grid is wide.
    std::vector<GridToken> cellsOf(std::string_view line) const
    {
        const char separator = m_layout.separator;
        std::vector<GridToken> tokens = tokensOfLine(line, separator);
        while (tokens.size() < m_width && !tokens.empty() && separator != ' ') {
            std::string_view rest(tokens.back().text.end(), line.end());
            const std::size_t next = separator == kPacked ? 0 : rest.find_first_not_of("\" ");
            if (next >= rest.size() || rest[next] != (separator == kPacked ? ' ' : separator))
                break;
            const bool isQuoted = rest.substr(next + 1).starts_with('"');
            tokens.push_back(
                {separator == kPacked ? rest.substr(0, 1) : rest.substr(next + 1 + isQuoted, 0), kBlankCode});
        }
        return tokens;
    }

    std::string spellingOf(CellCode code) const
    {
        if (code == kBlankCode)
            return m_layout.separator == kPacked || m_hasQuotedSpaces ? " " : m_layout.separator == ' ' ? "-1" : "";
        if (code < kBlankCode)
            return spellingOfCode(code);
        const std::string digits = std::to_string(code);
        return std::string(code < 0 ? 0 : m_digits - std::min(m_digits, digits.size()), '0')
            .append(digits)
            .append(m_decimals);
    }

    std::string row(std::string_view line, std::span<const CellCode> codes, std::span<const CellCode> former,
                    bool isPadded) const
    {
        const std::vector<GridToken> tokens = cellsOf(line);
        const auto isUnchanged = [&](std::size_t x) { return x < former.size() && former[x] == codes[x]; };
        // A short row stays short, and one that ends in blanks keeps them.
        const auto isLeftOff = [&](std::size_t x) {
            return x < tokens.size() ? codes[x] == kBlankCode && tokens.back().code != kBlankCode
                                     : codes[x] == kBlankCode || isUnchanged(x);
        };
        while (!isPadded && !codes.empty() && isLeftOff(codes.size() - 1))
            codes = codes.first(codes.size() - 1);
        const std::string gap = tokens.size() > 1
                                    ? std::string(tokens[tokens.size() - 2].text.end(), tokens.back().text.begin())
                                    : std::string(m_layout.separator == kPacked ? 0 : 1, m_layout.separator);
        std::string text;
        const char* done = line.data();
        for (std::size_t x = 0; x < codes.size(); ++x) {
            if (x >= tokens.size()) {
                text.append(x > 0 ? gap : "").append(spellingOf(codes[x]));
                continue;
            }
            const auto& [old, code] = tokens[x];
            text.append(done, old.begin());
            done = old.end();
            if (code == codes[x] || isUnchanged(x))
                text += old;
            else
                replaceField(text, old, spellingOf(codes[x]));
        }
        return text.append(tokens.empty() ? line.begin() : tokens.back().text.end(), line.end());
    }

    /// A longer number takes padding, where there is some to spare, so that the columns stay in line.
    void replaceField(std::string& text, std::string_view old, const std::string& spelling) const
    {
        const auto hasSpare = [&] { return text.ends_with("  ") || (text == " " && m_layout.separator == ' '); };
        for (std::size_t size = old.size(); size < spelling.size() && m_layout.separator != kPacked && hasSpare();
             ++size)
            text.pop_back();
        if (m_layout.separator == ' ' && spelling.size() < old.size() && old.size() <= 3)
            text.append(old.size() - spelling.size(), ' ');
        text += spelling;
    }

    const GridLayout& m_layout;
    const std::vector<std::string_view>& m_lines;
    CodedGrid m_before;
    bool m_isBlankVoid;
    /// A list of characters has a space for an empty cell.
    bool m_hasQuotedSpaces = false;
    /// With the indent.
    std::size_t m_width;
    /// Of numbers that are written as 01 or 1.0.
    std::size_t m_digits = 0;
    std::string_view m_decimals;
};

/// The blank rows and columns round it are not read as part of a grid.
Area filledAreaOf(const CodedGrid& grid)
{
    if (std::ranges::count(grid.codes, kBlankCode) == 0)
        return grid.cells.area();
    Area filled;
    for (int y = 0; y < grid.cells.height(); ++y) {
        const std::vector<CellCode> row = grid.row(y);
        const auto isFilled = [](CellCode code) { return code != kBlankCode; };
        filled = filled.united({int(std::ranges::find_if(row, isFilled) - row.begin()), y,
                                int(row.rend() - std::find_if(row.rbegin(), row.rend(), isFilled)), y + 1});
    }
    return filled;
}

/// Whether a cell becomes floor, or stops being floor.
bool changesFloor(const CodedGrid& before, const CodedGrid& after, std::optional<CellCode> floor)
{
    const auto isAlike = [&](CellCode a, CellCode b) { return (a == floor) == (b == floor); };
    for (int y = 0; y < after.cells.height(); ++y) {
        if (!std::ranges::equal(before.row(y), after.row(y), isAlike))
            return true;
    }
    return false;
}

void addDoubtsOfValues(const CodedGrid& before, const CodedGrid& after, bool hasMoved, const Binding& binding,
                       Diagnostics& notes)
{
    if (const auto floor = codeThatMeans(binding, ValueMeaning::Floor);
        floor && binding.isUnsure(keyOfValue(wordOfCode(*floor))) && changesFloor(before, after, floor))
        addDoubtOfValue(binding, wordOfCode(*floor), notes);
    // A flip moves every value alike, whatever it means.
    std::set<CellCode> placed;
    for (const auto& [cell, code] : after.marks) {
        const auto old = before.marks.find(cell);
        if (!hasMoved && (old == before.marks.end() || old->second != code) && placed.insert(code).second)
            addDoubtOfValue(binding, wordOfCode(code), notes);
    }
}

void warnOfLeftGrids(const Level& level, const Reading& file, Written& written)
{
    const auto left = file.binding.facts.find(kLeftGridsFact);
    if (left != file.binding.facts.end()
        && (*level.frame != *file.level.frame || level.grid.size() != file.level.grid.size()))
        written.notes.push_back(
            loss("unmoved-grids",
                 QObject::tr("these grids are not of the map's size, so they do not move or grow with it: %1")
                     .arg(left->second.value)));
}

Written editedGrid(const WriteRequest& request, const DecodedText& decoded)
{
    const Reading& file = request.basis->reading;
    const std::string_view text = viewOf(decoded.utf8);
    if (const auto lines = cellLinesOf(text)) {
        Written written;
        written.map.bytes = encodeText(editedCellLines(*lines, text, request, written), decoded.marked);
        return written;
    }
    Binding binding = file.binding;
    const GridLayout layout = layoutUnder(text, binding);
    Level level = withoutPlacesInCode(request.level, request.basis);
    const CodedGrid before =
        codedWalls(withoutPlacesInCode(file.level, request.basis), *request.basis, layout.separator);
    CodedGrid after = codedWalls(level, *request.basis, layout.separator);
    const Area filled = filledAreaOf(after);
    const bool isBlankVoid = codeThatMeans(binding, ValueMeaning::Void) == kBlankCode;
    // Void past the last cell takes no text, so the file's size and its layers end there too.
    if (isBlankVoid && !filled.isEmpty()) {
        level = reframed(level, {0, 0, filled.right, filled.bottom});
        after.cells = level.grid;
    }

    Written written{.firstCell = filled.corner()};
    const GridHeader header = headerOf(text, headerLinesOf(layout, file), file.level, binding);
    std::vector<TextPatch> patches = headerPatches(header, level, file, written);
    std::ranges::move(spriteLinePatches(header.sprites, text, level, *request.basis, written),
                      std::back_inserter(patches));
    if (!patches.empty())
        warnOfGuesses(binding, {kOwnLinesFact}, written);
    warnOfLeftGrids(level, file, written);
    const QStringList names = gridNamesOf(layout);
    // A size and a layer count the blank rows too.
    const Cell skipped =
        names.size() == 1 && header.widths.empty() ? blanksToSkip(request.basis, written.firstCell) : Cell();
    for (qsizetype i = 0; i < names.size(); ++i) {
        const Layer* former = findLayer(file.level, names[i].toStdString());
        const Layer* layer = findLayer(level, names[i].toStdString());
        if (names.size() == 1 || names[i] == binding.map) {
            patches.push_back(
                RowEditor(layout, layout.grids[i], before, isBlankVoid).rows(after, skipped, lineEndingOf(text)));
        } else if (former && layer) {
            const PlaneNumbering numbering{.highest = layout.separator == kPacked ? 9 : kMaxTiles, .isOwn = true};
            const Layer numbered = layer->plane() ? numberedLike(*layer, *former, numbering) : *layer;
            patches.push_back(RowEditor(layout, layout.grids[i], codedLayer(*former, file, layout.separator))
                                  .rows(codedLayer(numbered, file, layout.separator), {}, lineEndingOf(text)));
        }
    }
    written.map.bytes = encodeText(withPatches(text, std::move(patches)), decoded.marked);

    const auto givesLaterSize = [&](std::string_view line) {
        return line.data() > layout.grids[0].rows[0].data() && numbersOfLine(line).size() > 1;
    };
    if (level.grid.size() != file.level.grid.size() && names.size() > std::ssize(file.level.layers) + 1
        && !headerOf(text, layout.otherLines, file.level, binding).widths.empty()
        && std::ranges::none_of(layout.otherLines, givesLaterSize))
        written.notes.push_back(loss(
            "shared-size", QObject::tr("the file gives one size for all its maps, and the others keep the old one")));
    addDoubtsOfValues(before, after, *level.frame != *file.level.frame, binding, written.notes);
    if (after.start && after.start != codeThatMeans(binding, ValueMeaning::Start))
        written.binding.facts[kStartTurnsFact] = {"yes", binding.facts[kStartTurnsFact].evidence, Fact::Standing::Told};
    if (header.sprites.lines.empty())
        written.reasons[Part::Sprites] =
            QObject::tr("each needs a value that means a sprite, and a floor cell to itself");
    // Walls that are commas may come to look like what parts the cells.
    const auto maySeparate = [](CellCode code) {
        return std::u32string_view(U",;|").find(symbolOfCode(code)) != std::u32string_view::npos;
    };
    if (level.grid != file.level.grid) {
        if (layout.separator == kPacked && std::ranges::any_of(after.codes, maySeparate))
            written.binding.facts["separator"] = {"none", {}, Fact::Standing::Told};
        warnOfGuesses(binding, {"separator"}, written);
    }
    rewritePlacesInCode(request, written);
    return written;
}

bool isTabSeparatedFile(const QString& path)
{
    return QFileInfo(path).suffix().toLower() == "tsv";
}

} // namespace

Result<Written> writeBareGrid(const WriteRequest& request, char separator)
{
    const Basis* basis = request.basis;
    const bool wantsTabs = isTabSeparatedFile(request.path);
    // A copy from .csv to .tsv, or back, is a conversion.
    if (basis && (!basis->isOwn || wantsTabs == isTabSeparatedFile(basis->path)))
        return withDecodedText<Written>(basis->bytes,
                                        [&](const DecodedText& text) { return editedGrid(request, text); });
    return Written{.map = {.bytes = encodeText(plainRows(request.level, wantsTabs ? '\t' : separator))}};
}

} // namespace raywright
