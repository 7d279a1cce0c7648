#pragma once

#include "editor/files/file_set.h"
#include "editor/formats/binding.h"
#include "engine/games/game_rules.h"
#include "engine/level/level.h"

#include <functional>
#include <optional>
#include <set>
#include <span>

namespace raywright {

class TextureLibrary;
struct Format;
struct ParserSuite;
struct SuiteFolders;

struct ReadRequest {
    QByteArray bytes;
    /// Absolute.
    QString path;
    Binding known;
    /// Every other file is read through this.
    FileSet& files;
};

/// A thing of a list, such as a sprite, as its file has it.
struct Entry {
    /// What the file knows it by, such as a Tiled object's id; empty where there is nothing.
    std::string key;
    /// With its comment and the fields that the reader does not know, for the writer to put back or copy.
    std::string text;
    /// A user has added it to a file that we generated, so an export into that file keeps it.
    bool isAdded = false;
};

/// A level has no more than one of each, so these stand in for their identities.
constexpr Identity kThePlayer = 1;
constexpr Identity kTheFog = 2;

/// A file as it was before a tile, a sprite type, a layer, a value, the player or the fog left it.
struct FormerVersion {
    QByteArray bytes;
    /// Without its cells and sprites.
    Level level;
};

struct Reading {
    Level level;
    /// What was known, and all that the reader decided.
    Binding binding;
    /// What the user should know about how the file was read.
    Diagnostics notes;
    /// Every map or layer in the file that could be the walls, where there are several.
    QStringList maps;
    /// By the level's lists; empty where the format has nothing to keep of them.
    std::vector<Entry> spriteEntries;
    std::vector<Entry> zoneEntries;
    std::vector<Entry> bookmarkEntries;
    std::vector<Entry> tileEntries;
    std::vector<Entry> typeEntries;
    /// By kThePlayer and kTheFog.
    std::map<Identity, Entry> singleEntries;
    /// The file is more than an export's result. An export into it then leaves its zones, and its player, sprites and
    /// properties where the level has none to put in their place. Its layers are left in any case.
    bool isHandMade = false;
    /// Set by readMap(), unless the reader finds the file to be in a sister format.
    const Format* format = nullptr;
    /// Set by keepFormerEntries(), in case an undo or a paste brings a thing back. The latest version is first.
    std::vector<FormerVersion> formerVersions;
    Shared<std::map<Identity, std::string>> formerEntries;
    /// In a format that converts images: those that the file has named, and that go back into it as they were.
    Shared<std::set<Surface>> formerImages;
    /// In a format that is typed in: the text before our saves changed it, for the spelling of what an undo brings
    /// back.
    QByteArray authoredText;

