#include "app/files/file_dialogs.h"
#include "app/files/file_flow.h"
#include "app/files/recent_files.h"
#include "app/panels/panel_tabs.h"
#include "app/panels/reading_panel.h"
#include "app/shell.h"
#include "app/views/status_bar.h"
#include "app/views/text_pane.h"
#include "app/widgets/controls.h"
#include "app/widgets/message_bar.h"
#include "editor/document/typing.h"
#include "editor/files/work_queue.h"

#include <QDir>
#include <QSettings>
#include <QTimer>

namespace raywright {
namespace {

/// Keeps the text pane in step with the current level, for as long as it is shown.
class TextFollower : public QObject {
public:
    explicit TextFollower(Shell& shell) : QObject(&shell.window), m_shell(shell)
    {
        constexpr int kRestMilliseconds = 80;
        m_due.setSingleShot(true);
        m_due.setInterval(kRestMilliseconds);
        connect(&m_due, &QTimer::timeout, this, [this] { m_worker.isBusy() ? m_due.start() : start(); });
        const auto follow = [this] {
            if (!m_shell.text.isHidden())
                m_due.start();
        };
        connect(&shell.workspace, &Workspace::levelSettled, this, follow);
        connect(&shell.workspace, &Workspace::documentsChanged, this, follow);
        connect(&shell.workspace, &Workspace::currentChanged, this, [this] { clear(); });
        connect(&shell.workspace, &Workspace::hoverChanged, this, [this] { markHover(); });
        connect(&shell.text, &TextPane::lineWanted, this, [this](TextPlace place) {
            setShown(true);
            m_shell.text.goToLine(place);
        });
        shell.text.allowTyping([this](const QString& text) {
            ++m_round;
            Document& document = m_shell.document();
            const auto error = retype(document, tr("Type in the Text"), changeToPlainText(text), "typing");
            document.setUnusedText(error ? std::optional(UnusedText{text, *error}) : std::nullopt);
        });
    }

    void setShown(bool isShown)
    {
        if (isShown != m_shell.text.isHidden())
            return;
        clear();
        m_shell.text.setVisible(isShown);
        QSettings().setValue("view/text", isShown);
        if (isShown)
            start();
        m_shell.actions.refresh();
    }

private:
    static PendingText withTypingOf(const Document& document, PendingText text)
    {
        text.isTypable = canBeTypedIn(document.file()) && !text.files.empty();
        if (!text.isTypable)
            return text;
        PendingFile& map = text.files[0];
        // A new level only starts from another map's text.
        if (document.file().path.isEmpty())
            map = {.path = folderOf(map.path) + '/' + document.fileName(), .text = map.text, .absence = map.absence};
        if (const auto& unused = document.unusedText()) {
            map = {.path = map.path, .text = unused->text};
            text.whyUnused = tr("This text is not used yet. %1").arg(sentenceOf(unused->why));
            text.locator = {};
        }
        return text;
    }

    void clear()
    {
        ++m_round;
        m_shell.text.endPicking();
        m_shell.text.setText({});
    }

    void start()
    {
        const Document& document = m_shell.document();
        const FileLink& file = document.file();
        if (m_shell.workspace.count() == 0 || m_shell.text.isHidden())
            return;
        const QString newPath = withExtensionOf(*file.format, QDir(lastFolder()).filePath(document.fileName()));
        const Destination destination{canBeTypedIn(file)    ? file.disk->path
                                      : file.path.isEmpty() ? newPath
                                                            : file.path,
                                      file.format,
                                      {.replacesFile = file.path.isEmpty()}};
        m_worker.add([this, destination, round = m_round, level = document.settledLevel(), source = file.disk] {
            runOnThreadOf(*this, [this, round, text = pendingText(level, *source, destination)]() mutable {
                if (round != m_round)
                    return;
                m_shell.text.setText(withTypingOf(m_shell.document(), std::move(text)));
                markHover();
            });
        });
    }

