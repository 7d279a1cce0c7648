#include "editor/formats/tiled/cell_writer.h"

#include <QtEndian>

namespace raywright {
namespace {

using Block = LayerCells::Block;

/// The part of a block's row that lies in an area.
template <typename Gids>
auto rowOf(Gids& gids, Area whole, Area part, int y)
{
    return std::span(gids).subspan(std::size_t(y - whole.top) * whole.width() + (part.left - whole.left), part.width());
}

std::vector<Gid> gidsIn(Area area, const WantedCells& wanted, const Block& before)
{
    std::vector<Gid> gids(std::size_t(area.width()) * area.height());
    const Area inside = area.intersected(wanted.area());
    std::vector<TileIndex> row(inside.width());
    for (int y = inside.top; y < inside.bottom; ++y) {
        wanted.grid.readRow(Cell{inside.left, y} - wanted.oldArea.corner(), row);
        std::ranges::transform(row, rowOf(gids, area, inside, y).begin(),
                               [&](TileIndex index) { return wanted.gids[index]; });
    }
    const Area both = area.intersected(before.area);
    for (int y = both.top; y < both.bottom; ++y) {
        const std::span now = rowOf(gids, area, both, y);
        const std::span old = rowOf(before.gids, before.area, both, y);
        for (int x = 0; x < both.width(); ++x) {
            const Cell cell{both.left + x, y};
            // An empty cell may have flips too.
            if (now[x] == 0 && old[x] != 0
                && ((old[x] & kGidMask) == 0 || (!wanted.oldArea.contains(cell) && !inside.contains(cell))))
                now[x] = old[x];
        }
    }
    return gids;
}

std::string withNumbersReplaced(std::string_view text, const std::vector<Gid>& gids)
{
    std::string result;
    const char* done = text.data();
    std::string_view rest = text;
    for (const Gid gid : gids) {
        if (const auto number = takeWholeNumber(rest); number.value != gid) {
            result.append(done, number.spelling.begin()).append(std::to_string(gid));
            done = number.spelling.end();
        }
    }
    return result.append(done, text.end());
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

void writeBlock(MarkupEditor& editor, const LayerCells& cells, const Block& block, Area area, const WantedCells& wanted)
{
    if (area == block.area && !block.rows.empty()) {
        for (int y = area.top; y < area.bottom; ++y) {
            const std::vector<Gid> gids = gidsIn({area.left, y, area.right, y + 1}, wanted, block);
            if (const std::string_view row = block.rows[y - area.top];
                !std::ranges::equal(gids, rowOf(block.gids, area, area, y)))
                editor.tree().replace(row, withNumbersReplaced(row, gids));
        }
        return;
    }
    const Block changed{.area = area, .gids = gidsIn(area, wanted, block)};
    if (area == block.area && changed.gids == block.gids)
        return;
    const Node& data = *block.data;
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

std::vector<Block> missingChunks(const LayerCells& cells, const WantedCells& wanted)
{
    const Area level = wanted.area();
    const Grid held = cellsHeldByChunks(cells, level);
    const Size size = newChunkSize(cells);
    const auto chunkOf = [&](Cell cell) { return cellAt({double(cell.x) / size.width, double(cell.y) / size.height}); };
    std::vector<Block> chunks;
    forEachCell(Area::between(chunkOf(level.corner()), chunkOf({level.right - 1, level.bottom - 1})), [&](Cell chunk) {
        Block block{.area = Area::of({chunk.x * size.width, chunk.y * size.height}, size)};
        if (held.at(block.area.intersected(level).corner() - level.corner()) != 0)
            return;
        block.gids = gidsIn(block.area, wanted, {});
        if (!block.filledArea().isEmpty())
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
    Area old;
    for (const Block& block : cells.blocks) {
        writeBlock(editor, cells, block, block.area, wanted);
        old = old.united(block.area);
    }
    Area bounds = old;
    for (const Block& block : missingChunks(cells, wanted)) {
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
    writeBlock(editor, cells, block, area, wanted);
}

LayerCells newLayerCells(const LayerCells& like, const WantedCells& wanted)
{
    LayerCells cells{.encoding = like.encoding, .compression = like.compression, .isChunked = like.isChunked};
    if (cells.isChunked)
        cells.blocks = missingChunks(cells, wanted);
    else
        cells.blocks.push_back({.area = wanted.area(), .gids = gidsIn(wanted.area(), wanted, {})});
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
