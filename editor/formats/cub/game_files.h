#pragma once

#include "editor/formats/cub/cub_document.h"

#include <QDateTime>

#include <functional>
#include <map>

namespace raywright {

// What lies round a map. None of it becomes one of the map's own files, and all of it is read only up to a limit.

/// By its name or its folder's, it is a map that a parser should refuse.
bool isNamedAsFailingTest(const QString& mapPath);
/// The other maps in its folder, but not such ones.
std::vector<CubDocument> siblingsOf(const QString& mapPath);

/// When some files and folders were last changed, so that what was found in them need not be looked for again.
class ChangeTimes {
public:
    void add(const QString& path);
    bool areCurrent() const;

private:
    std::map<QString, QDateTime> m_times;
    /// The clock of a file system is too coarse to tell a change from the next that soon follows.
    bool m_hasRecent = false;
};

/// The game's own files with one of those suffixes, without its libraries. Gives their times and their folders'.
ChangeTimes forEachCodeFile(const QString& mapPath, std::string_view suffixes,
                            const std::function<void(const QString& path, const QByteArray&)>& visit);

} // namespace raywright
