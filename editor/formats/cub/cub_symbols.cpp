#include "editor/formats/cub/cub_symbols.h"

#include "editor/formats/common/notes.h"
#include "editor/formats/cub/cub_game.h"
#include "editor/formats/cub/cub_keys.h"
#include "editor/formats/cub/parser_rules.h"
#include "engine/level/palette.h"

#include <algorithm>

namespace raywright {
namespace {

SymbolDefinition definitionOf(const Tile& tile)
{
    if (tile.kind == TileKind::Floor)
        return {SymbolMeaning::Floor, tile.floor};
    return {tile.kind == TileKind::Door ? SymbolMeaning::Door : SymbolMeaning::Wall, tile.texture};
}

bool isPlainSymbol(char32_t symbol)
{
    return symbol == 0 || symbol == ' ' || symbol == '0' || symbol == '1';
}

/// Whether a bonus game could have it as a symbol of its own.
bool isSpareSymbol(char32_t symbol)
{
    return symbol > '1' && symbol < 0x80 && QChar::isLetterOrNumber(symbol) && !angleOfCompassLetter(symbol);
}

class CubSpeller {
public:
    CubSpeller(const WriteRequest& request, const CubTarget& target)
        : m_level(request.level), m_basis(request.basis), m_target(target),
          m_isBonus(target.dialect == CubDialect::Bonus), m_counts(tileCounts(m_level)), m_ofTile(m_counts.size())
    {
    }

    CubGrid spell()
    {
        chooseWall();
        listSpriteTypes();
        // What has a symbol that the file can hold keeps it, before anything is given one.
        for (const auto choose : {&CubSpeller::keptSymbol, &CubSpeller::givenSymbol}) {
            for (std::size_t i = 0; i < m_counts.size(); ++i) {
                const Tile& tile = m_level.tile(i);
                if (m_ofTile[i] == 0 && m_counts[i] > 0 && tile.kind != TileKind::Void && &tile != m_result.wall)
                    m_ofTile[i] = claim(choose, thingOf(tile));
            }
            for (const SpriteType& type : m_types) {
                if (char32_t& symbol = m_ofType[type.name]; symbol == 0)
                    symbol = claim(choose, {type.symbol, *type.identity, {SymbolMeaning::Sprite, type.texture}});
            }
        }
        fillGrid();
        return std::move(m_result);
    }

private:
    /// A tile or a sprite type.
    struct Thing {
        char32_t symbol = 0;
        Identity identity = 0;
        SymbolDefinition definition;
        /// A slip, which an undo may bring back after the file has lost it.
        bool isGuessed = false;
    };

    static Thing thingOf(const Tile& tile) { return {tile.symbol, *tile.identity, definitionOf(tile), tile.isGuessed}; }

    /// In the level's own file, or among walls that keep their symbols, the one that is `1`. Otherwise the commonest.
    void chooseWall()
    {
        const auto rankOf = [&](std::size_t i) {
            const bool isOne = m_level.tile(i).symbol == '1';
            return std::tuple(isOne && (m_target.isOwn || m_isBonus) && m_counts[i] > 0, m_counts[i], isOne);
        };
        std::optional<std::size_t> best;
        for (std::size_t i = 0; i < m_counts.size(); ++i) {
            const Tile& tile = m_level.tile(i);
            if (tile.kind == TileKind::Wall && !isInFile(thingOf(tile)) && (!best || rankOf(*best) < rankOf(i)))
                best = i;
        }
        m_result.wall = best ? &m_level.tile(*best) : nullptr;
    }

    /// Those in use or in the file, the commonest first: where types share a symbol, it shows the first.
    void listSpriteTypes()
    {
        std::map<std::string, int> uses;
        for (const Sprite& sprite : *m_level.sprites)
            ++uses[sprite.type];
        std::map<std::string, int> undefined = uses;
        for (const SpriteType& type : *m_level.spriteTypes) {
            if (undefined.erase(type.name) > 0 || (m_target.isOwn && m_target.symbols.contains(type.symbol)))
                m_types.push_back(type);
        }
        for (const auto& entry : undefined)
            m_types.push_back({.name = entry.first});
        std::ranges::stable_sort(m_types, std::greater(), [&](const SpriteType& type) { return uses[type.name]; });
    }

