#include "app/dialogs/layer_dialogs.h"
#include "app/shell.h"

namespace raywright {

void addLayerActions(Shell& shell)
{
    const auto choice = [&shell]() -> const LayerChoice& { return shell.document().layers(); };
    const auto stepping = [&shell, choice](Action action, int by) {
        action.run = [=, &shell] {
            const std::vector<LayerName> layers = choice().listed;
            const auto place = std::ranges::find(layers, choice().active) - layers.begin();
            shell.document().chooseLayer(layers[(place + by + std::ssize(layers)) % std::ssize(layers)]);
        };
        action.enabled = [&shell, choice] { return shell.workspace.count() > 0 && choice().listed.size() > 1; };
        return action;
    };
    // The same key leads back to the walls.
    const auto painting = [&shell, choice](Action action, Plane plane) {
        action.checked = [=] { return choice().active.plane() == plane; };
        action.run = [=, &shell] {
            shell.document().chooseLayer(choice().active.plane() == plane ? LayerName() : *choice().listedPlane(plane));
        };
        action.enabled = [=, &shell] { return shell.workspace.count() > 0 && choice().listedPlane(plane); };
        return action;
    };
    shell.actions.addSubmenu(
        Menu::Level, QObject::tr("L&ayers"),
        {
            painting({.id = "layer-floors", .text = QObject::tr("Paint &Floors"), .keys = "G"}, Plane::Floor),
            painting({.id = "layer-ceilings", .text = QObject::tr("Paint &Ceilings"), .keys = "U"}, Plane::Ceiling),
            stepping({.id = "layer-next", .text = QObject::tr("&Next Layer"), .icon = "layers", .keys = "V"}, 1),
            stepping({.id = "layer-previous", .text = QObject::tr("&Previous Layer"), .keys = "Shift+V"}, -1),
            {.id = "layer-add",
             .text = QObject::tr("&Add a Layer…"),
             .icon = "add",
             .run = [&] { askToAddLayer(&shell.window, shell.document()); },
             .enabled = [&shell, choice] { return shell.workspace.count() > 0 && choice().mayAdd; }},
            {.id = "layer-rename",
             .text = QObject::tr("Rena&me the Layer…"),
             .run = [&] { askToRenameLayer(&shell.window, shell.document()); },
             .enabled = [choice] { return choice().mayAdd && !choice().active.isWalls(); }},
            {.id = "layer-remove",
             .text = QObject::tr("&Remove the Layer"),
             .run = [&] { removeLayer(shell.document()); },
             .enabled = [&] { return canChangeLayer(shell.document()); }},
        });
    QObject::connect(&shell.workspace, &Workspace::inkChanged, &shell.actions, &ActionSet::refresh);
}

} // namespace raywright
