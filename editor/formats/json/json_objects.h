#pragma once

#include "editor/formats/format.h"
#include "editor/formats/json/json_keys.h"
#include "editor/formats/json/json_units.h"
#include "editor/syntax/tree/spelling.h"

namespace raywright {

/// Spells the parts of a level as a file in one folder has them.
struct JsonSpeller {
    QString folder;
    /// The file's sprites have numbers for types, and not names.
    bool numbersTypes = false;
    JsonUnits units;
    /// Those of the file's "textures", which is written anew; otherwise none.
    std::vector<Surface> pictures;
    LaterKeys keys = LaterKeys::Plain;

    JsonOrigin origin() const { return {folder, keys}; }

    /// A tile's id must be its number.
    std::string objectOf(const Tile& tile) const;
    std::string objectOf(const SpriteType& type) const;
    std::string objectOf(const Sprite& sprite) const;
    std::string objectOf(const Zone& zone) const;
    std::string objectOf(const Fog& fog) const;
    std::string objectOf(const Bookmark& bookmark) const;
    /// Without its grid, if it has no cells.
    std::string objectOf(const Layer& layer) const;
    std::string surfacesOf(const Layer& layer) const;

    /// The members that hold no list or grid, apart from the format and the size.
    Pieces namesOf(const Level& level) const;
    Pieces settingsOf(const Level& level, std::string_view playerKey) const;
    /// A whole file. `textures` may be empty.
    std::string wholeFile(const Level& level, const std::string& textures) const;
};

/// With their numbers for ids.
std::vector<Tile> numberedTiles(const Level& level);
std::string bracketedRows(Pieces rows);

} // namespace raywright
