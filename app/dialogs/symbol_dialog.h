#pragma once

#include "editor/document/workspace.h"

class QWidget;

namespace raywright {

using SymbolDefinitions = std::map<char32_t, SymbolDefinition>;

/// The symbols of a .cub level that cub3D's own rules do not have, as they are now understood.
SymbolDefinitions ownSymbolsOf(const Level& level);

/// Asks what each stands for.
std::optional<SymbolDefinitions> askWhatSymbolsAre(QWidget* parent, Workspace& workspace, SymbolDefinitions symbols);

} // namespace raywright
