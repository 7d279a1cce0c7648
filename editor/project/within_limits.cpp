#include "editor/project/within_limits.h"

#include "editor/formats/common/notes.h"
#include "editor/syntax/text.h"
#include "engine/level/limits.h"
#include "engine/level/number_layers.h"
#include "engine/level/surface_edits.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <optional>

namespace raywright {
namespace {

class Limiter {
    Q_DECLARE_TR_FUNCTIONS(Limiter)

public:
    void limit(Level& level)
    {
        level = withSurfacesChanged(std::move(level), [&](Surface& surface) { limit(surface); });
        limit(level.ambient, 0, 1, QT_TR_NOOP("the ambient light"));
        for (Tile& tile : level.tiles.edit())
            limit(tile.height, -kMaxHeight, kMaxHeight, QT_TR_NOOP("a wall's height"));
        for (SpriteType& type : level.spriteTypes.edit())
            limitBody(type);
        for (Sprite& sprite : level.sprites.edit())
            limitBody(sprite);
        int storeys = 0;
        for (Layer& layer : level.layers) {
            if (planeOfHeights(layer.role))
                limitHeights(layer);
            if (layer.role == kStoreyRole && ++storeys > kMaxStoreys) {
                layer.role = Layer().role;
                m_messages.try_emplace("storeys",
                                       tr("there are more than %1 storeys, so those from \"%2\" up are read as data")
                                           .arg(kMaxStoreys)
                                           .arg(stringOf(layer.name)));
            }
        }
    }

    /// Only a damaged recovery copy has wrong lists: the readers refuse them.
    void limit(Surface& surface)
    {
        limit(surface.fps, 0, kMaxFps, QT_TR_NOOP("the speed of an animation"));
        surface.laterFrames.resize(std::min<std::size_t>(surface.laterFrames.size(), kMaxFrames - 1));
        for (Surface& frame : surface.laterFrames)
            frame = stillOf(std::move(frame));
        if (!surface.otherViews.empty())
            surface.otherViews.resize(kViewCount - 1, stillOf(surface));
        for (Surface& view : surface.otherViews) {
            view.otherViews.clear();
            limit(view);
        }
    }

    Diagnostics warnings() const
    {
        Diagnostics warnings;
        for (const auto& entry : m_messages)
            warnings.push_back(loss(kPastLimits, entry.second));
        return warnings;
    }

private:
    void limit(double& number, double least, double most, const char* what)
    {
        const double nearest = std::clamp(number, least, most);
        if (nearest != number && !m_messages.contains(what))
            m_messages[what] =
                tr("%1 is %2, which is past the limit, so it is read as %3").arg(tr(what)).arg(number).arg(nearest);
        number = nearest;
    }

    void limit(std::optional<double>& number, double least, double most, const char* what)
    {
        if (number)
            limit(*number, least, most, what);
    }

    void limitBody(auto& body)
    {
        constexpr double kAny = std::numeric_limits<double>::max();
        limit(body.width, 0, kAny, QT_TR_NOOP("a sprite's width"));
        limit(body.height, 0, kAny, QT_TR_NOOP("a sprite's height"));
        if (body.light)
            limit(body.light->radius, 0, kMaxLightRadius, QT_TR_NOOP("a light's radius"));
    }

    void limitHeights(Layer& layer)
    {
        for (LayerValue& value : layer.values.edit()) {
            if (double height = value.number().value_or(0); std::abs(height) > kMaxHeight) {
                limit(height, -kMaxHeight, kMaxHeight, QT_TR_NOOP("a height in a layer"));
                value.value = height;
            }
        }
    }

    /// The first of each kind.
    std::map<std::string_view, QString> m_messages;
};

} // namespace

Diagnostics keepWithinLimits(Level& level)
{
    Limiter limiter;
    limiter.limit(level);
    return limiter.warnings();
}

void keepWithinLimits(Surface& surface)
{
    Limiter().limit(surface);
}

} // namespace raywright
