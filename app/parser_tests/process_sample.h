#pragma once

#include <QtGlobal>

namespace raywright {

/// What the system says of a running program. All is zero where it says nothing, as anywhere but on Linux.
struct ProcessSample {
    bool isComputing = false;
    /// How often it has waited for anything since it began.
    qint64 waits = 0;
    qint64 residentBytes = 0;
    bool hasSocket = false;
};

ProcessSample sampleOfProcess(qint64 id);

} // namespace raywright
