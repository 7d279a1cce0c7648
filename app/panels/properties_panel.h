#pragma once

#include "editor/document/workspace.h"
#include "editor/tools/tool.h"

#include <QStackedWidget>

namespace raywright {

/// The properties of what was touched last: the selected sprites or cell, or what is chosen in the palette.
class PropertiesPanel : public QStackedWidget {
    Q_OBJECT

public:
    explicit PropertiesPanel(Workspace& workspace);

    void inspect(Tool::Uses what);

private:
    void showPage();

    Workspace& m_workspace;
    QWidget* m_tile;
    QWidget* m_spriteType;
    QWidget* m_sprites;
    QWidget* m_value;
    QWidget* m_cell;
    Tool::Uses m_paletteChoice = Tool::Uses::Tiles;
    bool m_prefersSelection = false;
};

} // namespace raywright
