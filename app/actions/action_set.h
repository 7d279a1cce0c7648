#pragma once

#include <QAction>
#include <QMenu>

#include <functional>
#include <map>
#include <vector>

class QMenuBar;

namespace raywright {

class Workspace;

enum class Menu : std::uint8_t { File, Edit, View, Level, Play, Help };

/// A command of the window. The menus, the command finder, the shortcut editor and the shortcut page follow from these.
struct Action {
    /// Stable, as the user's own shortcuts are stored under it.
    QString id;
    QString text;
    QString icon;
    /// Such as "Ctrl+Y; Ctrl+Shift+Z".
    QString keys;
    std::function<void()> run;
    /// Where this is not set, it is enabled while a level is open.
    std::function<bool()> enabled;
    /// Setting this makes it a toggle.
    std::function<bool()> checked;
    /// Setting this makes it a submenu, filled each time that it opens.
    std::function<void(QMenu&)> fill;
    /// For a text that changes.
    std::function<QString()> liveText;
};

inline bool always()
{
    return true;
}
/// The platform's usual keys, for Action::keys.
QString standardKeys(QKeySequence::StandardKey key);

class ActionSet : public QObject {
    Q_OBJECT

public:
    struct Entry {
        Action record;
        QAction* action = nullptr;
        /// The menu, and the submenu if any, without mnemonics.
        QString place;
    };

    ActionSet(Workspace& workspace, QMenuBar& menuBar);

    /// A group of its own at the end of a menu.
    void addGroup(Menu menu, std::vector<Action> actions);
    void addSubmenu(Menu menu, const QString& title, std::vector<Action> actions);

    QAction* operator[](const QString& id) const;
    /// An empty id gives a null action, which toolbars take as a separator.
    QList<QAction*> list(const QStringList& ids) const;
    QList<QAction*> all() const;
    const std::vector<Entry>& entries() const { return m_entries; }

    /// Takes the keys from whichever commands had them, and remembers the choice.
    void rebind(const QString& id, const QList<QKeySequence>& keys);
    void resetShortcuts();

    /// Asks every command again whether it is enabled and checked.
    void refresh();

private:
    void add(QMenu& menu, const QString& place, Action record);
    void applyShortcuts(const Entry& entry);

    Workspace& m_workspace;
    std::map<Menu, QMenu*> m_menus;
    std::vector<Entry> m_entries;
};

/// The text without its mnemonic or its ellipsis.
QString plainTitle(QString text);

} // namespace raywright
