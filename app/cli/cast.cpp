#include "app/cli/console.h"
#include "app/cli/view_input.h"
#include "engine/render/sight.h"

#include <QObject>

namespace raywright {
namespace {

QByteArray csvFieldsOf(const Column& column)
{
    const std::optional<Hit>& hit = column.cast.hit;
    if (!hit)
        return ",,,,,";
    // Adding 0 turns -0 into 0.
    const auto decimal = [](double number) { return QByteArray::number(number + 0.0, 'g', 9); };
    return QByteArrayList{decimal(column.cast.depth),
                          QByteArray::number(hit->cell.x),
                          QByteArray::number(hit->cell.y),
                          QByteArrayView(nameOf(hit->face)).toByteArray(),
                          decimal(column.u),
                          decimal(column.slice.height)}
        .join(',');
}

Exit runCast(const Arguments& arguments)
{
    const auto shot = openShot(arguments);
    if (!shot)
        return Exit::Failed;
    QByteArray table = "column,depth,cell_x,cell_y,face,u,height\n";
    int number = 0;
    for (const Column& column : castColumns(*shot, shot->game.size))
        table += QByteArray::number(number++) + ',' + csvFieldsOf(column) + '\n';
    printResult(table);
    return Exit::Done;
}

} // namespace

Command castCommand()
{
    return {.name = "cast",
            .summary = QObject::tr("Print what each screen column hits, as CSV"),
            .options = withViewOptions(),
            .run = runCast};
}

} // namespace raywright
