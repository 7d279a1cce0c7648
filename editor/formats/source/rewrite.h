#pragma once

#include "editor/formats/format.h"
#include "editor/formats/source/game_images.h"
#include "editor/formats/source/game_source.h"

namespace raywright::source {

/// A level on its way into a game's source.
struct Rewrite {
    const WriteRequest& request;
    const GameSource& source;
    /// The level was read from this source.
    bool isOwn = false;
    /// What the source holds now, without its grid.
    Level before;
    /// Of the map's file, and of the source's scene(), which may be the same.
    Edits mapEdits;
    Edits sceneEdits;
    Written written;

    /// Warns that some code is left as it is, and shows what to put in its place.
    void leave(const QString& code, const QString& message, std::string_view toPaste);
    void note(const QString& code, const QString& message);
};

/// The source with the level in it, and nothing else touched.
Written rewrittenSource(const WriteRequest& request, const GameSource& source, bool isOwn);

// Its steps, in their order.

/// Gives the rows that the game will see.
ValueRows rewriteMap(Rewrite& rewrite);
/// The numbers that the game has for sprites' textures, the likeliest first.
std::vector<int> spriteNumbersOf(const Rewrite& rewrite);
void rewriteImages(Rewrite& rewrite, const NumberedSurfaces& spriteTextures);

} // namespace raywright::source