    char32_t claim(char32_t (CubSpeller::*choose)(const Thing&) const, const Thing& thing)
    {
        const char32_t symbol = (this->*choose)(thing);
        if (symbol != 0)
            m_result.ownSymbols.emplace(symbol, thing.definition);
        return symbol;
    }

    bool isInFile(const Thing& thing) const
    {
        const auto found = m_target.symbols.find(thing.symbol);
        return found != m_target.symbols.end()
               && (found->second.meaning == thing.definition.meaning
                   || (m_target.isOwn && formerSymbolOf(thing.identity) == thing.symbol));
    }

    /// Neither the level, the file nor the game has another use for it.
    bool isFree(char32_t symbol, SymbolMeaning meaning) const
    {
        const auto means = [&](const SymbolDefinitions& symbols) {
            return !symbols.contains(symbol) || symbols.at(symbol).meaning == meaning;
        };
        return isSpareSymbol(symbol) && !m_result.ownSymbols.contains(symbol) && means(m_target.symbols)
               && (!m_basis || means(m_basis->reading.binding.symbols));
    }

    /// The one that an earlier save gave it.
    char32_t formerSymbolOf(Identity identity) const
    {
        const auto symbolIn = [&](const auto& things) {
            const auto found = std::ranges::find(things, identity, [](const auto& thing) { return *thing.identity; });
            return found == things.end() ? char32_t() : found->symbol;
        };
        const Level& before = m_basis->reading.level;
        return std::max(symbolIn(*before.tiles), symbolIn(*before.spriteTypes));
    }

    char32_t keptSymbol(const Thing& thing) const
    {
        const SymbolMeaning meaning = thing.definition.meaning;
        if ((isInFile(thing) && !m_result.ownSymbols.contains(thing.symbol))
            || ((m_isBonus || (m_target.isOwn && thing.isGuessed)) && isFree(thing.symbol, meaning)))
            return thing.symbol;
        const char32_t former = m_isBonus && m_target.isOwn ? formerSymbolOf(thing.identity) : 0;
        return isFree(former, meaning) ? former : 0;
    }

    char32_t givenSymbol(const Thing& thing) const
    {
        const auto& [meaning, texture] = thing.definition;
        const bool isPlainFloor =
            !m_isBonus || !texture.isSet() || thing.symbol == (isSymbolTaken(m_level, '0') ? U'0' : U'.');
        if (meaning == SymbolMeaning::Wall || (meaning == SymbolMeaning::Floor && isPlainFloor))
            return 0;
        if (!m_isBonus) {
            const auto alike = std::ranges::find(m_target.symbols, meaning, [](auto& e) { return e.second.meaning; });
            return alike == m_target.symbols.end() ? 0 : alike->first;
        }
        std::u32string liked = meaning == SymbolMeaning::Door     ? U"Dd"
                               : meaning == SymbolMeaning::Sprite ? U"23456789"
                                                                  : U"";
        for (const char32_t symbol : liked + U"ABGHIJKLMOPQTUVXYZabcefghijklmnopqrstuvwxyz") {
            // The map's own picture for a sprite is not given up for that of a new type.
            const bool hasPicture = meaning == SymbolMeaning::Sprite && m_target.isOwn
                                    && lineOfSymbol(m_target.document, symbol, m_target.binding);
            if (isFree(symbol, meaning) && !isSymbolTaken(m_level, symbol) && !hasPicture)
                return symbol;
        }
        return 0;
    }

    TileIndex indexOf(char32_t symbol)
    {
        const auto [entry, isNew] = m_indexes.try_emplace(symbol, m_result.symbols.size());
        if (isNew)
            m_result.symbols += symbol;
        return entry->second;
    }

