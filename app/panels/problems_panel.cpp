#include "app/panels/problems_panel.h"

#include "app/widgets/controls.h"
#include "app/widgets/icons.h"
#include "app/widgets/theme.h"

#include <QBoxLayout>
#include <QEvent>
#include <QListWidget>
#include <QPushButton>
#include <QRegularExpression>

namespace raywright {
namespace {

QString placeText(const Finding& finding)
{
    if (!finding.cells.empty())
        return QString("%1, %2").arg(finding.cells.front().x).arg(finding.cells.front().y);
    return finding.line > 0 ? ProblemsPanel::tr("line %1").arg(finding.line) : QString();
}

QString problemKey(const Finding& finding)
{
    return finding.message + placeText(finding);
}

class ProblemRow : public QWidget {
public:
    explicit ProblemRow(const std::function<void()>& mend)
    {
        m_message->setWordWrap(true);
        m_place->setForegroundRole(QPalette::PlaceholderText);
        m_mend->setIcon(icon("mend"));
        m_mend->setFocusPolicy(Qt::TabFocus);
        connect(m_mend, &QPushButton::clicked, this, mend);
        auto* grid = new QGridLayout(this);
        grid->setContentsMargins(6, 5, 6, 5);
        grid->setHorizontalSpacing(6);
        grid->setVerticalSpacing(2);
        grid->setColumnStretch(1, 1);
        grid->addWidget(m_icon, 0, 0, Qt::AlignTop);
        grid->addWidget(m_message, 0, 1, 1, 2);
        grid->addWidget(m_place, 1, 1);
        grid->addWidget(m_mend, 1, 2);
    }

    void describe(const Finding& finding)
    {
        m_icon->setPixmap(iconOf(finding.severity).pixmap(QSize(16, 16), devicePixelRatio()));
        // A path may be wider than the panel, so a long word gets places to break.
        static const QRegularExpression longWord(R"(([^\s/]{20})(?=[^\s/]{4}))");
        m_message->setText(sentenceOf({.message = finding.message}).replace(longWord, "\\1\u200b"));
        m_place->setText(placeText(finding));
        m_place->setVisible(!m_place->text().isEmpty());
        m_mend->setText(finding.mendTitle);
        m_mend->setVisible(bool(finding.mend));
        setToolTip(finding.code);
    }

private:
    QLabel* m_icon = plainLabel();
    QLabel* m_message = plainLabel();
    QLabel* m_place = plainLabel();
    QPushButton* m_mend = new QPushButton;
};

} // namespace

ProblemsPanel::ProblemsPanel(LiveChecks& checks) : m_checks(checks), m_list(new QListWidget), m_note(noteLabel())
{
    m_list->setAccessibleName(tr("Problems"));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setFocusPolicy(Qt::TabFocus);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setStyleSheet(
        QString("QListView::item { border-bottom: 1px solid %1; } QListView::item:selected { background: %2; }")
            .arg(withAlpha(Qt::gray, 60).name(QColor::HexArgb),
                 withAlpha(colours::kSelection, 55).name(QColor::HexArgb)));
    m_list->viewport()->installEventFilter(this);
    m_note->setAlignment(Qt::AlignCenter);
    m_note->setMargin(12);
    tightColumn(this)->addWidget(m_list);
    layout()->addWidget(m_note);

    connect(m_list, &QListWidget::pressed, this, [this](const QModelIndex& index) { pick(index.row()); });
    connect(m_list, &QListWidget::activated, this, [this](const QModelIndex& index) { pick(index.row()); });
    connect(m_list, &QListWidget::itemSelectionChanged, this, [this] { pick(m_list->currentRow()); });
    connect(&checks, &LiveChecks::reported, this, &ProblemsPanel::takeReport);
    connect(&checks, &LiveChecks::postponed, m_list, [this] { m_list->setEnabled(false); });
    takeReport();
}

const Finding* ProblemsPanel::chosen() const
{
    const Findings& findings = m_checks.report().findings;
    return m_chosen >= 0 && m_chosen < std::ssize(findings) ? &findings[m_chosen] : nullptr;
}

void ProblemsPanel::step(int by)
{
    if (const int count = int(m_checks.report().findings.size()); count > 0)
        pick(((m_chosen < 0 && by < 0 ? 0 : m_chosen) + by + count) % count);
}

int ProblemsPanel::nextToMend() const
{
    if (const Finding* finding = chosen())
        return finding->mend ? m_chosen : -1;
    const Findings& findings = m_checks.report().findings;
    const auto first = std::ranges::find_if(findings, [](const Finding& finding) { return bool(finding.mend); });
    return first == findings.end() ? -1 : int(first - findings.begin());
}

bool ProblemsPanel::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::Show)
        QMetaObject::invokeMethod(this, &ProblemsPanel::fillRows, Qt::QueuedConnection);
    return false;
}

void ProblemsPanel::takeReport()
{
    const Findings& findings = m_checks.report().findings;
    const auto same = std::ranges::find(findings, m_chosenKey, problemKey);
    m_chosen = same == findings.end() ? -1 : int(same - findings.begin());
    if (m_chosen < 0)
        m_chosenKey.clear();
    m_note->setText(m_checks.hasReport() ? tr("No problems. The level is checked by its game’s rules as you edit.")
                                         : tr("Checking…"));
    m_note->setVisible(findings.empty());
    m_list->setVisible(!findings.empty());
    m_list->setEnabled(true);
    fillRows();
}

void ProblemsPanel::pick(int index)
{
    m_chosen = index;
    if (const Finding* finding = chosen()) {
        m_chosenKey = problemKey(*finding);
        const QSignalBlocker quiet(m_list);
        m_list->setCurrentRow(index);
        Q_EMIT picked(*finding);
    }
}

void ProblemsPanel::fillRows()
{
    if (!isVisible())
        return;
    const Findings& findings = m_checks.report().findings;
    const QSignalBlocker quiet(m_list);
    while (m_list->count() > std::ssize(findings))
        delete m_list->takeItem(m_list->count() - 1);
    for (int index = 0; index < std::ssize(findings); ++index) {
        if (index == m_list->count())
            m_list->setItemWidget(new QListWidgetItem(m_list), new ProblemRow([this, index] { m_checks.mend(index); }));
        QListWidgetItem* item = m_list->item(index);
        auto* row = static_cast<ProblemRow*>(m_list->itemWidget(item));
        row->describe(findings[index]);
        row->layout()->invalidate();
        item->setData(Qt::AccessibleTextRole, nameOf(findings[index].severity) + ": " + findings[index].message);
        item->setSizeHint({1, row->heightForWidth(m_list->viewport()->width()) + 1});
    }
    if (m_list->currentRow() != m_chosen)
        m_list->setCurrentRow(m_chosen);
}

} // namespace raywright
