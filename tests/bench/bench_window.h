#pragma once

#include "app/main_window.h"

#include <QEvent>
#include <QTemporaryDir>

namespace raywright {

/// A square level of random cells, a quarter of them walls of four kinds, with the player in a clearing in the middle.
QByteArray randomLevelFile(int side);

/// The real window at 1920 × 1080, with such a level open at 100 %.
class BenchWindow {
public:
    explicit BenchWindow(int side);

    Shell& shell() { return m_window.shell(); }
    Cell middle() { return cellAt(shell().level().player->position); }
    void mouse(QEvent::Type type, Cell cell);
    /// Returns once the map and the preview show the level as it is.
    void catchUp();

private:
    QTemporaryDir m_folder;
    MainWindow m_window;
};

/// Opens the editor as the program does, and ends the process at its first frame.
[[noreturn]] void exitAtFirstFrame();

} // namespace raywright
