#include "app/files/file_flow.h"

#include "app/files/examples.h"
#include "app/files/file_work.h"
#include "app/files/game_folders.h"
#include "app/files/recent_files.h"
#include "app/widgets/controls.h"
#include "app/widgets/message_bar.h"
#include "app/widgets/thumbnails.h"
#include "editor/formats/format.h"
#include "engine/games/game.h"

#include <QDir>
#include <QInputDialog>

namespace raywright {
FileFlow::FileFlow(Workspace& workspace, MessageBar& messages, QWidget& window)
    : m_workspace(workspace), m_messages(messages), m_window(window)
{
}

Document& FileFlow::create(const std::string& game)
{
    return m_workspace.add(newLevelFor(game), {.format = &formatOfGame(game)});
}

Document* FileFlow::open(const QString& path, const Binding& options)
{
    const QString absolute = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    if (Document* open = m_workspace.findByPath(absolute)) {
        m_workspace.setCurrent(*open);
        return open;
    }
    const Binding remembered = withRememberedOptions(options, absolute);
    auto opened = openMapInWindow(m_window, absolute, remembered);
    if (!opened)
        return nullptr;
    Result<Snapshot>& loaded = *opened;
    m_messages.dismiss("open " + absolute);
    if (!loaded) {
        m_messages.post({.key = "open " + absolute,
                         .severity = Severity::Error,
                         .text = tr("Cannot open %1").arg(sentenceOf(loaded.error(), absolute))});
        return nullptr;
    }
    Level level = loaded->level;
    level.gameOverrides.merge(rememberedOverrides(*loaded));
    Document& document = m_workspace.add(level, FileLink::to(std::move(*loaded)));
    noteRecentFile(absolute);
    postOpeningNotes(document);
    postSymbolNote(document);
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
    for (const QString& doubt : gameWithOwnSymbols(*loaded.format).isEmpty() ? loaded.binding.unsure() : QStringList())
        notes << tr("Not sure: %1").arg(sentenceOf({.message = doubt}));
    const bool hasOtherMaps = loaded.maps.size() > std::ssize(loaded.level.layers) + 1;
    if (hasOtherMaps || (loaded.maps.size() > 1 && loaded.isHandMade)) {
        // The doubt about this very choice needs no bar of its own.
        const auto isAboutWalls = [&](const QString& note) { return note.contains('"' + loaded.binding.map + "\"; "); };
        const bool isUnsure = notes.removeIf(isAboutWalls) > 0;
        const auto choose = [this, &document, maps = loaded.maps] {
            bool isChosen = false;
            const Binding& known = document.file().disk->binding;
            Binding options{.game = known.game, .symbols = known.symbols};
            options.map =
                QInputDialog::getItem(&m_window, tr("Choose a Map"), tr("Map or layer"), maps, 0, false, &isChosen);
            if (const QString path = document.file().path; isChosen && close(document))
                open(path, options);
        };
        m_messages.post(
            {.key = "maps",
             .document = &document,
             .text =
                 hasOtherMaps
                     ? tr("This file holds %1 maps. This one is “%2”.").arg(loaded.maps.size()).arg(loaded.binding.map)
                 : isUnsure
                     ? tr("The layer “%1” is taken for the walls, but that is a guess.").arg(loaded.binding.map)
                     : tr("The walls are “%1”. The other layers are listed under the map.").arg(loaded.binding.map),
             .buttons = {{tr("Choose Another…"), choose}}});
    }
    if (!notes.isEmpty())
        m_messages.post({.key = "notes", .document = &document, .text = notes.mid(0, 3).join('\n')});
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
