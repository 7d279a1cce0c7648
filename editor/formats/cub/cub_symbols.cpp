#include "editor/formats/cub/cub_symbols.h"

#include "editor/formats/common/notes.h"
#include "editor/formats/common/text_grid.h"
#include "engine/level/palette.h"

#include <QCoreApplication>

#include <set>

namespace raywright {
namespace {

class CubSpeller {
    Q_DECLARE_TR_FUNCTIONS(CubSpeller)

public:
    CubSpeller(const WriteRequest& request, CubDialect dialect, std::u32string_view kept)
        : m_level(request.level), m_purpose(request.options.purpose), m_dialect(dialect),
          m_kept(kept.begin(), kept.end()), m_counts(tileCounts(m_level)), m_grid(m_level.grid)
    {
    }

    CubGrid spell()
    {
        chooseWall();
        for (std::size_t i = 0; i < m_counts.size(); ++i) {
            const Tile& tile = m_level.tile(i);
            m_symbols += keeps(tile) ? tile.symbol : plainSymbolOf(tile.kind);
            if (keeps(tile) && m_counts[i] > 0)
                m_result.ownSymbols[tile.symbol] = tile.kind == TileKind::Floor ? tile.floor : tile.texture;
        }
        const bool holdsSprites = m_dialect == CubDialect::Of2020 || m_dialect == CubDialect::Bonus
                                  || std::ranges::any_of(*m_level.spriteTypes, [&](const SpriteType& type) {
                                         return m_kept.contains(type.symbol);
                                     });
        placePlayer();
        if (holdsSprites)
            placeSprites();
        m_result.rows = rowsOfGrid(m_grid, m_symbols);
        return std::move(m_result);
    }

private:
    /// Whether a bonus game could have it as a symbol of its own.
    static bool isSpare(char32_t symbol)
    {
        return symbol > '1' && symbol < 0x80 && QChar::isLetterOrNumber(symbol) && !angleOfCompassLetter(symbol);
    }

    bool keeps(const Tile& tile) const
    {
        if (tile.kind == TileKind::Void || tile.symbol == '0' || tile.symbol == '1' || &tile == m_result.wall)
            return false;
        return m_kept.contains(tile.symbol) || (m_dialect == CubDialect::Bonus && isSpare(tile.symbol));
    }

    char32_t plainSymbolOf(TileKind kind) const
    {
        if (kind == TileKind::Void)
            return m_dialect == CubDialect::Ray ? '1' : ' ';
        return kind == TileKind::Wall ? '1' : '0';
    }

    /// In a file that has its own `1`, or among walls that keep their symbols, that one. Otherwise the commonest.
    void chooseWall()
    {
        const bool trustsSymbol = m_kept.contains('1') || m_dialect == CubDialect::Bonus;
        std::int64_t best = -1;
        for (std::size_t i = 0; i < m_counts.size(); ++i) {
            const Tile& tile = m_level.tile(i);
            if (tile.kind != TileKind::Wall || (tile.symbol != '1' && m_kept.contains(tile.symbol)))
                continue;
            const std::int64_t rank = m_counts[i] * 2
                                      + (tile.symbol != '1'                ? 0
                                         : trustsSymbol && m_counts[i] > 0 ? 4 * kMaxCells
                                                                           : 1);
            if (std::exchange(best, std::max(best, rank)) < rank)
                m_result.wall = &tile;
        }
    }

    /// Marks are added to the level's tiles, as far as there is room.
    void put(Cell cell, char32_t symbol)
    {
        const auto [entry, isNew] = m_marks.try_emplace(symbol, m_symbols.size());
        if (isNew)
            m_symbols += symbol;
        if (entry->second <= kMaxTiles)
            m_grid.set(cell, TileIndex(entry->second));
    }

    bool isPlainFloor(Cell cell) const { return m_grid.contains(cell) && m_symbols[m_grid.at(cell)] == '0'; }

