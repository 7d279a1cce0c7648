#pragma once

#include "app/files/game_commands.h"

class QWidget;

namespace raywright {

std::optional<GameCommands> askForGameCommands(QWidget* parent, const GameCommands& commands, const QString& mapPath,
                                               const QString& acceptText);

} // namespace raywright
