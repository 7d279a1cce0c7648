#pragma once

class QToolBar;

namespace raywright {

struct Shell;

/// Files and history, the options of the tool in hand, and the game.
QToolBar* makeMainBar(Shell& shell);
/// The map's tools, down the left edge.
QToolBar* makeToolStrip(Shell& shell);
void fillPreviewBar(Shell& shell);

} // namespace raywright
