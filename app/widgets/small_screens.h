#pragma once

class QWidget;

namespace raywright {

/// Holds the page, which fills it, and scrolls where the page would have made the window grow.
QWidget* scrolling(QWidget* page);

/// Each dialog of the window opens no larger than its screen, whatever size it asks for.
void fitDialogsToTheScreen(QWidget& window);

} // namespace raywright
