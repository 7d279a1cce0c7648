#pragma once

#include "editor/formats/format.h"

#include <QImage>

#include <array>
#include <set>

namespace raywright {

/// The rows that a header keeps as they are.
struct CKeptRows {
    /// The table of textures begins with these, so that their numbers stay.
    std::vector<Surface> surfaces;
    /// The level does not point to these. We write none such, so a user has added them.
    std::vector<std::pair<std::string, PropertyValue>> properties;
    std::vector<Pose> points;
};

struct CHeaderStyle {
    /// What the header's names begin with.
    std::string prefix;
    bool hasTexels = false;
    bool hasBakedLight = false;
    /// As namesUsedIn() gives them. An optional table that is among them is written even where it has nothing to say.
    std::set<std::string> usedNames;
    /// For surfaces whose files are missing.
    std::map<Surface, QImage> formerImages;
    CKeptRows keptRows;
};

/// By TileKind, and by PropertyValue's alternatives.
constexpr std::array<std::string_view, 4> kCKindNames{"RW_VOID", "RW_FLOOR", "RW_WALL", "RW_DOOR"};
constexpr std::array<std::string_view, 5> kCTypeNames{"RW_BOOL", "RW_INTEGER", "RW_NUMBER", "RW_TEXT", "RW_JSON"};
/// What `integer` says of an RW_TEXT.
enum class CTextKind : std::uint8_t { Plain, Date, File };

constexpr std::string_view kCPromise = "Exporting again updates its tables, and keeps what you add.";
constexpr std::string_view kCPlacesComment =
    "/* [y][x]: places in the table of tiles, which tell the floors apart. */\n";
constexpr std::string_view kCPlaneComment =
    "/* [y][x]: the texture that shows there, from the layer or else the tile or the level. Not read back. */\n";
constexpr const char* kCFillerComment = "/* not counted: C has no empty arrays */";

/// An identifier from a file's name.
std::string cPrefixFor(const QString& path);

/// The level's, and then a plain one for each name that only a sprite gives.
std::vector<SpriteType> cSpriteTypesOf(const Level& level);

std::string cTileFunction(const std::string& prefix, bool hasPlaces);
std::string cHeaderText(const WriteRequest& request, const CHeaderStyle& style);

} // namespace raywright
