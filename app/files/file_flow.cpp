#include "app/files/file_flow.h"

#include "app/files/examples.h"
#include "app/files/file_work.h"
#include "app/files/game_folders.h"
#include "app/files/image_sources.h"
#include "app/files/recent_files.h"
#include "app/widgets/controls.h"
#include "app/widgets/message_bar.h"
#include "app/widgets/thumbnails.h"
#include "editor/formats/format.h"
#include "engine/games/game.h"
#include "engine/level/palette.h"

#include <QDir>

namespace raywright {
namespace {

const Format* formatWithCandidates(const QString& path)
{
    const auto found = std::ranges::find_if(formats(), [&](const Format& format) {
        return format.candidates && format.extensions.contains(QFileInfo(path).suffix().toLower());
    });
    return found == formats().end() ? nullptr : &*found;
}

} // namespace

FileFlow::FileFlow(Workspace& workspace, MessageBar& messages, QWidget& window)
    : m_workspace(workspace), m_messages(messages), m_window(window)
{
}

Document& FileFlow::create(const std::string& game)
{
    return m_workspace.add(newLevelFor(game), {.format = &formatOfGame(game)});
}

Document& FileFlow::createLike(const Document& model)
{
    Level level = model.settledLevel();
    const Size size = gameOf(level).starter.size;
    const auto wall = findTile(level, '1');
    level.grid = Grid(size, wall ? *wall : ensureTileOfKind(level, TileKind::Wall));
    level.grid.fill(level.grid.area().grown(-1), ensureTileOfKind(level, TileKind::Floor));
    level.player = Pose{centreOf({size.width / 2, size.height / 2}), gameOf(level).starter.facing};
    level.sprites = {};
    level.bookmarks.clear();
    return m_workspace.add(level, {.format = model.file().format, .disk = model.file().disk});
}

Document* FileFlow::open(const QString& path, const Binding& options)
{
    const QString absolute = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    if (Document* open = m_workspace.findByPath(absolute)) {
        m_workspace.setCurrent(*open);
        return open;
    }
    if (QFileInfo(absolute).isDir())
        return openFolder(absolute);
    const Binding remembered = withRememberedOptions(options, absolute);
    auto opened = openMapInWindow(m_window, absolute, remembered);
    if (!opened)
        return nullptr;
    Result<Snapshot>& loaded = *opened;
    m_messages.dismiss("open " + absolute);
    if (const Format* format = loaded || loaded.error().code != "no-map" ? nullptr : formatWithCandidates(absolute))
        return askForTheMap(absolute, *format);
    if (!loaded) {
        Message message{.key = "open " + absolute,
                        .severity = Severity::Error,
                        .text = tr("Cannot open %1").arg(sentenceOf(loaded.error(), absolute))};
        if (const Format* format = loaded.error().code.isEmpty() ? formatWithCandidates(absolute) : nullptr;
            format && !format->holdsAnyLevel)
            message.buttons = {
                {tr("Point at the Map…"), [this, absolute, format] { askForTheMap(absolute, *format); }}};
        m_messages.post(message);
        return nullptr;
    }
    if (const Level linked = loaded->format->fateOfImages ? withImageSources(loaded->level) : loaded->level;
        linked != loaded->level)
        loaded->saved = linked;
    Level level = loaded->meant();
    for (const auto& [key, value] : rememberedOverrides(*loaded))
        level.gameOverrides[key] = value;
    Document& document = m_workspace.add(level, FileLink::to(std::move(*loaded)));
    noteRecentFile(absolute);
    postOpeningNotes(document);
    postSymbolNote(document);
    offerProjectFile(document);
    return &document;
}

Document* FileFlow::openExample(const QString& name)
{
    const auto loaded = loadExample(name);
    if (!loaded) {
        m_messages.post({.key = "example", .severity = Severity::Error, .text = sentenceOf(loaded.error(), name)});
        return nullptr;
    }
    return &m_workspace.add(loaded->level, {.format = loaded->format, .disk = *loaded, .suggestedName = name});
}

void FileFlow::askToOpen()
{
    const QString folder = m_workspace.current().folder();
    for (const QString& path : askForMapsToOpen(&m_window, folder.isEmpty() ? lastFolder() : folder))
        open(path);
}

void FileFlow::postOpeningNotes(Document& document)
{
    const Snapshot& loaded = *document.file().disk;
    QStringList notes;
    for (const Diagnostic& note : loaded.notes) {
        if (note.code != "several-maps")
            notes << sentenceOf(note);
    }
    // Unknown symbols have a message of their own.
    const QStringList doubts = gameWithOwnSymbols(*loaded.format).isEmpty() ? loaded.binding.unsure() : QStringList();
    if (!doubts.isEmpty())
        notes.prepend(tr("Not sure: %1").arg(sentenceOf({.message = doubts[0]})));
    if (doubts.size() > 1)
        notes[0] += ' ' + tr("Other guesses: %1.").arg(doubts.size() - 1);
    const qsizetype maps = loaded.maps.size() - std::ssize(loaded.level.layers);
    const auto chosen = loaded.binding.facts.find(kMapFact);
    if (maps > 1 && chosen != loaded.binding.facts.end() && chosen->second.standing == Fact::Standing::Found)
        notes << tr("This file holds other grids too. This one is “%1”.").arg(loaded.binding.map);

    m_messages.dismiss("notes", &document);
    Message message{.key = "notes", .document = &document, .text = notes.mid(0, 3).join('\n')};
    if (!doubts.isEmpty() || maps > 1)
        message.buttons = {{tr("Show How It Was Read"), [this] { Q_EMIT readingWanted(); }}};
    if (!notes.isEmpty())
        m_messages.post(message);
}

bool FileFlow::close(Document& document)
{
    if (!settle(document))
        return false;
    m_workspace.close(document);
    return true;
}

bool FileFlow::settleAll()
{
    for (int index = 0; index < m_workspace.count(); ++index) {
        if (!settle(m_workspace.at(index)))
            return false;
    }
    return true;
}

} // namespace raywright
