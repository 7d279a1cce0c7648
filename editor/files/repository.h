#pragma once

#include <QFileInfo>

namespace raywright {

constexpr const char* kProjectFileName = "raywright.toml";
/// Lists the files in a folder of parser tests that Raywright wrote.
constexpr const char* kParserTestListName = ".parser-tests";

/// The folder that holds the game whose map this is: the nearest with a project file or a `.git`, or else a near one
/// with a build file, or else the map's own. It is never the home folder, unless the map lies right in it.
QString repositoryOf(const QString& mapPath);

constexpr int kMaxRepositoryEntries = 20'000;

/// The files in a folder and below it, the highest first, among its first kMaxRepositoryEntries entries. Links, hidden
/// names and the folders of builds and libraries, and our parser tests are passed over. `walked` is given the folders
/// that were looked in. Throws Stopped.
QFileInfoList filesUnder(const QString& folder, QStringList* walked = nullptr);

} // namespace raywright
