#include "editor/formats/cub/cub_reader.h"

#include "editor/formats/common/default_tiles.h"
#include "editor/formats/common/notes.h"
#include "editor/formats/common/surface_text.h"
#include "editor/formats/cub/cub_game.h"
#include "editor/formats/cub/cub_keys.h"
#include "editor/formats/cub/cub_problems.h"
#include "editor/formats/cub/game_folder.h"
#include "editor/formats/cub/symbol_census.h"
#include "editor/syntax/numbers.h"
#include "engine/games/game.h"
#include "engine/level/palette.h"

#include <QColor>
#include <QObject>

#include <ranges>

namespace raywright {
namespace {

constexpr TileIndex kCubFloor = 1;
constexpr TileIndex kCubWall = 2;

/// What a symbol of the file puts into the level.
struct Placement {
    TileIndex tile = kCubFloor;
    std::optional<std::string> spriteType;
};

class CubLevelBuilder {
public:
    CubLevelBuilder(const CubDocument& document, const ReadRequest& request, const Binding& binding, CubGame game)
        : m_document(document), m_binding(binding), m_finder(document, request.path, request.files),
          m_census(std::move(game.census)), m_game(std::move(game.name))
    {
    }

    Result<Level> build()
    {
        m_level.game = m_game;
        m_level.floor = lookOf(lineOfPlane(m_document, Plane::Floor, m_binding));
        m_level.sky = lookOf(lineOfSky(m_document, m_binding));
        m_level.gameOverrides = resolutionOverridesOf(m_document);
        const Surface ceiling = lookOf(lineOfPlane(m_document, Plane::Ceiling, m_binding));
        if (!showsSky(m_document, m_binding))
            m_level.ceiling = ceiling;
        else if (ceiling.kind == Surface::Kind::Colour)
            m_level.gameOverrides[kCeilingSetting] = colourText(ceiling.colour);
        // As in the games of 2020, which this one grew from.
        if (m_game == "cub3d-bonus" && m_document.game() == "cub3d-2020")
            m_level.gameOverrides["sprite-transparency"] = std::string("black");
        m_level.tiles = std::vector<Tile>{{}, {.symbol = '0', .kind = TileKind::Floor, .name = "Floor"}, plainWall()};
        const auto player = playerSymbolOf(m_document, m_census, m_binding);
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
        if (m_game == "cub3d-2020" && !m_document.holds('2') && !m_document.declared.contains('2'))
            placementOf('2', {});
        std::u32string others = symbolsOfGame(m_binding);
        std::ranges::copy(m_document.declared | std::views::keys, std::back_inserter(others));
        for (const char32_t symbol : others) {
            if (!m_document.holds(symbol) && !isSymbolTaken(m_level, symbol) && m_level.tiles->size() < kMaxTiles)
                placementOf(symbol, {});
        }
        numberTiles(m_level.tiles.edit());
        fillGrid(placements);
        return std::move(m_level);
    }

private:
    /// A colour, an image, or nothing where the line has neither.
    Surface lookOf(const CubElement* line) const
    {
        const std::string_view text = line ? firstPathOf(*line) : "";
        if (const auto colour = parseBonusColour(text))
            return Surface::ofColour(*colour);
        return looksLikePath(text) || (line && line->key == "S") ? imageOf(*line) : Surface{};
    }

    Surface imageOf(const CubElement& line) const
    {
        if (m_game != "cub3d-bonus")
            return m_finder.imageAt(firstPathOf(line));
        std::vector<Surface> frames;
        for (const CubFrame& frame : framesOfLine(m_document, line))
            frames.push_back(m_finder.imageAt(frame.path));
        return surfaceOfFrames(frames);
    }

    Tile plainWall() const
    {
        Tile wall{.symbol = '1', .kind = TileKind::Wall, .name = "Wall"};
        // That game demands four images, and draws none of them.
        if (m_document.family == CubFamily::Ray)
            wall.texture = Surface::ofBuiltin(kRayWallTexture);
        for (std::size_t face = 0; face < wall.faces.size() && m_document.family == CubFamily::Cub; ++face) {
            if (const CubElement* line = m_document.find(faceKeysOf(CubFamily::Cub)[face]))
                wall.faces[face] = imageOf(*line);
        }
        return wall;
    }

    Placement placementOf(char32_t symbol, const SymbolUse& use)
    {
        if (symbol == ' ' || symbol == '0' || symbol == '1')
            return {symbol == '0'                                          ? kCubFloor
                    : symbol == '1' || m_document.family == CubFamily::Ray ? kCubWall
                                                                           : kVoid};
        const auto known = knownMeaningOf(symbol, m_document, m_binding);
        const bool isGuessed = !known;
        const SymbolMeaning meaning = known ? *known : guessedMeaningOf(symbol, use, m_game);
        Surface texture = lookOf(lineOfSymbol(m_document, symbol, m_binding));
        if (const auto told = m_binding.symbols.find(symbol); told != m_binding.symbols.end())
            texture = texture.orElse(told->second.texture);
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
    const Binding& m_binding;
    ImageFinder m_finder;
    std::vector<SymbolUse> m_census;
    std::string m_game;
    Level m_level;
};

} // namespace

Result<Reading> levelOfCub(CubDocument document, const ReadRequest& request)
{
    if (document.rowLines.empty())
        return noMapError(document);
    Binding binding = request.known;
    CubGame game = settleCubGame(document, request, binding);
    auto level = CubLevelBuilder(document, request, binding, std::move(game)).build();
    if (!level)
        return level.error();
    Reading loaded{std::move(*level), std::move(binding), gridSpellingProblems(document)};
    followRules(loaded.notes, loaded.binding);
    for (Diagnostic& note : loaded.notes)
        note.severity = Severity::Note;
    return loaded;
}

Surface standInFor(SymbolMeaning meaning, char32_t symbol)
{
    // A mark that tells it from the plain floor.
    if (meaning == SymbolMeaning::Floor)
        return Surface::ofColour(QColor::fromHsv(int(symbol * 67 % 360), 150, 200).rgb() & RGB_MASK);
    if (meaning == SymbolMeaning::Wall)
        return defaultTile(symbol).value_or(Tile{}).texture.orElse(Surface::ofBuiltin("metal"));
    if (meaning == SymbolMeaning::Door)
        return Surface::ofBuiltin("door");
    // By what games usually give these letters to, so that a monster is no barrel.
    for (const auto& [letters, name] : {std::pair<std::u32string_view, const char*>{U"MmZzXe", "slime"},
                                        {U"BbGg", "knight"},
                                        {U"Kk", "key"},
                                        {U"HhPp", "potion"},
                                        {U"CcTt", "chest"},
                                        {U"Ll", "lamp"}}) {
        if (letters.find(symbol) != std::u32string_view::npos)
            return Surface::ofBuiltin(name);
    }
    return Surface::ofBuiltin("barrel");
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
