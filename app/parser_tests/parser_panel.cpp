#include "app/parser_tests/parser_panel.h"

#include "app/files/game_commands.h"
#include "app/widgets/controls.h"
#include "app/widgets/icons.h"
#include "app/widgets/theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDir>
#include <QFontDatabase>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QSettings>
#include <QSpinBox>
#include <QSplitter>
#include <QTreeWidget>

#include <algorithm>

namespace raywright {
namespace {

enum ResultColumn : std::uint8_t { kMapColumn, kExpectedColumn, kResultColumn, kMemoryColumn };

constexpr const char* kLimitSetting = "parser-tests/seconds";
constexpr const char* kValgrindSetting = "parser-tests/valgrind";

QIcon iconOfResult(const CaseResult& result)
{
    if (result.verdict == Verdict::Skipped)
        return icon("info");
    return result.hasFailed() ? iconOf(Severity::Error) : icon("check", colours::kGood);
}

} // namespace

ParserPanel::ParserPanel(const QList<QAction*>& actions)
    : m_state(new ElidedLabel), m_progress(new QProgressBar), m_limit(new QSpinBox),
      m_valgrind(new QCheckBox(tr("Valgrind"))), m_table(new QTreeWidget), m_details(new QPlainTextEdit)
{
    m_table->setAccessibleName(tr("Parser tests"));
    m_table->setHeaderLabels({tr("Map"), tr("Expected"), tr("Result"), tr("Memory")});
    m_table->setRootIsDecorated(false);
    m_table->setUniformRowHeights(true);
    m_table->setFrameShape(QFrame::NoFrame);
    m_table->setTextElideMode(Qt::ElideMiddle);
    m_table->header()->setStretchLastSection(false);
    m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->header()->setSectionResizeMode(kMapColumn, QHeaderView::Stretch);
    m_table->hideColumn(kMemoryColumn);
    m_details->setAccessibleName(tr("The chosen test"));
    m_details->setPlaceholderText(tr("Starts your game on many bad maps and some awkward good ones, to see that it "
                                     "refuses the first and accepts the others."));
    m_details->setReadOnly(true);
    m_details->setFrameShape(QFrame::NoFrame);
    auto* splitter = new QSplitter;
    splitter->addWidget(m_table);
    splitter->addWidget(m_details);
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({6000, 4000});
    QBoxLayout* column = tightColumn(this);
    column->addLayout(barOf(actions));
    column->addWidget(splitter, 1);

    const auto open = [this](const QTreeWidgetItem* item) {
        if (const CaseResult* result = resultOf(item))
            Q_EMIT opened(ParserCase(result->test));
    };
    connect(m_table, &QTreeWidget::currentItemChanged, this, &ParserPanel::showDetails);
    connect(m_table, &QTreeWidget::itemClicked, this, open);
    connect(m_table, &QTreeWidget::itemActivated, this, open);
}

QLayout* ParserPanel::barOf(const QList<QAction*>& actions)
{
    m_progress->setAccessibleName(tr("Maps tested"));
    m_progress->setFormat("%v / %m");
    m_progress->setFixedWidth(120);
    m_progress->hide();
    m_limit->setAccessibleName(tr("Time limit"));
    m_limit->setToolTip(tr("How long the game runs on each map. Raise it if your game starts slowly."));
    m_limit->setRange(1, 120);
    m_limit->setSuffix(tr(" s"));
    m_limit->setValue(QSettings().value(kLimitSetting, int(TrialOptions().limit.count() / 1000)).toInt());
    m_valgrind->setEnabled(hasValgrind());
    m_valgrind->setChecked(hasValgrind() && QSettings().value(kValgrindSetting).toBool());
    m_valgrind->setToolTip(hasValgrind()
                               ? tr("Count leaks. The time limit is then %1 times as long.").arg(kValgrindSlowness)
                               : tr("Install valgrind to count leaks."));
    connect(m_limit, &QSpinBox::valueChanged, [](int seconds) { QSettings().setValue(kLimitSetting, seconds); });
    connect(m_valgrind, &QCheckBox::toggled, [](bool isOn) { QSettings().setValue(kValgrindSetting, isOn); });

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(8, 2, 4, 2);
    bar->setSpacing(6);
    bar->addWidget(m_progress);
    bar->addWidget(m_state, 1);
    bar->addWidget(m_limit);
    bar->addWidget(m_valgrind);
    for (QAction* action : actions) {
        QToolButton* button = toolButton(action);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setIconSize({16, 16});
        bar->addWidget(button);
    }
    return bar;
}

TrialOptions ParserPanel::optionsFor(const QString& command) const
{
    const bool usesValgrind = m_valgrind->isChecked();
    return {command, std::chrono::seconds(m_limit->value() * (usesValgrind ? kValgrindSlowness : 1)), usesValgrind};
}

void ParserPanel::showState(const QString& state, const QString& details)
{
    m_run.clear();
    m_table->clear();
    m_table->hideColumn(kMemoryColumn);
    m_progress->hide();
    m_state->setText(state);
    m_details->setCurrentCharFormat({});
    m_details->setPlainText(details);
}

void ParserPanel::follow(ParserRun& run)
{
    QStringList notes{tr("The maps are in %1.").arg(QDir::toNativeSeparators(run.suite().folders.output))};
    for (const Diagnostic& note : run.suite().notes)
        notes << sentenceOf(note);
    showState(tr("Trying your own map first…"), notes.join("\n\n"));
    m_run = &run;
    m_progress->setRange(0, int(run.suite().cases.size()));
    m_progress->setValue(0);
    m_progress->show();
    connect(&run, &ParserRun::resultAdded, this, &ParserPanel::addLastResult);
    connect(&run, &ParserRun::ended, this, &ParserPanel::showEnd);
}

const CaseResult* ParserPanel::resultOf(const QTreeWidgetItem* item) const
{
    return item && m_run ? &m_run->results()[item->data(kMapColumn, Qt::UserRole).toInt()] : nullptr;
}

void ParserPanel::addLastResult()
{
    const CaseResult& result = m_run->results().back();
    auto* item = new QTreeWidgetItem({result.test.name, expectationText(result.test), verdictText(result.verdict),
                                      result.memory ? memoryText(*result.memory) : QString()});
    item->setData(kMapColumn, Qt::UserRole, int(m_run->results().size()) - 1);
    item->setIcon(kMapColumn, iconOfResult(result));
    item->setToolTip(kMapColumn, plainToolTip(result.test.name + '\n' + result.test.about));
    if (result.hasFailed() && verdictText(result.verdict) != expectationText(result.test))
        item->setForeground(kResultColumn, colours::kError);
    if (result.memory && !result.memory->isClean())
        item->setForeground(kMemoryColumn, colours::kError);
    if (result.memory)
        m_table->showColumn(kMemoryColumn);
    const auto rank = [](const CaseResult& one) { return std::pair(urgencyOf(one), one.test.name); };
    int row = 0;
    while (row < m_table->topLevelItemCount() && rank(*resultOf(m_table->topLevelItem(row))) < rank(result))
        ++row;
    m_table->insertTopLevelItem(row, item);
    m_progress->setValue(int(m_run->results().size()));
    m_state->setText(resultsText(m_run->results()));
}

void ParserPanel::showEnd()
{
    m_progress->hide();
    const QString tally = resultsText(m_run->results());
    if (!m_run->obstacle().isEmpty()) {
        m_state->setText(m_run->couldNotStart() ? tr("The game could not be started")
                                                : tr("The game did not accept your own map"));
        m_table->setCurrentItem(m_table->topLevelItem(0));
        return showDetails();
    }
    m_state->setText(m_run->results().size() < m_run->suite().cases.size() ? tr("Stopped: %1").arg(tally) : tally);
    if (m_table->currentItem())
        return;
    m_table->scrollToTop();
    if (const QString doubt = m_run->doubt(); !doubt.isEmpty())
        m_details->appendPlainText('\n' + doubt);
    m_details->appendPlainText('\n' + tr("Click a row to open its map, and to see what the game printed."));
}

void ParserPanel::showDetails()
{
    const CaseResult* result = resultOf(m_table->currentItem());
    if (!result)
        return;
    QTextCharFormat bold;
    bold.setFontWeight(QFont::Bold);
    QTextCharFormat printed;
    printed.setFontFamilies(QFontDatabase::systemFont(QFontDatabase::FixedFont).families());
    QTextCharFormat dim = printed;
    dim.setForeground(palette().placeholderText());
    m_details->clear();
    QTextCursor cursor(m_details->document());
    cursor.insertText((m_run->obstacle().isEmpty() ? result->test.about : m_run->obstacle()) + '\n', bold);
    cursor.insertText(result->reason + "\n\n", {});
    if (result->verdict != Verdict::Skipped) {
        if (const QString output = result->output.trimmed(); !output.isEmpty())
            cursor.insertText(output + "\n\n", printed);
        cursor.insertText(shownCommand(m_run->commandFor(result->test)), dim);
    }
    m_details->moveCursor(QTextCursor::Start);
}

} // namespace raywright
