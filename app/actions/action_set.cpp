#include "app/actions/action_set.h"

#include "app/widgets/controls.h"
#include "app/widgets/icons.h"
#include "editor/document/workspace.h"

#include <QMenuBar>
#include <QSettings>

namespace raywright {
namespace {

QList<QKeySequence> keysIn(const QString& text)
{
    QList<QKeySequence> keys = QKeySequence::listFromString(text);
    keys.removeAll(QKeySequence());
    return keys;
}

} // namespace

QString standardKeys(QKeySequence::StandardKey key)
{
    return QKeySequence::listToString(QKeySequence::keyBindings(key).mid(0, 1));
}

QString plainTitle(QString text)
{
    return text.remove('&').remove("…");
}

ActionSet::ActionSet(Workspace& workspace, QMenuBar& menuBar) : m_workspace(workspace)
{
    const std::map<Menu, QString> titles{{Menu::File, tr("&File")}, {Menu::Edit, tr("&Edit")},
                                         {Menu::View, tr("&View")}, {Menu::Level, tr("&Level")},
                                         {Menu::Play, tr("&Play")}, {Menu::Help, tr("&Help")}};
    for (const auto& [menu, title] : titles)
        m_menus[menu] = menuBar.addMenu(title);
    for (const auto signal : {&Workspace::documentsChanged, &Workspace::levelSettled, &Workspace::selectionChanged,
                              &Workspace::historyChanged})
        connect(&workspace, signal, this, &ActionSet::refresh);
}

void ActionSet::addGroup(Menu menu, std::vector<Action> actions)
{
    QMenu& parent = *m_menus.at(menu);
    parent.addSeparator();
    for (Action& action : actions)
        add(parent, plainTitle(parent.title()), std::move(action));
}

void ActionSet::addSubmenu(Menu menu, const QString& title, std::vector<Action> actions)
{
    QMenu& parent = *m_menus.at(menu);
    QMenu* submenu = parent.addMenu(title);
    for (Action& action : actions)
        add(*submenu, plainTitle(parent.title() + " › " + title), std::move(action));
}

void ActionSet::add(QMenu& menu, const QString& place, Action record)
{
    QAction* action = record.fill ? menu.addMenu(liveMenu(&menu, record.fill)) : menu.addAction(QString());
    action->setObjectName(record.id);
    action->setText(record.text);
    action->setIconText(plainTitle(record.text));
    action->setIcon(icon(record.icon));
    action->setCheckable(bool(record.checked));
    // A menu shows a tick more plainly than a pressed icon.
    action->setIconVisibleInMenu(!record.checked);
    if (record.run) {
        connect(action, &QAction::triggered, this, [this, run = record.run] {
            run();
            refresh();
        });
    }
    applyShortcuts(m_entries.emplace_back(Entry{std::move(record), action, place}));
}

void ActionSet::applyShortcuts(const Entry& entry)
{
    entry.action->setShortcuts(keysIn(QSettings().value("shortcuts/" + entry.record.id, entry.record.keys).toString()));
    const QString keys = entry.action->shortcut().toString(QKeySequence::NativeText);
    entry.action->setToolTip(plainTitle(entry.record.text) + (keys.isEmpty() ? keys : "  (" + keys + ')'));
}

QAction* ActionSet::operator[](const QString& id) const
{
    const auto entry = std::ranges::find(m_entries, id, [](const Entry& one) { return one.record.id; });
    Q_ASSERT_X(entry != m_entries.end() || id.isEmpty(), "no such action", qPrintable(id));
    return entry == m_entries.end() ? nullptr : entry->action;
}

QList<QAction*> ActionSet::list(const QStringList& ids) const
{
    QList<QAction*> actions;
    for (const QString& id : ids)
        actions << (*this)[id];
    return actions;
}

QList<QAction*> ActionSet::all() const
{
    QList<QAction*> actions;
    for (const Entry& entry : m_entries)
        actions << entry.action;
    return actions;
}

void ActionSet::rebind(const QString& id, const QList<QKeySequence>& keys)
{
    for (const Entry& entry : m_entries) {
        QList<QKeySequence> kept = entry.action->shortcuts();
        kept.removeIf([&](const QKeySequence& key) { return keys.contains(key); });
        if (entry.record.id == id)
            kept = keys;
        if (kept != entry.action->shortcuts()) {
            QSettings().setValue("shortcuts/" + entry.record.id, QKeySequence::listToString(kept));
            applyShortcuts(entry);
        }
    }
}

void ActionSet::resetShortcuts()
{
    QSettings().remove("shortcuts");
    for (const Entry& entry : m_entries)
        applyShortcuts(entry);
}

void ActionSet::refresh()
{
    for (const auto& [record, action, place] : m_entries) {
        action->setEnabled(record.enabled ? record.enabled() : m_workspace.count() > 0);
        if (record.checked)
            action->setChecked(record.checked());
        if (record.liveText)
            action->setText(record.liveText());
    }
}

} // namespace raywright
