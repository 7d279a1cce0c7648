#include "editor/project/file_problems.h"

#include "editor/images/texture_library.h"
#include "editor/project/saving.h"

namespace raywright {

Diagnostics fileProblems(const QByteArray& bytes, const QString& path, const Binding& known)
{
    FileSet files;
    const Format* format = formatForInput(path, bytes);
    return format && format->check ? format->check({bytes, path, known, files}) : Diagnostics{};
}

Diagnostics fileProblems(const Level& level, const Snapshot& source)
{
    if (!source.format || !source.format->check)
        return {};
    TextureLibrary textures;
    const auto written = patched(level, source, {source.path, source.format}, textures);
    if (!written)
        return {written.error()};
    FileSet files;
    for (const OutputFile& file : written->companions)
        files.suppose(file);
    // A game that was only guessed leaves room for slips.
    const bool isGuessed = source.binding.game.isEmpty() && level.game == source.level.game;
    const Binding known{isGuessed ? QString() : QString::fromStdString(level.game), source.binding.map,
                        symbolsOf(level), source.binding.facts};
    Diagnostics problems = source.format->check({written->map.bytes, source.path, known, files});
    for (Diagnostic& problem : problems) {
        for (Cell& cell : problem.cells)
            cell = cell + written->firstCell;
    }
    return problems;
}

CellLocator locatorOf(const Snapshot& snapshot)
{
    FileSet files = snapshot.files;
    if (snapshot.format->locator) {
        if (CellLocator locator = snapshot.format->locator({snapshot.bytes(), snapshot.path, snapshot.binding, files}))
            return locator;
    }
    return [](Cell) { return TextPlace{}; };
}

std::map<char32_t, SymbolDefinition> symbolsOf(const Level& level)
{
    std::map<char32_t, SymbolDefinition> symbols;
    for (const Tile& tile : *level.tiles) {
        if (tile.isGuessed || tile.kind == TileKind::Void)
            continue;
        const SymbolMeaning raised = tile.kind == TileKind::Door ? SymbolMeaning::Door : SymbolMeaning::Wall;
        symbols[tile.symbol] = tile.isWallOrDoor() ? SymbolDefinition{raised, tile.texture}
                                                   : SymbolDefinition{SymbolMeaning::Floor, tile.floor};
    }
    for (const SpriteType& type : *level.spriteTypes) {
        if (type.symbol != 0)
            symbols[type.symbol] = {SymbolMeaning::Sprite, type.texture};
    }
    return symbols;
}

} // namespace raywright
