#include "editor/formats/level/level_writer.h"

#include "editor/formats/common/text_grid.h"
#include "editor/formats/level/grid_spelling.h"
#include "editor/syntax/toml/toml_patch.h"

#include <QObject>

namespace raywright {
namespace {

TomlValue& memberOf(TomlValue& table, std::string_view key)
{
    return *std::ranges::find(table.children, key, &TomlValue::key);
}

std::string newLevelText(const TomlValue& tree)
{
    std::string text;
    for (const TomlValue& member : tree.children) {
        if (member.isEmptyCollection())
            continue;
        if (member.isSection || member.kind == TomlValue::Kind::Array || member.key == "grid")
            text += '\n';
        text += member.isSection ? tomlSection('[' + member.key + ']', member, "\n") : tomlEntry(member, "\n");
        text += '\n';
    }
    return text;
}

/// The symbols in the grid, in the order in which they first appear.
std::u32string symbolsInUse(const Level& level)
{
    std::u32string symbols;
    std::vector<char> isSeen(level.tiles->size());
    isSeen[kVoid] = true;
    std::vector<TileIndex> row(level.grid.width());
    for (int y = 0; y < level.grid.height() && symbols.size() + 1 < isSeen.size(); ++y) {
        level.grid.readRow({0, y}, row);
        for (const TileIndex tile : row) {
            if (!isSeen[tile]) {
                isSeen[tile] = true;
                symbols += level.tile(tile).symbol;
            }
        }
    }
    return symbols;
}

/// A small grid that implies the same tiles.
TomlValue standInGrid(std::u32string_view symbols)
{
    constexpr std::size_t kWidth = 256;
    std::string rows = " ";
    for (std::size_t i = 0; i < symbols.size(); ++i)
        rows += (i % kWidth == 0 ? "\n" : "") + utf8Of(symbols[i]);
    return TomlValue::spelled(tomlString(rows));
}

/// Tiles that the file only implies stay out of it for as long as they are untouched.
void markImpliedTiles(TomlValue& tiles, const Level& level, const LevelDocument& document,
                      const std::set<char32_t>& used)
{
    if (document.impliedSymbols.empty())
        return;
    std::map<char32_t, const Tile*> implied;
    for (const Tile& tile : *document.loaded.level.tiles) {
        if (document.impliedSymbols.contains(tile.symbol))
            implied[tile.symbol] = &tile;
    }
    std::vector<TomlValue> kept;
    for (std::size_t i = 1; i < level.tiles->size(); ++i) {
        const Tile& tile = level.tile(i);
        const bool isUntouched = implied.contains(tile.symbol) && *implied[tile.symbol] == tile;
        tiles.children[i - 1].isImplied = isUntouched && tile.isGuessed;
        if (!isUntouched || used.contains(tile.symbol))
            kept.push_back(std::move(tiles.children[i - 1]));
    }
    tiles.children = std::move(kept);
}

/// A bookmark is known by its name; a renamed one, by its view.
void markBookmarkOrigins(TomlValue& bookmarks, const Level& level, const Level& original)
{
    const auto& old = original.bookmarks;
    for (std::size_t i = 0; i < level.bookmarks.size(); ++i) {
        const Bookmark& bookmark = level.bookmarks[i];
        auto found = i < old.size() && old[i].name == bookmark.name
                         ? old.begin() + std::ptrdiff_t(i)
                         : std::ranges::find(old, bookmark.name, &Bookmark::name);
        if (found == old.end())
            found = std::ranges::find(old, bookmark.viewpoint, &Bookmark::viewpoint);
        if (found != old.end())
            bookmarks.children[i].origin = int(found - old.begin());
    }
}

void markOriginsInOrder(TomlValue& tree)
{
    for (TomlValue& member : tree.children) {
        for (int i = 0; member.kind == TomlValue::Kind::Array && i < std::ssize(member.children); ++i)
            member.children[i].origin = i;
    }
}

Error unsavable(const Error& cause)
{
    return {.message = QObject::tr("the level was not written, as it would not open again: %1").arg(cause.message)};
}

struct PatchedLevel {
    std::string text;
    /// Where the `grid` key's value stands.
    TextSpan grid;
};

/// An edit may change what other lines imply, such as a tile's number. So the result is read, and mended in turn.
Result<PatchedLevel> patchedUntilItReads(std::string_view original, LevelDocument document, TomlValue wanted,
                                         const QString& folder)
{
    constexpr int kMaxPasses = 5;
    std::string text;
    std::string_view current = original;
    for (int pass = 0; pass < kMaxPasses; ++pass) {
        const TomlValue found =
            treeOf(document.loaded.level, {gridValueIn(document, current), document.declaredSize}, folder);
        std::string next =
            found.hasValueOf(wanted) ? std::string(current) : patchedToml(current, document.outline, found, wanted);
        if (next == current)
            return PatchedLevel{std::move(next), findTopLevel(document.outline, current, "grid")->value};
        text = std::move(next);
        current = text;
        auto reread = readLevelDocument(current, folder);
        if (!reread)
            return reread.error();
        document = std::move(*reread);
        markOriginsInOrder(wanted);
    }
    return Error{.message = QObject::tr("the edits do not fit into the file's text")};
}

Result<std::string> editedLevelText(std::string_view original, const Level& level, const QString& folder)
{
    auto document = readLevelDocument(original, folder);
    if (!document)
        return document.error();
    GridSpelling grid = gridSpellingOf(level, *document, original);
    const std::u32string symbols = symbolsInUse(level);
    // The rows go in last, so that a large grid is not copied and read at every pass.
    std::optional<TomlValue> rows;
    if (grid.rows.kind == TomlValue::Kind::Spelled)
        rows = std::exchange(grid.rows, standInGrid(symbols));
    TomlValue wanted = treeOf(level, std::move(grid), folder);
    markImpliedTiles(memberOf(wanted, "tiles"), level, *document, {symbols.begin(), symbols.end()});
    markBookmarkOrigins(memberOf(wanted, "bookmarks"), level, document->loaded.level);

    auto patched = patchedUntilItReads(original, std::move(*document), std::move(wanted), folder);
    if (!patched)
        return patched.error();
    if (rows)
        patched->text.replace(patched->grid.begin, patched->grid.end - patched->grid.begin, rows->spelling);
    return std::move(patched->text);
}

} // namespace

Result<Written> writeLevel(const WriteRequest& request)
{
    const Level& level = request.level;
    const QString folder = folderOf(request.path);
    if (const auto refusal = sizeError(level.grid.width(), level.grid.height()))
        return unsavable(*refusal);
    Written written;
    if (request.basis) {
        const auto original = decodeText(request.basis->bytes);
        const auto text = original ? editedLevelText(viewOf(original->utf8), level, folder) : original.error();
        if (text) {
            written.map.bytes = encodeText(*text, original->marked);
            return written;
        }
        // The level matters more than its comments.
        written.notes.push_back(
            {.severity = Severity::Warning,
             .message = QObject::tr("the file is laid out anew, without its comments and unknown keys"),
             .code = "lost-comments"});
    }
    const std::string text = newLevelText(treeOf(level, gridSpellingOf(level, {}, {}), folder));
    if (const auto check = readLevelDocument(text, folder); !check)
        return unsavable(check.error());
    written.map.bytes = encodeText(text);
    return written;
}

} // namespace raywright