    void markHover()
    {
        const auto& hover = m_shell.workspace.hover();
        if (!m_shell.text.isHidden())
            m_shell.text.markCell(hover ? std::optional(hover->cell) : std::nullopt);
    }

    Shell& m_shell;
    QTimer m_due;
    /// Text that was asked for in an earlier round is for another level.
    int m_round = 0;
    WorkQueue m_worker;
};

} // namespace

void addReadingActions(Shell& shell)
{
    auto* text = new TextFollower(shell);
    text->setShown(QSettings().value("view/text").toBool());
    QToolButton* close = toolButton("close", QObject::tr("Shut the text"));
    close->setIconSize({14, 14});
    QObject::connect(close, &QToolButton::clicked, text, [text] { text->setShown(false); });
    shell.text.addToBar(close);

    auto* panel = new ReadingPanel;
    shell.drawer.addPage(panel, QObject::tr("Reading"));
    const auto follow = [&shell, panel] {
        if (const FileLink& file = shell.document().file(); shell.drawer.isShowing(panel))
            panel->showReading(file.disk->binding, file.path);
    };
    QObject::connect(&shell.workspace, &Workspace::documentsChanged, panel, follow);
    QObject::connect(&shell.workspace, &Workspace::currentChanged, panel, follow);
    QObject::connect(&shell.drawer, &Drawer::showingChanged, panel, follow);
    QObject::connect(&shell.files, &FileFlow::readingWanted, panel, [&shell, panel] { shell.drawer.open(panel); });
    QObject::connect(&shell.files, &FileFlow::projectWritten, &shell.status, [&shell](const QString& path) {
        shell.status.announce(QObject::tr("Kept in %1").arg(QDir::toNativeSeparators(path)));
    });

    const auto correct = [&shell](const QString& key, const std::optional<QString>& value) {
        shell.files.correct(shell.document(), key, value);
    };
    // Queued, so that the menu that asked has shut before a dialog can open.
    QObject::connect(panel, &ReadingPanel::corrected, panel, correct, Qt::QueuedConnection);
    QObject::connect(panel, &ReadingPanel::placeWanted, text, [&shell, text](const FilePlace& place) {
        text->setShown(true);
        shell.text.goTo(place);
    });
    QObject::connect(panel, &ReadingPanel::pickWanted, text, [=, &shell](const QString& key, const Fact& fact) {
        text->setShown(true);
        shell.text.beginPicking(fact.question, [=, &shell](const QString& value) {
            correct(key, value);
            return std::ranges::none_of(shell.messages.shown(),
                                        [](const Message& message) { return message.key == "correction"; });
        });
        // The angle and the y are most often beside the x.
        const auto& facts = shell.document().file().disk->binding.facts;
        const auto beside = std::ranges::find_if(facts, [&](const auto& other) {
            return !fact.question.files.isEmpty() && other.second.question.topic == Topic::Start
                   && !other.second.question.files.isEmpty() && other.second.isGiven() && other.second.place.line > 0;
        });
        const auto placed =
            std::ranges::find_if(fact.question.choices, [](const Choice& one) { return one.place.line > 0; });
        if (beside != facts.end() && !fact.isGiven())
            shell.text.goTo(beside->second.place);
        else if (fact.place.line > 0 || placed != fact.question.choices.end())
            shell.text.goTo(fact.place.line > 0 ? fact.place : placed->place);
    });

    shell.actions.addGroup(Menu::View, {
                                           {.id = "reading",
                                            .text = QObject::tr("How the Map Was Rea&d"),
                                            .icon = "search",
                                            .keys = "F7",
                                            .run = [&shell, panel] { shell.drawer.toggle(panel); },
                                            .checked = [&shell, panel] { return shell.drawer.isShowing(panel); }},
                                           {.id = "text",
                                            .text = QObject::tr("The File’s Te&xt"),
                                            .icon = "manual",
                                            .keys = "Ctrl+T",
                                            .run = [&shell, text] { text->setShown(shell.text.isHidden()); },
                                            .checked = [&shell] { return !shell.text.isHidden(); }},
                                       });
}

} // namespace raywright
