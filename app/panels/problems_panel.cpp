#include "app/panels/problems_panel.h"

#include "app/widgets/controls.h"
#include "app/widgets/icons.h"
#include "app/widgets/theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QEvent>
#include <QListWidget>
#include <QMenu>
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
    enum class State : std::uint8_t { Shown, Ignored, KindIgnored };

    struct Commands {
        std::function<void()> mend;
        std::function<void(QMenu&)> fillIgnoreMenu;
        std::function<void()> bringBack;
    };

    explicit ProblemRow(const Commands& commands)
    {
        m_message->setWordWrap(true);
        m_place->setForegroundRole(QPalette::PlaceholderText);
        m_place->setContentsMargins(22, 0, 0, 0);
        m_mend->setIcon(icon("mend"));
        m_ignore->setMenu(liveMenu(m_ignore, commands.fillIgnoreMenu));
        connect(m_mend, &QPushButton::clicked, this, commands.mend);
        connect(m_bringBack, &QPushButton::clicked, this, commands.bringBack);
        auto* grid = new QGridLayout(this);
        grid->setContentsMargins(6, 5, 6, 5);
        grid->setHorizontalSpacing(6);
        grid->setVerticalSpacing(2);
        grid->setColumnStretch(1, 1);
        grid->addWidget(m_icon, 0, 0, Qt::AlignTop);
        grid->addWidget(m_message, 0, 1);
        m_buttons->setSpacing(4);
        m_buttons->addWidget(m_place, 1);
        for (QPushButton* button : {m_mend, m_ignore, m_bringBack}) {
            button->setFocusPolicy(Qt::TabFocus);
            m_buttons->addWidget(button, 0, Qt::AlignRight);
        }
        grid->addLayout(m_buttons, 1, 0, 1, 2);
    }

    void describe(const Finding& finding, State state)
    {
        const bool isShown = state == State::Shown;
        const QIcon sign =
            isShown ? iconOf(finding.severity) : icon("warning", palette().color(QPalette::PlaceholderText));
        m_icon->setPixmap(sign.pixmap(QSize(16, 16), devicePixelRatio()));
        m_message->setForegroundRole(isShown ? QPalette::Text : QPalette::PlaceholderText);
        // A path may be wider than the panel, so a long word gets places to break.
        static const QRegularExpression longWord(R"(([^\s/]{20})(?=[^\s/]{4}))");
        m_message->setText(sentenceOf({.message = finding.message}).replace(longWord, "\\1\u200b"));
        m_place->setText(placeText(finding));
        m_mend->setText(finding.mendTitle);
        m_mend->setVisible(isShown && finding.hasFix());
        m_ignore->setVisible(isShown && finding.severity != Severity::Error);
        m_bringBack->setText(state == State::KindIgnored ? ProblemsPanel::tr("Bring Back This Kind")
                                                         : ProblemsPanel::tr("Bring Back"));
        m_bringBack->setVisible(!isShown);
        setToolTip(finding.code);
    }

    /// The buttons go one under the other where they would leave no room for the place.
    int heightWhenFittedTo(int width)
    {
        m_buttons->setDirection(QBoxLayout::LeftToRight);
        layout()->invalidate();
        if (layout()->minimumSize().width() + m_place->sizeHint().width() > width)
            m_buttons->setDirection(QBoxLayout::TopToBottom);
        layout()->invalidate();
        return heightForWidth(width);
    }

private:
    QBoxLayout* m_buttons = new QHBoxLayout;
    QLabel* m_icon = plainLabel();
    QLabel* m_message = plainLabel();
    QLabel* m_place = new ElidedLabel;
    QPushButton* m_mend = new QPushButton;
    QPushButton* m_ignore = new QPushButton(ProblemsPanel::tr("Ignore"));
    QPushButton* m_bringBack = new QPushButton;
};

} // namespace

ProblemsPanel::ProblemsPanel(LiveChecks& checks)
    : m_checks(checks), m_list(new QListWidget), m_note(noteLabel()),
      m_showsIgnored(new QCheckBox(tr("Show ignored warnings")))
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
    m_showsIgnored->setFocusPolicy(Qt::TabFocus);
    m_showsIgnored->setStyleSheet("QCheckBox { padding: 6px; }");
    QBoxLayout* column = tightColumn(this);
    column->addWidget(m_list, 1);
    column->addWidget(m_note, 1);
    column->addWidget(m_showsIgnored);

    connect(m_list, &QListWidget::pressed, this, [this](const QModelIndex& index) { pick(index.row()); });
    connect(m_list, &QListWidget::activated, this, [this](const QModelIndex& index) { pick(index.row()); });
    connect(m_list, &QListWidget::itemSelectionChanged, this, [this] { pick(m_list->currentRow()); });
    connect(m_showsIgnored, &QCheckBox::toggled, this, &ProblemsPanel::takeReport);
    connect(&checks, &LiveChecks::reported, this, &ProblemsPanel::takeReport);
    connect(&checks, &LiveChecks::postponed, m_list, [this] { m_list->setEnabled(false); });
    takeReport();
}

