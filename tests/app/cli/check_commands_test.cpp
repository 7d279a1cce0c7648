#include "editor/files/file_io.h"
#include "tests/app/cli/program.h"
#include "tests/support/test_registry.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

namespace raywright {

class CheckCommandsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    Outcome run(const QString& line) { return runProgram(m_folder.path(), line.split(' ')); }
    QByteArray read(const QString& name) { return *readFile(m_folder.filePath(name)); }

    static QStringList codesIn(const QByteArray& line)
    {
        QStringList codes;
        for (const auto& problem : QJsonDocument::fromJson(line)["problems"].toArray())
            codes << problem.toObject()["code"].toString();
        return codes;
    }

private Q_SLOTS:
    void initTestCase()
    {
        const QByteArray header = "NO n.png\nSO n.png\nWE n.png\nEA n.png\nF 1,2,3\nC 4,5,6\n\n";
        writeFile(m_folder.filePath("leak.cub"), header + "1111\n1N00\n1111\n");
        writeFile(m_folder.filePath("sound.cub"),
                  QByteArray(header).replace("n.png", "a.png") + "11111\n1N101\n11111\n");
        QImage(4, 4, QImage::Format_RGB32).save(m_folder.filePath("a.png"));
        writeFile(m_folder.filePath("bare.cub"), header);
    }

    void aProblemHasItsPlaceAndAnExcerpt()
    {
        const Outcome outcome = run("check leak.cub");
        QCOMPARE(outcome.exit, 1);
        QCOMPARE(outcome.out, "1 file: 2 errors, 0 warnings\n");
        QVERIFY(outcome.err.startsWith("leak.cub:9:4: error: the map is open"));
        QVERIFY(outcome.err.contains("[open-map]\n     8 | 1111\n     9 | 1N00\n       |    ^\n    10 | 1111\n"));
        QVERIFY(outcome.err.contains("leak.cub:1:4: error: the texture \"n.png\""));
    }

    void jsonHasALineForEachFile()
    {
        const Outcome outcome = run("check --json leak.cub bare.cub none.cub");
        const QByteArrayList lines = outcome.out.trimmed().split('\n');
        QCOMPARE(outcome.exit, 2);
        QCOMPARE(lines.size(), 3);
        QJsonObject leak = QJsonDocument::fromJson(lines[0])["problems"][0].toObject();
        leak.remove("message");
        QCOMPARE(
            leak,
            (QJsonObject{{"code", "open-map"}, {"severity", "error"}, {"line", 9}, {"column", 4}, {"x", 3}, {"y", 1}}));
        QCOMPARE(codesIn(lines[1]), QStringList{"no-map"});
        QCOMPARE(codesIn(lines[2]), QStringList{"unreadable"});
    }

    void warningsFailOnlyWhenStrict()
    {
        QCOMPARE(run("check sound.cub").exit, 0);
        QCOMPARE(run("check sound.cub --strict").exit, 1);
        QCOMPARE(run("check bare.cub").exit, 1);
    }

    void theExamplesHaveNoProblems()
    {
        const QDir maps(RAYWRIGHT_SOURCE_DIR "/maps");
        const Outcome outcome = runProgram(maps.path(), QStringList{"check", "--strict"} + maps.entryList(QDir::Files));
        QCOMPARE(outcome.err, "");
        QCOMPARE(outcome.exit, 0);
    }

    void generatedFilesPassAndRepeat()
    {
        for (const QString name : {"maze.level", "rooms.cub", "cave.ray"}) {
            const QString line = "generate " + name.section('.', 0, 0) + " --seed 5 --size 21x15 -o " + name;
            QCOMPARE(run(line).exit, 0);
            QCOMPARE(run("check " + name).exit, 0);
            const QByteArray first = read(name);
            QCOMPARE(run(line + " --force").exit, 0);
            QCOMPARE(read(name), first);
        }
    }

    void generateTakesRoomsAndAPalette()
    {
        writeFile(m_folder.filePath("garden.level"),
                  "format = 1\n"
                  "game = 'boreskov'\n"
                  "grid = ['HF,']\n"
                  "tiles.',' = { kind = 'floor' }\n"
                  "tiles.F = { kind = 'wall', texture = '#804000' }\n"
                  "tiles.H = { kind = 'wall', name = 'Hedge', texture = '#00ff00' }\n");
        const Outcome outcome =
            run("generate rooms --size 13x7 --rooms 3 --room-size 5 --palette garden.level --wall hedge -o yard.level");
        QCOMPARE(outcome.exit, 0);
        QVERIFY2(outcome.err.contains("only 2 of the 3 rooms"), outcome.err);
        for (const char* part : {"HHHHHHHHHHHHH\nH,,,,,", "#804000", "boreskov"})
            QVERIFY2(read("yard.level").contains(part), read("yard.level"));
    }

    void eachGameGetsSourceCodeThatItCanLoad()
    {
        for (const QString game : {"lodev", "tinyraycaster", "sysprog21", "boreskov"}) {
            QCOMPARE(run(QString("generate maze --seed 2 --game %1 -o %1.c").arg(game)).exit, 0);
            QCOMPARE(run("check " + game + ".c").exit, 0);
        }
    }

    void aBareGridNeedsNoPlayerButMustBeClosed()
    {
        writeFile(m_folder.filePath("shut.csv"), "1,1,1\n1,0,1\n1,1,1\n");
        writeFile(m_folder.filePath("open.csv"), "1,1,1\n1,0,0\n1,1,1\n");
        QCOMPARE(run("check shut.csv").exit, 0);
        QCOMPARE(run("check open.csv").exit, 1);
    }

    void generateRefusesWhatItCannotDo()
    {
        const QByteArray before = read("sound.cub");
        QCOMPARE(run("generate maze -o sound.cub").exit, 2);
        QCOMPARE(read("sound.cub"), before);
        for (const QString wrong : {"moat", "maze --size 4x9", "maze --size 9", "maze --size 9000x9000",
                                    "maze --seed x", "maze --rooms 3", "rooms --rooms 0", "rooms --room-size 9-3",
                                    "rooms --wall .", "rooms --game lodev --door D", "cave --palette absent.level"})
            QCOMPARE(run("generate " + wrong + " -o wrong.level").exit, 2);
        QCOMPARE(run("generate maze --size 65x65 -o wrong.ray").exit, 1);
        QVERIFY(QDir(m_folder.path()).entryList({"wrong*"}).isEmpty());
    }
};

RAYWRIGHT_TEST(CheckCommandsTest)

} // namespace raywright

#include "check_commands_test.moc"
