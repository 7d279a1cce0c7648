#pragma once

#include "editor/document/document.h"
#include "engine/games/game.h"

namespace raywright {

void setGame(Document& document, const std::string& name);
/// A value that the game has anyway is not kept as an override.
void setGameSetting(Document& document, const GameSetting& setting, const PropertyValue& value);
/// Several in one step, by their keys.
void setGameSettings(Document& document, const Properties& values);

/// The overrides that make one game draw and move as another does.
Properties overridesBetween(const Game& base, const Game& wanted);

/// For the texts of a GameSetting, which the engine gives in English.
QString gameText(const char* text);

} // namespace raywright
