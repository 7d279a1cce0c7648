#pragma once

class QWidget;

namespace raywright {

class MessageBar;
class Workspace;

/// Asks for a size and a file, and draws the camera's view into it.
void askToSaveView(QWidget* parent, Workspace& workspace, MessageBar& messages);

} // namespace raywright