const Finding* ProblemsPanel::chosen() const
{
    return findingAt(m_chosen);
}

int ProblemsPanel::rowCount() const
{
    const LiveChecks::Report& report = m_checks.report();
    return int(report.findings.size() + (m_showsIgnored->isChecked() ? report.ignored.size() : 0));
}

const Finding* ProblemsPanel::findingAt(int row) const
{
    if (row < 0 || row >= rowCount())
        return nullptr;
    const LiveChecks::Report& report = m_checks.report();
    return row < std::ssize(report.findings) ? &report.findings[row] : &report.ignored[row - report.findings.size()];
}

void ProblemsPanel::step(int by)
{
    const int count = int(m_checks.report().findings.size());
    const bool hasStart = m_chosen >= 0 && m_chosen < count;
    if (count > 0)
        pick(((hasStart ? m_chosen : -int(by > 0)) + by + count) % count);
}

void ProblemsPanel::fillIgnoreMenu(QMenu& menu, int row)
{
    if (!findingAt(row))
        return;
    // Copies, as another report may come while the menu is open.
    const Finding finding = *findingAt(row);
    menu.addAction(tr("Ignore This One"), this, [this, finding, frame = *m_checks.report().level.frame] {
        Ignores ignores = m_checks.ignores();
        ignores.ignorePlace(finding, frame);
        m_checks.setIgnores(std::move(ignores));
    });
    menu.addAction(tr("Ignore All of This Kind"), this, [this, finding] {
        Ignores ignores = m_checks.ignores();
        ignores.ignoreKind(finding);
        m_checks.setIgnores(std::move(ignores));
    });
}

void ProblemsPanel::bringBack(int row)
{
    if (const Finding* finding = findingAt(row)) {
        Ignores ignores = m_checks.ignores();
        ignores.bringBack(*finding, *m_checks.report().level.frame);
        m_checks.setIgnores(std::move(ignores));
    }
}

int ProblemsPanel::nextToMend() const
{
    if (const Finding* finding = chosen())
        return finding->hasFix() && m_chosen < std::ssize(m_checks.report().findings) ? m_chosen : -1;
    const Findings& findings = m_checks.report().findings;
    const auto first = std::ranges::find_if(findings, &Finding::hasFix);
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
    m_chosen = rowCount() - 1;
    while (m_chosen >= 0 && problemKey(*chosen()) != m_chosenKey)
        --m_chosen;
    if (m_chosen < 0)
        m_chosenKey.clear();
    m_note->setText(m_checks.hasReport() ? tr("No problems. The level is checked by its game’s rules as you edit.")
                                         : tr("Checking…"));
    m_note->setVisible(rowCount() == 0);
    m_list->setVisible(rowCount() > 0);
    m_showsIgnored->setText(tr("Show ignored warnings (%1)").arg(m_checks.report().ignored.size()));
    m_showsIgnored->setVisible(!m_checks.report().ignored.empty());
    m_list->setEnabled(true);
    fillRows();
    Q_EMIT relisted();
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
    const QStringList ignoredKinds = m_checks.ignores().kinds;
    const QSignalBlocker quiet(m_list);
    while (m_list->count() > rowCount())
        delete m_list->takeItem(m_list->count() - 1);
    for (int index = 0; index < rowCount(); ++index) {
        if (index == m_list->count()) {
            m_list->setItemWidget(new QListWidgetItem(m_list),
                                  new ProblemRow({[this, index] { m_checks.mend(index); },
                                                  [this, index](QMenu& menu) { fillIgnoreMenu(menu, index); },
                                                  [this, index] { bringBack(index); }}));
        }
        using State = ProblemRow::State;
        const Finding& finding = *findingAt(index);
        const bool isShown = index < std::ssize(m_checks.report().findings);
        const State ignored = ignoredKinds.contains(finding.code) ? State::KindIgnored : State::Ignored;
        QListWidgetItem* item = m_list->item(index);
        auto* row = static_cast<ProblemRow*>(m_list->itemWidget(item));
        row->describe(finding, isShown ? State::Shown : ignored);
        item->setData(Qt::AccessibleTextRole,
                      (isShown ? nameOf(finding.severity) : tr("ignored")) + ": " + finding.message);
        item->setSizeHint({1, row->heightWhenFittedTo(m_list->viewport()->width()) + 1});
    }
    if (m_list->currentRow() != m_chosen)
        m_list->setCurrentRow(m_chosen);
}

} // namespace raywright
