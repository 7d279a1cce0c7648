#include "editor/formats/tiled/layer_cells.h"

#include "editor/formats/common/numbered_tiles.h"
#include "engine/level/limits.h"

#include <QObject>
#include <QtEndian>

namespace raywright {
namespace {

using Encoding = LayerCells::Encoding;

/// The node with the encoding, the compression and the chunks.
const Node& dataHolderOf(const Node& layer)
{
    return layer.isXml() ? layer.at("data") : layer;
}

void readEncoding(LayerCells& cells, const Node& holder)
{
    constexpr std::array<std::string_view, 4> kCompressions{"", "zlib", "gzip", "zstd"};
    const std::string encoding = holder.textOf("encoding");
    if (encoding != "csv" && encoding != "base64" && !encoding.empty())
        throw Fault{holder.at("encoding").value, QObject::tr("the encoding must be csv or base64")};
    cells.encoding = encoding == "base64"                 ? Encoding::Base64
                     : encoding.empty() && holder.isXml() ? Encoding::Elements
                                                          : Encoding::Numbers;
    const auto* compression = std::ranges::find(kCompressions, holder.textOf("compression"));
    if (compression == kCompressions.end())
        throw Fault{holder.at("compression").value, QObject::tr("the compression must be zlib, gzip or zstd")};
    cells.compression = Compression(compression - kCompressions.begin());
}

bool hasMarkupInside(const Node& data)
{
    return data.isXml()
           && (data.value.find('<') != std::string_view::npos || data.value.find('&') != std::string_view::npos);
}

template <typename Number>
Gid checkedGid(Number number, std::string_view place)
{
    if (number < 0 || number > std::numeric_limits<Gid>::max())
        throw Fault{place, QObject::tr("a tile's number must be from 0 to %1").arg(std::numeric_limits<Gid>::max())};
    return Gid(number);
}

/// Stops one past the cells that the block should have.
void readNumbers(LayerCells::Block& block, std::size_t count)
{
    const Node& data = *block.data;
    const bool isInPlace = !hasMarkupInside(data);
    std::string_view text = isInPlace ? data.inside() : data.text();
    block.gids.reserve(std::min(count, text.size()));
    std::vector<Gid> row(block.area.width());
    for (std::size_t length = row.size(); length == row.size() && block.gids.size() < count;) {
        const char* const start = text.data();
        length = takeWholeNumbers(text, row.size(),
                                  [out = row.data()](std::size_t x, std::int64_t gid, std::string_view spelling) {
                                      out[x] = checkedGid(gid, spelling);
                                  });
        block.gids.insert(block.gids.end(), row.data(), row.data() + length);
        if (isInPlace)
            block.rows.emplace_back(start, text.data());
    }
    if (takeWholeNumber(text))
        block.gids.push_back(0);
}

std::vector<Gid> gidsOfBase64(const Node& data, Compression compression, std::size_t count)
{
    std::string_view text = data.isXml() && !hasMarkupInside(data) ? data.value : data.text();
    QByteArray digits;
    digits.reserve(std::ssize(text));
    while (!text.empty()) {
        const std::size_t length = leadingLength(text, [](char c) { return !isWhiteSpace(c); });
        digits.append(text.substr(0, length));
        text.remove_prefix(std::min(length + 1, text.size()));
    }
    const auto packed = QByteArray::fromBase64Encoding(std::move(digits), QByteArray::AbortOnBase64DecodingErrors);
    const auto bytes =
        packed ? decompressed(*packed, compression, qsizetype(count) * qsizetype(sizeof(Gid))) : std::nullopt;
    if (!bytes)
        throw Fault{
            data.value,
            QObject::tr("this data is damaged, or does not hold the %1 cells that its size calls for").arg(count)};
    std::vector<Gid> gids(count);
    qFromLittleEndian<Gid>(bytes->constData(), qsizetype(count), gids.data());
    return gids;
}

LayerCells::Block readBlock(const LayerCells& cells, const Node& data, Area area)
{
    LayerCells::Block block{&data, area};
    const std::size_t count = std::size_t(area.width()) * area.height();
    if (cells.encoding == Encoding::Base64)
        block.gids = gidsOfBase64(data, cells.compression, count);
    if (cells.encoding == Encoding::Numbers)
        readNumbers(block, count);
    for (const Node* tile :
         cells.encoding == Encoding::Elements ? itemsOf(data, kTileList) : std::vector<const Node*>())
        block.gids.push_back(checkedGid(tile->numberOf("gid"), tile->whole));
    if (block.gids.size() != count)
        throw Fault{data.value, QObject::tr("this data does not hold the %1 × %2 cells that its size calls for")
                                    .arg(area.width())
                                    .arg(area.height())};
    return block;
}

Size sizeOfPart(const Node& part, Size absent)
{
    const Size size{part.countOf("width", absent.width), part.countOf("height", absent.height)};
    requireSize(size.width, size.height, part.whole);
    return size;
}

Area filledAreaOf(const LayerCells::Block& block)
{
    Area filled;
    for (int y = 0; y < block.area.height(); ++y) {
        const auto row = std::span(block.gids).subspan(std::size_t(y) * block.area.width(), block.area.width());
        const auto isFilled = [](Gid gid) { return (gid & kGidMask) != 0; };
        const int left = int(std::ranges::find_if(row, isFilled) - row.begin());
        const int right = int(row.rend() - std::find_if(row.rbegin(), row.rend(), isFilled));
        if (left < right)
            filled = filled.united(Area::of(block.area.corner() + Cell{left, y}, {right - left, 1}));
    }
    return filled;
}

void readChunks(LayerCells& cells, const Node& holder)
{
    constexpr int kFarthest = 1 << 24;
    const std::vector<const Node*> chunks = itemsOf(holder, kChunkList);
    std::vector<Area> areas;
    std::int64_t total = 0;
    for (const Node* chunk : chunks) {
        const Cell corner{chunk->at("x").integer(-kFarthest, kFarthest), chunk->at("y").integer(-kFarthest, kFarthest)};
        areas.push_back(Area::of(corner, sizeOfPart(*chunk, {})));
        // Chunks hang over a level's edges, so they may have somewhat more cells than it can.
        if (total += std::int64_t(areas.back().width()) * areas.back().height(); total > kMaxCells + kMaxCells / 4)
            throw Fault{chunk->whole, QObject::tr("the layer has more than the limit of %1 cells").arg(kMaxCells)};
    }
    for (std::size_t i = 0; i < chunks.size(); ++i) {
        cells.blocks.push_back(readBlock(cells, holder.isXml() ? *chunks[i] : chunks[i]->at("data"), areas[i]));
        cells.area = cells.area.united(filledAreaOf(cells.blocks.back()));
    }
}

/// 1 for each cell of the area that a chunk holds. Throws a Fault where two hold the same.
Grid cellsHeldByChunks(const LayerCells& cells, Area area)
{
    Grid held(area.size());
    for (const LayerCells::Block& block : cells.blocks) {
        const Area part = block.area.intersected(area);
        std::vector<TileIndex> row(part.width());
        for (int y = part.top; y < part.bottom && !row.empty(); ++y) {
            held.readRow(Cell{part.left, y} - area.corner(), row);
            if (std::ranges::find(row, 1) != row.end())
                throw Fault{block.data->whole, QObject::tr("this chunk overlaps another")};
        }
        held.fill(Area::of(block.area.corner() - area.corner(), block.area.size()), 1);
    }
    return held;
}

/// That of the layer's own chunks, or single cells where those lie on no lattice and a new one might overlap them.
Size newChunkSize(const LayerCells& cells)
{
    const Size size = cells.blocks.empty() ? Size{16, 16} : cells.blocks[0].area.size();
    const auto isInLine = [&](const LayerCells::Block& block) {
        return block.area.size() == size && block.area.left % size.width == 0 && block.area.top % size.height == 0;
    };
    return std::ranges::all_of(cells.blocks, isInLine) ? size : Size{1, 1};
}

class CellWriter {
public:
    CellWriter(MarkupEditor& editor, const LayerCells& cells, const Grid& grid, const std::vector<Gid>& gidOfTile)
        : m_editor(editor), m_cells(cells), m_grid(grid), m_gidOfTile(gidOfTile),
          m_area(Area::of(cells.area.corner(), grid.size()))
    {
    }

