#include "app/panels/palette_panel.h"
#include "app/shell.h"
#include "editor/tools/tool_driver.h"

namespace raywright {
namespace {

std::vector<Action> toolChoices(const Workspace& workspace, ToolDriver& driver, std::span<const Tool> tools)
{
    std::vector<Action> actions;
    for (const Tool& tool : tools) {
        actions.push_back({.id = "tool-" + tool.id,
                           .text = tool.title,
                           .icon = tool.icon.isEmpty() ? tool.id : tool.icon,
                           .keys = tool.shortcut,
                           .run = [&] { driver.setTool(tool); },
                           .enabled = [&] { return workspace.count() > 0 && driver.offers(tool); },
                           .checked = [&] { return &tool == &driver.mapTool() || &tool == &driver.previewTool(); }});
    }
    return actions;
}

std::vector<Action> optionActions(ToolDriver& driver)
{
    const auto changing = [&driver](auto change) {
        return [&driver, change] {
            ToolOptions options = driver.options();
            change(options);
            driver.setOptions(options);
        };
    };
    const auto resizing = [&](int by) {
        return changing([by](ToolOptions& options) {
            options.brushSize = std::clamp(options.brushSize + by, 1, ToolOptions::kLargestBrush);
        });
    };
    return {
        {.id = "brush-larger", .text = QObject::tr("Larger Brush"), .keys = "]", .run = resizing(1)},
        {.id = "brush-smaller", .text = QObject::tr("Smaller Brush"), .keys = "[", .run = resizing(-1)},
        {.id = "filled",
         .text = QObject::tr("Filled Shapes"),
         .icon = "filled",
         .keys = "Shift+P",
         .run = changing(
             [](ToolOptions& options) { options.fill = options.fill == Fill::Solid ? Fill::Outline : Fill::Solid; }),
         .checked = [&] { return driver.options().fill == Fill::Solid; }},
        {.id = "mirror-x",
         .text = QObject::tr("Mirror Painting Left to Right"),
         .icon = "mirror-x",
         .keys = "Shift+X",
         .run = changing([](ToolOptions& options) { options.mirrorX = !options.mirrorX; }),
         .checked = [&] { return driver.options().mirrorX; }},
        {.id = "mirror-y",
         .text = QObject::tr("Mirror Painting Top to Bottom"),
         .icon = "mirror-y",
         .keys = "Shift+Y",
         .run = changing([](ToolOptions& options) { options.mirrorY = !options.mirrorY; }),
         .checked = [&] { return driver.options().mirrorY; }},
    };
}

} // namespace

void addToolActions(Shell& shell)
{
    shell.actions.addGroup(Menu::Edit, {});
    shell.actions.addSubmenu(Menu::Edit, QObject::tr("T&ools"), toolChoices(shell.workspace, shell.tools, mapTools()));
    shell.actions.addSubmenu(Menu::Edit, QObject::tr("Tools in the Pre&view"),
                             toolChoices(shell.workspace, shell.tools, previewTools()));
    shell.actions.addSubmenu(Menu::Edit, QObject::tr("Tool Option&s"), optionActions(shell.tools));

    std::vector<Action> palette{
        {.id = "slice", .text = QObject::tr("Slice a Strip or Sheet…"), .icon = "slice", .run = [&] {
             shell.palette.sliceSheet();
         }}};
    for (int number = 0; number <= 9; ++number) {
        palette.push_back({.id = QString("palette-%1").arg(number),
                           .text = QObject::tr("Choose Number %1").arg(number),
                           .keys = QString::number(number),
                           .run = [&shell, number] { shell.palette.typeDigit(number); }});
    }
    shell.actions.addSubmenu(Menu::Edit, QObject::tr("Pal&ette"), palette);
    QObject::connect(&shell.workspace, &Workspace::inkChanged, &shell.actions, [&shell] {
        for (const auto tools : {mapTools(), previewTools()}) {
            for (const Tool& tool : tools)
                shell.actions["tool-" + tool.id]->setVisible(shell.tools.offers(tool));
        }
    });
    QObject::connect(&shell.tools, &ToolDriver::changed, &shell.actions, &ActionSet::refresh);
    QObject::connect(&shell.tools, &ToolDriver::busyChanged, &shell.actions, &ActionSet::refresh);
}

} // namespace raywright
