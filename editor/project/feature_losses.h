#pragma once

#include "editor/project/losses.h"
#include "engine/level/features.h"

#include <QCoreApplication>

namespace raywright {

/// Collects what a level loses of its sky, heights and the like. Each is named once, and only if the level uses it.
class FeatureLosses {
    Q_DECLARE_TR_FUNCTIONS(FeatureLosses)

public:
    explicit FeatureLosses(const ReadBack& back);

    /// All but the first picture.
    void compare(const Surface& meant, const Surface& read);
    /// Its height and shape.
    void compare(const Tile& meant, const Tile& read);
    void lose(bool Features::*feature) { m_lost.*feature = true; }
    bool uses(bool Features::*feature) const { return m_used.*feature; }

    Diagnostics losses() const;

private:
    const ReadBack& m_back;
    Features m_used;
    Features m_lost;
    bool m_losesSpeed = false;
};

} // namespace raywright
