#include "app/panels/palette_panel.h"

#include "app/dialogs/palette_dialogs.h"
#include "app/dialogs/slice_dialog.h"
#include "app/panels/palette_list.h"
#include "app/views/cell_layer.h"
#include "app/widgets/controls.h"
#include "app/widgets/icons.h"
#include "app/widgets/message_bar.h"
#include "app/widgets/texture_choosers.h"
#include "app/widgets/theme.h"
#include "app/widgets/thumbnails.h"
#include "engine/level/palette.h"

#include <QBoxLayout>
#include <QDragEnterEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QTabBar>
#include <QTabWidget>

namespace raywright {

PalettePanel::PalettePanel(Workspace& workspace, ToolDriver& tools, StampLibrary& stamps, MessageBar& messages)
    : m_workspace(workspace), m_tools(tools), m_stamps(stamps), m_messages(messages), m_pages(new QTabWidget),
      m_tileList(new PaletteList(tr("Tiles"), {})),
      m_spriteList(
          new PaletteList(tr("Sprite types"), tr("No sprite types yet. Drop images here, or add one with +."))),
      m_stampList(new PaletteList(
          tr("Stamps"), tr("Select part of a level and choose Edit › Keep as Stamp, to use it again in any level.")))
{
    m_tileList->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_pages->setAccessibleName(tr("Palette"));
    m_pages->tabBar()->setAccessibleName(tr("Palette pages"));
    m_pages->addTab(m_tileList, tr("Tiles"));
    m_pages->addTab(m_spriteList, tr("Sprites"));
    m_pages->addTab(m_stampList, tr("Stamps"));

    auto* search = new QLineEdit;
    search->setPlaceholderText(tr("Search"));
    search->setAccessibleName(tr("Search the palette"));
    QToolButton* addButton = toolButton("add", tr("Add to the palette. You can also drop images or a folder here."));
    addButton->setMenu(liveMenu(addButton, [this](QMenu& menu) { fillAddMenu(menu); }));
    addButton->setPopupMode(QToolButton::InstantPopup);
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

    for (PaletteList* list : {m_tileList, m_spriteList, m_stampList})
        connect(search, &QLineEdit::textChanged, list, &PaletteList::setFilter);
    connect(removeButton, &QToolButton::clicked, this, &PalettePanel::removeChosen);
    connect(m_tileList, &PaletteList::chosen, this, &PalettePanel::chooseTiles);
    connect(m_spriteList, &PaletteList::chosen, this, &PalettePanel::chooseSpriteType);
    connect(m_stampList, &PaletteList::chosen, this, &PalettePanel::chooseStamp);
    connect(&workspace, &Workspace::levelChanged, this, &PalettePanel::showLevel);
    connect(&workspace, &Workspace::levelSettled, this, &PalettePanel::showCounts);
    connect(&workspace, &Workspace::inkChanged, this, &PalettePanel::showInk);
    connect(&stamps, &StampLibrary::changed, this, &PalettePanel::showStamps);
    connect(&workspace.textures(), &TextureLibrary::changed, this, [this] {
        showTiles();
        showSpriteTypes();
    });
    connect(&tools, &ToolDriver::picked, this, &PalettePanel::showPageFor);
    connect(&tools, &ToolDriver::changed, this, [this] {
        if (const Tool::Uses uses = m_tools.mapTool().uses; std::exchange(m_toolUses, uses) != uses)
            showPageFor(uses);
    });
    showTiles();
    showStamps();
}

void PalettePanel::showLevel()
{
    const Level before = std::exchange(m_shown, m_workspace.level());
    const bool tilesChanged =
        before.tiles != m_shown.tiles || before.floor != m_shown.floor || before.game != m_shown.game;
    if (tilesChanged)
        showTiles();
    if (before.spriteTypes != m_shown.spriteTypes)
        showSpriteTypes();
    if (tilesChanged || before.spriteTypes != m_shown.spriteTypes)
        showInk();
}

void PalettePanel::showTiles()
{
    std::vector<PaletteItem> items;
    for (int row = 0; row < std::ssize(*m_shown.tiles); ++row) {
        const TileIndex index = tileAtRow(row);
        const Tile& tile = m_shown.tile(index);
        const QString symbol = symbolText(tile.symbol).trimmed();
        const QString number = QString::number(tile.id);
        const QString details = tr("%1, symbol %2, number %3\nCtrl+click several tiles to paint a random mix.")
                                    .arg(kindTitle(tile.kind), symbol, number);
        items.push_back({.name = tileTitle(tile),
                         .badge = tile.isWallOrDoor() && symbol != number ? symbol + " · " + number : symbol,
                         .details = index == kVoid ? tr("Outside the level") : details,
                         .picture = [this, index](int side) {
                             return tileThumbnail(m_workspace.textures(), m_shown, index, side);
                         }});
    }
    m_tileList->setItems(std::move(items));
}

void PalettePanel::showSpriteTypes()
{
    std::vector<PaletteItem> items;
    for (const SpriteType& type : *m_shown.spriteTypes) {
        items.push_back({.name = QString::fromStdString(type.name),
                         .badge = type.id ? QString::number(*type.id) : symbolText(type.symbol),
                         .details = type.solid ? tr("Solid") : tr("Can be walked through"),
                         .picture = [this, name = type.name](int side) {
                             return spriteThumbnail(m_workspace.textures(), m_shown, name, side);
                         }});
    }
    m_spriteList->setItems(std::move(items));
}

void PalettePanel::showStamps()
{
    std::vector<PaletteItem> items;
    for (const QString& name : m_stamps.names()) {
        items.push_back(
            {.name = name, .details = tr("Click it, then click on the map."), .picture = [this, name](int side) {
                 const auto stamp = m_stamps.load(name);
                 const Level level = stamp ? stamp->level : Level();
                 const Viewport viewport = Viewport::fitting(level.grid.size(), {side, side}, 0, side);
                 return CellLayer(m_workspace.textures()).draw(level, {viewport, {side, side}, backdropColour()});
             }});
    }
    m_stampList->setItems(std::move(items));
}

void PalettePanel::showCounts()
{
    std::vector<std::int64_t> tiles = m_tally.count(m_shown);
    std::ranges::rotate(tiles, tiles.begin() + 1);
    m_tileList->setCounts(std::move(tiles));

    std::map<std::string_view, std::int64_t> uses;
    for (const Sprite& sprite : *m_shown.sprites)
        ++uses[sprite.type];
    std::vector<std::int64_t> types;
    for (const SpriteType& type : *m_shown.spriteTypes)
        types.push_back(uses[type.name]);
    m_spriteList->setCounts(std::move(types));
}

void PalettePanel::showInk()
{
    const Ink& ink = m_workspace.current().ink();
    std::vector<int> rows(ink.tiles.size());
    std::ranges::transform(ink.tiles, rows.begin(), [this](TileIndex tile) { return rowOfTile(tile); });
    m_tileList->showChosen(rows);
    if (const SpriteType* type = findSpriteType(m_shown, ink.spriteType))
        m_spriteList->showChosen({int(type - m_shown.spriteTypes->data())});
}

void PalettePanel::showPageFor(Tool::Uses uses)
{
    const std::map<Tool::Uses, PaletteList*> pages{
        {Tool::Uses::Tiles, m_tileList}, {Tool::Uses::SpriteType, m_spriteList}, {Tool::Uses::Stamp, m_stampList}};
    if (!pages.contains(uses))
        return;
    m_pages->setCurrentWidget(pages.at(uses));
    Q_EMIT inspected(uses);
}

void PalettePanel::choose(int number)
{
    auto* list = static_cast<PaletteList*>(m_pages->currentWidget());
    const auto& tiles = *m_shown.tiles;
    const auto tile = std::find_if(tiles.begin() + 1, tiles.end(), [&](const Tile& one) { return one.id == number; });
    const bool isNumbered = list == m_tileList && tile != tiles.end();
    if (const auto row = isNumbered ? rowOfTile(TileIndex(tile - tiles.begin())) : list->visibleRow(number - 1)) {
        list->showChosen({*row});
        Q_EMIT list->chosen({*row});
    }
}

void PalettePanel::chooseTiles(const std::vector<int>& rows)
{
    std::vector<TileIndex> tiles(rows.size());
    std::ranges::transform(rows, tiles.begin(), [this](int row) { return tileAtRow(row); });
    if (!tiles.empty())
        m_workspace.current().chooseTiles(tiles);
    showInk();
    m_tools.wantToolThatUses(Tool::Uses::Tiles);
    Q_EMIT inspected(Tool::Uses::Tiles);
}

void PalettePanel::chooseSpriteType(const std::vector<int>& rows)
{
    if (!rows.empty())
        m_workspace.current().chooseSpriteType((*m_shown.spriteTypes)[rows.front()].name);
    showInk();
    m_tools.wantToolThatUses(Tool::Uses::SpriteType);
    Q_EMIT inspected(Tool::Uses::SpriteType);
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
    m_tools.setStamp(*stamp);
    m_tools.wantToolThatUses(Tool::Uses::Stamp);
}

void PalettePanel::add(const std::vector<PaletteEntry>& entries)
{
    if (entries.empty())
        return;
    addToPalette(m_workspace.current(), entries);
    const Tool::Uses uses = entries.front().role == PaletteRole::Sprite ? Tool::Uses::SpriteType : Tool::Uses::Tiles;
    m_tools.wantToolThatUses(uses);
    showPageFor(uses);
}

void PalettePanel::addImages(const QStringList& paths, std::optional<PaletteRole> role)
{
    const QStringList files = imageFilesAmong(paths);
    TextureLibrary& textures = m_workspace.textures();
    QStringList problems;
    for (const QString& file : files) {
        if (const QString why = textures.whyMissing(imageSurface(file, {})); !why.isEmpty())
            problems << QFileInfo(file).fileName() + ": " + why;
    }
    if (files.isEmpty() && !paths.isEmpty())
        problems << tr("No images were found there. These kinds can be read: %1.").arg(imageExtensions().join(", "));
    if (!problems.isEmpty())
        m_messages.post({.key = "images", .severity = Severity::Warning, .text = problems.mid(0, 3).join('\n')});
    add(entriesForImages(files, m_workspace.current().folder(), role, textures));
}

void PalettePanel::sliceSheet()
{
    const QString folder = m_workspace.current().folder();
    if (const QStringList files = askForImages(this, folder); !files.isEmpty()) {
        const PaletteEntry sheet{QFileInfo(files.front()).completeBaseName(), imageSurface(files.front(), folder),
                                 m_pages->currentWidget() == m_spriteList ? PaletteRole::Sprite : PaletteRole::Wall};
        add(askHowToSlice(this, sheet, m_workspace.textures()));
    }
}

void PalettePanel::fillAddMenu(QMenu& menu)
{
    const bool isForSprites = m_pages->currentWidget() == m_spriteList;
    const PaletteRole role = isForSprites ? PaletteRole::Sprite : PaletteRole::Wall;
    const QString folder = m_workspace.current().folder();
    menu.addAction(icon("image"), isForSprites ? tr("Sprites from Images…") : tr("Walls from Images…"), this,
                   [=, this] { addImages(askForImages(this, folder), role); });
    if (!isForSprites)
        menu.addAction(icon("image"), tr("Floors from Images…"), this,
                       [=, this] { addImages(askForImages(this, folder), PaletteRole::Floor); });
    menu.addAction(icon("folder"), tr("Every Image in a Folder…"), this, [=, this] {
        if (const QString chosen = QFileDialog::getExistingDirectory(this, tr("Choose a Folder of Images"), folder);
            !chosen.isEmpty())
            addImages({chosen}, isForSprites ? std::optional(role) : std::nullopt);
    });
    menu.addAction(icon("slice"), tr("Slice a Strip or Sheet…"), this, &PalettePanel::sliceSheet);
    menu.addAction(icon("fill"), tr("Plain Colour…"), this, [=, this] {
        if (const auto colour = askForColour(this, tr("Plain Colour"), 0xb04030))
            add({{QColor(*colour).name(), Surface::ofColour(*colour), role}});
    });
    menu.addSeparator();
    addBuiltinMenus(menu, m_workspace.textures(),
                    isForSprites ? std::vector{role} : std::vector{role, PaletteRole::Door, PaletteRole::Floor},
                    [this](const PaletteEntry& entry) { add({entry}); });
}

void PalettePanel::removeChosen()
{
    if (m_pages->currentWidget() == m_tileList)
        askToRemoveTile(this, m_workspace);
    else if (m_pages->currentWidget() == m_spriteList)
        askToRemoveSpriteType(this, m_workspace);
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
    addImages(localPathsIn(*event->mimeData()),
              m_pages->currentWidget() == m_spriteList ? std::optional(PaletteRole::Sprite) : std::nullopt);
}

} // namespace raywright
