#include "app/panels/panel_tabs.h"
#include "tests/app/editing/shortcut_page.h"
#include "tests/app/editing/studio.h"
#include "tests/support/test_registry.h"

#include <QAccessible>
#include <QLineEdit>

#include <random>

namespace raywright {

class CommandsTest : public QObject {
    Q_OBJECT

    static void actAtRandom(Studio& studio, std::mt19937& random)
    {
        const auto below = [&](qsizetype limit) { return int(random() % limit); };
        QWidget* view = below(4) == 0 ? static_cast<QWidget*>(&studio.preview()) : &studio.shell.map;
        const QPoint point(below(view->width() + 40) - 20, below(view->height() + 40) - 20);
        const Qt::MouseButton button =
            std::array{Qt::LeftButton, Qt::LeftButton, Qt::LeftButton, Qt::RightButton, Qt::MiddleButton}[below(5)];
        const Qt::KeyboardModifier modifier = std::array{Qt::NoModifier, Qt::NoModifier, Qt::ShiftModifier,
                                                         Qt::ControlModifier, Qt::AltModifier}[below(5)];
        const auto send = [&](QEvent::Type type) {
            QMouseEvent event(type, point, view->mapToGlobal(point), type == QEvent::MouseMove ? Qt::NoButton : button,
                              button, modifier);
            if (view->isVisible())
                QApplication::sendEvent(view, &event);
        };
        const QList<QAction*> actions = studio.shell.actions.all();
        QAction* action = actions[below(actions.size())];
        const int choice = below(20);
        if (choice < 13)
            send(std::array{QEvent::MouseButtonPress, QEvent::MouseMove, QEvent::MouseMove,
                            QEvent::MouseButtonRelease}[below(4)]);
        else if (choice < 15)
            QTest::keyClick(view,
                            std::array{Qt::Key_Escape, Qt::Key_Left, Qt::Key_Down, Qt::Key_Space, Qt::Key_W}[below(5)]);
        else if (choice < 16)
            studio.shell.panels.setCurrentIndex(below(studio.shell.panels.count()));
        else if (action->objectName() != "quit" && action->objectName() != "light-theme")
            action->trigger();
    }

private Q_SLOTS:
    void noTwoShortcutsClash()
    {
        Studio studio;
        QMap<QKeySequence, QString> owners;
        QSet<QString> ids;
        for (const QAction* action : studio.shell.actions.all()) {
            QVERIFY2(!ids.contains(action->objectName()), qPrintable(action->objectName()));
            ids << action->objectName();
            for (const QKeySequence& keys : action->shortcuts()) {
                QVERIFY2(!owners.contains(keys), qPrintable(owners[keys] + " and " + action->objectName()));
                owners[keys] = action->objectName();
            }
        }
        QCOMPARE(owners[QKeySequence("Ctrl+D")], "duplicate");
    }

    void everyIconExists()
    {
        Studio studio;
        for (const auto& entry : studio.shell.actions.entries())
            QVERIFY2(entry.record.icon.isEmpty() || QFile::exists(":/icons/" + entry.record.icon + ".svg"),
                     qPrintable(entry.record.icon));
    }

    void aReboundKeyIsTakenFromItsOwnerAndRemembered()
    {
        Studio studio;
        studio.shell.actions.rebind("tool-room", {Qt::Key_B});
        MainWindow later;
        QCOMPARE(later.shell().actions["tool-room"]->shortcut(), QKeySequence(Qt::Key_B));
        QVERIFY(later.shell().actions["tool-room"]->toolTip().contains("(B)"));
        QVERIFY(later.shell().actions["tool-brush"]->shortcuts().isEmpty());
        later.shell().actions.resetShortcuts();
        QCOMPARE(later.shell().actions["tool-brush"]->shortcut(), QKeySequence(Qt::Key_B));
    }

    void theFinderRunsACommand()
    {
        Studio studio;
        studio.open("hall.level", kHallLevel);
        studio.onDialog([](QDialog& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>(), "level flip left");
            QTest::keyClick(dialog.findChild<QLineEdit*>(), Qt::Key_Return);
        });
        studio.shell.actions["find-command"]->trigger();
        QCOMPARE(studio.shown(), picture({"11111111", "2......1", "2.....@1", "2......1", "11111111"}));
    }

    void everyControlHasANameAndTakesTheKeyboard()
    {
        Studio studio;
        studio.open("hall.level", kHallLevel);
        for (QWidget* widget : studio.window.findChildren<QWidget*>()) {
            const bool isPart = widget->objectName().startsWith("qt_") || widget->window() != &studio.window
                                || widget->inherits("QHeaderView") || widget->parent()->inherits("QTabBar")
                                || widget->inherits("QScrollBar") || widget->inherits("QTableCornerButton");
            const bool isControl =
                std::ranges::any_of(std::array{"QAbstractButton", "QAbstractItemView", "QAbstractSpinBox",
                                               "QAbstractSlider", "QComboBox", "QLineEdit", "QTabBar"},
                                    [&](const char* type) { return widget->inherits(type); });
            if (!isControl || isPart)
                continue;
            const QString name = QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
            QVERIFY2(!name.isEmpty(), widget->metaObject()->className());
            QVERIFY2(widget->focusPolicy() & Qt::TabFocus, qPrintable(name));
        }
    }

    /// With RAYWRIGHT_UPDATE_DOCS set, this writes the page.
    void theShortcutPageIsCurrent()
    {
        Studio studio;
        const QString path = RAYWRIGHT_SOURCE_DIR "/docs/shortcuts.md";
        const QByteArray page = shortcutPage(studio.shell.actions).toUtf8();
        if (qEnvironmentVariableIsSet("RAYWRIGHT_UPDATE_DOCS"))
            QVERIFY(!writeFile(path, page));
        QCOMPARE(*readFile(path), page);
    }

    /// RAYWRIGHT_RANDOM_ACTIONS and RAYWRIGHT_RANDOM_SEED make a longer or another run.
    void randomActionsKeepTheHistoryWhole()
    {
        Studio studio;
        QTimer refuser;
        connect(&refuser, &QTimer::timeout, this, [] {
            if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget()))
                dialog->reject();
            else if (QWidget* menu = QApplication::activePopupWidget())
                menu->close();
        });
        refuser.start(1);
        std::mt19937 random(qEnvironmentVariableIntValue("RAYWRIGHT_RANDOM_SEED"));
        for (int left = std::max(qEnvironmentVariableIntValue("RAYWRIGHT_RANDOM_ACTIONS"), 1000); left > 0; --left) {
            if (studio.shell.workspace.count() == 0)
                studio.open("hall.level", kHallLevel);
            actAtRandom(studio, random);
            QCoreApplication::processEvents();
        }
        for (int index = 0; index < studio.shell.workspace.count(); ++index) {
            Document& document = studio.shell.workspace.at(index);
            const Level edited = document.settledLevel();
            const int step = document.history().index();
            document.goToStep(0);
            document.goToStep(step);
            QVERIFY(document.settledLevel() == edited);
        }
    }
};

RAYWRIGHT_TEST(CommandsTest)

} // namespace raywright

#include "commands_test.moc"
