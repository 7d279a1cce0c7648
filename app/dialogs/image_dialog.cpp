#include "app/dialogs/image_dialog.h"

#include "app/widgets/controls.h"
#include "app/widgets/message_bar.h"
#include "editor/preview/preview_renderer.h"

#include <QBuffer>
#include <QDir>
#include <QFileDialog>
#include <QFormLayout>
#include <QSpinBox>

namespace raywright {
namespace {

std::optional<QSize> askForImageSize(QWidget* parent, Size shape)
{
    QDialog dialog(parent);
    auto* form = new QFormLayout;
    const auto addSide = [&](const QString& label, int value) {
        auto* box = new QSpinBox;
        box->setRange(1, kMaxFrameSide);
        box->setValue(value);
        box->setSuffix(QObject::tr(" pixels"));
        form->addRow(label, box);
        return box;
    };
    const QSpinBox* width = addSide(QObject::tr("&Width"), shape.width);
    QSpinBox* height = addSide(QObject::tr("&Height"), shape.height);
    QObject::connect(width, &QSpinBox::valueChanged, height,
                     [&](int value) { height->setValue(qRound(double(value) * shape.height / shape.width)); });
    form->addRow(
        noteLabel(QObject::tr("The height follows the width in the game’s shape. Change it last for another shape.")));
    layOutDialog(dialog, QObject::tr("Save the View as an Image"), form, QObject::tr("Choose a File…"));
    return dialog.exec() == QDialog::Accepted ? std::optional(QSize(width->value(), height->value())) : std::nullopt;
}

} // namespace

void askToSaveView(QWidget* parent, Workspace& workspace, MessageBar& messages)
{
    const Shot shot = workspace.shot();
    const auto size = askForImageSize(parent, shot.game.size);
    if (!size)
        return;
    const Document& document = workspace.current();
    QFileDialog dialog(parent, QObject::tr("Save the View"),
                       QDir(document.folder()).filePath(QFileInfo(document.fileName()).completeBaseName() + ".png"),
                       QObject::tr("Images (*.png *.jpg *.jpeg *.bmp *.ppm)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("png");
    if (dialog.exec() != QDialog::Accepted)
        return;

    const QString path = dialog.selectedFiles().front();
    QBuffer encoded;
    const bool isEncoded = renderImage(shot, *size).save(&encoded, qPrintable(QFileInfo(path).suffix()));
    const auto error = isEncoded ? writeFile(path, encoded.data())
                                 : Error{.message = QObject::tr("the name must end in .png, .jpg, .bmp or .ppm")};
    if (error)
        messages.post({.key = "image", .severity = Severity::Error, .text = sentenceOf(*error, path)});
}

} // namespace raywright
