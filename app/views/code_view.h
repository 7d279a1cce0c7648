#pragma once

#include "editor/document/pending_text.h"

#include <QPlainTextEdit>
#include <QTimer>

namespace raywright {

/// A file's text with line numbers, to read, to click in, and perhaps to type in.
class CodeView : public QPlainTextEdit {
    Q_OBJECT

public:
    enum class Mark : std::uint8_t { Evidence, Choice, Change, Cell };

    CodeView();

    /// It shows what the user has typed, and that has not been announced yet.
    bool isTyping() const { return m_pause.isActive(); }
    void setTypable(bool isTypable);
    QString text() const;
    /// Keeps the place that is in sight.
    void showText(const QString& text);
    /// In place of the earlier ones of that kind. A span of no length marks its whole line.
    void setMarks(Mark kind, const std::vector<LineSpan>& spans);
    void reveal(int line, int column);
    /// The name or number that begins there, or else one character.
    LineSpan wordAt(int line, int column) const;

Q_SIGNALS:
    void clicked(int line, int column, const QString& word);
    /// The user has paused, or gone elsewhere.
    void typed();

protected:
    bool event(QEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QTextCursor cursorAt(int line, int column) const;
    void announceCursor();
    void announceTyping();
    void placeNumbers();
    void paintNumbers();

    QWidget* m_numbers;
    QTimer m_pause;
    std::map<Mark, QList<QTextEdit::ExtraSelection>> m_marks;
};

} // namespace raywright
