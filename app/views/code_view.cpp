#include "app/views/code_view.h"

#include "app/widgets/theme.h"

#include <QFontDatabase>
#include <QPainter>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>

namespace raywright {

CodeView::CodeView() : m_numbers(new QWidget(this))
{
    setAccessibleName(tr("The file’s text"));
    setTypable(false);
    // What is typed is undone as any other edit of the level is.
    setUndoRedoEnabled(false);
    setTabChangesFocus(true);
    setLineWrapMode(NoWrap);
    setFrameShape(NoFrame);
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    setTabStopDistance(4 * fontMetrics().horizontalAdvance('0'));
    m_numbers->installEventFilter(this);
    connect(this, &QPlainTextEdit::updateRequest, m_numbers, qOverload<>(&QWidget::update));
    connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeView::placeNumbers);
    constexpr int kPauseMilliseconds = 400;
    m_pause.setSingleShot(true);
    m_pause.setInterval(kPauseMilliseconds);
    connect(&m_pause, &QTimer::timeout, this, &CodeView::typed);
    connect(this, &QPlainTextEdit::textChanged, &m_pause, qOverload<>(&QTimer::start));
}

void CodeView::setTypable(bool isTypable)
{
    setReadOnly(!isTypable);
    setTextInteractionFlags(isTypable ? Qt::TextEditorInteraction
                                      : Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
}

QString CodeView::text() const
{
    return document()->toRawText().replace(QChar::ParagraphSeparator, '\n').replace(QChar::LineSeparator, '\n');
}

void CodeView::announceTyping()
{
    if (isTyping()) {
        m_pause.stop();
        Q_EMIT typed();
    }
}

bool CodeView::event(QEvent* event)
{
    const auto* key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
    if (!key || !(key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)))
        return QPlainTextEdit::event(event);
    announceTyping();
    event->ignore();
    return false;
}

void CodeView::focusOutEvent(QFocusEvent* event)
{
    QPlainTextEdit::focusOutEvent(event);
    announceTyping();
}

void CodeView::showText(const QString& text)
{
    if (text == this->text())
        return;
    const QPoint place(horizontalScrollBar()->value(), verticalScrollBar()->value());
    m_marks.clear();
    setExtraSelections({});
    const QTextCursor cursor = textCursor();
    const auto [line, column] = std::pair(cursor.blockNumber() + 1, cursor.positionInBlock() + 1);
    setPlainText(text);
    m_pause.stop();
    setTextCursor(cursorAt(line, column));
    verticalScrollBar()->setValue(place.y());
    horizontalScrollBar()->setValue(place.x());
}

QTextCursor CodeView::cursorAt(int line, int column) const
{
    const QTextBlock block = document()->findBlockByNumber(std::clamp(line, 1, blockCount()) - 1);
    QTextCursor cursor(block);
    cursor.setPosition(block.position() + std::clamp(column, 1, block.length()) - 1);
    return cursor;
}

void CodeView::setMarks(Mark kind, const std::vector<LineSpan>& spans)
{
    const std::array tints{withAlpha(colours::kSelection, 60), withAlpha(colours::kSelection, 110),
                           withAlpha(colours::kGood, 120), colours::kPlayer};
    QList<QTextEdit::ExtraSelection>& marks = m_marks[kind];
    marks.clear();
    for (const auto [line, column, length] : spans) {
        QTextEdit::ExtraSelection& mark = marks.emplace_back();
        mark.cursor = cursorAt(line, column);
        mark.cursor.setPosition(cursorAt(line, column + length).position(), QTextCursor::KeepAnchor);
        mark.format.setBackground(length == 0 ? withAlpha(tints[std::size_t(kind)], 50) : tints[std::size_t(kind)]);
        mark.format.setProperty(QTextFormat::FullWidthSelection, length == 0);
        if (kind == Mark::Cell)
            mark.format.setForeground(colours::kOutline);
    }
    QList<QTextEdit::ExtraSelection> all;
    for (const auto& entry : m_marks)
        all << entry.second;
    setExtraSelections(all);
}

void CodeView::reveal(int line, int column)
{
    setTextCursor(cursorAt(line, column));
    const QRect place = cursorRect();
    if (place.top() < place.height() || place.bottom() > viewport()->height() - place.height())
        centerCursor();
}

LineSpan CodeView::wordAt(int line, int column) const
{
    static const QRegularExpression word(R"(-?\w+|'.')");
    const QString text = cursorAt(line, column).block().text();
    const QRegularExpressionMatch match = word.match(text, std::max(column, 1) - 1, QRegularExpression::NormalMatch,
                                                     QRegularExpression::AnchorAtOffsetMatchOption);
    return {line, column, std::max(int(match.capturedLength()), 1)};
}

void CodeView::announceCursor()
{
    QTextCursor cursor = textCursor();
    const int line = cursor.blockNumber() + 1;
    const int column = cursor.positionInBlock() + 1;
    cursor.select(QTextCursor::WordUnderCursor);
    Q_EMIT clicked(line, column, cursor.selectedText());
}

void CodeView::mouseReleaseEvent(QMouseEvent* event)
{
    QPlainTextEdit::mouseReleaseEvent(event);
    if (event->button() == Qt::LeftButton && !textCursor().hasSelection())
        announceCursor();
}

void CodeView::keyPressEvent(QKeyEvent* event)
{
    if (isReadOnly() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        announceCursor();
    else
        QPlainTextEdit::keyPressEvent(event);
}

void CodeView::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    placeNumbers();
}

bool CodeView::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_numbers && event->type() == QEvent::Paint)
        paintNumbers();
    return QPlainTextEdit::eventFilter(watched, event);
}

void CodeView::placeNumbers()
{
    const int width = fontMetrics().horizontalAdvance(QString::number(std::max(blockCount(), 10)) + "0") + 2;
    setViewportMargins(width, 0, 0, 0);
    m_numbers->setGeometry(0, 0, width, height());
}

void CodeView::paintNumbers()
{
    QPainter painter(m_numbers);
    painter.fillRect(m_numbers->rect(), palette().base());
    painter.setPen(palette().placeholderText().color());
    painter.setFont(font());
    painter.setClipRect(0, 0, m_numbers->width(), viewport()->height());
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF row = blockBoundingGeometry(block).translated(contentOffset());
        if (row.top() > height())
            break;
        painter.drawText(QRectF(0, row.top(), m_numbers->width() - 4, row.height()), Qt::AlignRight,
                         QString::number(block.blockNumber() + 1));
    }
}

} // namespace raywright
