#pragma once

#include "app/parser_tests/parser_run.h"

#include <QPointer>
#include <QWidget>

class QCheckBox;
class QLabel;
class QPlainTextEdit;
class QProgressBar;
class QSpinBox;
class QTreeWidget;
class QTreeWidgetItem;

namespace raywright {

/// The results of a run of parser tests as they come, failures first, beside what the game printed for the chosen one.
class ParserPanel : public QWidget {
    Q_OBJECT

public:
    explicit ParserPanel(const QList<QAction*>& actions);

    /// With what the user has chosen in the panel.
    TrialOptions optionsFor(const QString& command) const;
    /// Empties the table, for work that comes before a run.
    void showState(const QString& state, const QString& details = {});
    void follow(ParserRun& run);

Q_SIGNALS:
    void opened(const raywright::ParserCase& test);

private:
    QLayout* barOf(const QList<QAction*>& actions);
    void addLastResult();
    void showEnd();
    void showDetails();
    const CaseResult* resultOf(const QTreeWidgetItem* item) const;

    QPointer<ParserRun> m_run;
    QLabel* m_state;
    QProgressBar* m_progress;
    QSpinBox* m_limit;
    QCheckBox* m_valgrind;
    QTreeWidget* m_table;
    QPlainTextEdit* m_details;
};

} // namespace raywright
