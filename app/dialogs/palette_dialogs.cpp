#include "app/dialogs/palette_dialogs.h"

#include "app/panels/palette_shelf.h"
#include "app/widgets/controls.h"
#include "app/widgets/message_bar.h"
#include "app/widgets/thumbnails.h"
#include "editor/images/series.h"
#include "engine/level/painting.h"
#include "engine/level/palette.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>

namespace raywright {
namespace {

struct Replacement {
    /// None for sprites that are deleted.
    std::optional<ShelfRow> row;
};

QString usesText(const Level& level, const Shelf& shelf, const std::vector<int>& items, std::int64_t uses)
{
    const QString what = items.size() == 1 ? "“" + itemTitle(level, shelf, items.front()).left(40) + "”"
                                           : QObject::tr("these %1").arg(items.size());
    return (shelf.kind == Shelf::Kind::SpriteTypes ? QObject::tr("Sprites that use %1: %2")
                                                   : QObject::tr("Cells that use %1: %2"))
        .arg(what, QString::number(uses));
}

std::int64_t totalUses(const Level& level, const Shelf& shelf, const std::vector<int>& items)
{
    const std::vector<std::int64_t> counts = useCounts(level, shelf);
    std::int64_t total = 0;
    for (const int item : items)
        total += counts[item];
    return total;
}

/// Nothing if the user cancels, or if the level was reloaded meanwhile.
std::optional<Replacement> askForReplacement(QWidget* parent, Workspace& workspace, const Shelf& shelf,
                                             const std::vector<int>& items, const QString& title,
                                             const QString& acceptText)
{
    const Level level = workspace.current().settledLevel();
    std::vector<ShelfRow> rows = rowsOf(workspace, shelf);
    std::erase_if(rows, [&](const ShelfRow& row) { return std::ranges::count(items, row.item) > 0; });
    QDialog dialog(parent);
    auto* choices = new QComboBox;
    choices->setIconSize({24, 24});
    for (const ShelfRow& row : rows)
        choices->addItem(QPixmap::fromImage(row.look.picture(48)), row.look.name);
    if (shelf.kind == Shelf::Kind::SpriteTypes)
        choices->addItem(QObject::tr("Nothing: delete them"));
    const auto isAlike = [&](const ShelfRow& row) {
        return shelf.kind == Shelf::Kind::Tiles && level.tile(*row.item).kind == level.tile(items.front()).kind;
    };
    choices->setCurrentIndex(std::min(int(std::ranges::find_if(rows, isAlike) - rows.begin()), choices->count() - 1));

    auto* form = new QFormLayout;
    form->addRow(plainLabel(usesText(level, shelf, items, totalUses(level, shelf, items))));
    form->addRow(QObject::tr("&Replace with"), choices);
    layOutDialog(dialog, title, form, acceptText);
    if (dialog.exec() != QDialog::Accepted || choices->count() == 0 || workspace.current().settledLevel() != level)
        return std::nullopt;
    return Replacement{choices->currentIndex() < std::ssize(rows) ? std::optional(rows[choices->currentIndex()])
                                                                  : std::nullopt};
}

Level withReplacement(Level level, const Shelf& shelf, const std::vector<int>& items, const Replacement& replacement)
{
    if (!replacement.row) {
        const std::vector<int> sprites = spritesUsing(level, items);
        return withoutSprites(std::move(level), sprites);
    }
    const int item = replacement.row->item
                         ? *replacement.row->item
                         : ensureValue(ensureLayer(level, {shelf.layer}), replacement.row->value).value_or(kVoid);
    return withUsesReplaced(std::move(level), shelf, items, item);
}

} // namespace

void askToRemoveItems(QWidget* parent, Workspace& workspace, const Shelf& shelf, std::vector<int> items)
{
    std::erase_if(items, [&](int item) { return item < shelf.firstFreeItem(); });
    if (items.empty())
        return;
    Document& document = workspace.current();
    const bool isUsed = totalUses(document.settledLevel(), shelf, items) > 0;
    const auto replacement = isUsed ? askForReplacement(parent, workspace, shelf, items,
                                                        QObject::tr("Remove from the Palette"), QObject::tr("Remove"))
                                    : std::nullopt;
    if (isUsed && !replacement)
        return;
    document.edit(QObject::tr("Remove from Palette"), [&](const Level& level) {
        const Level replaced = replacement ? withReplacement(level, shelf, items, *replacement) : level;
        return document.locksAllow(replaced) ? withoutItems(replaced, shelf, items) : level;
    });
}

void askToReplaceUses(QWidget* parent, Workspace& workspace, const Shelf& shelf, const std::vector<int>& items)
{
    Document& document = workspace.current();
    if (const auto replacement = askForReplacement(parent, workspace, shelf, items, QObject::tr("Replace Everywhere"),
                                                   QObject::tr("Replace")))
        document.edit(QObject::tr("Replace"), [&](const Level& level) {
            const Level replaced = withReplacement(level, shelf, items, *replacement);
            return document.locksAllow(replaced) ? replaced : level;
        });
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

void offerAsSeries(MessageBar& messages, Document& document, const Level& before,
                   const std::vector<PaletteEntry>& entries, const std::function<void(const PaletteEntry&)>& add)
{
    Series series;
    for (const PaletteEntry& entry : entries)
        series.pictures.push_back(entry.surface);
    Message message{.key = "series",
                    .document = &document,
                    .text = QObject::tr("%1 pictures were added, each by itself.").arg(entries.size())};
    const auto offer = [&](const QString& text, const Surface& surface) {
        const auto replace = [&document, add, before, after = document.level(),
                              entry = entryForSeries(entries.front(), surface)] {
            // After another edit the single pictures may be in use, and so they stay.
            if (after != before && document.level() == after)
                document.undo();
            add(entry);
        };
        message.buttons.push_back({text, replace});
    };
    const Features draws = document.layers().offers;
    if (series.canBeFrames(draws))
        offer(QObject::tr("Use as Frames"), series.asFrames());
    if (series.canBeViews(draws))
        offer(QObject::tr("Use as Eight Views"), series.asViews());
    if (message.buttons.empty())
        messages.dismiss(message.key, &document);
    else
        messages.post(std::move(message));
}

std::optional<Clip> askAboutClashingTypes(QWidget* parent, Workspace& workspace, const Clip& clip)
{
    constexpr std::size_t kMostShown = 5;
    const Level level = workspace.current().settledLevel();
    const std::vector<SpriteType> types = clashingTypes(level, clip);
    if (types.empty())
        return clip;
    QDialog dialog(parent);
    auto* grid = new QGridLayout;
    QLabel* question =
        plainLabel(QObject::tr("This level has sprite types with the same names as those that you bring in, but with "
                               "another picture, size or properties. Which should the new sprites use?"));
    question->setWordWrap(true);
    grid->addWidget(question, 0, 0, 1, 3);
    grid->addWidget(noteLabel(QObject::tr("This level’s")), 1, 1);
    grid->addWidget(noteLabel(QObject::tr("Their own")), 1, 2);
    for (const SpriteType& type : std::span(types).first(std::min(types.size(), kMostShown))) {
        const int row = grid->rowCount();
        grid->addWidget(plainLabel(QString::fromStdString(type.name).left(40)), row, 0);
        for (const Level* side : {&level, &clip.level}) {
            QLabel* picture = plainLabel();
            picture->setPixmap(QPixmap::fromImage(spriteThumbnail(workspace.textures(), *side, type.name, 36)));
            grid->addWidget(picture, row, side == &level ? 1 : 2);
        }
    }
    if (types.size() > kMostShown)
        grid->addWidget(noteLabel(QObject::tr("and %1 more").arg(types.size() - kMostShown)), grid->rowCount(), 0);
    QDialogButtonBox* buttons =
        layOutDialog(dialog, QObject::tr("Sprite Types with the Same Name"), grid, QObject::tr("Use This &Level’s"));
    constexpr int kKeepBoth = 2;
    QObject::connect(buttons->addButton(QObject::tr("&Add Their Own, with New Names"), QDialogButtonBox::ActionRole),
                     &QPushButton::clicked, &dialog, [&] { dialog.done(kKeepBoth); });
    buttons->button(QDialogButtonBox::Ok)->setDefault(true);
    const int answer = dialog.exec();
    if (answer == QDialog::Rejected)
        return std::nullopt;
    return answer == kKeepBoth ? clip : withTypesOf(level, clip);
}

} // namespace raywright
