#pragma once

#include "engine/level/level.h"
#include "engine/render/ray_report.h"

#include <QTreeWidget>

namespace raywright {

/// All that one column shows, in words: from the top down, and then the see-through walls in front, nearest first.
class SpanList : public QTreeWidget {
    Q_OBJECT

public:
    SpanList();

    void showColumn(const Level& level, const RayReport& report);
};

} // namespace raywright