    void fillGrid()
    {
        std::vector<TileIndex> indexes;
        for (std::size_t i = 0; i < m_ofTile.size(); ++i) {
            const TileKind kind = m_level.tile(i).kind;
            const char32_t plain = kind == TileKind::Void && m_target.dialect != CubDialect::Ray ? ' '
                                   : m_level.tile(i).isWalkable()                                ? '0'
                                                                                                 : '1';
            indexes.push_back(indexOf(m_ofTile[i] != 0 ? m_ofTile[i] : plain));
        }
        Grid& grid = m_result.grid = renumbered(m_level.grid, indexes);
        if (m_level.player)
            grid.set(cellAt(m_level.player->position), indexOf(compassLetterOf(m_level.player->angle)));
        for (const Sprite& sprite : *m_level.sprites) {
            const Cell cell = cellAt(sprite.position);
            const TileIndex tile = m_level.grid.at(cell);
            const char32_t under = m_result.symbols[grid.at(cell)];
            // A floor that the level gave no symbol is not worth a sprite.
            const bool isBare = under == '0'
                                || (m_level.tile(tile).kind == TileKind::Floor && under == m_ofTile[tile]
                                    && under != m_level.tile(tile).symbol);
            if (const char32_t symbol = m_ofType[sprite.type]; symbol != 0 && isBare)
                grid.set(cell, indexOf(symbol));
        }
    }

    const Level& m_level;
    const Basis* m_basis;
    const CubTarget& m_target;
    bool m_isBonus;
    std::vector<std::int64_t> m_counts;
    std::vector<SpriteType> m_types;
    /// 0 for what has no symbol of its own.
    std::vector<char32_t> m_ofTile;
    std::map<std::string, char32_t> m_ofType;
    std::map<char32_t, TileIndex> m_indexes{{' ', kVoid}};
    CubGrid m_result;
};

} // namespace

CubTarget cubTargetOf(const WriteRequest& request, CubDocument document)
{
    CubTarget target{.document = std::move(document), .isOwn = request.basis && request.basis->isOwn};
    const std::string filesGame = request.basis ? request.basis->reading.level.game : "cub3d";
    // Another file's own dialect yields only to one that the level asks for.
    const std::string& asked = request.level.game;
    const std::string& game = asked.starts_with(target.isOwn ? "cub3d" : "cub3d-") ? asked : filesGame;
    target.dialect = target.document.family == CubFamily::Ray ? CubDialect::Ray
                     : game == "cub3d-bonus"                  ? CubDialect::Bonus
                     : game == "cub3d-2020"                   ? CubDialect::Of2020
                                                              : CubDialect::Mandatory;
    if (request.basis) {
        target.binding = request.basis->reading.binding;
        target.filledSpaces = fillInnerSpaces(target.document, target.binding);
        if (const QByteArray& text = request.basis->reading.authoredText;
            !text.isEmpty() && text != request.basis->bytes) {
            if (auto authored = readCubDocument(text, target.document.family))
                target.authored = std::move(*authored);
        }
        for (const Tile& tile : *request.basis->reading.level.tiles)
            target.symbols.emplace(tile.symbol, definitionOf(tile));
        for (const SpriteType& type : *request.basis->reading.level.spriteTypes)
            target.symbols[type.symbol] = {SymbolMeaning::Sprite, type.texture};
        std::erase_if(target.symbols, [](const auto& entry) { return isPlainSymbol(entry.first); });
    }
    target.leaves2020 = request.options.purpose == WritePurpose::Export && target.isOwn
                        && target.dialect == CubDialect::Mandatory && target.document.game() == "cub3d-2020";
    if (target.leaves2020)
        target.symbols.erase('2');
    if (target.dialect == CubDialect::Of2020)
        target.symbols.try_emplace('2', SymbolMeaning::Sprite);
    return target;
}

CubGrid cubGridOf(const WriteRequest& request, const CubTarget& target)
{
    return CubSpeller(request, target).spell();
}

} // namespace raywright
