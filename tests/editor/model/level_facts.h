#pragma once

#include "engine/level/merge.h"

#include <QString>

#include <map>

namespace raywright {

/// What floors and ceilings are painted with.
constexpr Colour kModelColour = 0xff00ff;

/// A level as a plain table of what is where. Places are those before any flip, turn or shift, so that none of these
/// changes a fact. The keys begin with "wall", "layer", "sprite" or "player".
using Facts = std::map<QString, QString>;

/// Sprites are named by their identities, or else counted by their places.
enum class SpriteKeys : std::uint8_t { Identities, Places };
Facts factsOf(const Level& level, SpriteKeys keys = SpriteKeys::Identities);
QString placeOf(const Level& level, Vec2 point);
QString factOf(const Level& level, Vec2 position, const std::string& type);
QString keyOf(const Sprite& sprite);

/// The model of a merge, and of an undo. Adds the keys that both sides have changed to `conflicts`.
Facts mergedFacts(const Facts& base, const Facts& mine, const Facts& theirs, Side winner,
                  QStringList* conflicts = nullptr);

/// Empty where those whose keys begin so are the same. An empty cell counts as none.
QString differenceOf(const Facts& expected, const Facts& found, const QString& kind = {});

} // namespace raywright
