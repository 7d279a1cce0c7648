#pragma once

#include "app/files/file_dialogs.h"
#include "editor/document/workspace.h"

#include <QSet>

namespace raywright {

class MessageBar;
struct ProjectChange;

/// Opening, saving and closing, with the questions and messages that go with them.
class FileFlow : public QObject {
    Q_OBJECT

public:
    FileFlow(Workspace& workspace, MessageBar& messages, QWidget& window);

    Document& create(const std::string& game = Level().game);
    /// Null if the user cancelled, or it cannot be read; a message then says why. A folder is searched for maps.
    Document* open(const QString& path, const Binding& options = {});
    /// An empty room with the keys, symbols and art of that map.
    Document& createLike(const Document& model);
    /// A copy, which is saved wherever the user says.
    Document* openExample(const QString& name);
    void askToOpen();
    void askToOpenFolder();
    void askAboutSymbols(Document& document);
    /// Keeps a fact in the project file, or takes it out, and reads the map again.
    void correct(Document& document, const QString& key, const std::optional<QString>& value);

    // These return false if the user cancelled or the save failed.
    bool save(Document& document);
    bool askToSaveAs(Document& document, const Format* format = nullptr);
    bool saveTo(Document& document, const Destination& destination);
    bool close(Document& document);
    /// Asks about every modified document, and closes none.
    bool settleAll();

Q_SIGNALS:
    void saved(raywright::Document& document);
    void readingWanted();
    void projectWritten(const QString& path);

private:
    Document* openFolder(const QString& folder);
    Document* askForTheMap(const QString& path, const Format& format);
    /// False if it could not; a message then says why.
    bool keepInProject(const QString& mapPath, const std::vector<ProjectChange>& changes);
    /// For what the user's own settings hold about its game.
    void offerProjectFile(Document& document);
    void postOpeningNotes(Document& document);
    void postSymbolNote(Document& document);
    /// Remembers them, and reads the level again by them. False if it could not.
    bool readWithSymbols(Document& document, const std::map<char32_t, SymbolDefinition>& symbols);
    void postSavingNotes(Document& document, const SavePlan& plan);
    bool settle(Document& document);
    bool failSave(Document& document, Destination destination, const Error& error);

    Workspace& m_workspace;
    MessageBar& m_messages;
    QWidget& m_window;
    /// What a file has no place for is said once, and not at every save.
    QSet<QString> m_toldNotes;
};

} // namespace raywright
