#include "editor/project/feature_losses.h"

#include "editor/formats/common/notes.h"
#include "editor/project/feature_names.h"
#include "editor/project/sameness.h"
#include "editor/syntax/text.h"
#include "engine/checks/used_features.h"
#include "engine/games/game.h"
#include "engine/level/limits.h"
#include "engine/level/palette.h"

#include <QFileInfo>
#include <QObject>

#include <algorithm>
#include <cmath>

namespace raywright {

FeatureLosses::FeatureLosses(const ReadBack& back) : m_back(back), m_used(featuresInUse(back.level))
{
    m_lost.light = std::abs(back.level.ambient - back.read.ambient) > 1e-3;
}

void FeatureLosses::compare(const Surface& meant, const Surface& read)
{
    if (meant.isStill())
        return;
    const auto keeps = [&](const Surface& a, const Surface& b) { return isSameSurface(a, b, m_back.written.pictures); };
    const std::vector<Surface> views = viewsOf(meant);
    const std::vector<Surface> readViews = viewsOf(read);
    if (views.size() > 1 && !std::ranges::equal(views, readViews, keeps))
        m_lost.views = true;
    for (std::size_t i = 0; i < views.size(); ++i) {
        if (views[i].laterFrames.empty())
            continue;
        if (i >= readViews.size() || !std::ranges::equal(views[i].laterFrames, readViews[i].laterFrames, keeps))
            m_lost.animation = true;
        // Some files hold whole milliseconds for each frame.
        else if (std::abs(views[i].fps - readViews[i].fps) > 0.03 * views[i].fps)
            m_losesSpeed = true;
    }
}

void FeatureLosses::compare(const Tile& meant, const Tile& read)
{
    if (!meant.isWallOrDoor())
        return;
    // Beside a higher ceiling, a wall with no height is taller than one of 1.
    constexpr double kNoHeight = -2 * kMaxHeight;
    const double usual = layerOfRole(m_back.level, kHeightRoles[std::size_t(Plane::Ceiling)]) ? kNoHeight : 1;
    m_lost.heights |= std::abs(meant.height.value_or(usual) - read.height.value_or(usual)) > 1e-3;
    m_lost.thinWalls |= meant.kind == TileKind::Wall && meant.shape != read.shape;
    m_lost.seeThrough |= meant.isTransparent != read.isTransparent;
}

Diagnostics FeatureLosses::losses() const
{
    if (m_used == Features{})
        return {};
    const Features held = featuresInUse(m_back.read);
    const Game ours = gameOf(m_back.level);
    const Game theirs = m_back.read.game == m_back.level.game ? ours : gameOf(m_back.read);
    // An export is for the game to draw. A save, or our own format, only stores the level.
    const bool isForGame = m_back.purpose == WritePurpose::Export
                           && !ownFormat().extensions.contains(QFileInfo(m_back.written.map.path).suffix());
    Diagnostics losses;
    for (const auto& [flag, key, words] : kFeatureNames) {
        const QString code = QString("lost-") + key;
        if (!(m_used.*flag))
            continue;
        if (m_lost.*flag || !(held.*flag))
            losses.push_back(loss(code, tr("the file does not keep %1").arg(QObject::tr(words))));
        else if ((isForGame || ours.draws.*flag) && !(theirs.draws.*flag))
            losses.push_back(loss(code, tr("%1 does not draw %2").arg(stringOf(theirs.title), QObject::tr(words))));
    }
    if (m_losesSpeed && !m_lost.animation)
        losses.push_back(loss("lost-fps", tr("the file does not keep the speed of animations")));
    return losses;
}

} // namespace raywright
