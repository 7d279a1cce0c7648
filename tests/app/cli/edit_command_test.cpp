#include "editor/syntax/unified_diff.h"
#include "tests/app/cli/program.h"
#include "tests/editor/support/exchange_levels.h"
#include "tests/editor/support/scratch_folder.h"
#include "tests/support/test_registry.h"

#include <QRandomGenerator>
#include <QTest>

namespace raywright {

class EditCommandTest : public QObject {
    Q_OBJECT

    static inline const QByteArray kGrid = "1111\n1021\n1001\n1111\n";
    ScratchFolder m_folder;

    Outcome edit(const QString& name, const QByteArray& bytes, const QStringList& arguments,
                 const QByteArray& input = {})
    {
        m_folder.put(name, bytes);
        return runProgram(m_folder.path(""), QStringList{"edit", name} + arguments, {}, input);
    }

private Q_SLOTS:
    void eachStepIsMadeAsInTheWindow_data()
    {
        QTest::addColumn<QString>("steps");
        QTest::addColumn<QString>("rows");
        const auto add = [](const char* steps, const char* rows) { QTest::newRow(steps) << steps << rows; };
        add("paint 1 1 2", "1111 1221 1001 1111");
        add("paint 1 1 7", "1111 1721 1001 1111");
        add("erase 2 1", "1111 1001 1001 1111");
        add("move 2 1 1 1 -1 1", "1111 1001 1201 1111");
        add("flip x", "1111 1201 1001 1111");
        add("FLIP Y", "1111 1001 1021 1111");
        add("turn", "1111 1001 1021 1111");
        add("resize 5 3", "11111 10211 10011");
        add("shift 1 0", "1111 1102 1100 1111");
        add("erase 2 1; paint 1 2 2; undo", "1111 1001 1001 1111");
    }

    void eachStepIsMadeAsInTheWindow()
    {
        QFETCH(const QString, steps);
        QFETCH(QString, rows);
        const Outcome outcome = edit("a.txt", kGrid, steps.split("; "));
        QVERIFY2(outcome.exit == 0, outcome.err);
        QCOMPARE(QString(m_folder.get("a.txt")), rows.replace(' ', '\n') + '\n');
    }

    void spritesThePlayerAndLayersAreEditedFromStandardInput()
    {
        const QByteArray json = R"({"map": [[1,1,1],[1,0,1],[1,1,1]], "lava": [[0,0,0],[0,0,0],[0,0,4]]})";
        const Outcome outcome =
            edit("a.json", json, {"-"},
                 "\xef\xbb\xbf# a remark\r\nset lava 1 1 3\r\n\r\nplayer 1.5 1.25 -90\nsprite add barrel 1 1\n"
                 "sprite add lamp 2 2\nsprite type 1 barrel\nsprite remove 0\nsprite move 0 1.5 1.75");
        QVERIFY2(outcome.exit == 0, outcome.err);
        const Level level = m_folder.open("a.json");
        QVERIFY(m_folder.get("a.json").contains("[0,3,0]"));
        QVERIFY(level.player == (Pose{{1.5, 1.25}, 270}));
        QVERIFY(*level.sprites == (std::vector<Sprite>{{"barrel", {1.5, 1.75}}}));
    }

    void aSymmetricalMapIsStillFlippedForWhatItsFileHolds()
    {
        const QByteArray json = R"({"map": [[1,1,1,1],[1,0,0,1],[1,1,1,1]], "enemies": [{"x": 1.25, "y": 1.5}]})";
        QCOMPARE(edit("a.json", json, {"flip x"}).exit, 0);
        QCOMPARE(m_folder.get("a.json"), QByteArray(json).replace("1.25", "2.75"));
        QCOMPARE(edit("a.json", json, {"flip x", "undo"}).exit, 0);
        QCOMPARE(m_folder.get("a.json"), json);
    }

    void aPlayerThatIsCutOffLeavesItsOtherKeys()
    {
        const QByteArray json = R"({"map": [[1,1,1,1],[1,0,0,1]], "player": {"x": 2.5, "y": 1.5, "hp": 9}})";
        const Outcome outcome = edit("a.json", json, {"resize 2 2"});
        QVERIFY2(outcome.exit == 0, outcome.err);
        QCOMPARE(m_folder.get("a.json"), R"({"map": [[1,1],[1,0]], "player": {"x": null, "y": null, "hp": 9}})");
    }

