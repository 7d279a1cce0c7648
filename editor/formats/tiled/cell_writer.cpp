#include "editor/formats/tiled/cell_writer.h"

#include <QtEndian>

#include <ranges>

namespace raywright {
namespace {

using Block = LayerCells::Block;

/// What a layer has and the level does not, by the cell that it goes to.
using StrayGids = std::map<Cell, Gid>;

/// The flip flags of an empty cell move with the level. Tiles outside it stay.
StrayGids straysOf(const LayerCells& cells, const WantedCells& wanted)
{
    const Cell corner = wanted.oldArea.corner();
    StrayGids strays;
    for (const Block& block : cells.blocks) {
        auto next = block.gids.begin();
        forEachCell(block.area, [&](Cell cell) {
            const Gid gid = *next++;
            if (gid != 0 && !wanted.oldArea.contains(cell))
                strays[cell] = gid;
            else if (gid != 0 && (gid & kGidMask) == 0)
                strays[cellAt(wanted.move(centreOf(cell - corner))) + corner] = gid;
        });
    }
    return strays;
}

Block wantedBlock(Area area, const WantedCells& wanted, const StrayGids& strays = {})
{
    Block block{.area = area, .gids = std::vector<Gid>(area.cellCount())};
    const auto gidAt = [&](Cell cell) {
        return block.gids.begin() + (cell.y - area.top) * area.width() + (cell.x - area.left);
    };
    const Area inside = area.intersected(wanted.area());
    std::vector<TileIndex> row(inside.width());
    for (Cell first = inside.corner(); first.y < inside.bottom; ++first.y) {
        wanted.grid.readRow(first - wanted.oldArea.corner(), row);
        std::ranges::transform(row, gidAt(first), [&](TileIndex index) { return wanted.gids[index]; });
    }
    for (const auto& [cell, gid] :
         std::ranges::subrange(strays.lower_bound(area.corner()), strays.lower_bound({area.right, area.top}))) {
        if (area.contains(cell) && *gidAt(cell) == 0)
            *gidAt(cell) = gid;
    }
    return block;
}

std::string withNumbersReplaced(std::string_view text, const std::vector<Gid>& gids)
{
    std::string result;
    const char* done = text.data();
    takeWholeNumbers(text, gids.size(), [&](std::size_t i, std::int64_t old, std::string_view spelling) {
        if (old != gids[i])
            result.append(std::exchange(done, spelling.end()), spelling.begin()).append(std::to_string(gids[i]));
    });
    return std::move(result.append(done, text.end()));
}

/// A JSON value, or an element's content without the line ends round it.
std::string dataOf(const MarkupEditor& editor, const LayerCells& cells, const Block& block)
{
    const std::span gids(block.gids);
    std::string text;
    if (cells.encoding == LayerCells::Encoding::Base64) {
        QByteArray bytes(qsizetype(gids.size_bytes()), Qt::Uninitialized);
        qToLittleEndian<Gid>(gids.data(), std::ssize(gids), bytes.data());
        text = compressed(bytes, cells.compression).toBase64().toStdString();
        return editor.isXml() ? ' ' + text : '"' + text + '"';
    }
    if (cells.encoding == LayerCells::Encoding::Elements && editor.isXml()) {
        for (const Gid gid : gids)
            text += gid == 0 ? "\n <tile/>" : "\n <tile gid=\"" + std::to_string(gid) + "\"/>";
        return text.substr(1);
    }
    for (std::size_t first = 0; first < gids.size(); first += block.area.width())
        text.append(first > 0 ? ",\n" : "").append(commaSeparated(gids.subspan(first, block.area.width())));
    return editor.isXml() ? text : jsonArray({text});
}

std::string chunkMarkup(const MarkupEditor& editor, const LayerCells& cells, const Block& block)
{
    const Area area = block.area;
    const std::string data = dataOf(editor, cells, block);
    return editor.item(kChunkList,
                       {{"x", area.left}, {"y", area.top}, {"width", area.width()}, {"height", area.height()}}, {},
                       {editor.isXml() ? data : jsonMember("data", data)});
}

/// As Tiled wrote JSON before version 1.9.
bool isOneLineOfRows(const Block& block)
{
    return block.area.height() > 1 && trimmed(block.data->inside()).find('\n') == std::string_view::npos;
}

std::string inOneLine(std::span<const Gid> gids, std::string_view like)
{
    const std::string_view gap = like.find(", ") == std::string_view::npos ? "," : ", ";
    std::string text;
    for (const Gid gid : gids)
        text.append(text.empty() ? "" : gap).append(std::to_string(gid));
    return text;
}

void writeBlock(MarkupEditor& editor, const LayerCells& cells, const Block& block, const Block& changed)
{
    const Node& data = *block.data;
    if (changed.area == block.area && changed.gids == block.gids)
        return;
    if (changed.area == block.area && cells.encoding == LayerCells::Encoding::Numbers && !hasMarkupInside(data))
        return editor.tree().replace(data.inside(), withNumbersReplaced(data.inside(), changed.gids));
    if (cells.encoding == LayerCells::Encoding::Numbers && !hasMarkupInside(data) && isOneLineOfRows(block))
        return editor.tree().replace(trimmed(data.inside()), inOneLine(changed.gids, data.inside()));
    const std::string text = dataOf(editor, cells, changed);
    if (cells.encoding == LayerCells::Encoding::Numbers && data.isXml())
        editor.tree().replace(data.value, withLineStarts('\n' + text + '\n', lineEndingOf(data.value)));
    else
        editor.tree().replaceValue(data, data.isXml() ? '\n' + text + '\n' : text);
}

/// That of the layer's own chunks, or single cells where those lie on no lattice and a new one might overlap them.
Size newChunkSize(const LayerCells& cells)
{
    const Size size = cells.blocks.empty() ? Size{16, 16} : cells.blocks[0].area.size();
    const auto isInLine = [&](const Block& block) {
        return block.area.size() == size && block.area.left % size.width == 0 && block.area.top % size.height == 0;
    };
    return std::ranges::all_of(cells.blocks, isInLine) ? size : Size{1, 1};
}

std::vector<Block> missingChunks(const LayerCells& cells, const WantedCells& wanted, const StrayGids& strays = {})
{
    const Area level = wanted.area();
    const Grid held = cellsHeldByChunks(cells, level);
    const Size size = newChunkSize(cells);
    const auto chunkOf = [&](Cell cell) { return cellAt({double(cell.x) / size.width, double(cell.y) / size.height}); };
    std::vector<Block> chunks;
    forEachCell(Area::between(chunkOf(level.corner()), chunkOf({level.right - 1, level.bottom - 1})), [&](Cell chunk) {
        const Area area = Area::of({chunk.x * size.width, chunk.y * size.height}, size);
        if (held.at(area.intersected(level).corner() - level.corner()) != 0)
            return;
        if (Block block = wantedBlock(area, wanted, strays); std::ranges::max(block.gids) != 0)
            chunks.push_back(std::move(block));
    });
    return chunks;
}

void setBound(MarkupEditor& editor, const Node& layer, const char* key, int old, int value)
{
    if (value != old)
        editor.tree().set(layer, key, value);
}

void writeChunks(MarkupEditor& editor, const LayerCells& cells, const WantedCells& wanted)
{
    const Node& layer = *cells.layer;
    const StrayGids strays = straysOf(cells, wanted);
    Area old;
    for (const Block& block : cells.blocks) {
        writeBlock(editor, cells, block, wantedBlock(block.area, wanted, strays));
        old = old.united(block.area);
    }
    Area bounds = old;
    for (const Block& block : missingChunks(cells, wanted, strays)) {
        editor.add(dataHolderOf(layer), kChunkList, chunkMarkup(editor, cells, block));
        bounds = bounds.united(block.area);
    }
    if (!layer.find("startx"))
        return;
    setBound(editor, layer, "startx", old.left, bounds.left);
    setBound(editor, layer, "starty", old.top, bounds.top);
    setBound(editor, layer, "width", old.width(), bounds.width());
    setBound(editor, layer, "height", old.height(), bounds.height());
}

} // namespace

Area WantedCells::filledArea() const
{
    return wantedBlock(area(), *this).filledArea();
}

void writeLayerCells(MarkupEditor& editor, const LayerCells& cells, const WantedCells& wanted)
{
    if (cells.isChunked)
        return writeChunks(editor, cells, wanted);
    const Block& block = cells.blocks[0];
    const bool reachesOut = wanted.oldArea.united(block.area) != wanted.oldArea
                            && wanted.oldArea.united(block.filledArea()) != wanted.oldArea;
    const Area area = reachesOut ? wanted.area().united(block.area) : wanted.area();
    setBound(editor, *cells.layer, "width", block.area.width(), area.width());
    setBound(editor, *cells.layer, "height", block.area.height(), area.height());
    writeBlock(editor, cells, block, wantedBlock(area, wanted, straysOf(cells, wanted)));
}

LayerCells newLayerCells(const LayerCells& like, const WantedCells& wanted)
{
    LayerCells cells{.encoding = like.encoding, .compression = like.compression, .isChunked = like.isChunked};
    cells.blocks = cells.isChunked ? missingChunks(cells, wanted) : std::vector{wantedBlock(wanted.area(), wanted)};
    return cells;
}

Pieces markupOfCells(const MarkupEditor& editor, const LayerCells& cells)
{
    Fields fields;
    if (cells.encoding == LayerCells::Encoding::Base64)
        fields.emplace_back("encoding", "base64");
    else if (cells.encoding == LayerCells::Encoding::Numbers && editor.isXml())
        fields.emplace_back("encoding", "csv");
    if (cells.compression != Compression::None)
        fields.emplace_back("compression", std::string(kCompressionNames[std::size_t(cells.compression)]));
    Pieces data;
    for (const Block& block : cells.blocks)
        data.push_back(cells.isChunked ? chunkMarkup(editor, cells, block) : dataOf(editor, cells, block));
    if (editor.isXml())
        return {xmlElement("data", fields, data)};
    Pieces members;
    for (const auto& [key, value] : fields)
        members.push_back(jsonMember(key, jsonValue(value)));
    members.push_back(cells.isChunked ? editor.listed(kChunkList, data)[0] : jsonMember("data", data[0]));
    return members;
}

} // namespace raywright
