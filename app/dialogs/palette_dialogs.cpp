#include "app/dialogs/palette_dialogs.h"

#include "app/widgets/controls.h"
#include "app/widgets/thumbnails.h"
#include "engine/level/palette.h"

#include <QComboBox>
#include <QFormLayout>

namespace raywright {
namespace {

/// The data of the choice, or nothing if the user cancels.
std::optional<QVariant> askForReplacement(QWidget* parent, const QString& question, QComboBox* choices)
{
    QDialog dialog(parent);
    auto* form = new QFormLayout;
    choices->setIconSize({24, 24});
    form->addRow(plainLabel(question));
    form->addRow(QObject::tr("&Replace with"), choices);
    layOutDialog(dialog, QObject::tr("Remove from the Palette"), form, QObject::tr("Remove"));
    return dialog.exec() == QDialog::Accepted ? std::optional(choices->currentData()) : std::nullopt;
}

} // namespace

void askToRemoveTile(QWidget* parent, Workspace& workspace)
{
    Document& document = workspace.current();
    const Level level = document.settledLevel();
    const TileIndex doomed = document.ink().tiles.front();
    if (doomed == kVoid)
        return;

    std::optional<QVariant> replacement = kVoid;
    if (const std::int64_t uses = tileCounts(level)[doomed]; uses > 0) {
        auto* choices = new QComboBox;
        for (int index = 0; index < std::ssize(*level.tiles); ++index) {
            if (index == doomed)
                continue;
            const Tile& tile = level.tile(TileIndex(index));
            choices->addItem(QPixmap::fromImage(tileThumbnail(workspace.textures(), level, TileIndex(index), 48)),
                             tileTitle(tile), index);
            if (choices->currentIndex() == 0 && tile.kind == level.tile(doomed).kind)
                choices->setCurrentIndex(choices->count() - 1);
        }
        replacement = askForReplacement(
            parent, QObject::tr("Cells that use “%1”: %2").arg(tileTitle(level.tile(doomed)), QString::number(uses)),
            choices);
    }
    // The file may have been reloaded while the question was open.
    if (replacement && document.settledLevel().tiles == level.tiles)
        document.edit(QObject::tr("Remove Tile"),
                      [&](const Level& now) { return withoutTile(now, doomed, TileIndex(replacement->toInt())); });
}

void askToRemoveSpriteType(QWidget* parent, Workspace& workspace)
{
    Document& document = workspace.current();
    const Level level = document.settledLevel();
    const std::string doomed = document.ink().spriteType;

    std::optional<QVariant> replacement = QVariant();
    if (const auto uses = std::ranges::count(*level.sprites, doomed, &Sprite::type); uses > 0) {
        auto* choices = new QComboBox;
        choices->addItem(QObject::tr("Nothing: delete them"));
        for (const SpriteType& type : *level.spriteTypes) {
            const QString name = QString::fromStdString(type.name);
            if (type.name != doomed)
                choices->addItem(QPixmap::fromImage(spriteThumbnail(workspace.textures(), level, type.name, 48)), name,
                                 name);
        }
        replacement = askForReplacement(
            parent,
            QObject::tr("Sprites of the type “%1”: %2").arg(QString::fromStdString(doomed), QString::number(uses)),
            choices);
    }
    if (!replacement)
        return;
    const auto heir = replacement->isValid() ? std::optional(replacement->toString().toStdString()) : std::nullopt;
    document.edit(QObject::tr("Remove Sprite Type"),
                  [&](const Level& now) { return withoutSpriteType(now, doomed, heir); });
}

void askToRemoveStamp(QWidget* parent, StampLibrary& stamps, const QString& name)
{
    QDialog dialog(parent);
    auto* content = new QVBoxLayout;
    content->addWidget(plainLabel(QObject::tr("Delete the stamp “%1”? This cannot be undone.").arg(name)));
    layOutDialog(dialog, QObject::tr("Delete Stamp"), content, QObject::tr("Delete"));
    if (dialog.exec() == QDialog::Accepted)
        stamps.remove(name);
}

} // namespace raywright