    void placePlayer()
    {
        if (!m_level.player)
            return;
        const Cell cell = cellAt(m_level.player->position);
        if (!m_grid.contains(cell)) {
            m_result.notes.push_back(loss("lost-player", tr("the player is outside the map, and is dropped")));
            return;
        }
        if (!isPlainFloor(cell)) {
            m_result.notes.push_back(loss("cell-under-player", tr("the player's cell becomes plain floor"), {cell}));
            // A wall that opens changes where one can walk.
            if (m_purpose == WritePurpose::Export && !m_level.tileAt(cell).isWalkable())
                m_result.notes.back().severity = Severity::Error;
        }
        put(cell, compassLetterOf(m_level.player->angle));
    }

    /// 0 where the file has none for it.
    char32_t symbolOfType(const SpriteType& type) const
    {
        const auto isFree = [&](char32_t symbol) {
            return m_symbols.find(symbol) == std::u32string::npos && !m_result.ownSymbols.contains(symbol);
        };
        if (type.symbol > '1' || type.symbol < '0') {
            if (m_kept.contains(type.symbol)
                || (m_dialect == CubDialect::Bonus && isSpare(type.symbol) && isFree(type.symbol)))
                return type.symbol;
        }
        if (m_dialect != CubDialect::Bonus)
            return m_dialect == CubDialect::Of2020 ? '2' : 0;
        for (const char32_t symbol : std::u32string_view(U"23456789ABGHIJKLMOPQTUVXYZabcefghijklmnopqrstuvwxyz")) {
            const auto& types = *m_level.spriteTypes;
            if (isFree(symbol) && !m_kept.contains(symbol)
                && std::ranges::find(types, symbol, &SpriteType::symbol) == types.end())
                return symbol;
        }
        return 0;
    }

    /// Where types must share a symbol, it shows the file's own type, or else the commonest.
    std::map<std::string_view, char32_t> chooseSpriteSymbols()
    {
        std::map<std::string_view, int> uses;
        for (const Sprite& sprite : *m_level.sprites)
            ++uses[sprite.type];
        std::vector<const SpriteType*> types;
        for (const SpriteType& type : *m_level.spriteTypes) {
            if (uses.contains(type.name) || m_kept.contains(type.symbol))
                types.push_back(&type);
        }
        std::ranges::stable_sort(types, std::greater(), [&](const SpriteType* type) {
            return std::pair(m_kept.contains(type->symbol), uses[type->name]);
        });
        std::map<std::string_view, char32_t> symbols;
        int merged = 0;
        for (const SpriteType* type : types) {
            if (const char32_t symbol = symbols[type->name] = symbolOfType(*type))
                merged += !m_result.ownSymbols.emplace(symbol, type->texture).second;
        }
        if (merged > 0)
            m_result.notes.push_back(loss("merged-sprites", tr("%1 sprite types become 1").arg(merged + 1)));
        return symbols;
    }

    void placeSprites()
    {
        auto symbols = chooseSpriteSymbols();
        std::vector<Cell> dropped;
        for (const Sprite& sprite : *m_level.sprites) {
            const Cell cell = cellAt(sprite.position);
            if (const char32_t symbol = symbols[sprite.type]; symbol != 0 && isPlainFloor(cell))
                put(cell, symbol);
            else
                dropped.push_back(cell);
        }
        if (!dropped.empty()) {
            m_result.notes.push_back(loss("lost-sprites",
                                          tr("%1 dropped: each needs a symbol, and a plain floor cell to itself")
                                              .arg(counted(std::ssize(dropped), tr("sprite"), tr("sprites"))),
                                          dropped));
        }
    }

    const Level& m_level;
    WritePurpose m_purpose;
    CubDialect m_dialect;
    std::set<char32_t> m_kept;
    std::vector<std::int64_t> m_counts;
    /// Indexes `m_symbols`: the level's tiles, and then the marks of the player and the sprites.
    Grid m_grid;
    std::u32string m_symbols;
    std::map<char32_t, std::size_t> m_marks;
    CubGrid m_result;
};

} // namespace

CubGrid cubGridOf(const WriteRequest& request, CubDialect dialect, std::u32string_view kept)
{
    return CubSpeller(request, dialect, kept).spell();
}

} // namespace raywright
