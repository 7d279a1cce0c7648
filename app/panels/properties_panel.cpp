#include "app/panels/properties_panel.h"

#include "app/panels/forms.h"

namespace raywright {

PropertiesPanel::PropertiesPanel(Workspace& workspace)
    : m_workspace(workspace), m_tile(makeTileForm(workspace)), m_spriteType(makeSpriteTypeForm(workspace)),
      m_sprites(makeSpritesForm(workspace)), m_value(makeValueForm(workspace)), m_cell(makeCellForm(workspace))
{
    for (QWidget* page : {m_tile, m_spriteType, m_sprites, m_value, m_cell})
        addWidget(page);
    connect(&workspace, &Workspace::inkChanged, this, &PropertiesPanel::showPage);
    connect(&workspace, &Workspace::selectionChanged, this, [this] {
        m_prefersSelection = true;
        showPage();
    });
}

void PropertiesPanel::inspect(Tool::Uses what)
{
    m_paletteChoice = what;
    m_prefersSelection = false;
    showPage();
}

void PropertiesPanel::showPage()
{
    const Document& document = m_workspace.current();
    if (m_prefersSelection && !document.selection().sprites.empty())
        setCurrentWidget(m_sprites);
    else if (m_prefersSelection && document.layers().mayAdd && document.selection().cells.bounds().cellCount() == 1)
        setCurrentWidget(m_cell);
    else if (m_paletteChoice == Tool::Uses::SpriteType && !document.ink().spriteType.empty())
        setCurrentWidget(m_spriteType);
    else
        setCurrentWidget(document.layers().active.isWalls() ? m_tile : m_value);
}

} // namespace raywright
