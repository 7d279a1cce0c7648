#pragma once

#include "editor/files/diagnostic.h"
#include "editor/files/file_io.h"
#include "engine/level/level.h"

#include <QByteArray>
#include <QStringList>

#include <functional>
#include <map>
#include <optional>
#include <span>

namespace raywright {

class TextureLibrary;

/// What one of a bonus game's own symbols stands for.
enum class SymbolMeaning : std::uint8_t { Wall, Door, Floor, Sprite };

struct SymbolDefinition {
    SymbolMeaning meaning = SymbolMeaning::Wall;
    /// Where it is not set, the reader looks for one among the file's keys.
    Surface texture;

    bool operator==(const SymbolDefinition&) const = default;
};

/// What the user knows about a map and its file cannot say.
struct ReadOptions {
    /// Empty to go by the file.
    QString game;
    /// Which of several maps or layers; empty for the likeliest.
    QString map;
    std::map<char32_t, SymbolDefinition> symbols;

    bool operator==(const ReadOptions&) const = default;
};

/// What would read a file of this level as the user has it: its game, its map, and the symbols that are not guesses.
ReadOptions readOptionsOf(const Level& level);

struct ReadRequest {
    QByteArray bytes;
    /// Absolute.
    QString path;
    ReadOptions options;
};

struct Loaded {
    Level level;
    /// What the user should know about how the file was read.
    Diagnostics notes;
    /// Every map or layer in the file, where it has several.
    QStringList maps;
    /// Other files that hold part of the level, as they are now.
    std::vector<OutputFile> neighbours;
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
    /// Which of several maps in a source file that is written into.
    QString map;
    bool replaceImages = false;
    WritePurpose purpose = WritePurpose::Save;
    ImageType imageType = ImageType::AsTheGameHas;
    /// For formats that can hold the textures' pixels.
    bool withTexels = false;
};

struct WriteRequest {
    const Level& level;
    /// Absolute.
    QString path;
    /// What the file holds now.
    std::optional<QByteArray> existing;
    TextureLibrary& textures;
    WriteOptions options;
};

/// What a save or export would put on disk.
struct Written {
    OutputFile map;
    /// Images and the like that the map points at.
    std::vector<OutputFile> companions;
    /// A Warning is something that the format cannot hold. An Error is a result that the game would refuse, or would
    /// show with another layout.
    Diagnostics notes;
    /// The level's cell that is the file's first, where the format drops void edges.
    Cell firstCell;
    /// Source code for the user to put in by hand, where it could not be rewritten safely; a Warning says why.
    QString toPaste;
    /// As Loaded's, once this is written. Those that change are among the companions too.
    std::vector<OutputFile> neighbours;
};

/// From 1; 0 where there is none.
struct TextPlace {
    int line = 0;
    int column = 0;
};

using CellLocator = std::function<TextPlace(Cell)>;

struct Format {
    QString name;
    QString title;
    /// In lower case, without the dot; the first is the one to suggest.
    QStringList extensions;
    /// Whether a file's content looks like this format.
    bool (*recognises)(const QByteArray& bytes) = nullptr;
    /// Optional, where recognising takes as long as reading: such a file with its extension is read straight away.
    bool (*isWorthReading)(const QByteArray& bytes) = nullptr;
    /// readMap() fills in the level's origin, apart from its `map`, and its `format` where that depends on the map.
    Result<Loaded> (*read)(const ReadRequest& request) = nullptr;
    /// Touches no file.
    Result<Written> (*write)(const WriteRequest& request) = nullptr;
    /// A file with its extension is never read as a format that lacks that extension.
    bool trustsExtension = false;
    /// Optional: where each cell of a file stands in its text. The result may be empty.
    CellLocator (*locator)(const ReadRequest& request) = nullptr;
    /// Optional: what the game's own parser would hold against a file, even one that `read` refuses.
    Diagnostics (*check)(const ReadRequest& request) = nullptr;
};

std::span<const Format> formats();
const Format* findFormat(const QString& name);

} // namespace raywright
