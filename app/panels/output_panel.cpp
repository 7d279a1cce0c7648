#include "app/panels/output_panel.h"

#include "app/files/game_commands.h"
#include "app/files/process_family.h"
#include "app/widgets/controls.h"
#include "app/widgets/theme.h"

#include <QBoxLayout>
#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTextBlock>

namespace raywright {
namespace {

constexpr int kMostOutputLines = 5000;
constexpr int kLongestOutputLine = 2000;
/// In characters. Of more than this at once, only the end is shown.
constexpr qsizetype kLargestBatch = 50'000;

} // namespace

OutputPanel::OutputPanel(GameRunner& runner, const QList<QAction*>& actions)
    : m_state(new ElidedLabel), m_text(new QPlainTextEdit)
{
    m_text->setAccessibleName(tr("The game’s output"));
    m_text->setPlaceholderText(tr("What your game and its build print appears here."));
    m_text->setReadOnly(true);
    m_text->setFrameShape(QFrame::NoFrame);
    m_text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_text->setMaximumBlockCount(kMostOutputLines);
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(8, 2, 4, 2);
    bar->addWidget(m_state, 1);
    for (QAction* action : actions) {
        QToolButton* button = toolButton(action);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setIconSize({16, 16});
        bar->addWidget(button);
    }
    QBoxLayout* column = tightColumn(this);
    column->addLayout(bar);
    column->addWidget(m_text);

    m_batch.setSingleShot(true);
    m_batch.setInterval(80);
    connect(&m_batch, &QTimer::timeout, this, &OutputPanel::showPending);
    connect(&runner, &GameRunner::began, m_text, &QPlainTextEdit::clear);
    connect(&runner, &GameRunner::printed, this, &OutputPanel::take);
    connect(&runner, &GameRunner::stepBegan, this, [this](const QStringList& arguments) {
        m_state->setText(tr("Running %1").arg(arguments.first()));
        showRemark("› " + shownCommand(arguments), {});
    });
    connect(&runner, &GameRunner::ended, this, [this](GameRunner::Outcome outcome, const QString& summary) {
        m_state->setText(summary);
        showRemark(summary, outcome == GameRunner::Outcome::Failed ? colours::kError : QColor());
    });
}

void OutputPanel::take(const QString& text)
{
    m_pending += text;
    if (m_pending.size() > 2 * kLargestBatch)
        m_pending = "\n…\n" + m_pending.right(kLargestBatch);
    if (!m_batch.isActive())
        m_batch.start();
}

void OutputPanel::showPending()
{
    append(withoutTerminalCodes(std::exchange(m_pending, {})), {});
}

void OutputPanel::showRemark(const QString& text, const QColor& colour)
{
    showPending();
    QTextCharFormat format;
    format.setFontWeight(QFont::Bold);
    if (colour.isValid())
        format.setForeground(colour);
    append((m_text->document()->lastBlock().length() > 1 ? "\n" : "") + text + '\n', format);
}

void OutputPanel::append(const QString& text, const QTextCharFormat& format)
{
    QScrollBar* bar = m_text->verticalScrollBar();
    const bool follows = bar->value() == bar->maximum();
    QTextCursor cursor(m_text->document());
    cursor.movePosition(QTextCursor::End);
    // A line that never ended would be laid out again, whole, with each batch.
    QString lines;
    int column = cursor.positionInBlock();
    for (const QChar character : text) {
        column = character == '\n' ? 0 : column + 1;
        if (column > kLongestOutputLine && !character.isLowSurrogate()) {
            lines += '\n';
            column = 1;
        }
        lines += character;
    }
    cursor.insertText(lines, format);
    if (follows)
        bar->setValue(bar->maximum());
}

} // namespace raywright
