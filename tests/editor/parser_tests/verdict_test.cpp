#include "editor/parser_tests/verdict.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace raywright {

class VerdictTest : public QObject {
    Q_OBJECT

    using End = Observation::End;

    static QString verdictOn(const Observation& seen, const Observation& control)
    {
        return nameOf(judged({}, seen, &control).verdict);
    }

    const Observation m_window{.end = End::StillRunning, .hasDisplay = true};
    const Observation m_onlyParses{};

private Q_SLOTS:
    void aRefusalSaysErrorWhateverItsCode()
    {
        QCOMPARE(verdictOn({.code = 1, .output = "Error\nbad map\n"}, m_window), "refused");
        QCOMPARE(verdictOn({.code = 0, .output = "cub3D: Error: bad map"}, m_onlyParses), "refused");
        QCOMPARE(verdictOn({.code = 1, .output = "error\n"}, m_window), "refused-without-error");
        QCOMPARE(verdictOn({.code = 1, .output = "cannot use /home/Error/a.cub"}, m_window), "refused-without-error");
    }

    void aQuietExitMeansWhatItDidForTheControl()
    {
        QCOMPARE(verdictOn({}, m_window), "refused-without-error");
        QCOMPARE(verdictOn({}, m_onlyParses), "accepted");
        QCOMPARE(verdictOn({.code = 1}, m_onlyParses), "refused-without-error");
        const Observation leaky{.code = 1, .output = "==9==ERROR: LeakSanitizer: detected memory leaks"};
        QCOMPARE(verdictOn(leaky, m_onlyParses), "refused-without-error");
        QCOMPARE(verdictOn(leaky, leaky), "accepted");
    }

    void aCrashOutweighsTheWordError()
    {
        QCOMPARE(verdictOn({.end = End::Signalled, .code = 6, .output = "Error\n"}, m_window), "crashed");
        QCOMPARE(verdictOn({.code = 139, .output = "Error\n"}, m_window), "crashed");
        QCOMPARE(verdictOn({.code = 1, .output = "X Error of failed request: BadValue"}, m_window), "crashed");
        QCOMPARE(verdictOn({.code = 1, .output = "==7==ERROR: AddressSanitizer: SEGV"}, m_window), "crashed");
        QCOMPARE(verdictOn({.code = 255, .output = "Error\n"}, m_window), "refused");
    }

    void aGameThatRunsOnHasHungUnlessItActsAsWithTheControl()
    {
        const Observation windowless{.end = End::StillRunning};
        const Observation spinning{.end = End::StillRunning, .hasDisplay = true, .isBusy = true};
        QCOMPARE(verdictOn(m_window, m_window), "accepted");
        QCOMPARE(verdictOn(windowless, m_window), "hung");
        QCOMPARE(verdictOn(windowless, m_onlyParses), "hung");
        QCOMPARE(verdictOn(windowless, windowless), "accepted");
        QCOMPARE(verdictOn(spinning, m_window), "hung");
        QCOMPARE(verdictOn(spinning, spinning), "accepted");
        QCOMPARE(verdictOn({.end = End::StillRunning, .printedBytes = 1 << 30, .hasDisplay = true}, m_window), "hung");
        QCOMPARE(verdictOn({.end = End::OutOfMemory, .hasDisplay = true}, m_window), "hung");
    }

    void leaksCountOnlyWhereTheGameEndedByItself()
    {
        const QString output = "Error\n==9== Invalid read of size 1\n==9== HEAP SUMMARY:\n"
                               "==9== 8 bytes in 1 blocks are definitely lost in loss record 1 of 2\n"
                               "==9==    definitely lost: 1,024 bytes in 2 blocks\n"
                               "==9==    indirectly lost: 6 bytes in 1 blocks\n"
                               "==9==    still reachable: 40 bytes in 1 blocks\n";
        const CaseResult leaky = judged({}, {.code = 1, .output = output}, &m_window);
        QVERIFY(leaky.hasFailed() && leaky.memory);
        QCOMPARE(memoryText(*leaky.memory), "1030 bytes lost, 1 bad access, 40 bytes not freed");
        QVERIFY(!judged({.isValid = true}, {.end = End::StillRunning, .output = output, .hasDisplay = true}, &m_window)
                     .hasFailed());
        const QString tidy = "Error\n==9== HEAP SUMMARY:\n==9==    still reachable: 40 bytes in 1 blocks\n";
        QVERIFY(!judged({}, {.code = 1, .output = tidy}, &m_window).hasFailed());
        const QString sanitized = "Error\n==9==ERROR: LeakSanitizer: detected memory leaks\n"
                                  "SUMMARY: AddressSanitizer: 7 byte(s) leaked in 1 allocation(s).\n";
        QCOMPARE(memoryReportIn(sanitized).value_or(MemoryReport()).lostBytes, 7);
    }
};

RAYWRIGHT_TEST(VerdictTest)

} // namespace raywright

#include "verdict_test.moc"
