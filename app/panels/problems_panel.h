#pragma once

#include "editor/checks/live_checks.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QListWidget;
class QMenu;

namespace raywright {

/// The current level's problems in plain words, each with buttons to fix or ignore it. The rows are the
/// report's findings and then, on request, its ignored ones.
class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(LiveChecks& checks);

    /// Null while none is chosen.
    const Finding* chosen() const;
    /// Chooses the problem that many places on, going round at the ends.
    void step(int by);
    /// The chosen problem, or else the first that has a mend; -1 where there is nothing to mend.
    int nextToMend() const;

Q_SIGNALS:
    /// By the user, perhaps again.
    void picked(const raywright::Finding& finding);
    /// The rows are new, and the chosen one may have gone.
    void relisted();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    int rowCount() const;
    /// Null where there is no such row.
    const Finding* findingAt(int row) const;
    void fillIgnoreMenu(QMenu& menu, int row);
    void bringBack(int row);
    void takeReport();
    void pick(int index);
    void fillRows();

    LiveChecks& m_checks;
    QListWidget* m_list;
    QLabel* m_note;
    QCheckBox* m_showsIgnored;
    int m_chosen = -1;
    /// What tells the chosen problem from the others in the next report.
    QString m_chosenKey;
};

} // namespace raywright
