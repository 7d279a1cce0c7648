#pragma once

#include <functional>

class QObject;

namespace raywright {

/// While its owner lives, SIGTERM, SIGHUP and SIGINT run the task, on the window's thread, before they end the program.
/// No destructor runs then and nothing is asked, so the copies of unsaved work stay.
void beforeEndingBySignal(QObject& owner, std::function<void()> task);

} // namespace raywright
