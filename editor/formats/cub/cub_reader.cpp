#include "editor/formats/cub/cub_reader.h"

#include "editor/formats/common/default_tiles.h"
#include "editor/formats/common/notes.h"
#include "editor/formats/cub/cub_problems.h"
#include "editor/formats/cub/symbol_census.h"
#include "engine/games/game.h"

#include <QColor>
#include <QObject>

namespace raywright {
namespace {

constexpr TileIndex kCubFloor = 1;
constexpr TileIndex kCubWall = 2;

/// What a symbol of the file puts into the level.
struct Placement {
    TileIndex tile = kCubFloor;
    std::optional<std::string> spriteType;
};

/// A mark that tells an unknown floor from the plain one.
Surface markFor(char32_t symbol)
{
    return Surface::ofColour(QColor::fromHsv(int(symbol * 67 % 360), 150, 200).rgb() & RGB_MASK);
}

Surface standInFor(SymbolMeaning meaning, char32_t symbol)
{
    if (meaning == SymbolMeaning::Floor)
        return markFor(symbol);
    if (meaning == SymbolMeaning::Wall)
        return defaultTile(symbol).value_or(Tile{}).texture.orElse(Surface::ofBuiltin("metal"));
    return Surface::ofBuiltin(meaning == SymbolMeaning::Door ? "door" : "barrel");
}

class CubLevelBuilder {
public:
    CubLevelBuilder(const CubDocument& document, const QString& path, const Binding& options)
        : m_document(document), m_options(options), m_finder(document, path), m_census(censusOf(document)),
          m_game(options.game.isEmpty() ? document.game() : options.game.toStdString())
    {
    }

    Result<Level> build()
    {
        m_level.game = m_game;
        m_level.floor = backgroundOf(m_document.find("F"), m_finder);
        m_level.ceiling = backgroundOf(m_document.find("C"), m_finder);
        m_level.gameOverrides = resolutionOverridesOf(m_document);
        m_level.tiles = std::vector<Tile>{{}, {.symbol = '0', .kind = TileKind::Floor, .name = "Floor"}, plainWall()};
        const auto player = playerSymbolOf(m_document, m_census, m_options);
        if (player)
            m_level.player = {centreOf(m_census[*player].cells[0]), *angleOfCompassLetter(m_document.symbols[*player])};

        std::vector<Placement> placements;
        std::int64_t spriteCount = 0;
        for (std::size_t i = 0; i < m_census.size(); ++i) {
            const bool isOnlyPlayer = i == player && m_census[i].count == 1;
            placements.push_back(isOnlyPlayer ? Placement{} : placementOf(m_document.symbols[i], m_census[i]));
            spriteCount += placements.back().spriteType ? m_census[i].count : 0;
        }
        if (spriteCount > kMaxSprites) {
            return Error{.line = m_document.rowLines[0] + 1,
                         .message = QObject::tr("there are more than %1 sprites").arg(kMaxSprites)};
        }
        if (m_game == "cub3d-2020" && !m_document.holds('2'))
            placementOf('2', {});
        numberTiles(m_level.tiles.edit());
        fillGrid(placements);
        return std::move(m_level);
    }

private:
    Tile plainWall() const
    {
        Tile wall{.symbol = '1', .kind = TileKind::Wall, .name = "Wall"};
        // That game demands four images, and draws none of them.
        if (m_document.family == CubFamily::Ray)
            wall.texture = Surface::ofBuiltin(kRayWallTexture);
        for (std::size_t face = 0; face < wall.faces.size() && m_document.family == CubFamily::Cub; ++face) {
            if (const CubElement* line = m_document.find(faceKeysOf(CubFamily::Cub)[face]))
                wall.faces[face] = m_finder.imageAt(line->value);
        }
        return wall;
    }

