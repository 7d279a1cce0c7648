#pragma once

#include "engine/level/level.h"

#include <QStringList>

namespace raywright {

/// How to build and start the user's game. These live in the user's settings, so that no map can run anything.
struct GameCommands {
    /// Where both run.
    QString folder;
    /// As typed. Either may be empty.
    QString build;
    QString start;
};

/// The rule of the game's Makefile, or the folder with one of its own, that builds it for this level, as `bonus`; empty
/// for the usual one. Each has its own commands.
QString makeTargetFor(const Level& level, const QString& mapPath);
/// Those stored for the map's folder, or for the nearest one above it.
std::optional<GameCommands> storedGameCommands(const QString& mapPath, const QString& target = {});
/// For every map under their folder; for those beside this one, if it lies elsewhere.
void storeGameCommands(const QString& mapPath, const GameCommands& commands, const QString& target = {});
/// To start the dialog from. Nothing is run until the user has accepted it.
GameCommands suggestedGameCommands(const Level& level, const QString& mapPath);

/// The program and its arguments. The line is split first, so a path is one argument whatever it holds.
QStringList argumentsOf(const QString& line, const QString& mapPath);
/// The first thing in the line that only a shell would understand; empty where there is none.
QString shellSyntaxIn(const QString& line);
/// The arguments as one line, to show.
QString shownCommand(const QStringList& arguments);

} // namespace raywright
