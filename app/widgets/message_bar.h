#pragma once

#include "editor/document/workspace.h"

#include <QWidget>

#include <functional>
#include <vector>

namespace raywright {

struct Message {
    struct Button {
        QString text;
        std::function<void()> run;
    };

    /// A message replaces the one with the same document and key.
    QString key;
    /// It shows while this document is current, or always if there is none.
    const Document* document = nullptr;
    Severity severity = Severity::Note;
    QString text;
    /// Each also dismisses the message.
    std::vector<Button> buttons;
};

/// Says things above the views, in place of a dialog.
class MessageBar : public QWidget {
    Q_OBJECT

public:
    explicit MessageBar(Workspace& workspace);

    void post(Message message);
    void dismiss(const QString& key, const Document* document = nullptr);
    std::vector<Message> shown() const;

private:
    void rebuild();
    QWidget* rowFor(const Message& message);

    Workspace& m_workspace;
    std::vector<Message> m_messages;
};

} // namespace raywright
