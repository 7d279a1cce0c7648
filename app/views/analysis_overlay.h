#pragma once

#include "app/views/map_painter.h"
#include "editor/checks/latest_job.h"
#include "editor/document/workspace.h"
#include "engine/checks/analyses.h"

namespace raywright {

/// Colours the map by one analysis at a time. It is worked out in the background, and costs nothing while off.
class AnalysisOverlay : public QObject {
    Q_OBJECT

public:
    enum class Kind : std::uint8_t { Off, Reachable, Distance, Visible };

    AnalysisOverlay(Workspace& workspace, QObject* parent);

    Kind kind() const { return m_kind; }
    void setKind(Kind kind);

    void draw(MapPainter& map) const;

Q_SIGNALS:
    void changed();

private:
    void analyse();
    QColor colourAt(double share) const;
    QString caption() const;
    void drawTints(MapPainter& map, Area visible) const;
    void drawNumbers(MapPainter& map, Area visible) const;
    void drawCaption(MapPainter& map) const;

    Workspace& m_workspace;
    Kind m_kind = Kind::Off;
    /// Nothing until the first result.
    std::optional<Shared<CellValues>> m_values;
    LatestJob m_job;
};

} // namespace raywright
