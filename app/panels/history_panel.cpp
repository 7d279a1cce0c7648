#include "app/panels/history_panel.h"

#include "app/panels/step_summary.h"
#include "app/widgets/controls.h"
#include "app/widgets/icons.h"

#include <QAbstractListModel>
#include <QBoxLayout>
#include <QListView>

namespace raywright {
namespace {

/// The state before the first step, and then each step.
class HistoryModel : public QAbstractListModel {
public:
    HistoryModel(Workspace& workspace, QObject* parent) : QAbstractListModel(parent), m_workspace(workspace) {}

    void refresh()
    {
        beginResetModel();
        m_texts.clear();
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : history().count() + 1; }

    QVariant data(const QModelIndex& index, int role) const override
    {
        const int row = index.row();
        if (role == Qt::DecorationRole && history().savedIndex() == row)
            return icon("save");
        if (role == Qt::SizeHintRole)
            return QSize(0, QFontMetrics(QFont()).height() + 8);
        if (role == Qt::ToolTipRole && row > 0 && row <= history().count())
            return plainToolTip(textOf(row - 1));
        if (role != Qt::DisplayRole || row > history().count())
            return {};
        if (row > 0)
            return textOf(row - 1);
        return history().droppedCount() > 0 ? QObject::tr("The oldest state that is kept")
                                            : QObject::tr("As it was opened");
    }

private:
    const History& history() const { return m_workspace.current().history(); }

    const QString& textOf(int step) const
    {
        QString& text = m_texts[step];
        if (text.isEmpty()) {
            const QString summary = summaryOfStep(history().levelBefore(step), history().levelAfter(step));
            text = history().nameOf(step) + (summary.isEmpty() ? summary : " · " + summary);
        }
        return text;
    }

    Workspace& m_workspace;
    /// Of the steps that have been in view.
    mutable std::map<int, QString> m_texts;
};

} // namespace

QWidget* makeHistoryPanel(Workspace& workspace)
{
    auto* view = new QListView;
    auto* model = new HistoryModel(workspace, view);
    view->setModel(model);
    view->setAccessibleName(QObject::tr("History"));
    view->setFrameShape(QFrame::NoFrame);
    view->setFocusPolicy(Qt::TabFocus);
    view->setUniformItemSizes(true);
    view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view->setIconSize({16, 16});
    QLabel* note = noteLabel();
    note->setContentsMargins(8, 6, 8, 6);
    note->hide();
    auto* panel = new QWidget;
    tightColumn(panel)->addWidget(note);
    panel->layout()->addWidget(view);

    QObject::connect(&workspace, &Workspace::historyChanged, view, [=, &workspace] {
        const History& history = workspace.current().history();
        note->setText(QObject::tr("Older steps were dropped to keep the history under %1 MiB: %2 so far.")
                          .arg(kHistoryBytes >> 20)
                          .arg(history.droppedCount()));
        note->setVisible(history.droppedCount() > 0);
        model->refresh();
        view->setCurrentIndex(model->index(history.index()));
    });
    QObject::connect(view->selectionModel(), &QItemSelectionModel::currentChanged, view,
                     [&workspace](const QModelIndex& index) { workspace.current().goToStep(index.row()); });
    return panel;
}

} // namespace raywright
