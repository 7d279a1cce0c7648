#include "app/panels/palette_panel.h"

#include "app/dialogs/image_browser.h"
#include "app/dialogs/layer_dialogs.h"
#include "app/dialogs/palette_dialogs.h"
#include "app/dialogs/slice_dialog.h"
#include "app/panels/palette_list.h"
#include "app/panels/palette_menu.h"
#include "app/views/cell_layer.h"
#include "app/widgets/controls.h"
#include "app/widgets/icons.h"
#include "app/widgets/layer_looks.h"
#include "app/widgets/message_bar.h"
#include "app/widgets/texture_choosers.h"
#include "app/widgets/theme.h"
#include "app/widgets/thumbnails.h"
#include "editor/document/selection_edits.h"
#include "editor/images/sheet.h"
#include "engine/games/game.h"
#include "engine/level/number_layers.h"
#include "engine/level/palette.h"
#include "engine/level/storeys.h"

#include <QBoxLayout>
#include <QDragEnterEvent>
#include <QFileInfo>
#include <QLineEdit>
#include <QMenu>
#include <QTabBar>
#include <QTabWidget>

#include <functional>

namespace raywright {

PalettePanel::PalettePanel(Workspace& workspace, ToolDriver& tools, StampLibrary& stamps, MessageBar& messages)
    : m_workspace(workspace), m_tools(tools), m_stamps(stamps), m_messages(messages),
      m_pages(new QTabWidget), m_painting{new PaletteList(tr("Tiles"), {}), Tool::Uses::Tiles},
      m_sprites{new PaletteList(tr("Sprite types"), tr("No sprite types yet. Drop images here, or add one with +.")),
                Tool::Uses::SpriteType,
                {Shelf::Kind::SpriteTypes}},
      m_stampList(new PaletteList(
          tr("Stamps"), tr("Select part of a level and choose Edit › Keep as Stamp, to use it again in any level.")))
{
    for (const Page* page : {&m_painting, &m_sprites})
        page->list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_pages->setAccessibleName(tr("Palette"));
    m_pages->tabBar()->setAccessibleName(tr("Palette pages"));
    m_pages->addTab(m_painting.list, tr("Tiles"));
    m_pages->addTab(m_sprites.list, tr("Sprites"));
    m_pages->addTab(m_stampList, tr("Stamps"));

    auto* search = new QLineEdit;
    search->setPlaceholderText(tr("Search"));
    search->setAccessibleName(tr("Search the palette"));
    QToolButton* addButton = toolButton("add", tr("Add to the palette. You can also drop images or a folder here."));
    addButton->setObjectName("add-to-palette");
    QToolButton* removeButton = toolButton("remove", tr("Remove from the palette"));

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(4, 3, 2, 3);
    bar->setSpacing(2);
    bar->addWidget(search, 1);
    bar->addWidget(addButton);
    bar->addWidget(removeButton);
    QBoxLayout* layout = tightColumn(this);
    layout->addWidget(m_pages, 1);
    layout->addLayout(bar);
    setAcceptDrops(true);

    for (PaletteList* list : {m_painting.list, m_sprites.list, m_stampList}) {
        connect(search, &QLineEdit::textChanged, list, &PaletteList::setFilter);
        list->setContextMenuPolicy(Qt::CustomContextMenu);
        connect(list, &QWidget::customContextMenuRequested, this,
                [this, list](QPoint position) { showMenu(*list, position); });
    }
    connect(addButton, &QToolButton::clicked, this, [this, addButton] { askToAdd(*addButton); });
    connect(removeButton, &QToolButton::clicked, this, &PalettePanel::removeChosen);
    for (const Page* page : {&m_painting, &m_sprites})
        connect(page->list, &PaletteList::chosen, this,
                [this, page](const std::vector<int>& rows) { choose(*page, rows); });
    connect(m_stampList, &PaletteList::chosen, this, &PalettePanel::chooseStamp);
    connect(&workspace, &Workspace::levelChanged, this, &PalettePanel::showLevel);
    connect(&workspace, &Workspace::levelSettled, this, &PalettePanel::showCounts);
    connect(&workspace, &Workspace::inkChanged, this, [this] {
        showLevel();
        showInk();
    });
    // The question about its sprite types was answered for another level.
    connect(&workspace, &Workspace::currentChanged, this, [this] {
        if (m_tools.stamp() && !clashingTypes(m_workspace.level(), *m_tools.stamp()).empty()) {
            m_tools.setStamp(std::nullopt);
            m_stampList->showChosen({});
        }
    });
    connect(&stamps, &StampLibrary::changed, this, &PalettePanel::showStamps);
    connect(&workspace.textures(), &TextureLibrary::changed, this, [this] {
        showRows(m_painting);
        showRows(m_sprites);
    });
    connect(&tools, &ToolDriver::picked, this, &PalettePanel::showPageFor);
    connect(&tools, &ToolDriver::changed, this, [this] {
        if (const Tool::Uses uses = m_tools.mapTool().uses; std::exchange(m_toolUses, uses) != uses)
            showPageFor(uses);
    });
    showRows(m_painting);
    showStamps();
}

void PalettePanel::showLevel()
{
    const Level before = std::exchange(m_shown, m_workspace.level());
    const LayerChoice earlier = std::exchange(m_shownLayers, m_workspace.current().layers());
    const LayerName& layer = m_shownLayers.active;
    const auto valuesIn = [&](const Level& level) {
        const Layer* own = findLayer(level, layer.name);
        return own ? own->values : Shared<std::vector<LayerValue>>();
    };
    const bool hasOtherGame = before.game != m_shown.game || before.gameOverrides != m_shown.gameOverrides;
    const bool paintingChanged = earlier.active != layer || earlier.mayAdd != m_shownLayers.mayAdd
                                 || before.tiles != m_shown.tiles || before.floor != m_shown.floor
                                 || before.sky != m_shown.sky || earlier.offers != m_shownLayers.offers || hasOtherGame
                                 || valuesIn(before) != valuesIn(m_shown);
    if (paintingChanged) {
        m_painting.shelf = paintingShelf(m_workspace.current());
        m_pages->setTabText(0, layer.isWalls() || layer.role == kStoreyRole ? tr("Tiles")
                               : planeOfHeights(layer.role)                 ? tr("Heights")
                               : layer.plane() || layer.role == kLightRole  ? layerTitle({layer.role, layer.role})
                                                                            : tr("Values"));
        showRows(m_painting);
    }
    if (before.spriteTypes != m_shown.spriteTypes || hasOtherGame)
        showRows(m_sprites);
    if (earlier.active != layer) {
        showCounts();
        // Until a tool is chosen again.
        m_toolUses = Tool::Uses::Nothing;
        showPageFor(Tool::Uses::Tiles);
    }
    if (paintingChanged || before.spriteTypes != m_shown.spriteTypes)
        showInk();
}

void PalettePanel::showRows(Page& page)
{
    page.rows = rowsOf(m_workspace, page.shelf);
    std::vector<PaletteItem> items(page.rows.size());
    std::ranges::transform(page.rows, items.begin(), &ShelfRow::look);
    page.list->setItems(std::move(items));
}

void PalettePanel::showStamps()
{
    std::vector<PaletteItem> items;
    for (const QString& name : m_stamps.names()) {
        items.push_back({.name = name,
                         .badge = QString::number(items.size() + 1),
                         .details = tr("Click it, then click on the map."),
                         .picture = [this, name](int side) {
                             const auto stamp = m_stamps.load(name);
                             const Clip clip = stamp ? *stamp : Clip();
                             CellLayer cells(m_workspace.textures());
                             return clipPicture(cells, clip,
                                                Viewport::fitting(clip.level.grid.size(), {side, side}, 0, side),
                                                {side, side});
                         }});
    }
    m_stampList->setItems(std::move(items));
}

void PalettePanel::showCounts()
{
    const auto show = [](const Page& page, const std::vector<std::int64_t>& uses) {
        std::vector<std::int64_t> counts(page.rows.size());
        std::ranges::transform(page.rows, counts.begin(), [&](const ShelfRow& row) {
            return row.item && *row.item < std::ssize(uses) ? uses[*row.item] : 0;
        });
        page.list->setCounts(std::move(counts));
    };
    const Layer* layer = findLayer(m_shown, m_painting.shelf.layer);
    std::vector<std::int64_t> uses =
        m_tally.count(layer ? Level{.grid = layer->cells, .tiles = std::vector<Tile>(layer->values->size())} : m_shown);
    if (!layer)
        std::ranges::transform(uses, storeyCounts(m_shown), uses.begin(), std::plus<>());
    show(m_painting, uses);
    show(m_sprites, useCounts(m_shown, m_sprites.shelf));
}

void PalettePanel::showInk()
{
    for (const Page* page : {&m_painting, &m_sprites}) {
        const std::vector<int> rows = chosenRows(m_workspace.current(), page->shelf, page->rows);
        // One sprite type is placed, but several can be chosen to be removed.
        if (page == &m_painting || rows.empty() || !page->list->item(rows.front())->isSelected())
            page->list->showChosen(rows);
    }
}

void PalettePanel::showPageFor(Tool::Uses uses)
{
    const std::map<Tool::Uses, PaletteList*> pages{{Tool::Uses::Tiles, m_painting.list},
                                                   {Tool::Uses::SpriteType, m_sprites.list},
                                                   {Tool::Uses::Stamp, m_stampList}};
    if (!pages.contains(uses))
        return;
    m_pages->setCurrentWidget(pages.at(uses));
    Q_EMIT inspected(uses);
}

void PalettePanel::typeDigit(int digit)
{
    constexpr int kMillisecondsBetweenDigits = 600;
    auto* list = static_cast<PaletteList*>(m_pages->currentWidget());
    const bool goesOn = m_typing.isValid() && !m_typing.hasExpired(kMillisecondsBetweenDigits) && m_typed != "0";
    const QString longer = m_typed + QString::number(digit);
    m_typed = goesOn && list->hasBadgeStartingWith(longer) ? longer : QString::number(digit);
    m_typing.start();
    if (const auto row = list->nextRowWithBadge(m_typed)) {
        list->showChosen({*row});
        Q_EMIT list->chosen({*row});
    }
}

void PalettePanel::choose(const Page& page, const std::vector<int>& rows)
{
    std::vector<ShelfRow> chosen(rows.size());
    std::ranges::transform(rows, chosen.begin(), [&](int row) { return page.rows[row]; });
    chooseRows(m_workspace.current(), page.shelf, chosen);
    showInk();
    m_tools.wantToolThatUses(page.uses);
    Q_EMIT inspected(page.uses);
}

void PalettePanel::chooseStamp(const std::vector<int>& rows)
{
    if (rows.empty())
        return;
    const QString name = m_stampList->item(rows.front())->text();
    const auto stamp = m_stamps.load(name);
    if (!stamp) {
        m_messages.post({.key = "stamp", .severity = Severity::Error, .text = sentenceOf(stamp.error(), name)});
        return;
    }
    // Not within the click, whose release the dialog would swallow.
    QMetaObject::invokeMethod(
        this,
        [this, clip = *stamp] {
            if (!suitsLayerInHand(m_workspace.current().state(), clip))
                m_workspace.current().chooseLayer({});
            m_tools.setStamp(askAboutClashingTypes(this, m_workspace, clip));
            showPageFor(Tool::Uses::Stamp);
            if (m_tools.stamp())
                m_tools.wantToolThatUses(Tool::Uses::Stamp);
            else
                m_stampList->showChosen({});
        },
        clashingTypes(m_workspace.level(), *stamp).empty() ? Qt::DirectConnection : Qt::QueuedConnection);
}

void PalettePanel::add(const std::vector<PaletteEntry>& entries)
{
    if (entries.empty())
        return;
    Document& document = m_workspace.current();
    const QString sides = putOnWallSides(document, entries);
    if (const FileLink& file = document.file(); file.format->fateOfImages) {
        FileSet files;
        const QString fate = file.format->fateOfImages({file.disk->text(), file.disk->path, {}, files});
        m_messages.post({.key = "fate-of-images", .document = &document, .text = (sides + ' ' + fate).trimmed()});
    }
    if (sides.isEmpty())
        addToPalette(document, withAspects(entries, document, m_workspace.textures()));
    const Tool::Uses uses = entries.front().role == PaletteRole::Sprite ? Tool::Uses::SpriteType : Tool::Uses::Tiles;
    m_tools.wantToolThatUses(uses);
    showPageFor(uses);
}

void PalettePanel::addImages(const QStringList& paths, std::optional<PaletteRole> role)
{
    const QStringList files = imageFilesAmong(paths);
    TextureLibrary& textures = m_workspace.textures();
    const Surface first = imageSurface(files.value(0), m_workspace.current().folder());
    const Features draws = m_workspace.current().layers().offers;
    if (files.size() == 1 && apparentSquareSide(textures.image(first)) && whyAnimationIsStill(first).isEmpty()) {
        // Not within the drop, for whose end the other program waits.
        const auto slice = [=, this] {
            add(askHowToSlice(this, m_workspace, first, role.value_or(PaletteRole::Wall)));
        };
        QMetaObject::invokeMethod(this, slice, Qt::QueuedConnection);
        return;
    }
    QStringList problems;
    for (const QString& file : files) {
        if (const QString why = textures.whyMissing(imageSurface(file, {})); !why.isEmpty())
            problems << QFileInfo(file).fileName() + ": " + why;
        else if (draws.animation)
            problems << whyAnimationIsStill(imageSurface(file, {}));
    }
    problems.removeAll(QString());
    if (files.isEmpty() && !paths.isEmpty())
        problems << tr("No images were found there. These kinds can be read: %1.").arg(imageExtensions().join(", "));
    if (!problems.isEmpty())
        m_messages.post({.key = "images", .severity = Severity::Warning, .text = problems.mid(0, 3).join('\n')});
    const std::vector<PaletteEntry> entries =
        entriesForImages(files, m_workspace.current().folder(), role, textures, draws);
    const Level before = m_workspace.level();
    add(entries);
    offerAsSeries(m_messages, m_workspace.current(), before, entries, [this](const PaletteEntry& one) { add({one}); });
}

void PalettePanel::sliceSheet()
{
    add(askHowToSlice(this, m_workspace, roleOfPage().value_or(PaletteRole::Wall)));
}

void PalettePanel::askToAdd(const QWidget& button)
{
    m_workspace.takePendingInput();
    const auto addValue = [this] { askToAddValue(this, m_workspace.current()); };
    const auto role = roleOfPage();
    if (!role)
        return addValue();
    const auto addPictures = [this, role] { add(askForPaletteEntries(this, m_workspace, *role)); };
    if (!openPage() || openPage()->shelf.kind != Shelf::Kind::Values
        || m_workspace.current().file().format->holdsAnyLevel)
        return addPictures();
    // A game's own floors may be numbers.
    QMenu menu(this);
    menu.addAction(tr("A &Number or a Word…"), this, addValue);
    menu.addAction(icon("image"), tr("&Pictures…"), this, addPictures);
    menu.exec(button.mapToGlobal(button.rect().bottomLeft()));
}

std::optional<PaletteRole> PalettePanel::roleOfPage() const
{
    const LayerName& layer = m_workspace.current().layers().active;
    if (openPage() != &m_painting || layer.isWalls() || layer.role == kStoreyRole)
        return openPage() == &m_sprites ? PaletteRole::Sprite : PaletteRole::Wall;
    return layer.plane() ? std::optional(layer.plane() == Plane::Floor ? PaletteRole::Floor : PaletteRole::Ceiling)
                         : std::nullopt;
}

const PalettePanel::Page* PalettePanel::openPage() const
{
    return m_pages->currentWidget() == m_painting.list  ? &m_painting
           : m_pages->currentWidget() == m_sprites.list ? &m_sprites
                                                        : nullptr;
}

std::vector<int> PalettePanel::chosenItems(const Page& page) const
{
    std::vector<int> items;
    for (int row = 0; row < std::ssize(page.rows); ++row) {
        if (page.rows[row].item && page.list->item(row)->isSelected())
            items.push_back(*page.rows[row].item);
    }
    return items;
}

void PalettePanel::showMenu(PaletteList& list, QPoint position)
{
    m_workspace.takePendingInput();
    QMenu menu(this);
    // Its items are places in the palette, which a change on the disk may move.
    connect(&m_workspace, &Workspace::levelSettled, &menu, &QMenu::close);
    if (const Page* page = openPage()) {
        std::vector<int> order;
        for (const ShelfRow& row : page->rows) {
            if (row.item >= page->shelf.firstFreeItem() && !isBuiltinChoice(row.value))
                order.push_back(*row.item);
        }
        fillPaletteMenu(menu, m_workspace, page->shelf, chosenItems(*page), order);
        if (page->shelf.kind == Shelf::Kind::Values && m_shownLayers.active.role != kStoreyRole)
            menu.addAction(icon("add"), tr("Add a Number or a Word…"), this,
                           [this] { askToAddValue(this, m_workspace.current()); });
    } else {
        menu.addAction(icon("remove"), tr("&Delete the Stamp…"), this, &PalettePanel::removeChosen)
            ->setEnabled(!list.selectedItems().isEmpty());
    }
    menu.exec(list.viewport()->mapToGlobal(position));
}

void PalettePanel::removeChosen()
{
    if (const Page* page = openPage())
        askToRemoveItems(this, m_workspace, Shelf(page->shelf), chosenItems(*page));
    else if (const auto chosen = m_stampList->selectedItems(); !chosen.isEmpty())
        askToRemoveStamp(this, m_stamps, chosen.front()->text());
}

void PalettePanel::dragEnterEvent(QDragEnterEvent* event)
{
    if (!localPathsIn(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void PalettePanel::dropEvent(QDropEvent* event)
{
    addImages(localPathsIn(*event->mimeData()), roleOfPage() == PaletteRole::Wall ? std::nullopt : roleOfPage());
}

} // namespace raywright