    void writeBlock(const LayerCells::Block& block)
    {
        const Area area = m_cells.isChunked ? block.area : m_area;
        if (area == block.area && !block.rows.empty())
            return replaceNumbers(block);
        const std::vector<Gid> gids = gidsIn(area, &block);
        if (area == block.area && gids == block.gids)
            return;
        const Node& data = *block.data;
        if (m_cells.encoding == Encoding::Numbers && data.isXml())
            m_editor.tree().replace(data.value,
                                    withLineStarts('\n' + numberLines(gids, area) + '\n', lineEndingOf(data.value)));
        else
            m_editor.tree().replaceValue(data, spelled(gids, area));
    }

    void addMissingChunks()
    {
        const Grid held = cellsHeldByChunks(m_cells, m_area);
        const Size size = newChunkSize(m_cells);
        const auto chunkOf = [&](Cell cell) {
            return cellAt({double(cell.x) / size.width, double(cell.y) / size.height});
        };
        forEachCell(Area::between(chunkOf(m_area.corner()), chunkOf({m_area.right - 1, m_area.bottom - 1})),
                    [&](Cell chunk) {
                        const Area area = Area::of({chunk.x * size.width, chunk.y * size.height}, size);
                        bool isNeeded = false;
                        forEachCell(area.intersected(m_area), [&](Cell cell) {
                            isNeeded |= held.at(cell - m_area.corner()) == 0
                                        && m_gidOfTile[m_grid.at(cell - m_area.corner())] != 0;
                        });
                        if (isNeeded)
                            addChunk(area);
                    });
    }

private:
    void addChunk(Area area)
    {
        const Fields fields{{"x", area.left}, {"y", area.top}, {"width", area.width()}, {"height", area.height()}};
        const std::string data = spelled(gidsIn(area, nullptr), area);
        const std::string content = m_editor.isXml() ? data.substr(1, data.size() - 2) : jsonMember("data", data);
        m_editor.add(dataHolderOf(*m_cells.layer), kChunkList, m_editor.item(kChunkList, fields, {}, {content}));
    }

