#pragma once

#include "editor/checks/findings.h"
#include "editor/checks/ignore_keeper.h"
#include "editor/checks/latest_job.h"
#include "engine/level/cell_set.h"

#include <QTimer>

namespace raywright {

class Workspace;

/// Checks the current level in the background after each settled edit, and does nothing in between.
class LiveChecks : public QObject {
    Q_OBJECT

public:
    struct Report {
        Level level;
        /// Without those that the user ignores.
        Findings findings;
        Findings ignored;
        /// Those of `findings`.
        CellSet errorCells;
        CellSet warningCells;
    };

    LiveChecks(Workspace& workspace, QObject* parent);

    /// The last that finished for the current document.
    const Report& report() const { return *m_report; }
    /// Whether there is one yet.
    bool hasReport() const { return m_hasReport; }
    /// Whether it is of the level as it now is.
    bool isUpToDate() const { return m_isUpToDate; }

    /// As one undo step. Does nothing unless the report is up to date.
    void mend(int finding);

    /// For the current level. The cells of a report's findings lie in the frame of its level.
    Ignores ignores() const;
    void setIgnores(Ignores ignores);

Q_SIGNALS:
    void reported();
    /// The level has changed, and is so large that its report waits for a pause in the editing.
    void postponed();

private:
    void forget();
    void noteEdit();
    void postpone();
    void check();

    Workspace& m_workspace;
    IgnoreKeeper m_ignores;
    Shared<Report> m_report;
    /// The text of the files has problems of its own.
    Shared<Snapshot> m_disk;
    bool m_hasReport = false;
    bool m_isUpToDate = false;
    QTimer m_pause;
    LatestJob m_job;
};

} // namespace raywright