    Placement placementOf(char32_t symbol, const SymbolUse& use)
    {
        if (symbol == ' ' || symbol == '0' || symbol == '1')
            return {symbol == '0'                                          ? kCubFloor
                    : symbol == '1' || m_document.family == CubFamily::Ray ? kCubWall
                                                                           : kVoid};
        const auto told = m_options.symbols.find(symbol);
        const bool isGuessed = told == m_options.symbols.end();
        auto [meaning, texture] = isGuessed ? SymbolDefinition{guessedMeaningOf(symbol, use, m_game)} : told->second;
        if (const CubElement* line = imageLineOf(m_document, symbol); line && !texture.isSet())
            texture = m_finder.imageAt(line->value);
        texture = texture.orElse(standInFor(meaning, symbol));

        if (meaning == SymbolMeaning::Sprite) {
            const std::string name = symbol == '2' ? "sprite" : utf8Of(symbol);
            m_level.spriteTypes.edit().push_back({.name = name, .texture = texture, .symbol = symbol});
            return {kCubFloor, name};
        }
        Tile tile{.symbol = symbol, .isGuessed = isGuessed};
        tile.kind = meaning == SymbolMeaning::Floor  ? TileKind::Floor
                    : meaning == SymbolMeaning::Door ? TileKind::Door
                                                     : TileKind::Wall;
        (tile.kind == TileKind::Floor ? tile.floor : tile.texture) = texture;
        if (isGuessed && angleOfCompassLetter(symbol))
            tile.name = QObject::tr("Extra player").toStdString();
        m_level.tiles.edit().push_back(std::move(tile));
        return {TileIndex(m_level.tiles->size() - 1)};
    }

    void fillGrid(const std::vector<Placement>& placements)
    {
        const Cell player = m_level.player ? cellAt(m_level.player->position) : Cell{-1, -1};
        m_level.grid = Grid(m_document.grid.size());
        std::vector<TileIndex> row(m_level.grid.width());
        for (int y = 0; y < m_level.grid.height(); ++y) {
            m_document.grid.readRow({0, y}, row);
            for (int x = 0; x < std::ssize(row); ++x) {
                const Placement& placement = placements[row[x]];
                row[x] = placement.tile;
                if (placement.spriteType && Cell{x, y} != player)
                    m_level.sprites.edit().push_back({.type = *placement.spriteType, .position = centreOf({x, y})});
            }
            m_level.grid.writeRow({0, y}, row);
        }
        m_level.grid.set(player, kCubFloor);
    }

    const CubDocument& m_document;
    const Binding& m_options;
    ImageFinder m_finder;
    std::vector<SymbolUse> m_census;
    std::string m_game;
    Level m_level;
};

} // namespace

Result<Reading> levelOfCub(const CubDocument& document, const QString& path, const Binding& options)
{
    if (document.rowLines.empty())
        return noMapError(document);
    auto level = CubLevelBuilder(document, path, options).build();
    if (!level)
        return level.error();
    Reading loaded{std::move(*level), options, gridSpellingProblems(document)};
    for (Diagnostic& note : loaded.notes)
        note.severity = Severity::Note;
    return loaded;
}

Surface backgroundOf(const CubElement* element, const ImageFinder& finder)
{
    if (const auto colour = element ? parseCubColour(element->value) : std::nullopt)
        return Surface::ofColour(*colour);
    return element && looksLikePath(element->value) ? finder.imageAt(element->value) : Surface{};
}

const CubElement* imageLineOf(const CubDocument& document, char32_t symbol)
{
    std::vector<std::string> keys;
    if (symbol != 'F' && symbol != 'C' && !angleOfCompassLetter(symbol))
        keys.push_back(utf8Of(symbol));
    if (symbol == 'D' || symbol == 'd')
        keys.insert(keys.end(), {"DO", "DR", "DOOR", "D"});
    if (symbol == '2')
        keys.insert(keys.end(), {"S", "SP", "SPRITE"});
    for (const std::string& key : keys) {
        if (const CubElement* element = document.find(key); element && (key == "S" || looksLikePath(element->value)))
            return element;
    }
    return nullptr;
}

Properties resolutionOverridesOf(const CubDocument& document)
{
    const CubElement* line = document.family == CubFamily::Cub ? document.find("R") : nullptr;
    const auto size = line ? parseCubResolution(line->value) : std::nullopt;
    if (!size)
        return {};
    Properties overrides{{"width", std::int64_t{size->width}}, {"height", std::int64_t{size->height}}};
    std::erase_if(overrides, [](const auto& entry) { return !findGameSetting(entry.first)->accepts(entry.second); });
    return overrides;
}

Error noMapError(const CubDocument& document)
{
    return {.line = std::max(1, int(document.lines.size())),
            .column = 1,
            .message = QObject::tr("there is no map in this file; add rows of 1 for wall and 0 for floor at its end"),
            .code = "no-map"};
}

} // namespace raywright
