#pragma once

#include "app/shell.h"

#include <QMainWindow>

#include <memory>

class QSplitter;
class QStackedWidget;

namespace raywright {

/// Makes the parts of the window and lays them out. What they do is in the features.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Shell& shell() { return *m_shell; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    struct Models;

    void addPanels();
    void layOut();
    void showCurrent();
    void showPreviewPlace();
    void restoreLayout();
    void saveLayout() const;

    std::unique_ptr<Models> m_models;
    std::unique_ptr<Shell> m_shell;
    QStackedWidget* m_pages = nullptr;
    QSplitter* m_columns = nullptr;
    QSplitter* m_lowerRight = nullptr;
    QToolBar* m_mainBar = nullptr;
    QToolBar* m_toolStrip = nullptr;
};

} // namespace raywright
