#include "app/panels/problems_panel.h"
#include "engine/level/palette.h"
#include "engine/level/reshape.h"
#include "tests/app/editing/studio.h"
#include "tests/support/test_registry.h"

#include <QListWidget>
#include <QPushButton>

namespace raywright {

class IgnoringTest : public QObject {
    Q_OBJECT

    /// The rooms at 4, 1 and 7, 1 are out of reach.
    static inline const QByteArray kCells = "format = 1\nplayer = { x = 1.5, y = 1.5, angle = 0 }\ngrid = "
                                            "'''\n1111111111\n1..1..1..1\n1..1..1..1\n1111111111\n'''\n";

    static LiveChecks& checksOf(const Studio& studio)
    {
        LiveChecks& checks = *studio.window.findChild<LiveChecks*>();
        std::ignore = QTest::qWaitFor([&] { return checks.isUpToDate(); });
        QCoreApplication::processEvents();
        return checks;
    }

    static QString counts(const Studio& studio)
    {
        checksOf(studio);
        return studio.window.findChild<QAbstractButton*>("problem-counts")->text();
    }

    static QWidget& rowOf(Studio& studio, int row)
    {
        Studio::push(studio.window, counts(studio));
        checksOf(studio);
        auto* list = studio.field<QListWidget>("Problems");
        return *list->itemWidget(list->item(row));
    }

    /// False where the row does not offer it.
    static bool ignore(Studio& studio, int row, const QString& choice)
    {
        for (const QPushButton* button : rowOf(studio, row).findChildren<QPushButton*>()) {
            if (!button->isVisible() || !button->menu())
                continue;
            Q_EMIT button->menu()->aboutToShow();
            for (QAction* action : button->menu()->actions()) {
                if (action->text() == choice)
                    action->trigger();
            }
            return true;
        }
        return false;
    }

    static bool isMarked(const Studio& studio, Cell cell)
    {
        return checksOf(studio).report().warningCells.contains(cell);
    }

private Q_SLOTS:
    void aPlaceStaysIgnoredThroughEditsFlipsAndReopening()
    {
        Studio studio;
        Document* document = &studio.open("cells.level", kCells);
        QVERIFY(ignore(studio, 0, "Ignore This One"));
        QCOMPARE(counts(studio), "0 errors, 1 warning, 1 ignored");
        QVERIFY(!document->isModified() && !isMarked(studio, {4, 1}) && isMarked(studio, {7, 1}));
        for (int press = 0; press < 2; ++press) {
            studio.shell.actions["next-problem"]->trigger();
            QVERIFY(studio.window.findChild<ProblemsPanel*>()->chosen()->cells.front() == (Cell{7, 1}));
        }

        document->edit({}, [](Level level) {
            level.grid.set({4, 1}, level.grid.at({0, 0}));
            return turned(reframed(level, {-3, 0, 10, 4}, level.grid.at({0, 0})), Turn::Clockwise);
        });
        const auto isAsTurned = [&] { return !isMarked(studio, {1, 8}) && isMarked(studio, {1, 10}); };
        QVERIFY(isAsTurned());
        for (int time = 0; time < 2; ++time) {
            QVERIFY(time > 0 || studio.shell.files.save(*document));
            document->edit({}, [](const Level& level) { return mirrored(level, Axis::Y); });
            checksOf(studio).setIgnores(checksOf(studio).ignores());
            studio.shell.workspace.close(*document);
            document = studio.shell.files.open(studio.folder.filePath("cells.level"));
            QVERIFY(isAsTurned());
        }

        QVERIFY(Studio::push(studio.window, "Show ignored warnings (1)"));
        QVERIFY(Studio::push(rowOf(studio, 1), "Bring Back"));
        QCOMPARE(counts(studio), "0 errors, 2 warnings");
    }

    void aKindIsIgnoredInOneLevelAndKeptOnceThatIsSaved()
    {
        Studio studio;
        const Level level = studio.open("cells.level", kCells).level();
        Document& untitled = studio.shell.workspace.add(level);
        QVERIFY(ignore(studio, 1, "Ignore All of This Kind"));
        QCOMPARE(counts(studio), "No problems, 2 ignored");
        QVERIFY(studio.shell.files.saveTo(untitled, {studio.folder.filePath("new.level"), &ownFormat()}));
        studio.shell.workspace.close(untitled);
        QCOMPARE(counts(studio), "0 errors, 2 warnings");
        studio.shell.files.open(studio.folder.filePath("new.level"));
        QVERIFY(Studio::push(studio.window, counts(studio)));
        QVERIFY(Studio::push(studio.window, "Show ignored warnings (2)"));
        QVERIFY(Studio::push(rowOf(studio, 0), "Bring Back This Kind"));
        QCOMPARE(counts(studio), "0 errors, 2 warnings");
    }

    void aPlaceStaysIgnoredAfterARecovery()
    {
        Studio studio;
        Document& document = studio.open("cells.level", kCells);
        QVERIFY(ignore(studio, 0, "Ignore This One"));
        // As if the run that crashed had shifted the level and saved it.
        Level level = document.level();
        level.frame = {Isometry{.shift = {3, 0}}};
        FileLink file = document.file();
        file.disk.edit().saved = level;
        document.takeRecovered(level, file);
        QVERIFY(!isMarked(studio, {4, 1}) && isMarked(studio, {7, 1}));
    }

    void anErrorCannotBeIgnored()
    {
        Studio studio;
        studio.open("open.level", QByteArray(kHallLevel).replace("1......2", "1......."));
        QVERIFY(!ignore(studio, 0, "Ignore This One"));
        checksOf(studio).setIgnores({.kinds = {"open-map"}});
        QCOMPARE(counts(studio), "1 error, 0 warnings");
    }

    void aWarningThatGathersPlacesComesBackForANewOneOnly()
    {
        const auto gaps = [](std::vector<Cell> cells) {
            return Finding{{.severity = Severity::Warning, .code = "diagonal-gap", .cells = std::move(cells)}};
        };
        const auto missing = [](const char* name) {
            return Finding{{.severity = Severity::Warning, .message = name, .code = "missing-texture"}};
        };
        Ignores ignores;
        ignores.ignorePlace(gaps({{0, 0}, {9, 0}}), {});
        ignores.ignorePlace(missing("a.png"), {});
        const auto [shown, ignored] =
            sifted({gaps({{0, 0}, {1, 1}, {5, 5}}), missing("a.png"), missing("b.png")}, ignores, {});
        QVERIFY(shown.size() == 2 && ignored.size() == 2);
        QVERIFY(shown[0].cells == (std::vector<Cell>{{5, 5}}));
        QCOMPARE(shown[1].message, "b.png");
    }
};

RAYWRIGHT_TEST(IgnoringTest)

} // namespace raywright

#include "ignoring_test.moc"
