#pragma once

class QWidget;

namespace raywright {

class ActionSet;

/// Type part of a command's name, and Enter runs it.
void findCommand(QWidget* parent, ActionSet& actions);
void editShortcuts(QWidget* parent, ActionSet& actions);

} // namespace raywright
