#include "app/dialogs/symbol_dialog.h"
#include "app/files/file_flow.h"
#include "app/files/file_work.h"
#include "app/files/game_folders.h"
#include "app/files/recent_files.h"
#include "app/widgets/controls.h"
#include "app/widgets/message_bar.h"
#include "app/widgets/thumbnails.h"
#include "editor/project/recognition.h"
#include "engine/level/palette.h"

#include <QDir>

namespace raywright {
namespace {

/// False where a tile would have to become a sprite, or the reverse.
bool redefine(Level& level, char32_t symbol, const SymbolDefinition& definition)
{
    if (definition.meaning == SymbolMeaning::Sprite) {
        auto& types = level.spriteTypes.edit();
        const auto type = std::ranges::find(types, symbol, &SpriteType::symbol);
        if (type != types.end())
            type->texture = definition.texture.orElse(type->texture);
        return type != types.end() || !findTile(level, symbol);
    }
    const auto index = findTile(level, symbol);
    if (!index)
        return !isSymbolTaken(level, symbol);
    Tile& tile = level.tiles.edit()[*index];
    tile.kind = std::array{TileKind::Wall, TileKind::Door, TileKind::Floor}[std::size_t(definition.meaning)];
    tile.id = tile.isWallOrDoor() ? tile.id > 0 ? tile.id : freeTileId(level, tile) : 0;
    Surface& surface = tile.isWallOrDoor() ? tile.texture : tile.floor;
    surface = definition.texture.orElse(surface);
    return true;
}

} // namespace

void FileFlow::postSymbolNote(Document& document)
{
    if (const QString own = gameWithOwnSymbols(*document.file().format);
        own.isEmpty() || own == QString::fromStdString(document.level().game))
        return;
    QStringList unknown;
    for (const auto& entry : ownSymbolsOf(document.level())) {
        if (!document.file().disk->binding.symbols.contains(entry.first))
            unknown << symbolText(entry.first);
    }
    if (!unknown.isEmpty()) {
        m_messages.post({.key = "symbols",
                         .document = &document,
                         .text = tr("This map has symbols that the game’s rules do not have: %1. They are typing "
                                    "mistakes, or a bonus game’s own.")
                                     .arg(unknown.mid(0, 12).join(' ')),
                         .buttons = {{tr("It Is a Bonus Game…"), [this, &document] { askAboutSymbols(document); }}}});
    }
}

void FileFlow::askAboutSymbols(Document& document)
{
    const SymbolDefinitions before = ownSymbolsOf(document.settledLevel());
    auto symbols = askWhatSymbolsAre(&m_window, m_workspace, before);
    if (!symbols || !readWithSymbols(document, *symbols))
        return;

    // What the map's own lines say wins over what is remembered, so to change that is an edit.
    std::erase_if(*symbols, [&](const auto& entry) { return before.at(entry.first) == entry.second; });
    QStringList unchanged;
    document.edit(tr("Change Symbols"), [&](Level level) {
        for (const auto& [symbol, definition] : *symbols) {
            if (!redefine(level, symbol, definition))
                unchanged << symbolText(symbol);
        }
        return level;
    });
    if (!unchanged.isEmpty()) {
        m_messages.post(
            {.key = "symbols",
             .document = &document,
             .text =
                 tr("A line in the map says whether each of these is a sprite: %1. Change that line in a text editor.")
                     .arg(unchanged.join(' '))});
    }
}

bool FileFlow::readWithSymbols(Document& document, const SymbolDefinitions& symbols)
{
    const Shared<Snapshot> disk = document.file().disk;
    const Format& format = *document.file().format;
    const QString path = disk->format ? disk->path : QDir(lastFolder()).filePath(document.fileName());
    if (disk->format)
        rememberSymbols(document.level(), path, symbols);
    Binding known = disk->binding.told();
    known.game = gameWithOwnSymbols(format);
    for (const auto& [symbol, definition] : symbols)
        known.symbols[symbol] = definition;

    // The level is read again as it stands, unsaved edits and all.
    Level level = document.settledLevel();
    level.game = known.game.toStdString();
    const auto plan = planSaveInWindow(m_window, level, disk, {path, &format, {.replacesFile = true}});
    if (!plan)
        return false;
    if (*plan && (!(*plan)->holdsLevel || !(*plan)->fileNotes().empty()) && (document.isModified() || !disk->format)) {
        m_messages.post(
            {.key = "symbols",
             .document = &document,
             .text = disk->format ? tr("The symbols are remembered. Save, and they apply when the map is next opened.")
                                  : tr("Save the map first, and then say what its symbols are.")});
        return false;
    }
    FileSet files = disk->files.asSupposed();
    auto onDisk = disk->format ? openMapInWindow(m_window, path, known, files) : Snapshot();
    if (*plan && (document.isModified() || !disk->format))
        files.suppose((*plan)->map);
    auto read = *plan ? openMapInWindow(m_window, path, known, files) : plan->error();
    if (!read || !onDisk || !document.file().disk.isSameAs(disk))
        return false;
    if (!*read || !*onDisk) {
        m_messages.post({.key = "symbols",
                         .document = &document,
                         .severity = Severity::Error,
                         .text = sentenceOf(*read ? onDisk->error() : read->error(), path)});
        return false;
    }
    m_messages.dismiss("symbols", &document);
    Level& reread = (*read)->level;
    reread.gameOverrides = level.gameOverrides;
    reread.frame = (*plan)->after.level.frame;
    recognise(**read, level);
    (*onDisk)->level.frame = disk->level.frame;
    recognise(**onDisk, reread);
    document.takeReading(reread, std::move(**onDisk));
    offerProjectFile(document);
    return true;
}

} // namespace raywright
