#include "app/dialogs/slice_dialog.h"

#include "app/widgets/controls.h"
#include "app/widgets/theme.h"

#include <QComboBox>
#include <QFormLayout>
#include <QPainter>
#include <QSpinBox>

#include <numeric>

namespace raywright {
namespace {

QPixmap sheetWithCuts(const QImage& image, int side)
{
    QPixmap picture = QPixmap::fromImage(image.scaled(480, 300, Qt::KeepAspectRatio));
    const double step = double(side) * picture.width() / image.width();
    QPainter painter(&picture);
    painter.setPen(colours::kPlayer);
    for (int line = 1; step >= 2 && line * step < std::max(picture.width(), picture.height()); ++line) {
        painter.drawLine(QLineF(line * step, 0, line * step, picture.height()));
        painter.drawLine(QLineF(0, line * step, picture.width(), line * step));
    }
    return picture;
}

} // namespace

std::vector<PaletteEntry> askHowToSlice(QWidget* parent, PaletteEntry sheet, TextureLibrary& textures)
{
    const QImage image = textures.image(sheet.surface);
    QDialog dialog(parent);
    auto* picture = new QLabel;
    picture->setAlignment(Qt::AlignCenter);
    auto* side = new QSpinBox;
    side->setRange(std::min({4, image.width(), image.height()}), std::min(image.width(), image.height()));
    side->setSuffix(QObject::tr(" pixels"));
    auto* role = new QComboBox;
    role->addItems({QObject::tr("Walls"), QObject::tr("Doors"), QObject::tr("Floors"), QObject::tr("Sprite types")});
    role->setCurrentIndex(int(sheet.role));
    QLabel* count = noteLabel();

    const auto show = [&] {
        picture->setPixmap(sheetWithCuts(image, side->value()));
        const int squares = image.width() / side->value() * (image.height() / side->value());
        count->setText(QObject::tr("%1 × %2 pixels. Squares: %3").arg(image.width()).arg(image.height()).arg(squares));
    };
    const int common = std::gcd(image.width(), image.height());
    side->setValue(image.width() < 3 * image.height() && common % 64 == 0 ? 64 : common);
    QObject::connect(side, &QSpinBox::valueChanged, &dialog, show);
    show();

    auto* form = new QFormLayout;
    form->addRow(picture);
    form->addRow(count);
    form->addRow(QObject::tr("&Side of a square"), side);
    form->addRow(QObject::tr("&Make"), role);
    layOutDialog(dialog, QObject::tr("Slice a Strip or Sheet"), form, QObject::tr("Add"));
    if (dialog.exec() != QDialog::Accepted)
        return {};
    sheet.role = PaletteRole(role->currentIndex());
    return slicedEntries(sheet, image.size(), side->value());
}

} // namespace raywright
