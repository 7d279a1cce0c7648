#include "engine/checks/check.h"
#include "engine/checks/mends.h"
#include "engine/level/palette.h"

namespace raywright {
namespace {

bool isKnownWall(const Tile& tile)
{
    return tile.kind == TileKind::Wall && !tile.isGuessed;
}

Problems extraWalls(const Inspection& inspection)
{
    const Level& level = inspection.level;
    if (std::ranges::count_if(*level.tiles, isKnownWall) < 2)
        return {};
    std::vector<std::int64_t> counts = tileCounts(level);
    for (std::size_t i = 0; i < counts.size(); ++i)
        counts[i] = isKnownWall(level.tile(i)) ? counts[i] : 0;
    const auto used = std::ssize(counts) - std::ranges::count(counts, 0);
    if (used < 2)
        return {};
    const auto commonest = TileIndex(std::ranges::max_element(counts) - counts.begin());
    const auto isExtra = [&](const Tile& tile) { return isKnownWall(tile) && &tile != &level.tile(commonest); };
    const auto unify = [extras = maskOfTiles(level, isExtra), commonest](Level mended) {
        return withTilesReplaced(std::move(mended), extras, commonest);
    };
    return {{.code = "too-many-textures",
             .message = phrase("the level has %1 kinds of wall, and this game draws them all alike", used),
             .cells = inspection.survey.cellsOf(indexesOfTiles(inspection, isExtra)),
             .mend = Mend{phrase("Use the commonest wall"), unify}}};
}

} // namespace

Problems checkWallCount(const Inspection& inspection)
{
    const GameRules& rules = inspection.rules;
    Problems problems = rules.hasOneWall ? extraWalls(inspection) : Problems();
    const auto report = [&](Problem::Weight weight, const Phrase& message, const auto& matches) {
        const auto walls =
            indexesOfTiles(inspection, [&](const Tile& tile) { return isKnownWall(tile) && matches(tile); });
        if (!walls.empty())
            problems.push_back({"too-many-textures", weight, message, inspection.survey.cellsOf(walls)});
    };
    const auto isUnspellable = [&](const Tile& tile) { return rules.highestWall > 0 && tile.id > rules.highestWall; };
    report(Problem::Weight::Error,
           phrase("this game's map has digits for walls 1 to %1 only; use one of those here", rules.highestWall),
           isUnspellable);

    if (rules.shippedTextures == 0 || !inspection.game.look.textured)
        return problems;
    // Where a game's own source names an image for the wall, it has more textures than it came with.
    const bool trustsImages = inspection.rules.isInSource;
    report(Problem::Weight::Warning,
           phrase("this game comes with textures for walls 1 to %1 only; use one of those here, or add textures to it",
                  rules.shippedTextures),
           [&](const Tile& tile) {
               const bool hasOwnImage = trustsImages && tile.texture.kind == Surface::Kind::Image;
               return tile.id > rules.shippedTextures && !isUnspellable(tile) && !hasOwnImage;
           });
    return problems;
}

} // namespace raywright
