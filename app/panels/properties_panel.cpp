#include "app/panels/properties_panel.h"

#include "app/panels/forms.h"

namespace raywright {

PropertiesPanel::PropertiesPanel(Workspace& workspace)
    : m_workspace(workspace), m_tile(makeTileForm(workspace)), m_spriteType(makeSpriteTypeForm(workspace)),
      m_sprites(makeSpritesForm(workspace))
{
    for (QWidget* page : {m_tile, m_spriteType, m_sprites})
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
    else
        setCurrentWidget(m_paletteChoice == Tool::Uses::SpriteType && !document.ink().spriteType.empty() ? m_spriteType
                                                                                                         : m_tile);
}

} // namespace raywright
