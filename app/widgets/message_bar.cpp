#include "app/widgets/message_bar.h"

#include "app/widgets/controls.h"
#include "app/widgets/theme.h"

#include <QBoxLayout>
#include <QFrame>
#include <QPushButton>

namespace raywright {

MessageBar::MessageBar(Workspace& workspace) : m_workspace(workspace)
{
    tightColumn(this);
    connect(&workspace, &Workspace::currentChanged, this, &MessageBar::rebuild);
    connect(&workspace, &Workspace::aboutToClose, this, [this](const Document& document) {
        std::erase_if(m_messages, [&](const Message& message) { return message.document == &document; });
    });
}

void MessageBar::post(Message message)
{
    dismiss(message.key, message.document);
    m_messages.push_back(std::move(message));
    rebuild();
}

void MessageBar::dismiss(const QString& key, const Document* document)
{
    if (std::erase_if(m_messages,
                      [&](const Message& message) { return message.key == key && message.document == document; })
        > 0)
        rebuild();
}

std::vector<Message> MessageBar::shown() const
{
    std::vector<Message> messages = m_messages;
    std::erase_if(messages, [&](const Message& message) {
        return message.document && message.document != &m_workspace.current();
    });
    return messages;
}

void MessageBar::rebuild()
{
    while (QLayoutItem* item = layout()->takeAt(0)) {
        item->widget()->hide();
        item->widget()->deleteLater();
        delete item;
    }

    constexpr std::size_t most = 3;
    const std::vector<Message> messages = shown();
    for (const Message& message : std::span(messages).last(std::min(most, messages.size())))
        layout()->addWidget(rowFor(message));
    if (messages.size() > most) {
        QLabel* rest =
            plainLabel(tr("%n more will show as you answer or close these.", nullptr, int(messages.size() - most)));
        rest->setContentsMargins(10, 3, 6, 3);
        layout()->addWidget(rest);
    }
}

QWidget* MessageBar::rowFor(const Message& message)
{
    auto* row = new QFrame;
    row->setObjectName("message");
    const QColor colour = colourOf(message.severity);
    row->setStyleSheet(
        QString("#message { background: %1; border-bottom: 1px solid %2; }")
            .arg(withAlpha(colour, 40).name(QColor::HexArgb), withAlpha(colour, 120).name(QColor::HexArgb)));
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(10, 4, 6, 4);

    auto* picture = new QLabel;
    picture->setPixmap(iconOf(message.severity).pixmap({18, 18}, devicePixelRatio()));
    QLabel* text = plainLabel(message.text);
    text->setWordWrap(true);
    text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    layout->addWidget(picture);
    layout->addWidget(text, 1);

    const auto addButton = [&](QAbstractButton* button, const std::function<void()>& run) {
        connect(
            button, &QAbstractButton::clicked, this,
            [this, run, key = message.key, document = message.document] {
                dismiss(key, document);
                if (run)
                    run();
            },
            Qt::QueuedConnection);
        layout->addWidget(button);
    };
    for (const Message::Button& button : message.buttons)
        addButton(new QPushButton(withoutMnemonics(button.text)), button.run);
    addButton(toolButton("close", tr("Dismiss")), {});
    return row;
}

} // namespace raywright
