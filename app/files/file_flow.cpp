#include "app/files/file_flow.h"

#include "app/dialogs/loss_dialog.h"
#include "app/dialogs/symbol_dialog.h"
#include "app/files/examples.h"
#include "app/files/file_work.h"
#include "app/files/game_folders.h"
#include "app/files/recent_files.h"
#include "app/widgets/controls.h"
#include "app/widgets/message_bar.h"
#include "app/widgets/thumbnails.h"
#include "editor/formats/format.h"
#include "engine/games/game.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QDir>
#include <QInputDialog>
#include <QMessageBox>
#include <QPushButton>

namespace raywright {
namespace {

/// A number that is still being typed belongs in the file too.
void takePendingInput()
{
    if (auto* box = qobject_cast<QAbstractSpinBox*>(QApplication::focusWidget()))
        box->interpretText();
}

} // namespace

FileFlow::FileFlow(Workspace& workspace, MessageBar& messages, QWidget& window)
    : m_workspace(workspace), m_messages(messages), m_window(window)
{
}

Document& FileFlow::create(const std::string& game)
{
    const Format& format = formatOfGame(game);
    return m_workspace.add(newLevelFor(game),
                           {.format = format.name, .suggestedName = tr("untitled") + '.' + format.extensions.first()});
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
    Result<Reading>& loaded = *opened;
    m_messages.dismiss("open " + absolute);
    if (!loaded) {
        m_messages.post({.key = "open " + absolute,
                         .severity = Severity::Error,
                         .text = tr("Cannot open %1").arg(sentenceOf(loaded.error(), absolute))});
        return nullptr;
    }
    const Properties overrides = rememberedOverrides(loaded->level, absolute);
    loaded->level.gameOverrides.insert(overrides.begin(), overrides.end());
    const Origin& origin = *loaded->level.origin;
    Document& document = m_workspace.add(loaded->level, {.path = absolute,
                                                         .format = QString::fromStdString(origin.format),
                                                         .options = remembered,
                                                         .gameOverrides = overrides,
                                                         .bytes = QByteArray::fromStdString(origin.bytes),
                                                         .neighbours = loaded->neighbours});
    noteRecentFile(absolute);
    postOpeningNotes(document, *loaded);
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
    return &m_workspace.add(loaded->level,
                            {.format = QString::fromStdString(loaded->level.origin->format), .suggestedName = name});
}

void FileFlow::askToOpen()
{
    const QString folder = m_workspace.current().folder();
    for (const QString& path : askForMapsToOpen(&m_window, folder.isEmpty() ? lastFolder() : folder))
        open(path);
}

void FileFlow::postOpeningNotes(Document& document, const Reading& loaded)
{
    QStringList notes;
    for (const Diagnostic& note : loaded.notes) {
        if (note.code != "several-maps")
            notes << sentenceOf(note);
    }
    if (loaded.maps.size() > 1) {
        const auto choose = [this, &document, maps = loaded.maps] {
            bool isChosen = false;
            Binding options = document.file().options;
            options.map =
                QInputDialog::getItem(&m_window, tr("Choose a Map"), tr("Map or layer"), maps, 0, false, &isChosen);
            if (const QString path = document.file().path; isChosen && close(document))
                open(path, options);
        };
        m_messages.post({.key = "maps",
                         .document = &document,
                         .text = tr("This file holds %1 maps. This one is “%2”.")
                                     .arg(loaded.maps.size())
                                     .arg(QString::fromStdString(loaded.level.origin->map)),
                         .buttons = {{tr("Choose Another…"), choose}}});
    }
    if (!notes.isEmpty())
        m_messages.post({.key = "notes", .document = &document, .text = notes.mid(0, 3).join('\n')});
}

void FileFlow::postSymbolNote(Document& document)
{
    if (document.file().format != "cub")
        return;
    QStringList unknown;
    for (const auto& entry : ownSymbolsOf(document.level())) {
        if (!document.file().options.symbols.contains(entry.first))
            unknown << symbolText(entry.first);
    }
    if (!unknown.isEmpty()) {
        m_messages.post(
            {.key = "symbols",
             .document = &document,
             .text = tr("This map has symbols that cub3D’s rules do not: %1. They are typos, or a bonus game’s own.")
                         .arg(unknown.mid(0, 12).join(' ')),
             .buttons = {{tr("It Is a Bonus Game…"), [this, &document] { askAboutSymbols(document); }}}});
    }
}

void FileFlow::askAboutSymbols(Document& document)
{
    const auto symbols = askWhatSymbolsAre(&m_window, m_workspace, ownSymbolsOf(document.settledLevel()));
    if (!symbols)
        return;
    FileLink file = document.file();
    const QString path = file.path.isEmpty() ? QString::fromStdString(document.level().origin->path) : file.path;
    rememberSymbols(document.level(), path, *symbols);
    file.options.game = "cub3d-bonus";
    for (const auto& [symbol, definition] : *symbols)
        file.options.symbols[symbol] = definition;

    // The level is read again as it stands, unsaved edits and all.
    const bool wasModified = document.isModified();
    Level level = document.settledLevel();
    level.game = file.options.game.toStdString();
    const auto planned = planWriteInWindow(m_window, level, *findFormat(file.format), path);
    if (!planned)
        return;
    const Result<Written>& written = *planned;
    if (written && losesSomething(*written) && wasModified) {
        m_messages.post({.key = "symbols",
                         .document = &document,
                         .text = tr("The symbols are remembered. Save, and they apply when the map is next opened.")});
        return;
    }
    auto read = written ? readMapInWindow(m_window, {written->map.bytes, path, file.options}) : written.error();
    if (!read)
        return;
    Result<Reading>& loaded = *read;
    if (!loaded) {
        m_messages.post({.key = "symbols",
                         .document = &document,
                         .severity = Severity::Error,
                         .text = sentenceOf(loaded.error(), path)});
        return;
    }
    m_messages.dismiss("symbols", &document);
    loaded->level.gameOverrides = level.gameOverrides;
    document.editState(tr("Define Symbols"),
                       [&](const EditState& state) { return EditState{.level = loaded->level, .drift = state.drift}; });
    wasModified ? document.setFile(file) : document.markSaved(file);
}

bool FileFlow::save(Document& document)
{
    const FileLink file = document.file();
    if (file.path.isEmpty())
        return askToSaveAs(document);
    return mayOverwriteNewerFile(document) && saveTo(document, {file.path, findFormat(file.format)});
}

bool FileFlow::mayOverwriteNewerFile(const Document& document)
{
    const auto bytes = readFile(document.file().path);
    const bool isNewer = bytes && *bytes != document.file().bytes;
    const QString changed = isNewer ? document.file().path : document.file().changedNeighbour();
    if (changed.isEmpty())
        return true;
    QMessageBox box(QMessageBox::Warning, tr("The File Has Changed"),
                    tr("%1 has changed on disk since it was opened or saved here. Saving replaces those changes.")
                        .arg(QFileInfo(changed).fileName()),
                    QMessageBox::Cancel, &m_window);
    box.setTextFormat(Qt::PlainText);
    const QPushButton* overwrite = box.addButton(tr("&Overwrite"), QMessageBox::DestructiveRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == overwrite;
}

bool FileFlow::askToSaveAs(Document& document, const Format* format)
{
    const Format& suggested = format ? *format : *findFormat(document.file().format);
    const QDir folder(document.folder().isEmpty() ? lastFolder() : document.folder());
    const auto destination =
        askWhereToSave(&m_window, document.settledLevel(),
                       {withExtensionOf(suggested, folder.filePath(document.fileName())), &suggested});
    if (!destination)
        return false;
    return *destination ? saveTo(document, **destination) : failSave(document, {}, destination->error());
}

bool FileFlow::saveTo(Document& document, const Destination& destination)
{
    takePendingInput();
    document.dropDraft();
    if (const Document* other = m_workspace.findByPath(destination.path); other && other != &document)
        return failSave(document, destination.path, {.message = tr("it is open in another tab; close that first")});
    const Level level = document.settledLevel();
    const bool isOwnFile = destination.path == document.file().path;
    FileLink file = document.file();
    if (destination.format->name != file.format)
        file.options = {};
    auto planned = planSaveInWindow(m_window, level, *destination.format, destination.path,
                                    {.map = isOwnFile ? QString::fromStdString(level.origin->map) : QString()},
                                    {.map = file.options.map, .symbols = file.options.symbols});
    if (!planned || !*planned)
        return planned && failSave(document, destination.path, planned->error());
    auto& [written, reopened] = **planned;
    // Those go into the user's settings instead.
    std::erase_if(written.notes, [](const Diagnostic& note) { return note.code == "lost-settings"; });

    // The same losses are asked about once, not at every save.
    QStringList losses;
    for (const Diagnostic& note : written.notes)
        losses << note.message;
    if (losesSomething(written) && (losses != file.acceptedLosses || !isOwnFile)) {
        const LossChoice choice = askAboutLosses(&m_window, written, *destination.format);
        if (choice != LossChoice::SaveAnyway)
            return choice == LossChoice::SaveAsLevel && askToSaveAs(document, findFormat("level"));
    }
    if (const auto error = commitWriteInWindow(m_window, written))
        return failSave(document, destination.path, *error);

    file.path = written.map.path;
    file.format = destination.format->name;
    file.bytes = written.map.bytes;
    file.neighbours = written.neighbours;
    file.acceptedLosses = losses;
    rememberGame(level, reopened, file);
    level == document.settledLevel() ? document.markSaved(file) : document.setFile(file);
    noteRecentFile(file.path);
    m_messages.dismiss("save", &document);
    Q_EMIT saved(document);
    return true;
}

bool FileFlow::failSave(Document& document, const QString& path, const Error& error)
{
    m_messages.post({.key = "save",
                     .document = &document,
                     .severity = Severity::Error,
                     .text = tr("Not saved. %1").arg(sentenceOf(error, path)),
                     .buttons = {{tr("Save As…"), [this, &document] { askToSaveAs(document); }}}});
    return false;
}

bool FileFlow::settle(Document& document)
{
    takePendingInput();
    document.dropDraft();
    if (!document.isModified())
        return true;
    m_workspace.setCurrent(document);
    QMessageBox box(QMessageBox::Warning, tr("Unsaved Changes"), tr("Save the changes to %1?").arg(document.fileName()),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &m_window);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(document));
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