    std::string_view formerEntryOf(Identity identity) const
    {
        const auto found = formerEntries->find(identity);
        return found == formerEntries->end() ? std::string_view() : found->second;
    }
};

/// Where one of a level's sprites or zones stands in the file that is edited.
struct Tie {
    /// Which of the file's it is. No two share a place.
    std::optional<int> place;
    /// Where it has no place: the entry that it had before it left the file, or that of the thing it is a copy of.
    std::string_view formerText;
};

/// The text that a writer edits: the target as it is now or, for a new copy, the level's own file.
struct Basis {
    /// Where its relative links start from, which for a copy is not the target.
    QString path;
    QByteArray bytes;
    /// With its binding. Tiles, types, sprites and zones have the identities of those in the level that they match.
    const Reading& reading;
    /// By the sprites and zones of the level that is written.
    std::vector<Tie> sprites;
    std::vector<Tie> zones;
    /// The level was read from it. Otherwise this is an export into another file.
    bool isOwn = false;
    /// The level as it was opened or last saved, whose order of things the file may not show. Null in an export.
    const Level* earlier = nullptr;
};

enum class WritePurpose : std::uint8_t {
    /// The user's work must reach the disk, so a map's own file is written however invalid it is, with no Error note.
    Save,
    /// The result is for a game, and is judged by its rules.
    Export,
};

/// For games that load either.
enum class ImageType : std::uint8_t { AsTheGameHas, Xpm, Png };

struct WriteOptions {
    /// Which of several maps in a file that is written into.
    QString map;
    bool replaceImages = false;
    WritePurpose purpose = WritePurpose::Save;
    ImageType imageType = ImageType::AsTheGameHas;
    /// For formats that can hold the textures' pixels.
    bool withTexels = false;
    /// For formats that can hold the computed light.
    bool withLight = false;
    /// A target that exists is written anew, and not edited.
    bool replacesFile = false;
    /// Where `map` is one layer of a map that the user made, only that layer, the size and the player change.
    bool changesOnlyThatLayer = false;
};

struct WriteRequest {
    const Level& level;
    /// Absolute.
    QString path;
    /// Null for a new file.
    const Basis* basis;
    /// Every other file is read through this. The save is off if one of them changes before it is made.
    FileSet& files;
    TextureLibrary& textures;
    WriteOptions options;
};

enum class Part : std::uint8_t { Grid, Layers, Player, Sprites, Textures };

/// A surface whose pixels are written into another file.
struct CopiedPicture {
    Surface source;
    /// Absolute.
    QString path;
};

/// What a writer would put on disk. It lists no losses: those are found by reading this back.
struct Written {
    OutputFile map;
    /// Images, and the other files that hold part of the level.
    std::vector<OutputFile> companions;
    /// A surface that reads back from one of these files counts as kept.
    std::vector<CopiedPicture> pictures;
    /// An Error is a result that the game would refuse. A Warning is a risk that reading back cannot show.
    Diagnostics notes;
    /// Why a part could not be rewritten. It is added to the loss, if there turns out to be one.
    std::map<Part, QString> reasons;
    /// The level's cell that is the file's first, where the format drops void edges.
    Cell firstCell;
    /// Source code for the user to put in by hand, where it could not be rewritten safely.
    QString toPaste;
    /// What a reader must be told to read the result as it is meant, beyond the basis's binding.
    Binding binding;
    /// The level as it is written, where the writer had to turn the user's own keys into properties, or to round a
    /// start.
    std::optional<Level> amended;
};

/// From 1; 0 where there is none.
struct TextPlace {
    int line = 0;
    int column = 0;
};

using CellLocator = std::function<TextPlace(Cell)>;

using TextChange = std::function<QByteArray(const QByteArray&)>;

struct TextFix {
    QString title;
    TextChange change;
};

/// A key above a map's grid. The level holds its picture or colour; any other value is only in the text.
struct HeaderLine {
    QString key;
    QString value;
    std::function<TextChange(const QString& value)> change;
    /// For a side of the walls: the words by which an image's name may ask for it.
    std::string_view wallWords;
    /// Set where it holds a colour: how the file would spell one.
    std::function<QString(Colour)> spellColour;
    std::function<Surface(const Level&)> surface;
    std::function<void(Level&, const Surface&)> setSurface;
};

struct Format {
    QString name;
    QString title;
    /// In lower case, without the dot; the first is the one to suggest.
    QStringList extensions;
    /// Whether a file's content looks like this format. Of sisters, only the first need say.
    bool (*recognises)(const QByteArray& bytes) = nullptr;
    Result<Reading> (*read)(const ReadRequest& request) = nullptr;
    /// Touches no file. Formats with the same `read` are sisters, and each edits the others' files.
    Result<Written> (*write)(const WriteRequest& request) = nullptr;
    /// A file with its extension is never read as a format that lacks that extension.
    bool trustsExtension = false;
    /// Optional: where each cell of a file stands in its text. The result may be empty.
    CellLocator (*locator)(const ReadRequest& request) = nullptr;
    /// Optional: what the user might take for the map, in a file where `read` finds none. Each is a Binding::map.
    std::vector<Choice> (*candidates)(const ReadRequest& request) = nullptr;
    /// Optional: what the game's own parser would hold against a file, even one that `read` refuses.
    Diagnostics (*check)(const ReadRequest& request) = nullptr;
    /// Optional, for a format whose text the user may type in: its keys, and a fix for what `check` finds.
    std::vector<HeaderLine> (*header)(const QByteArray& bytes, const Binding& binding) = nullptr;
    std::optional<TextFix> (*fix)(const Diagnostic& problem) = nullptr;
    /// Optional: a sentence on what a save makes of an image from elsewhere.
    QString (*fateOfImages)(const ReadRequest& request) = nullptr;
    /// Optional: maps made from this one, which the game's own parser must refuse or accept. Touches no file.
    Result<ParserSuite> (*parserTests)(const ReadRequest& request, const SuiteFolders& folders) = nullptr;

    /// The games that load it as it is. A game's own format is the first that names it.
    QStringList games;
    /// Optional: where a game's rules depend on the kind of file.
    GameRules (*adjustedRules)(GameRules rules, const Level& level) = nullptr;
    /// Its files hold a program's code too, so Save As edits one that exists and never replaces it.
    bool holdsCode = false;
    /// Which of WriteOptions it heeds.
    bool choosesImageType = false;
    bool holdsTexels = false;
    bool holdsLight = false;
    /// The player and the sprites are symbols in its grid, and a game may have symbols of its own.
    bool hasSymbols = false;
    /// Its writer takes a sister's file as the basis of a new one, and converts all of it.
    bool convertsSisters = false;
    /// A tile that has an image is that image, whatever its number.
    bool knowsTilesByPicture = false;
    /// Reading::maps are the layers of one map.
    bool mapsAreLayers = false;
    /// Its files take new layers, a cell's own properties and the way that a sprite faces, so the window offers those.
    bool holdsAnyLevel = false;
    /// Though it does not hold any level. The writers of the rest get each surface's first picture alone.
    bool holdsFrames = false;
    /// Though it does not hold any level.
    bool holdsSky = false;
};

std::span<const Format> formats();
const Format* findFormat(const QString& name);

/// Raywright's own, which holds any level.
const Format& ownFormat();
/// What to suggest for a game that loads no format of its own.
const Format& usualExportFormat();
/// The format that a game reads its maps in.
const Format& formatOfGame(const std::string& game);
/// The game whose rules a new file of that format is judged by.
std::string gameOfFormat(const Format& format);
/// Those of the level's game, for a map in that format.
GameRules rulesOf(const Level& level, const Format& format);

} // namespace raywright
