#pragma once

#include "editor/formats/parser_suite.h"
#include "editor/parser_tests/memory_report.h"

#include <QString>

#include <optional>
#include <span>

namespace raywright {

/// What was seen of a game on one map.
struct Observation {
    enum class End : std::uint8_t { Exited, Signalled, StillRunning, OutOfMemory, NotStarted };

    End end = End::Exited;
    /// The exit code, or the signal.
    int code = 0;
    /// Without colours. Of a long one, the beginning and the end. For NotStarted, the reason.
    QString output;
    qint64 printedBytes = 0;
    /// It holds a socket, as any program does that has a window.
    bool hasDisplay = false;
    /// It has long been computing without once waiting. A game waits for the display in every frame.
    bool isBusy = false;
};

enum class Verdict : std::uint8_t { Refused, RefusedWithoutError, Accepted, Crashed, Hung, Skipped };

struct CaseResult {
    ParserCase test;
    Verdict verdict = Verdict::Skipped;
    /// A sentence on what the verdict rests on.
    QString reason;
    QString output;
    /// Only for a game that ended by itself: one that we end has had no chance to free anything.
    std::optional<MemoryReport> memory;

    bool hasFailed() const;
};

/// Why a game that still runs is not showing its map as it showed the control's; empty where it is.
QString whyHung(const Observation& seen, const Observation* control);
/// `control` is what the game did with the first case, and null for that case itself.
CaseResult judged(const ParserCase& test, const Observation& seen, const Observation* control);

/// For scripts, such as "refused-without-error".
QString nameOf(Verdict verdict);
QString verdictText(Verdict verdict);
QString expectationText(const ParserCase& test);
/// "120 passed, 3 failed (2 accepted, 1 crashed)"
QString resultsText(std::span<const CaseResult> results);
/// Lower for what the user should look at first.
int urgencyOf(const CaseResult& result);

} // namespace raywright
