#pragma once

class QWidget;

namespace raywright {

class Workspace;

/// A field has the keyboard only while it is being typed in. Enter, Escape, a click elsewhere, or a real move of the
/// pointer over a view gives it back to the map, so that tool keys work. Text is taken before any command runs.
void keepKeyboardWithTheMap(QWidget& window, Workspace& workspace, QWidget& map, QWidget& preview);

} // namespace raywright
