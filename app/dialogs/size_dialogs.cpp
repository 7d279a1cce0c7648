#include "app/dialogs/size_dialogs.h"

#include "app/widgets/controls.h"
#include "app/widgets/thumbnails.h"
#include "engine/level/limits.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSpinBox>

namespace raywright {
namespace {

QSpinBox* addCellCount(QFormLayout& form, const QString& label, int least, int most, int value)
{
    auto* box = new QSpinBox;
    box->setRange(least, most);
    box->setValue(value);
    box->setSuffix(QObject::tr(" cells"));
    form.addRow(label, box);
    return box;
}

/// The buttons' ids run from 0 to 8 in reading order.
QLayout* anchorButtons(QButtonGroup& group)
{
    const QStringList names{QObject::tr("North-west"), QObject::tr("North"),  QObject::tr("North-east"),
                            QObject::tr("West"),       QObject::tr("Middle"), QObject::tr("East"),
                            QObject::tr("South-west"), QObject::tr("South"),  QObject::tr("South-east")};
    auto* grid = new QGridLayout;
    grid->setSpacing(2);
    grid->setColumnStretch(3, 1);
    for (int place = 0; place < names.size(); ++place) {
        QToolButton* button = toolButton({}, names[place]);
        button->setText(QString("↖↑↗←•→↙↓↘").mid(place, 1));
        button->setCheckable(true);
        button->setChecked(place == 0);
        button->setFixedSize(30, 30);
        group.addButton(button, place);
        grid->addWidget(button, place / 3, place % 3);
    }
    return grid;
}

} // namespace

std::optional<Resize> askToResize(QWidget* parent, Size size, TileKind usualFill)
{
    QDialog dialog(parent);
    QButtonGroup anchor;
    auto* form = new QFormLayout;
    const QSpinBox* width = addCellCount(*form, QObject::tr("&Width"), 1, kMaxSide, size.width);
    const QSpinBox* height = addCellCount(*form, QObject::tr("&Height"), 1, kMaxSide, size.height);
    form->addRow(QObject::tr("Keep the level at"), anchorButtons(anchor));
    auto* fill = new QComboBox;
    fill->addItems({kindTitle(TileKind::Void), kindTitle(TileKind::Floor), kindTitle(TileKind::Wall)});
    fill->setCurrentIndex(int(usualFill));
    form->addRow(QObject::tr("&New cells are"), fill);
    QLabel* note = noteLabel();
    note->setMinimumHeight(2 * note->fontMetrics().lineSpacing());
    form->addRow(note);
    const QDialogButtonBox* buttons =
        layOutDialog(dialog, QObject::tr("Resize the Level"), form, QObject::tr("Resize"));

    const auto judge = [&] {
        const bool fits = isWithinLimits(width->value(), height->value());
        buttons->button(QDialogButtonBox::Ok)->setEnabled(fits);
        if (!fits)
            note->setText(QObject::tr("A level holds at most %L1 cells.").arg(kMaxCells));
        else if (width->value() < size.width || height->value() < size.height)
            note->setText(QObject::tr("Cells and sprites outside the new size are cut off."));
        else
            note->setText(QObject::tr("It is now %1 × %2.").arg(size.width).arg(size.height));
    };
    for (const QSpinBox* box : {width, height})
        QObject::connect(box, &QSpinBox::valueChanged, &dialog, judge);
    judge();
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    const Cell corner{(size.width - width->value()) * (anchor.checkedId() % 3) / 2,
                      (size.height - height->value()) * (anchor.checkedId() / 3) / 2};
    return Resize{Area::of(corner, {width->value(), height->value()}), TileKind(fill->currentIndex())};
}

std::optional<Cell> askForShift(QWidget* parent, Size size)
{
    QDialog dialog(parent);
    auto* form = new QFormLayout;
    const QSpinBox* east = addCellCount(*form, QObject::tr("&East by"), 1 - size.width, size.width - 1, 0);
    const QSpinBox* south = addCellCount(*form, QObject::tr("&South by"), 1 - size.height, size.height - 1, 0);
    form->addRow(noteLabel(QObject::tr("Negative numbers go west and north. What passes the edge is cut off.")));
    layOutDialog(dialog, QObject::tr("Shift the Level"), form, QObject::tr("Shift"));
    return dialog.exec() == QDialog::Accepted ? std::optional(Cell{east->value(), south->value()}) : std::nullopt;
}

} // namespace raywright
