#include "engine/checks/check.h"
#include "engine/checks/used_features.h"
#include "engine/level/features.h"

#include <array>
#include <utility>

namespace raywright {
namespace {

struct Undrawn {
    bool Features::*feature;
    const char* message;
};

constexpr std::array<Undrawn, 8> kUndrawn{{
    {&Features::sky, "this game draws no sky; give these cells a ceiling, or switch on \"Sky\" in the game's settings"},
    {&Features::heights,
     "this game draws no heights, so all is one cell high; remove them, or switch on \"Heights\" in the game's "
     "settings"},
    {&Features::storeys, "this game draws no storeys; remove them, or switch on \"Storeys\" in the game's settings"},
    {&Features::thinWalls,
     "this game draws thin and diagonal walls as blocks; use blocks, or switch on \"Thin walls\" in the game's "
     "settings"},
    {&Features::seeThrough,
     "this game draws no see-through walls; use others, or switch on \"See-through walls\" in the game's settings"},
    {&Features::animation,
     "this game draws no animation, only the first frame; use a still image, or switch on \"Animation\" in the game's "
     "settings"},
    {&Features::views,
     "this game draws only the first of a sprite's eight views; use one image, or switch on \"Eight views\" in the "
     "game's settings"},
    {&Features::light,
     "this game draws no light, so all is fully lit; make the level bright, or switch on \"Light\" in the game's "
     "settings"},
}};

} // namespace

Problems checkUndrawn(const Inspection& inspection)
{
    const Features drawn = inspection.game.draws;
    Problems problems;
    for (const auto& [feature, message] : kUndrawn) {
        if (drawn.*feature)
            continue;
        if (FeatureUse use = useOf(inspection.level, feature, kMaxProblemCells, drawn); use.isUsed())
            problems.push_back({.code = "not-drawn", .message = phrase(message), .cells = std::move(use.cells)});
    }
    return problems;
}

} // namespace raywright
