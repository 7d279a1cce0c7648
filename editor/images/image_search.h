#pragma once

#include <QStringList>

#include <stop_token>

namespace raywright {

/// A level may lie in a home folder, under which there is no end of files.
struct SearchLimits {
    int images = 5'000;
    /// Files and folders of any kind.
    int entries = 100'000;
};

struct FoundImages {
    /// Absolute. The nearest folders come first, each in the order in which people number files.
    QStringList files;
    /// False where a limit ended the search.
    bool isComplete = true;
};

/// The files in and under a folder that are named as images. It passes over hidden ones, and follows a link to a
/// folder once. For any thread.
FoundImages findImages(const QString& folder, SearchLimits limits = {}, const std::stop_token& stop = {});

} // namespace raywright
