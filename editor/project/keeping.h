#pragma once

#include "editor/formats/format.h"

namespace raywright {

/// The code of the warning for a layer of the file that a smaller level cuts.
constexpr QLatin1StringView kCutLayer("cut-layer");
/// That of the warning for sprites of a hand-made file that the level does not have.
constexpr QLatin1StringView kRemovedSprites("removed-sprites");
/// That of the warning for a layer that the file keeps, and that changes how the level looks.
constexpr QLatin1StringView kDrawnLayer("drawn-layer");

/// Storeys go into the file's in their order, and floors, ceilings, heights and light by their roles, whatever the two
/// call them. The file's layers take the identities of the level's. A hand-made file's names stay, as its game uses
/// them.
void pairDrawnLayers(Level& level, Reading& file);

/// The level to write into a file: with all that the file has and the level does not speak of. The reading's things
/// have the identities of the level's. `notes` gains what the user should know of that.
Level withWhatTheFileKeeps(Level level, const Reading& file, Diagnostics& notes);

/// Most formats hold a link to a file as text. Where the file has a link, such text is one again, from `folder`.
Level withLinksLike(Level level, const Level& file, const std::string& folder);

/// The level with the file's layers that it lacks, apart from those that it had `earlier` and the user has removed.
Level withUnmetLayersOf(Level level, Level file, const Level& earlier);
/// A layer that has become floors or ceilings since `before` takes the pictures that the file has for its values, and
/// the others that the file offers.
Level withPicturesForNewPlanes(Level level, const Level& before, const Level& file);
/// For a file whose layers are fixed: with all of them, under the file's names.
Level withFixedLayersOf(Level level, const Level& file);

/// For an export into one layer of a map. A note says so.
Level withOnlyWallsAndPlayer(const Level& level, Diagnostics& notes);

} // namespace raywright
