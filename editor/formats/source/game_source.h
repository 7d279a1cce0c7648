#pragma once

#include "editor/files/file_set.h"
#include "editor/formats/source/cell_meanings.h"
#include "editor/formats/source/image_names.h"
#include "editor/formats/source/layer_meanings.h"
#include "editor/formats/source/other_arrays.h"
#include "editor/formats/source/player_start.h"
#include "editor/formats/source/shared_bytes.h"
#include "editor/formats/source/sprite_table.h"
#include "editor/syntax/source/source_file.h"

namespace raywright::source {

/// The file beside the map's in which a game keeps the rest of its level.
struct Neighbour {
    QString path;
    Document document;
};

/// All that a game's code says about a level.
struct GameSource {
    /// Absolute.
    QString path;
    SourceFile file;
    Binding binding;
    /// The cells of a map that has several in a byte.
    std::optional<MapArray> unpacked;
    Packing packing;
    Markers markers;
    OtherArrays others;
    /// By its layers.
    std::vector<LayerMeaning> meanings;
    /// The code asks whether a cell is floor, so the array is surely a map.
    bool testsFloor = false;
    /// The code keeps from reading past the map's edge.
    bool checksBounds = false;
    std::optional<Neighbour> neighbour;
    AxisOrder order = AxisOrder::XAcross;
    /// These are in scene().
    std::optional<PlayerStart> player;
    std::optional<SpriteTable> sprites;
    ImageNames images;
    bool isTextured = true;

    Dialect dialect() const { return dialectOf(file.map.layout); }
    const MapArray& walls() const { return unpacked ? *unpacked : file.map; }
    const Document& scene() const { return neighbour ? neighbour->document : file.document; }
};

/// Reads the bytes as if they were at the path, and looks beside it for what they lack.
Result<GameSource> readGameSource(const QByteArray& bytes, const QString& path, const Binding& known, FileSet& files);

} // namespace raywright::source
