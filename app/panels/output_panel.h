#pragma once

#include "app/files/game_runner.h"

#include <QTextCharFormat>
#include <QTimer>
#include <QWidget>

class QLabel;
class QPlainTextEdit;

namespace raywright {

/// What the game's build and the game itself print.
class OutputPanel : public QWidget {
    Q_OBJECT

public:
    /// The actions become buttons above the text.
    OutputPanel(GameRunner& runner, const QList<QAction*>& actions);

private:
    void take(const QString& text);
    void showPending();
    void showRemark(const QString& text, const QColor& colour);
    void append(const QString& text, const QTextCharFormat& format);

    QLabel* m_state;
    QPlainTextEdit* m_text;
    /// A game may print far faster than text can be laid out, so it is shown in batches.
    QString m_pending;
    QTimer m_batch;
};

} // namespace raywright
