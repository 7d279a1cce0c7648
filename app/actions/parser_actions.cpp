#include "app/dialogs/run_dialog.h"
#include "app/files/file_flow.h"
#include "app/files/game_runner.h"
#include "app/panels/panel_tabs.h"
#include "app/parser_tests/parser_panel.h"
#include "app/preview/preview_pane.h"
#include "app/shell.h"
#include "app/views/map_view.h"
#include "app/views/text_pane.h"
#include "app/widgets/controls.h"
#include "editor/parser_tests/suite_writer.h"

#include <QDir>

#include <memory>

namespace raywright {
namespace {

/// Saves the map, builds the game, writes the tests and runs them.
class ParserTester : public QObject {
public:
    explicit ParserTester(Shell& shell) : QObject(&shell.window), m_shell(shell)
    {
        constexpr qsizetype kKeptBuildOutput = 20'000;
        connect(&m_builder, &GameRunner::printed, this,
                [this](const QString& text) { m_buildOutput = (m_buildOutput + text).right(kKeptBuildOutput); });
        connect(&m_builder, &GameRunner::ended, this, [this](GameRunner::Outcome outcome, const QString& summary) {
            if (outcome == GameRunner::Outcome::Done)
                runTests();
            else
                m_panel->showState(summary, withoutTerminalCodes(m_buildOutput));
            m_shell.actions.refresh();
        });
    }

    void usePanel(ParserPanel& panel)
    {
        m_panel = &panel;
        connect(m_panel, &ParserPanel::opened, this, &ParserTester::openCase);
    }

    bool isRunning() const { return m_builder.isRunning() || (m_run && m_run->isRunning()); }
    bool canStart() const
    {
        return !isRunning() && m_shell.workspace.count() > 0 && m_shell.document().file().format->parserTests;
    }

    void start()
    {
        m_shell.preview.view().stopPlaying();
        m_shell.workspace.takePendingInput();
        // With one of the tests in sight, the user means the same tests again.
        const bool showsTest = !m_folder.isEmpty() && m_shell.document().file().path.startsWith(m_folder + '/');
        Document* document = showsTest ? m_shell.workspace.findByPath(m_mapPath) : &m_shell.document();
        if (document && document->file().path.isEmpty() && !m_shell.files.save(*document))
            return;
        const QString path = document ? document->file().path : m_mapPath;
        const auto commands = commandsFor(path);
        if (!commands || (document && document->isModified() && !m_shell.files.save(*document)))
            return;
        if (document) {
            m_known = toldApartFromProject(*document->file().disk);
            m_known.game = QString::fromStdString(document->level().game);
        }
        m_mapPath = path;
        m_commands = *commands;
        m_shell.drawer.open(m_panel);
        m_panel->showState(QObject::tr("Building the game…"));
        m_run.reset();
        m_buildOutput.clear();
        m_builder.run(commands->folder, {argumentsOf(commands->build, path)});
    }

    void stop()
    {
        m_builder.stop();
        if (m_run)
            m_run->stop();
    }

private:
    std::optional<GameCommands> commandsFor(const QString& path) const
    {
        const QString target = makeTargetFor(m_shell.level(), path);
        auto stored = storedGameCommands(path, target);
        if (stored && !stored->start.isEmpty())
            return stored;
        auto commands = askForGameCommands(
            &m_shell.window, stored.value_or(suggestedGameCommands(m_shell.level(), path)), path, QObject::tr("Test"));
        if (commands)
            storeGameCommands(path, *commands, target);
        return commands && !commands->start.isEmpty() ? commands : std::nullopt;
    }

    Result<ParserSuite> writtenSuite() const
    {
        auto map = openMap(m_mapPath, m_known);
        auto suite =
            map ? suiteFor(*map, QDir(m_commands.folder).filePath("parser-tests"), m_commands.folder) : map.error();
        if (!suite)
            return Error{.message = sentenceOf(suite.error(), QFileInfo(m_mapPath).fileName())};
        // The user did not choose this folder, and would not want to hand it in.
        if (const QDir output(suite->folders.output);
            !output.exists() || fileHolds(output.filePath(".gitignore"), "*\n"))
            suite->files.push_back({".gitignore", "*\n", SuiteFile::Kind::Extra});
        const auto written = writeSuite(*suite);
        return written ? written : Error{.message = sentenceOf(written.error())};
    }

