#include "editor/code/slots.h"
#include "editor/code/start_search.h"
#include "editor/syntax/text.h"
#include "engine/games/game.h"

#include <QObject>
#include <QRegularExpression>

namespace raywright::source {
namespace {

bool beginsWithThisMap(StartSearch& search)
{
    const StartSetting& setting = search.setting;
    if (setting.maps.size() < 2)
        return true;
    Fact fact{.value = setting.maps[0],
              .evidence =
                  QObject::tr("the game begins with %1, so the start in its code is that map's").arg(setting.maps[0]),
              .question = {Topic::Start, QObject::tr("The map that has the start")}};
    for (const QString& map : setting.maps.mid(0, kMostChoices))
        fact.question.choices.push_back({map});
    return search.settle(kStartMapFact, fact, [&](const QString& map) { return setting.maps.contains(map); })
           == setting.map;
}

void doubtPlace(StartSearch& search, const PlayerStart& start)
{
    const Vec2 cells = start.position.value() * (1 / start.unitsPerCell) - Vec2{1, 1} * start.firstCell;
    Fact& fact = search.binding.facts.at(kPlayerXFact);
    if (fact.standing != Fact::Standing::Found || search.setting.isGenerated || !search.isInMap(cells)
        || search.isOnFloor(cells) || !search.binding.unsure().isEmpty())
        return;
    fact.standing = Fact::Standing::Unsure;
    fact.evidence = QObject::tr("the start (%1) is in a wall, so it or the floor may be misread").arg(fact.value);
}

std::optional<PlayerStart> facingOfMarker(StartSearch& search)
{
    const Given marker{.file = &search.game.files()[0],
                       .token = -1,
                       .name = "?",
                       .label = "?",
                       .holder = "player",
                       .owner = Owner::Player};
    PlayerStart start{.order = search.order, .reversal = search.setting.reversal, .size = search.setting.size};
    settleFacing(search, {&marker, &marker}, start);
    if (!start.angle && !start.direction)
        return std::nullopt;
    start.isShared = (search.setting.hasFellows || search.setting.maps.size() > 1) && !start.file().isDataOfMap;
    return start;
}

/// The names in the user's corrections, which may have no role.
std::set<std::string, std::less<>> namesToldIn(const Binding& binding)
{
    static const QRegularExpression apart(R"([^\w$]+)");
    std::set<std::string, std::less<>> names;
    for (const char* key : kNumberFacts) {
        const auto fact = binding.facts.find(key);
        for (const QString& name :
             fact == binding.facts.end() || !fact->second.isGiven() || !fileOfSlot(fact->second.value).isEmpty()
                 ? QStringList()
                 : fact->second.value.split(apart))
            names.insert(name.toStdString());
    }
    return names;
}

} // namespace

void FoundStart::addTo(Reading& reading) const
{
    Level& level = reading.level;
    if (player)
        level.player = player->pose();
    if (facing && level.player)
        level.player->angle = facing->pose().angle;
    if (const Game* game = findGame(level.game); fov && (!game || std::abs(*fov - game->fov) > 0.01))
        level.gameOverrides["fov"] = std::round(*fov * 100) / 100;
    if (const auto& start = player ? player : facing; start && start->isMirrored())
        level.gameOverrides["mirrored"] = true;
    reading.notes.insert(reading.notes.end(), notes.begin(), notes.end());
}

FoundStart findStart(const GameCode& game, const StartSetting& setting, Binding& binding)
{
    if (game.files().empty())
        return {};
    StartSearch search{game, setting, binding, givensOf(game, namesToldIn(binding))};
    addNamedSlots(search);
    binding.facts.erase(kUnknownStartFact);
    FoundStart found;
    settleOrder(search);
    if (!setting.hasOwnStart) {
        search.divisor = commonDivisorOf(game);
        const auto position = settlePosition(search);
        if (position && (position->x->element || position->x->file->isDataOfMap || beginsWithThisMap(search))) {
            PlayerStart start{{valueOf(search, *position->x, *position), valueOf(search, *position->y, *position)}};
            start.order = search.order;
            start.reversal = setting.reversal;
            start.size = setting.size;
            start.isShared = setting.hasFellows && setting.maps.size() < 2 && !position->x->file->isDataOfMap;
            settleUnits(search, *position->x, *position->y, start);
            doubtOrder(search, start);
            doubtPlace(search, start);
            settleFacing(search, *position, start);
            if (search.isInMap(converted(start.pose().position, start.order)))
                found.player = std::move(start);
        }
    }
    if (setting.lacksFacing)
        found.facing = facingOfMarker(search);
    found.fov = settleFov(search, found.player ? found.player : found.facing);
    found.order = search.order;
    found.notes = std::move(search.notes);
    return found;
}

} // namespace raywright::source
