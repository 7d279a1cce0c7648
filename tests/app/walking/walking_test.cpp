#include "app/preview/walk_control.h"
#include "editor/checks/findings.h"
#include "engine/checks/analyses.h"
#include "tests/support/test_registry.h"

#include <QSignalSpy>
#include <QTest>

#include <set>
#include <vector>

namespace raywright {

class WalkingTest : public QObject {
    Q_OBJECT

    static CheckedFile yard()
    {
        Workspace workspace;
        return *checkFile(RAYWRIGHT_SOURCE_DIR "/maps/yard.level", {}, workspace.textures());
    }

    /// The cells that a walker gets into by short straight walks, from the start and then from wherever those end.
    static std::set<Cell> walkedCells(const Level& level)
    {
        const Game game = gameOf(level);
        std::set<Cell> cells;
        std::set<Cell> halves;
        for (std::vector<Walker> waiting{{.pose = *level.player}}; !waiting.empty();) {
            Walker from = waiting.back();
            waiting.pop_back();
            cells.insert(cellAt(from.pose.position));
            for (const double angle : {0, 90, 180, 270}) {
                from.pose.angle = angle;
                Walker walker = usingDoor({.pose = from.pose}, level);
                walker.opened.insert(from.opened.begin(), from.opened.end());
                for (const Cell door : walker.opened)
                    walker.doors[door] = 1;
                walker = advanced(walker, level, game, {.forward = 1}, 0.5 / game.movement.walkSpeed);
                if (halves.insert(cellAt(walker.pose.position * 2)).second)
                    waiting.push_back(walker);
            }
        }
        return cells;
    }

    static bool comesToRest(WalkControl& walking)
    {
        QSignalSpy ticks(&walking, &WalkControl::ticked);
        for (int tick = 0; tick < 1000; ++tick) {
            if (!ticks.wait(150))
                return true;
        }
        return false;
    }

private Q_SLOTS:
    void theYardHasNoProblemsAndAllOfItCanBeWalked()
    {
        const CheckedFile checked = yard();
        QStringList problems;
        for (const Finding& finding : checked.findings)
            problems << QString("%1:%2 %3").arg(finding.line).arg(finding.column).arg(finding.message);
        const Level& level = checked.level;
        const std::set<Cell> walked = walkedCells(level);
        const CellValues reachable = reachability(level);
        std::set<Cell> taken;
        for (const Sprite& sprite : *level.sprites)
            taken.insert(cellAt(sprite.position));
        forEachCell(level.grid.area(), [&](Cell cell) {
            const bool isMissed = level.tileAt(cell).isWalkable() && !taken.contains(cell);
            if (walked.contains(cell) ? reachable.at(cell) != 1 : isMissed)
                problems << QString("%1,%2").arg(cell.x).arg(cell.y);
        });
        QVERIFY2(problems.isEmpty(), qPrintable(problems.join("; ")));
    }

    void theCameraGoesOnFallingAfterTheWheelAndThenRests()
    {
        Workspace workspace;
        Document& document = workspace.add(yard().level);
        workspace.setCurrent(document);
        WalkControl walking(workspace);
        document.setCamera(Viewpoint{.pose = {{16.1, 11.5}, 180}});
        walking.stepForward(0.2);
        QVERIFY(document.camera().eye > 0.7);
        QVERIFY(comesToRest(walking));
        QCOMPARE(document.camera().eye, 0.5);
    }

    void theCameraRisesAboveTheWallsAndHomeBringsItDown()
    {
        Workspace workspace;
        Document& document = workspace.add(yard().level);
        workspace.setCurrent(document);
        WalkControl walking(workspace);
        walking.press(WalkKey::Raise);
        QTRY_VERIFY(document.camera().eye > 1.1);
        walking.release(WalkKey::Raise);
        walking.press(WalkKey::Home);
        QVERIFY(comesToRest(walking));
        QVERIFY(!document.isCameraFree());
    }
};

RAYWRIGHT_TEST(WalkingTest)

} // namespace raywright

#include "walking_test.moc"