    void aResizedLayerOfTiledStaysOnOneLine()
    {
        const QByteArray tmj = R"({"type":"map", "orientation":"orthogonal", "width":2, "height":2, "tilewidth":8,
            "tileheight":8, "tilesets":[], "layers":[{"type":"tilelayer", "name":"walls", "width":2, "height":2,
            "data":[1, 1, 1, 0]}]})";
        const Outcome outcome = edit("a.tmj", tmj, {"resize 3 2"});
        QVERIFY2(outcome.exit == 0, outcome.err);
        QVERIFY2(m_folder.get("a.tmj").contains("[1, 1, 1, 1, 0, 1]"), m_folder.get("a.tmj"));
    }

    void aBadStepWritesNothing_data()
    {
        QTest::addColumn<QString>("step");
        QTest::addColumn<QString>("message");
        const auto add = [](const char* step, const char* message) { QTest::newRow(step) << step << message; };
        add("jump", "no such step");
        add("paint 1 1", "paint X Y TILE");
        add("paint 4 1 1", "from 0 to 3");
        add("paint 1 1 %", "no tile");
        add("player 1,5 1 0", "not a number");
        add("resize 16384 16384", "at most");
        add("sprite move 0 1 1", "no sprites");
        add("sprite add dragon 1 1", "no sprite type");
        add("set floors 1 1 1", "no layer");
    }

    void aBadStepWritesNothing()
    {
        QFETCH(const QString, step);
        QFETCH(const QString, message);
        const Outcome outcome = edit("a.txt", kGrid, {"erase 2 1", step});
        QCOMPARE(outcome.exit, 2);
        QVERIFY2(outcome.err.contains(message.toUtf8()), outcome.err);
        QCOMPARE(m_folder.get("a.txt"), kGrid);
    }

    void aLossWritesNothingUnlessForced()
    {
        const QStringList steps{"erase 2 1", "sprite add barrel 1.5 1.5"};
        const Outcome refused = edit("a.txt", kGrid, steps);
        QCOMPARE(refused.exit, 1);
        QVERIFY2(refused.err.contains("1 sprite dropped"), refused.err);
        QCOMPARE(m_folder.get("a.txt"), kGrid);
        QCOMPARE(edit("a.txt", kGrid, steps + QStringList{"--force"}).exit, 0);
        QCOMPARE(m_folder.get("a.txt"), "1111\n1001\n1001\n1111\n");
    }

    void aDryRunPrintsADiff()
    {
        QCOMPARE(edit("a.txt", kGrid, {"erase 2 1", "--dry-run"}).out,
                 "--- a.txt\n+++ a.txt\n@@ -1,4 +1,4 @@\n 1111\n-1021\n+1001\n 1001\n 1111\n");
        QCOMPARE(m_folder.get("a.txt"), kGrid);
    }

    void patchAppliesAnyDiff()
    {
        QRandomGenerator random(1);
        for (int run = 0; run < 20; ++run) {
            std::array<std::string, 2> texts{"first\n", "first\n"};
            for (int line = 0; line < 60; ++line) {
                const std::string text = std::to_string(random.bounded(9)) + '\n';
                for (std::string& side : texts)
                    side += random.bounded(12) == 0 ? "" : text;
            }
            texts[run % 2] += "no ending";
            m_folder.put("text", QByteArray::fromStdString(texts[0]));
            m_folder.put("diff", QByteArray::fromStdString(unifiedDiff(texts[0], texts[1], "text", "text")));
            const ToolRun patch = runTool("patch", {"--fuzz=0", m_folder.path("text"), m_folder.path("diff")});
            QVERIFY2(patch.succeeded && !patch.output.contains("offset"), patch.output);
            QCOMPARE(m_folder.get("text").toStdString(), texts[1]);
        }
    }

    void anExportReplacesOnlyWhenTold()
    {
        m_folder.put("a.txt", kGrid);
        m_folder.put("out.level", "my notes\n");
        const QStringList command{"export", "a.txt", "-o", "out.level", "--force"};
        const Outcome refused = runProgram(m_folder.path(""), command);
        QVERIFY2(refused.exit == 1 && refused.err.contains("--replace"), refused.err);
        QCOMPARE(m_folder.get("out.level"), "my notes\n");
        QCOMPARE(runProgram(m_folder.path(""), command + QStringList{"--replace"}).exit, 0);
        QCOMPARE(m_folder.open("out.level").grid.width(), 4);
    }
};

RAYWRIGHT_TEST(EditCommandTest)

} // namespace raywright

#include "edit_command_test.moc"
