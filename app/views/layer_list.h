#pragma once

#include "editor/document/workspace.h"

#include <QWidget>

class QTabBar;
class QToolButton;

namespace raywright {

/// The level's layers in a row under the map, each with an eye and a lock. It is hidden where there are only walls.
class LayerList : public QWidget {
    Q_OBJECT

public:
    explicit LayerList(Workspace& workspace);

private:
    void showLayers();
    QWidget* buttonsFor(int index);
    void changeChoice(const std::function<void(LayerChoice&)>& change);
    void setShowing(const LayerName& layer, Showing showing);
    void toggleLock(const LayerName& layer);
    void showMenu(QPoint position);
    const LayerChoice& choice() const { return m_workspace.current().layers(); }

    Workspace& m_workspace;
    QTabBar* m_tabs;
    QToolButton* m_add;
    std::optional<LayerChoice> m_shown;
};

} // namespace raywright
