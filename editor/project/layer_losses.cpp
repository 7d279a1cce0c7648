#include "editor/formats/common/notes.h"
#include "editor/formats/common/surface_text.h"
#include "editor/project/feature_names.h"
#include "editor/project/loss_report.h"
#include "editor/project/sameness.h"
#include "editor/syntax/text.h"
#include "engine/level/layer_pairing.h"
#include "engine/level/palette.h"
#include "engine/level/storeys.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>
#include <optional>

namespace raywright {
namespace {

class LayerLossFinder {
    Q_DECLARE_TR_FUNCTIONS(LayerLossFinder)

public:
    explicit LayerLossFinder(LossReport& report) : m_report(report) {}

    std::vector<CellPair> find()
    {
        compareLayers();
        return std::move(m_usedTiles);
    }

private:
    void compareLayers()
    {
        const Partners partners = pairLayers(m_level.layers, m_read.layers);
        for (std::size_t i = 0; i < partners.size(); ++i) {
            const Layer& meant = m_level.layers[i];
            const auto partner = partners[i];
            const auto feature = featureOfLayer(meant);
            const bool isDrawn = feature && m_report.features.uses(feature);
            if (isDrawn && (!partner || m_read.layers[*partner].role != meant.role))
                m_report.features.lose(feature);
            if (partner)
                compareLayer(withoutBareSurfaces(meant, m_folder), m_read.layers[*partner]);
            else if (feature && !isDrawn && m_back.purpose != WritePurpose::Save
                     && meant.cells == Grid(meant.cells.size()))
                m_report.labels.insert(tr("empty layers"));
            else if (!isDrawn)
                m_report.add("lost-layers", tr("the layer \"%1\" is dropped").arg(stringOf(meant.name)), {},
                             Part::Layers);
        }
        compareOrderOfStoreys(partners);
        for (std::size_t i = 0; i < m_read.layers.size() && m_back.isOwn && m_back.before; ++i) {
            const std::string& name = m_read.layers[i].name;
            if (std::ranges::count(partners, i) == 0 && findLayer(*m_back.before, name))
                m_report.add("kept-layers", tr("the layer \"%1\" cannot be removed from the file").arg(stringOf(name)));
        }
    }

    void compareOrderOfStoreys(const Partners& partners)
    {
        Partners ofStoreys;
        for (std::size_t i = 0; i < partners.size(); ++i) {
            if (m_level.layers[i].role == kStoreyRole && partners[i])
                ofStoreys.push_back(partners[i]);
        }
        if (!std::ranges::is_sorted(ofStoreys))
            m_report.features.lose(&Features::storeys);
    }

    /// Whether a cell holds what it should, apart from its picture. The empty cell is 0 in a grid of numbers.
    bool keepsValue(const Layer& meant, const Layer& read, CellPair pair) const
    {
        const auto valueOf = [](const Layer& layer, TileIndex index) {
            const LayerValue& value = (*layer.values)[index];
            return index == kVoid || value.isSameAs({}) ? std::int64_t{0} : value.value;
        };
        const PropertyValue value = valueOf(meant, pair.first);
        // Another game has numbers of its own for the same pictures.
        if (const Surface& surface = (*meant.values)[pair.first].surface; !std::holds_alternative<NullValue>(value)) {
            return isSameValue(value, valueOf(read, pair.second), m_folder)
                   || (!m_back.isOwn && surface.isSet()
                       && m_report.keeps(surface, (*read.values)[pair.second].surface));
        }
        // It is only a surface, for which a file may choose any number.
        return m_report.keeps((*meant.values)[pair.first].surface, (*read.values)[pair.second].surface)
               || (pair.second != kVoid && !m_back.written.reasons.contains(Part::Layers));
    }

    /// Whether a cell of heights, light or a storey is drawn the same. Nothing where only its value can tell.
    std::optional<bool> keepsShape(const Layer& meant, const Layer& read, CellPair pair)
    {
        if (meant.role != read.role || !featureOfLayer(meant))
            return std::nullopt;
        const LayerValue& value = (*meant.values)[pair.first];
        const LayerValue& found = (*read.values)[pair.second];
        if (const auto usual = usualNumberOf(meant, m_level)) {
            const auto a = pair.first == kVoid ? usual : value.number();
            const auto b = pair.second == kVoid ? usual : found.number();
            return a && b ? std::optional(std::abs(*a - *b) < 1e-6) : std::nullopt;
        }
        const CellPair tiles{tileOfStoreyValue(m_level, value.value), tileOfStoreyValue(m_read, found.value)};
        if (tiles.first == kVoid)
            return std::nullopt;
        const Tile& wall = m_level.tile(tiles.first);
        const Tile& readWall = m_read.tile(tiles.second);
        if (tiles.second == kVoid || (*wall.identity != *readWall.identity && wall.id != readWall.id))
            return false;
        m_usedTiles.push_back(tiles);
        return true;
    }

    void compareSurfaces(const Layer& meant, const Layer& read, CellPair pair)
    {
        const LayerValue& value = (*meant.values)[pair.first];
        const Surface shown = read.plane() == meant.plane() ? (*read.values)[pair.second].surface : Surface();
        if (std::holds_alternative<NullValue>(value.value) || !isStandIn(value.surface))
            m_report.compareTexture(value.surface, shown, tr("the layer \"%1\"").arg(stringOf(meant.name)));
        else if (!m_report.keeps(value.surface, shown))
            m_report.labels.insert(tr("the built-in textures of a layer's numbers"));
    }

    void compareLayer(const Layer& meant, const Layer& read)
    {
        auto [count, cells] = Overlay{meant.cells, read.cells, m_back.written.firstCell}.find([&](CellPair pair) {
            const auto isDrawnSame = keepsShape(meant, read, pair);
            const bool isKept = isDrawnSame ? *isDrawnSame : keepsValue(meant, read, pair);
            if (isKept && meant.plane() && pair.first != kVoid)
                compareSurfaces(meant, read, pair);
            return !isKept;
        });
        if (count > 0) {
            m_report.add("lost-layers",
                         tr("%1 of the layer \"%2\" would not be written")
                             .arg(counted(count, tr("cell"), tr("cells")), stringOf(meant.name)),
                         std::move(cells), Part::Layers);
        }
        m_report.compareProperties(meant.properties, read.properties);
        if (meant.name != read.name) {
            m_report.add(
                "lost-layer-name",
                tr("the layer \"%1\" keeps the name \"%2\" in the file").arg(stringOf(meant.name), stringOf(read.name)),
                {}, {}, m_report.editorSeverity());
        }
        if (meant.role != read.role)
            m_report.labels.insert(tr("the roles of layers"));
    }

    LossReport& m_report;
    const ReadBack& m_back = m_report.back;
    const Level& m_level = m_report.back.level;
    const Level& m_read = m_report.back.read;
    const QString& m_folder = m_report.folder;
    std::vector<CellPair> m_usedTiles;
};

} // namespace

std::vector<CellPair> findLayerLosses(LossReport& report)
{
    return LayerLossFinder(report).find();
}

} // namespace raywright
