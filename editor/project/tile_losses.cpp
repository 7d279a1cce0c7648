#include "editor/formats/common/notes.h"
#include "editor/project/loss_report.h"
#include "editor/project/recognition.h"
#include "editor/syntax/text.h"

#include <QCoreApplication>

#include <algorithm>
#include <map>
#include <set>

namespace raywright {
namespace {

QString titleOf(const Tile& tile)
{
    return tile.name.empty() ? symbolInWords(tile.symbol) : stringOf(tile.name);
}

class CellLossFinder {
    Q_DECLARE_TR_FUNCTIONS(CellLossFinder)

public:
    explicit CellLossFinder(LossReport& report) : m_report(report) {}

    std::vector<CellPair> find()
    {
        compareCells();
        return std::move(m_usedTiles);
    }

private:
    void addCells(const QString& code, const QString& message, const std::set<CellPair>& pairs)
    {
        if (pairs.empty())
            return;
        auto [count, cells] = Overlay{m_level.grid, m_read.grid, m_back.written.firstCell}.find(
            [&](CellPair pair) { return pairs.contains(pair); });
        m_report.add(code, message.arg(counted(count, tr("cell"), tr("cells"))), std::move(cells), Part::Grid);
    }

    void compareCells()
    {
        // A writer that had to leave the grid alone has turned nothing into anything.
        const bool isLeft = m_back.written.reasons.contains(Part::Grid);
        std::map<TileIndex, int> readingsOf;
        for (const CellPair pair : m_back.cells)
            ++readingsOf[pair.first];
        std::set<CellPair> wrong;
        std::set<CellPair> filled;
        std::set<CellPair> doors;
        std::set<CellPair> merged;
        for (const CellPair pair : m_back.cells) {
            const Tile& meant = m_level.tile(pair.first);
            const Tile& read = m_read.tile(pair.second);
            const bool isOther = *meant.identity != *read.identity;
            if (meant.kind == TileKind::Void && read.kind != TileKind::Void)
                filled.insert(pair);
            else if (meant.kind == TileKind::Door && read.kind != TileKind::Door && read.kind != TileKind::Void
                     && !isLeft)
                doors.insert(pair);
            else if (meant.kind != read.kind)
                wrong.insert(pair);
            else if (meant.isWallOrDoor() && (isOther || isLeft) && meant.id != read.id)
                (isLeft || readingsOf[pair.first] > 1 ? wrong : merged).insert(pair);
            else
                m_usedTiles.push_back(pair);
        }
        addCells(kLostCells, tr("%1 would not be written as painted"), wrong);
        addCells("lost-void", tr("the file has no void, so %1 will be filled"), filled);
        addCells("lost-doors", tr("the file has no doors, so %1 will be floor or wall"), doors);
        addCells("merged-walls", tr("the file has fewer kinds of wall, so %1 will take another kind"), merged);

        const Area size = Area::of(m_back.written.firstCell, m_read.grid.size());
        if (size.intersected(m_level.grid.area()) == size)
            return;
        const bool isPadded = Overlay{m_read.grid, Grid(m_level.grid.size(), 1), Cell{} - size.corner()}
                                  .find([&](CellPair pair) {
                                      return pair.second == kVoid && m_read.tile(pair.first).kind != TileKind::Void;
                                  })
                                  .count
                              > 0;
        if (isPadded) {
            m_report.add(isLeft ? QString(kLostCells) : "padded",
                         tr("the map in the file will be %1 × %2").arg(size.width()).arg(size.height()), {},
                         Part::Grid);
        }
    }

    LossReport& m_report;
    const ReadBack& m_back = m_report.back;
    const Level& m_level = m_report.back.level;
    const Level& m_read = m_report.back.read;
    std::vector<CellPair> m_usedTiles;
};

class TileLossFinder {
    Q_DECLARE_TR_FUNCTIONS(TileLossFinder)

public:
    explicit TileLossFinder(LossReport& report) : m_report(report) {}

    void find(std::span<const CellPair> usedTiles)
    {
        for (const auto [first, second] : usedTiles)
            compareTile(m_level.tile(first), m_read.tile(second));
        const auto read = byIdentity(*m_read.tiles);
        std::set<TileIndex> used;
        std::ranges::transform(m_back.cells, std::inserter(used, used.end()), &CellPair::first);
        std::ranges::transform(usedTiles, std::inserter(used, used.end()), &CellPair::first);
        for (std::size_t i = 1; i < m_level.tiles->size(); ++i) {
            const Tile& meant = m_level.tile(i);
            const auto found = read.find(*meant.identity);
            if (found != read.end() && meant.symbol != found->second->symbol)
                m_report.labels.insert(tr("tile symbols"));
            if (!used.contains(TileIndex(i))
                && (found == read.end() || !m_report.keeps(meant.texture, found->second->texture)
                    || meant.properties.size() != found->second->properties.size()))
                m_report.noteUnused(meant, &Level::tiles, tr("tiles that no cell uses"));
        }
    }

private:
    void compareTile(const Tile& meant, const Tile& read)
    {
        for (const Face face : {Face::North, Face::South, Face::East, Face::West}) {
            if (meant.isWallOrDoor())
                m_report.compareTexture(meant.surfaceOf(face), read.surfaceOf(face), titleOf(meant));
        }
        m_report.features.compare(meant, read);
        // A wall shows its floor on its top, or round it where it is thin.
        const bool showsFloor = meant.isWalkable() || read.height || read.shape != WallShape::Block;
        for (const auto& [own, shown] : {std::pair(&meant.floor, &read.floor.orElse(m_read.floor)),
                                         std::pair(&meant.ceiling, &read.ceiling.orElse(m_read.ceiling))}) {
            if (showsFloor)
                m_report.features.compare(*own, *shown);
            if (showsFloor && !m_report.keeps(*own, *shown))
                m_report.floors.insert(titleOf(meant));
        }
        if (const bool usual = meant.kind == TileKind::Wall; meant.solid.value_or(usual) != read.solid.value_or(usual))
            m_report.solids.insert(titleOf(meant));
        m_report.compareProperties(meant.properties, read.properties);
        if (!meant.name.empty() && meant.name != read.name)
            m_report.labels.insert(tr("tile names"));
        if (meant.id != read.id)
            m_report.labels.insert(tr("tile numbers"));
    }

    LossReport& m_report;
    const ReadBack& m_back = m_report.back;
    const Level& m_level = m_report.back.level;
    const Level& m_read = m_report.back.read;
};

} // namespace

std::vector<CellPair> findCellLosses(LossReport& report)
{
    return CellLossFinder(report).find();
}

void findTileLosses(LossReport& report, std::span<const CellPair> usedTiles)
{
    TileLossFinder(report).find(usedTiles);
}

} // namespace raywright
