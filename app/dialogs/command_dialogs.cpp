#include "app/dialogs/command_dialogs.h"

#include "app/actions/action_set.h"
#include "app/widgets/controls.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QKeySequenceEdit>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace raywright {
namespace {

/// A search field over the commands. The arrow keys move through the list without leaving the field.
class CommandList : public QWidget {
public:
    enum class Shows : std::uint8_t { Enabled, All };

    CommandList(const ActionSet& actions, Shows shows) : m_actions(actions)
    {
        m_search->setPlaceholderText(QObject::tr("Type part of a command’s name"));
        m_search->setAccessibleName(QObject::tr("Search the commands"));
        m_search->installEventFilter(this);
        m_list->setAccessibleName(QObject::tr("Commands"));
        m_list->setHeaderLabels({QObject::tr("Command"), QObject::tr("Menu"), QObject::tr("Keys")});
        m_list->setRootIsDecorated(false);
        m_list->header()->setStretchLastSection(false);
        m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        QPixmap blank(16, 16);
        blank.fill(Qt::transparent);
        for (const auto& [record, action, place] : actions.entries()) {
            if (!record.run || (shows == Shows::Enabled && !action->isEnabled()))
                continue;
            auto* item = new QTreeWidgetItem(m_list, {plainTitle(record.text), place});
            item->setIcon(0, action->icon().isNull() ? QIcon(blank) : action->icon());
            item->setData(0, Qt::UserRole, record.id);
        }
        QBoxLayout* layout = tightColumn(this);
        layout->setSpacing(6);
        layout->addWidget(m_search);
        layout->addWidget(m_list);
        connect(m_search, &QLineEdit::textChanged, this, &CommandList::filter);
        showKeys();
        filter({});
    }

    QTreeWidget& list() const { return *m_list; }
    QLineEdit& search() const { return *m_search; }
    QAction* current() const { return m_list->currentItem() ? actionOf(m_list->currentItem()) : nullptr; }

    void showKeys()
    {
        for (QTreeWidgetItemIterator item(m_list); *item; ++item)
            (*item)->setText(2, QKeySequence::listToString(actionOf(*item)->shortcuts(), QKeySequence::NativeText));
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        const int key = event->type() == QEvent::KeyPress ? static_cast<const QKeyEvent*>(event)->key() : 0;
        return (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown)
               && QCoreApplication::sendEvent(m_list, event);
    }

private:
    QAction* actionOf(const QTreeWidgetItem* item) const { return m_actions[item->data(0, Qt::UserRole).toString()]; }

    void filter(const QString& query)
    {
        const QStringList words = query.split(' ', Qt::SkipEmptyParts);
        QTreeWidgetItem* best = nullptr;
        const auto leads = [&](const QTreeWidgetItem* item) {
            return item->text(0).startsWith(query.trimmed(), Qt::CaseInsensitive);
        };
        for (QTreeWidgetItemIterator item(m_list); *item; ++item) {
            const QString text = (*item)->text(0) + ' ' + (*item)->text(1) + ' ' + (*item)->text(2);
            (*item)->setHidden(!std::ranges::all_of(
                words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); }));
            if (!(*item)->isHidden() && (!best || (leads(*item) && !leads(best))))
                best = *item;
        }
        m_list->setCurrentItem(best);
    }

    const ActionSet& m_actions;
    QLineEdit* m_search = new QLineEdit;
    QTreeWidget* m_list = new QTreeWidget;
};

} // namespace

void findCommand(QWidget* parent, ActionSet& actions)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(QObject::tr("Find a Command"));
    dialog.resize(640, 400);
    auto* commands = new CommandList(actions, CommandList::Shows::Enabled);
    (new QVBoxLayout(&dialog))->addWidget(commands);
    QObject::connect(&commands->search(), &QLineEdit::returnPressed, &dialog, &QDialog::accept);
    QObject::connect(&commands->list(), &QTreeWidget::itemActivated, &dialog, &QDialog::accept);
    QObject::connect(&commands->list(), &QTreeWidget::itemClicked, &dialog, &QDialog::accept);
    if (dialog.exec() == QDialog::Accepted && commands->current())
        commands->current()->trigger();
}

void editShortcuts(QWidget* parent, ActionSet& actions)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(QObject::tr("Keyboard Shortcuts"));
    dialog.resize(680, 520);
    auto* commands = new CommandList(actions, CommandList::Shows::All);
    auto* keys = new QKeySequenceEdit;
    keys->setAccessibleName(QObject::tr("New shortcut"));
    auto* label = new QLabel(QObject::tr("&New shortcut"));
    label->setBuddy(keys);
    auto* clear = new QPushButton(QObject::tr("No Shortcut"));
    clear->setAutoDefault(false);
    QLabel* note = noteLabel(QObject::tr("Choose a command, click the field, and press its new keys."));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::RestoreDefaults | QDialogButtonBox::Close);

    const auto bind = [&](const QList<QKeySequence>& chosen) {
        QAction* action = commands->current();
        if (!action)
            return;
        note->setText(QObject::tr("Changed “%1”.").arg(action->iconText()));
        for (const QAction* other : actions.all()) {
            if (other != action && !chosen.isEmpty() && other->shortcuts().contains(chosen.front()))
                note->setText(QObject::tr("Taken from “%1”, which had these keys.").arg(other->iconText()));
        }
        actions.rebind(action->objectName(), chosen);
        commands->showKeys();
    };
    // One chord, at once: the field would wait for up to three more.
    QObject::connect(keys, &QKeySequenceEdit::keySequenceChanged, &dialog, [&](const QKeySequence& sequence) {
        if (sequence.isEmpty())
            return;
        bind({QKeySequence(sequence[0])});
        commands->list().setFocus();
        keys->clear();
    });
    QObject::connect(clear, &QPushButton::clicked, &dialog, [&] { bind({}); });
    QObject::connect(&commands->list(), &QTreeWidget::itemDoubleClicked, keys, qOverload<>(&QWidget::setFocus));
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, &dialog, [&] {
        actions.resetShortcuts();
        commands->showKeys();
    });
    buttons->button(QDialogButtonBox::Close)->setDefault(true);

    auto* row = new QHBoxLayout;
    row->addWidget(label);
    row->addWidget(keys, 1);
    row->addWidget(clear);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(commands, 1);
    layout->addLayout(row);
    layout->addWidget(note);
    layout->addWidget(buttons);
    dialog.exec();
}

} // namespace raywright
