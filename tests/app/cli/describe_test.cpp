#include "app/cli/command.h"
#include "tests/app/cli/program.h"
#include "tests/support/test_registry.h"

#include <QProcess>
#include <QTest>

namespace raywright {

class DescribeTest : public QObject {
    Q_OBJECT

    /// What bash offers for the last word.
    static QString completions(const QString& line)
    {
        const QString script = runProgram({}, {"describe", "bash"}).out + R"(
            COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
            _raywright raywright "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
            echo -n "${COMPREPLY[*]}")";
        QProcess bash;
        bash.start("bash", QStringList{"-c", script, "bash"} + line.split(' '));
        return bash.waitForFinished() ? bash.readAllStandardOutput() + bash.readAllStandardError() : "no bash";
    }

private Q_SLOTS:
    void bashCompletesCommandsOptionsAndValues()
    {
        QCOMPARE(completions("raywright c"), "cast check compare");
        QCOMPARE(completions("raywright export a.cub --st"), "--strict");
        QCOMPARE(completions("raywright render a.cub --caster "), "dda march fixed");
        QCOMPARE(completions("raywright --game lo"), "lodev");
        QCOMPARE(completions("raywright generate m"), "maze");
        QCOMPARE(completions("raywright generate maze -o m"), "");
    }

    void onlyAnOperandThatRepeatsHasDots()
    {
        const QString page = runProgram({}, {"describe", "man"}).out;
        QVERIFY(page.contains("FILE THEIRS [") && page.contains("FILE STEP..."));
        QVERIFY(runProgram({}, {"compare", "--help"}).out.contains("FILE THEIRS\n"));
        const QString refusal = runProgram({}, {"compare", "a.cub", "b.png", "c.png"}).err;
        QVERIFY2(refusal.contains("not expected: c.png"), qPrintable(refusal));
    }

    void theManPageHasEveryOption()
    {
        const QString page = runProgram({}, {"describe", "man"}).out.replace("\\-", "-");
        for (const Command& command : commands()) {
            const QString section = page.section(".SS " + command.name + '\n', 1).section(".SS ", 0, 0);
            QVERIFY(section.contains(command.summary));
            for (const Option& option : command.options)
                QVERIFY2(section.contains("--" + option.name), qPrintable(option.name));
        }
        QCOMPARE(runProgram({}, {"describe", "tcsh"}).exit, 2);
    }
};

RAYWRIGHT_TEST(DescribeTest)

} // namespace raywright

#include "describe_test.moc"
