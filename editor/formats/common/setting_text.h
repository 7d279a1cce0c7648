#pragma once

#include "editor/files/diagnostic.h"
#include "engine/games/game.h"

namespace raywright {

/// What a setting accepts, to follow "must be".
QString valuesInWords(const GameSetting& setting);

/// The game with settings changed by a list such as "fov=60,textured=false".
Result<Game> withSettings(Game game, const QString& list);

} // namespace raywright