    void runTests()
    {
        const auto suite = writtenSuite();
        if (!suite)
            return m_panel->showState(QObject::tr("The tests could not be made"), suite.error().message);
        m_folder = suite->folders.output;
        m_run = std::make_unique<ParserRun>(*suite, m_panel->optionsFor(m_commands.start));
        m_panel->follow(*m_run);
        connect(m_run.get(), &ParserRun::ended, &m_shell.actions, &ActionSet::refresh);
        m_run->start();
    }

    /// Not through FileFlow: a test is no recent file, and its odd symbols are nothing to ask about.
    Document* documentOf(const ParserCase& test)
    {
        const QString path = m_run->pathOf(test);
        if (Document* open = m_shell.workspace.findByPath(path))
            return open;
        auto map = openMap(path, m_run->suite().binding);
        if (!map)
            return nullptr;
        const Level level = map->level;
        return &m_shell.workspace.add(level, FileLink::to(std::move(*map)));
    }

    void openCase(const ParserCase& test)
    {
        Document* document = documentOf(test);
        if (document)
            m_shell.workspace.setCurrent(*document);
        // One tab serves all the tests, and none is left to stand for a file that does not open.
        if (m_shown && m_shown != document && !m_shown->isModified() && m_shell.workspace.indexOf(*m_shown) >= 0
            && m_shown->file().path.startsWith(m_folder + '/'))
            m_shell.workspace.close(*m_shown);
        m_shown = document;
        if (!document)
            return;
        if (!test.fault.cells.empty())
            m_shell.map.reveal(centreOf(test.fault.cells.front()));
        else if (m_shell.text.isHidden())
            m_shell.actions["text"]->trigger();
        if (!m_shell.text.isHidden() && test.fault.line > 0)
            m_shell.text.goTo({.line = test.fault.line, .column = test.fault.column});
    }

    Shell& m_shell;
    ParserPanel* m_panel = nullptr;
    GameRunner m_builder{nullptr};
    QString m_buildOutput;
    std::unique_ptr<ParserRun> m_run;
    /// What the last tests were made from, and where they went.
    QString m_mapPath;
    Binding m_known;
    GameCommands m_commands;
    QString m_folder;
    QPointer<Document> m_shown;
};

} // namespace

void addParserTests(Shell& shell)
{
    auto* tester = new ParserTester(shell);
    shell.actions.addGroup(Menu::Play, {
                                           {.id = "test-parser",
                                            .text = QObject::tr("&Test My Parser"),
                                            .icon = "search",
                                            .run = [tester] { tester->start(); },
                                            .enabled = [tester] { return tester->canStart(); }},
                                           {.id = "stop-parser-tests",
                                            .text = QObject::tr("Stop the Parser T&ests"),
                                            .icon = "stop",
                                            .run = [tester] { tester->stop(); },
                                            .enabled = [tester] { return tester->isRunning(); }},
                                       });
    shell.actions["test-parser"]->setIconText(QObject::tr("Test"));
    shell.actions["stop-parser-tests"]->setIconText(QObject::tr("Stop"));
    auto* panel = new ParserPanel(shell.actions.list({"test-parser", "stop-parser-tests", "game-commands"}));
    shell.drawer.addPage(panel, QObject::tr("Parser Tests"));
    tester->usePanel(*panel);
    const auto offerTab = [&shell, tester, tab = shell.drawer.count() - 1] {
        shell.drawer.setTabVisible(tab, tester->isRunning() || tester->canStart());
    };
    QObject::connect(&shell.workspace, &Workspace::currentChanged, panel, offerTab);
    QObject::connect(&shell.workspace, &Workspace::documentsChanged, panel, offerTab);
}

} // namespace raywright
