#pragma once

#include <QString>

#include <optional>

namespace raywright {

/// What valgrind or LeakSanitizer found.
struct MemoryReport {
    /// Definitely or indirectly.
    qint64 lostBytes = 0;
    qint64 lostBlocks = 0;
    /// Not freed, but still pointed at. Libraries leave some, so it fails no test.
    qint64 reachableBytes = 0;
    /// Reads, writes and frees of memory that is not the program's.
    int badAccesses = 0;

    bool isClean() const { return lostBytes == 0 && lostBlocks == 0 && badAccesses == 0; }
};

/// Nothing where the output holds no summary.
std::optional<MemoryReport> memoryReportIn(const QString& output);
/// Such as "24 bytes lost".
QString memoryText(const MemoryReport& report);

} // namespace raywright
