#include "app/panels/palette_menu.h"

#include "app/dialogs/palette_dialogs.h"
#include "app/panels/palette_shelf.h"
#include "app/widgets/icons.h"

#include <QMenu>

namespace raywright {
namespace {

void chooseItem(Workspace& workspace, const Shelf& shelf, int item)
{
    std::vector<ShelfRow> rows = rowsOf(workspace, shelf);
    std::erase_if(rows, [&](const ShelfRow& row) { return row.item != item; });
    chooseRows(workspace.current(), shelf, rows);
}

void addMoves(QMenu& menu, Workspace& workspace, const Shelf& shelf, const std::vector<int>& items,
              const std::vector<int>& order)
{
    const auto last = std::ssize(order) - 1;
    const auto place = items.size() == 1 ? std::ranges::find(order, items.front()) - order.begin() : last + 1;
    const auto add = [&](const QString& text, std::ptrdiff_t to) {
        const bool isPossible = place <= last && to >= 0 && to <= last && to != place;
        menu.addAction(text, &menu,
                       [=, &workspace] {
                           workspace.current().edit(QObject::tr("Reorder Palette"), [&](const Level& level) {
                               return withItemMoved(level, shelf, order[place], order[to]);
                           });
                       })
            ->setEnabled(isPossible);
    };
    add(QObject::tr("Move to the &Start"), 0);
    add(QObject::tr("Move &Earlier"), place - 1);
    add(QObject::tr("Move &Later"), place + 1);
    add(QObject::tr("Move to the En&d"), last);
}

} // namespace

void fillPaletteMenu(QMenu& menu, Workspace& workspace, const Shelf& shelf, const std::vector<int>& items,
                     const std::vector<int>& order)
{
    QWidget* parent = menu.parentWidget();
    const std::vector<std::int64_t> counts = useCounts(workspace.level(), shelf);
    const bool isUsed = std::ranges::any_of(items, [&](int item) { return counts[item] > 0; });
    const bool isOwn = std::ranges::any_of(items, [&](int item) { return item >= shelf.firstFreeItem(); });
    std::vector<int> unused;
    for (int item = shelf.firstFreeItem(); item < std::ssize(counts); ++item) {
        if (counts[item] == 0)
            unused.push_back(item);
    }

    menu.addAction(icon("select-same"), QObject::tr("Select All &Uses"), &menu,
                   [=, &workspace] { selectUses(workspace.current(), shelf, items); })
        ->setEnabled(isUsed);
    menu.addAction(icon("replace"), QObject::tr("Re&place Everywhere…"), &menu,
                   [=, &workspace] { askToReplaceUses(parent, workspace, shelf, items); })
        ->setEnabled(isUsed);
    menu.addSeparator();
    if (shelf.kind != Shelf::Kind::Values) {
        menu.addAction(icon("duplicate"), QObject::tr("Dupli&cate"), &menu,
                       [=, &workspace] {
                           workspace.current().edit(QObject::tr("Duplicate in Palette"), [&](const Level& level) {
                               return withItemDuplicated(level, shelf, items.front());
                           });
                           chooseItem(workspace, shelf, items.front() + 1);
                       })
            ->setEnabled(isOwn && items.size() == 1);
    }
    addMoves(menu, workspace, shelf, items, order);
    menu.addSeparator();
    menu.addAction(icon("remove"), isUsed ? QObject::tr("&Remove…") : QObject::tr("&Remove"), &menu,
                   [=, &workspace] { askToRemoveItems(parent, workspace, shelf, items); })
        ->setEnabled(isOwn);
    menu.addAction(QObject::tr("Remove &All Unused (%1)").arg(unused.size()), &menu,
                   [=, &workspace] { askToRemoveItems(parent, workspace, shelf, unused); })
        ->setEnabled(!unused.empty());
}

} // namespace raywright
