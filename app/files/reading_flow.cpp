#include "app/dialogs/map_dialogs.h"
#include "app/files/file_flow.h"
#include "app/files/file_work.h"
#include "app/files/game_folders.h"
#include "app/files/recent_files.h"
#include "app/widgets/controls.h"
#include "app/widgets/message_bar.h"
#include "app/widgets/waiting.h"
#include "editor/project/project_file.h"

#include <QDir>
#include <QFileDialog>

namespace raywright {
namespace {

bool differsByGrid(const Fact& fact)
{
    return fact.question.topic <= Topic::Values || fact.question.topic == Topic::Sprites;
}

Result<Snapshot> unlessIgnoring(Snapshot read, const QString& key)
{
    const auto ignored = std::ranges::find_if(read.notes, [&](const Diagnostic& note) {
        return note.code == "ignored-correction" && note.message.contains(key + " = ");
    });
    return ignored != read.notes.end() ? Result<Snapshot>(*ignored) : Result<Snapshot>(std::move(read));
}

std::vector<ProjectChange> changesToCorrect(const Snapshot& disk, const QString& key,
                                            const std::optional<QString>& value)
{
    const auto fact = disk.binding.facts.find(key);
    const bool isOfOneGrid = key != kMapFact && fact != disk.binding.facts.end() && differsByGrid(fact->second);
    const bool isOfGame = fact != disk.binding.facts.end() && fact->second.question.isOfGame;
    std::vector changes{isOfGame
                            ? ProjectChange::ofFact(folderOf(placeForProjectFile(disk.path)), key, value)
                            : ProjectChange::ofFact(disk.path, key, value, isOfOneGrid ? disk.binding.map : QString())};
    // It may have been typed for this one file.
    if (!value || isOfGame)
        changes.push_back(ProjectChange::ofFact(disk.path, key, std::nullopt));
    return changes;
}

} // namespace

void FileFlow::askToOpenFolder()
{
    if (const QString folder = QFileDialog::getExistingDirectory(&m_window, tr("Open a Game’s Folder"), lastFolder());
        !folder.isEmpty())
        openFolder(folder);
}

Document* FileFlow::openFolder(const QString& folder)
{
    const QString name = QDir(folder).dirName();
    const auto maps =
        resultUnlessCancelled(m_window, tr("Looking for maps in %1…").arg(name), [=] { return mapsUnder(folder); });
    if (maps && maps->empty()) {
        m_messages.post(
            {.key = "open " + folder,
             .severity = Severity::Warning,
             .text =
                 tr("No map was found in %1. If the map is in source code, open that file and point at it.").arg(name),
             .buttons = {{tr("Open a File…"), [this, folder] {
                              for (const QString& path : askForMapsToOpen(&m_window, folder))
                                  open(path);
                          }}}});
    }
    if (!maps || maps->empty())
        return nullptr;
    Document* opened = nullptr;
    for (const QString& path :
         maps->size() == 1 ? QStringList(maps->front().path) : askWhichMaps(&m_window, folder, *maps))
        opened = open(path);
    return opened;
}

Document* FileFlow::askForTheMap(const QString& path, const Format& format)
{
    const auto candidates =
        resultUnlessCancelled(m_window, tr("Reading %1…").arg(QFileInfo(path).fileName()), [&format, path] {
            FileSet files;
            const auto bytes = files.read(path);
            return bytes ? format.candidates({*bytes, path, {}, files}) : std::vector<Choice>();
        });
    QString chosen;
    const auto take = [&](const QString& map) -> std::optional<Error> {
        const auto read =
            openMapInWindow(m_window, path, {.map = chosen = map}).value_or(Error{.message = tr("cancelled")});
        return read ? std::nullopt : std::optional(read.error());
    };
    if (!candidates || !askWhereTheMapIs(&m_window, path, *candidates, take))
        return nullptr;
    keepInProject(path, {ProjectChange::ofFact(path, kMapFact, chosen)});
    return open(path, {.map = chosen});
}

bool FileFlow::keepInProject(const QString& mapPath, const std::vector<ProjectChange>& changes)
{
    const QString project = placeForProjectFile(mapPath);
    m_messages.dismiss("project");
    if (const auto error = changeProjectFile(project, changes)) {
        m_messages.post({.key = "project",
                         .severity = Severity::Warning,
                         .text = tr("This holds only until you close the map. %1").arg(sentenceOf(*error, project))});
        return false;
    }
    Q_EMIT projectWritten(project);
    return true;
}

void FileFlow::correct(Document& document, const QString& key, const std::optional<QString>& value)
{
    m_workspace.takePendingInput();
    document.dropDraft();
    m_messages.dismiss("correction", &document);
    const Shared<Snapshot> disk = document.file().disk;
    const QString path = disk->path;
    if (disk->doubt != Snapshot::Doubt::None) {
        return m_messages.post(
            {.key = "correction", .document = &document, .text = tr("First choose whose changes to keep.")});
    }
    const auto fact = disk->binding.facts.find(key);
    const std::vector<ProjectChange> changes = changesToCorrect(*disk, key, value);
    Binding known = disk->binding.told();
    known.facts.erase(key);
    if (key == kMapFact)
        known.map = value.value_or(QString());

    // Tried first, so that the project never holds a correction with which the map does not open.
    FileSet files;
    const auto project = changedProjectFile(placeForProjectFile(path), changes, files);
    // What other programs have changed meanwhile is left to the next merge, which asks.
    files = disk->files.asSupposed();
    if (project)
        files.suppose(*project);
    auto read = project ? openMapInWindow(m_window, path, known, files) : project.error();
    if (!read || !document.file().disk.isSameAs(disk))
        return;
    if (*read && value && fact != disk->binding.facts.end() && !fact->second.question.files.isEmpty()
        && QFileInfo(*value).isAbsolute()) {
        const auto& facts = (*read)->binding.facts;
        if (const auto own = facts.find(key);
            own != facts.end() && own->second.isGiven() && !QFileInfo(own->second.value).isAbsolute())
            return correct(document, key, own->second.value);
        return m_messages.post({.key = "correction",
                                .document = &document,
                                .severity = Severity::Warning,
                                .text = tr("No number for this can be read there. Click a number, in a file that is "
                                           "in the game’s folder.")});
    }
    if (*read && value)
        read = unlessIgnoring(std::move(**read), key);
    if (!*read) {
        return m_messages.post(
            {.key = "correction",
             .document = &document,
             .severity = Severity::Warning,
             .text = tr("The map cannot be read that way. %1").arg(sentenceOf(read->error(), path))});
    }
    const bool isOtherMap =
        (*read)->binding.map != disk->binding.map || (*read)->level.grid.size() != disk->level.grid.size();
    const int tab = m_workspace.indexOf(document);
    // Edits to one grid mean nothing in another.
    if (isOtherMap && !close(document))
        return;
    if (!keepInProject(path, changes) && value) {
        known.facts[key] = {*value, tr("you have said so"), Fact::Standing::Told};
        read = isOtherMap ? read : openMapInWindow(m_window, path, known, disk->files.asSupposed());
    }
    if (isOtherMap) {
        if (const Document* opened = open(path, known))
            m_workspace.move(m_workspace.indexOf(*opened), tab);
    } else if (read && *read) {
        // Where the user has set a value, it stays as they see it.
        document.takeUpdate(updateTo(std::move(**read), document.settledLevel(), *disk), Side::Mine);
        postOpeningNotes(document);
    }
}

void FileFlow::offerProjectFile(Document& document)
{
    const Snapshot& file = *document.file().disk;
    if (!shouldOfferProjectFile(file))
        return;
    const auto move = [this, &document] {
        const Snapshot& own = *document.file().disk;
        if (keepInProject(own.path, rememberedAsChanges(own)))
            forgetRemembered(own);
    };
    m_messages.post(
        {.key = "remembered",
         .document = &document,
         .text = tr("What you have said about this game is only in your own settings. In %1, your teammates "
                    "and “raywright check” would get it too.")
                     .arg(QDir::toNativeSeparators(placeForProjectFile(file.path))),
         .buttons = {{tr("Move It There"), move},
                     {tr("Keep It to Myself"), [&document] { declineProjectFile(*document.file().disk); }}}});
}

} // namespace raywright