    std::vector<Gid> gidsIn(Area area, const LayerCells::Block* before) const
    {
        std::vector<Gid> gids(std::size_t(area.width()) * area.height());
        const Area inside = area.intersected(m_area);
        std::vector<TileIndex> row(inside.width());
        const auto placeIn = [](Area whole, Cell cell) {
            return std::size_t(cell.y - whole.top) * whole.width() + (cell.x - whole.left);
        };
        for (int y = inside.top; y < inside.bottom; ++y) {
            m_grid.readRow(Cell{inside.left, y} - m_area.corner(), row);
            std::ranges::transform(row, &gids[placeIn(area, {inside.left, y})],
                                   [&](TileIndex tile) { return m_gidOfTile[tile]; });
        }
        const Area both = before ? area.intersected(before->area) : Area{};
        for (int y = both.top; y < both.bottom && !both.isEmpty(); ++y) {
            const std::span wanted(&gids[placeIn(area, {both.left, y})], both.width());
            std::ranges::transform(
                wanted, std::span(&before->gids[placeIn(before->area, {both.left, y})], wanted.size()), wanted.begin(),
                [](Gid gid, Gid old) { return (old & kGidMask) == gid ? old : gid; });
        }
        return gids;
    }

    void replaceNumbers(const LayerCells::Block& block)
    {
        for (int y = 0; y < block.area.height(); ++y) {
            const std::vector<Gid> gids =
                gidsIn(Area::of(block.area.corner() + Cell{0, y}, {block.area.width(), 1}), &block);
            if (!std::equal(gids.begin(), gids.end(), &block.gids[y * gids.size()]))
                m_editor.tree().replace(block.rows[y], withNumbersReplaced(block.rows[y], gids));
        }
    }

    static std::string withNumbersReplaced(std::string_view text, const std::vector<Gid>& gids)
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

    static std::string numberLines(const std::vector<Gid>& gids, Area area)
    {
        std::string text;
        for (std::size_t first = 0; first < gids.size(); first += area.width())
            text.append(first > 0 ? ",\n" : "").append(commaSeparated(std::span(gids).subspan(first, area.width())));
        return text;
    }

    /// A JSON value, or an element's content between two line ends.
    std::string spelled(const std::vector<Gid>& gids, Area area) const
    {
        std::string text;
        if (m_cells.encoding == Encoding::Numbers) {
            text = numberLines(gids, area);
            return m_editor.isXml() ? '\n' + text + '\n' : jsonArray({text});
        }
        if (m_cells.encoding == Encoding::Elements) {
            for (const Gid gid : gids)
                text += gid == 0 ? "\n <tile/>" : "\n <tile gid=\"" + std::to_string(gid) + "\"/>";
            return text + '\n';
        }
        QByteArray bytes(qsizetype(gids.size() * sizeof(Gid)), Qt::Uninitialized);
        qToLittleEndian<Gid>(gids.data(), std::ssize(gids), bytes.data());
        text = compressed(bytes, m_cells.compression).toBase64().toStdString();
        return m_editor.isXml() ? "\n " + text + '\n' : '"' + text + '"';
    }

    MarkupEditor& m_editor;
    const LayerCells& m_cells;
    const Grid& m_grid;
    const std::vector<Gid>& m_gidOfTile;
    /// Where the grid lies in the map.
    Area m_area;
};

} // namespace

bool hasChunks(const Node& layer)
{
    return !itemsOf(dataHolderOf(layer), kChunkList).empty();
}

LayerCells readLayerCells(const Node& map, const Node& layer)
{
    const Node& holder = dataHolderOf(layer);
    const Node* infinite = map.find("infinite");
    LayerCells cells{.layer = &layer,
                     .isChunked =
                         (infinite && infinite->flag() && (layer.isXml() || !layer.find("data"))) || hasChunks(layer)};
    readEncoding(cells, holder);
    const Size mapSize{map.countOf("width"), map.countOf("height")};
    if (cells.isChunked) {
        readChunks(cells, holder);
        if (cells.area.isEmpty())
            cells.area = Area::of({}, sizeOfPart(map, {}));
        requireSize(cells.area.width(), cells.area.height(), layer.whole);
        cellsHeldByChunks(cells, cells.area);
    } else {
        sizeOfPart(map, {1, 1});
        cells.area = Area::of({}, sizeOfPart(layer, mapSize));
        cells.blocks.push_back(readBlock(cells, layer.at("data"), cells.area));
    }
    return cells;
}

void writeLayerCells(MarkupEditor& editor, const LayerCells& cells, const Grid& grid, const std::vector<Gid>& gidOfTile)
{
    CellWriter writer(editor, cells, grid, gidOfTile);
    for (const LayerCells::Block& block : cells.blocks)
        writer.writeBlock(block);
    if (cells.isChunked)
        writer.addMissingChunks();
}

} // namespace raywright
