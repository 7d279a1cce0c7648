#pragma once

#include "app/actions/action_set.h"

namespace raywright {

/// The text of docs/shortcuts.md.
inline QString shortcutPage(const ActionSet& actions)
{
    QMap<QString, QString> rows;
    QStringList places;
    for (const auto& [record, action, place] : actions.entries()) {
        if (record.keys.isEmpty())
            continue;
        if (!places.contains(place))
            places << place;
        rows[place] += QString("| %1 | `%2` |\n").arg(plainTitle(record.text), record.keys.split("; ").join("`, `"));
    }
    QString page = "# Keyboard shortcuts\n\n"
                   "These are the defaults. Help › Keyboard Shortcuts changes any of them, and gives keys to the "
                   "commands that have none.\n"
                   "The mouse, and the keys that walk, are in [Editing](editing.md).\n\n"
                   "<!-- Generated from the actions: RAYWRIGHT_UPDATE_DOCS=1 scripts/test -R editing/commands -->\n";
    for (const QString& place : std::as_const(places))
        page += QString("\n## %1\n\n| Command | Keys |\n|---|---|\n%2").arg(place, rows[place]);
    return page;
}

} // namespace raywright
