#include "editor/formats/common/notes.h"
#include "editor/formats/source/array_layers.h"
#include "editor/formats/source/cell_values.h"
#include "editor/formats/source/packed_map.h"
#include "editor/formats/source/resizing.h"
#include "editor/syntax/source/array_writer.h"
#include "editor/syntax/text.h"
#include "engine/level/palette.h"

#include <QObject>

namespace raywright::source {
namespace {

int highestValueOf(const GameSource& source)
{
    return source.packing.cellsInByte() > 1 ? (1 << source.packing.bits) - 1
                                            : highestOfType(source.file.document.outline, source.file.map);
}

/// Puts the symbols of the player and the sprites on the floor that they stand on.
void addMarkers(ValueRows& rows, Rewrite& rewrite)
{
    const Markers& markers = rewrite.source.markers;
    const Level& level = rewrite.request.level;
    const auto put = [&](Vec2 position, char symbol, Part part) {
        const Cell cell = cellAt(position);
        if (level.tileAt(cell).isWalkable() && rows[cell.y][cell.x] == rewrite.source.file.map.floor)
            rows[cell.y][cell.x] = uchar(symbol);
        rewrite.leave(part, QObject::tr("this game has it as a symbol in the map, on a floor cell of its own"));
    };
    if (level.player && !markers.start.empty()) {
        put(level.player->position, markers.start.size() > 1 ? compassLetterOf(level.player->angle) : markers.start[0],
            Part::Player);
        if (level.player != rewrite.before.player)
            rewrite.relyOn({kStartSymbolsFact});
    }
    for (const Sprite& sprite : markers.sprites.empty() ? std::span<const Sprite>() : *level.sprites) {
        const SpriteType* type = findSpriteType(level, sprite.type);
        const bool isKnown =
            type && type->symbol < 0x80 && markers.sprites.find(char(type->symbol)) != std::string::npos;
        put(sprite.position, isKnown ? char(type->symbol) : markers.sprites[0], Part::Sprites);
    }
}

bool changesFloor(const MapArray& array, const ValueRows& rows)
{
    const auto isFloor = [&](int value) { return value == array.floor; };
    return !std::ranges::equal(array.values, rows, [&](const std::vector<int>& a, const std::vector<int>& b) {
        return std::ranges::equal(a, b, {}, isFloor, isFloor);
    });
}

/// With more of what its corner holds.
ValueRows paddedRows(ValueRows rows, Size size)
{
    const int fill = rows[0].empty() ? ' ' : rows[0][0];
    rows.resize(size.height);
    for (std::vector<int>& row : rows)
        row.resize(size.width, fill);
    return rows;
}

/// The arrays change together or not at all, as the game would otherwise read them out of step.
class ArrayEdits {
public:
    explicit ArrayEdits(const SourceFile& file) : m_file(file) {}

    /// False where it holds those values already.
    bool add(const MapArray& array, bool isInactive, const ValueRows& rows)
    {
        if (rows == array.values)
            return false;
        const Outline& outline = m_file.outlineOf(isInactive);
        const std::string& text = m_file.document.text;
        edits.push_back({array.inner, rewrittenArray({text, outline.code(), lineEndingOf(text)}, array, rows)});
        if (outline.hasConditionalIn(array.inner))
            unsafe = array.name;
        return true;
    }

    Edits edits;
    /// One that has `#if` between its rows.
    std::string unsafe;

private:
    const SourceFile& m_file;
};

void addLayers(ArrayEdits& arrays, Rewrite& rewrite, Size size)
{
    const std::vector<Layer> layers = layersForArrays(rewrite);
    for (std::size_t i = 0; i < layers.size(); ++i) {
        const auto& [array, isInactive] = rewrite.source.others.layers[i];
        const LayerRows written = rowsOfLayer(layers[i], rewrite.source.file.outlineOf(isInactive), array, size);
        if (!written.holdsAll && !rewrite.written.reasons.contains(Part::Layers))
            rewrite.leave(Part::Layers, QObject::tr("%1 cannot hold such a value").arg(stringOf(array.name)));
        if (arrays.add(written.respelled ? *written.respelled : array, isInactive, written.rows))
            rewrite.relyOn({kLayersFact});
    }
}

} // namespace

void rewriteMap(Rewrite& rewrite)
{
    const GameSource& source = rewrite.source;
    const MapArray& walls = source.walls();
    const Level& level = rewrite.request.level;
    const CellTarget target{.array = walls,
                            .wallIds = wallIdsOf(walls, source.markers),
                            .isOwn = rewrite.isOwn(),
                            .leastSize = safeSizeFor(rewrite),
                            .highest = highestValueOf(source),
                            .checksBounds = source.checksBounds,
                            .hasPlayer = source.player && level.player == rewrite.before.player};
    CellValues values = cellValuesOf(level, target, rewrite.request.options.purpose);
    rewrite.written.firstCell = values.firstCell;
    std::ranges::move(values.notes, std::back_inserter(rewrite.written.notes));
    addMarkers(values.rows, rewrite);
    if (source.binding.isUnsure(kFloorFact) && changesFloor(walls, values.rows))
        rewrite.relyOn({kFloorFact});

    const Size size = sizeOf(values.rows);
    if (walls.layout == Layout::Packed)
        values.rows = {packedMap(values.rows, source.file.map.values[0])};
    else if (source.unpacked)
        values.rows = source.packing.packed(values.rows);
    ArrayEdits arrays(source.file);
    if (arrays.add(source.file.map, source.file.isInactive, values.rows))
        rewrite.relyOn({kWidthFact, kPackingFact});
    addLayers(arrays, rewrite, size);
    if (size != walls.size) {
        const Resizing resizing = resizingOf(source, size);
        for (const auto& [other, wanted] : resizing.alternatives)
            arrays.add(other->array, other->isInactive, paddedRows(other->array.values, wanted));
        std::ranges::copy(resizing.edits, std::back_inserter(arrays.edits));
        noteResizing(rewrite, resizing, size, arrays.edits);
    }
    if (arrays.unsafe.empty()) {
        rewrite.mapEdits = std::move(arrays.edits);
        return;
    }
    const QString reason =
        QObject::tr("%1 has #if between its rows, so the map is left as it was; paste the new rows in by hand")
            .arg(stringOf(arrays.unsafe));
    rewrite.leave(Part::Grid, reason, editedLines(source.file.document.text, arrays.edits));
    rewrite.leave(Part::Layers, reason);
    if (!rewrite.isOwn() || rewrite.request.options.purpose == WritePurpose::Export)
        rewrite.written.notes.push_back(refusal("map-not-written", reason));
}

} // namespace raywright::source
