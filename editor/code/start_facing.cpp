#include "editor/code/start_search.h"
#include "editor/syntax/text.h"

#include <QObject>

namespace raywright::source {
namespace {

/// As `game->setAngle(0)` and `game->setPlayerPos(1, 2)` are.
bool areSetOnOneObject(const Given& given, const Given& x)
{
    const Code& code = x.file->code();
    return x.isArgument && code.is(given.token + 1, "(") && code.is(x.token - 1, ". ->")
           && code[x.token - 2].text == code[given.token - 2].text;
}

/// How closely it belongs to the one who stands there; 0 where it does not.
int kinshipOf(const StartSearch& search, const Given& given, const Given& x)
{
    const auto replaces = [&](const Given& other) {
        return other.site && other.label == given.label && other.number != given.number && isSetAtFirst(other)
               && (!isSetAgain(other) || given.value.size() == 0);
    };
    if (isAnothers(*given.file, search.setting) || (!given.site && std::ranges::any_of(search.givens, replaces)))
        return 0;
    const auto elementOf = [](const Given& one) { return one.element ? one.element->first : -1; };
    if (given.owner == Owner::Thing || elementOf(given) != elementOf(x)
        || (given.isConditional != x.isConditional && (x.token >= 0 || !given.isArgument))
        || (given.site && given.site != x.site && drawsSomething(*given.site))
        || (!given.file->isLinked && given.file != x.file))
        return 0;
    if (given.isArgument)
        return (given.file == x.file && given.token == x.token) || (x.token < 0 && given.owner >= Owner::Camera) ? 8
                                                                                                                 : 0;
    if (given.function && given.holder.empty() && given.function != x.function
        && (given.owner != Owner::Player || !runsTheGame(*given.function)))
        return 0;
    const bool isBeside = given.file == x.file && given.site == x.site;
    if (given.holder != x.holder && given.owner < Owner::Camera && (!given.holder.empty() || x.owner == Owner::Unknown))
        return int(isBeside && areSetOnOneObject(given, x));
    return std::max(1, 2 + 2 * int(isBeside) + int(given.holder == x.holder) + int(given.owner == x.owner)
                           - 2 * int(!isBeside && !isSetAtFirst(given)) - int(given.isDefault)
                           + int(given.site && given.number != 0 && isSetAtFirst(given)));
}

std::optional<Point> vectorWith(const StartSearch& search, Role role, const Given& x)
{
    std::vector<Point> points = pointsOf(search.givens, role);
    for (Point& point : points)
        point.score = kinshipOf(search, *point.x, x);
    const auto best = std::ranges::max_element(points, {}, &Point::score);
    return best == points.end() || best->score == 0 ? std::nullopt : std::optional(*best);
}

struct Facing {
    const Given* given = nullptr;
    int score = 0;
    /// The code works the direction out from it, so the direction's first numbers do not last.
    bool givesDirection = false;
};

Facing facingOf(const StartSearch& search, const Given& angle, const Given& x, const std::optional<Point>& direction)
{
    const int kinship = kinshipOf(search, angle, x);
    Facing facing{&angle};
    if (kinship == 0)
        return facing;
    bool hasWaves = false;
    bool hasOurWaves = false;
    bool movesPlayer = false;
    for (const auto& [file, use] : usesOfAngle(search.game, angle)) {
        const Code& code = file->code();
        for (const Wave& wave : use.waves) {
            const Scope* function = code.functionAt(wave.token);
            const std::string_view target = code[wave.target].text;
            hasWaves = true;
            hasOurWaves |= ownerNamed(target) != Owner::Thing
                           && !(function && hasWord(function->name, "sun sprite enemy item light"));
            movesPlayer |= target == x.name;
            facing.givesDirection |=
                direction && target == direction->x->name && code.endOfValue(wave.target + 2) + 4 >= wave.token;
        }
    }
    const bool isPlayers = angle.owner >= Owner::Camera || angle.isArgument
                           || (isJsonPath(x.file->path) && angle.file == x.file && angle.holder == x.holder);
    // `dir` and `rotation` are as often the way and the speed in which a key turns the player.
    const bool isPlain =
        angle.meaning.role == Role::Angle
        && (containsOneOf(keyOf(angle.name), "ang heading yaw")
            || (isPlayers && (hasWaves || !containsOneOf(keyOf(angle.name), "dir") || angle.number > 1)));
    const bool isConstant = hasWord(angle.name, "fov pi half speed step");
    if (!isConstant && (movesPlayer || (hasWaves ? hasOurWaves && angle.meaning.role == Role::Angle : isPlain)))
        facing.score = kinship + 4 * int(movesPlayer) + 3 * int(hasOurWaves) + 2 * int(isPlayers) + int(isPlain);
    return facing;
}

QString evidenceOfFacing(const Given* guess, bool isVector, bool isSure)
{
    if (!guess) {
        return isSure ? QObject::tr("no angle or direction was found")
                      : QObject::tr("the way that the player faces is a guess, as no number was found for it");
    }
    return (isVector ? QObject::tr("%1 (%2) is the player's direction")
            : isSure ? QObject::tr("%1 (%2) is the player's angle")
                     : QObject::tr("%1 (%2) is taken for the player's angle, but may be something else's"))
        .arg(stringOf(guess->label), guess->where());
}

} // namespace

void settleFacing(StartSearch& search, const Point& position, PlayerStart& start)
{
    const auto direction = vectorWith(search, Role::Direction, *position.x);
    std::vector<Facing> angles;
    std::vector<const Given*> others;
    for (const Given& given : search.givens) {
        const Role role = given.meaning.role;
        if (role == Role::Angle || (role == Role::Direction && given.meaning.axis == 0))
            others.push_back(&given);
        if ((role == Role::Angle || role == Role::None) && angles.size() < kMostRanked
            && kinshipOf(search, given, *position.x) > 0)
            angles.push_back(facingOf(search, given, *position.x, direction));
    }
    std::ranges::stable_sort(angles, std::greater(), &Facing::score);
    const Facing best = angles.empty() || angles[0].score == 0 ? Facing() : angles[0];
    const bool isVector = direction && !best.givesDirection;
    const Given* guess = isVector ? direction->x : best.given;
    const auto isRival = [&](const Facing& one) {
        return one.score == best.score && one.given->number != best.given->number;
    };
    // Any of the game's files may turn the player that a marker places.
    const bool turns = std::ranges::any_of(search.game.files(), [&](const CodeFile& file) {
        return (file.isLinked || search.setting.lacksFacing) && !waveCallsOf(file.code()).empty();
    });
    const bool isSure = guess ? isVector || std::ranges::none_of(angles, isRival) : !turns;
    const QString evidence = evidenceOfFacing(guess, isVector, isSure);
    const Given* given =
        search.settleGiven(kFacingFact, QObject::tr("Angle or direction"), guess, evidence, isSure, others);
    if (!given)
        return;
    // It was settled before the lines that lead up to it.
    if (const auto kind = search.binding.facts.find(kFacingKindFact);
        kind != search.binding.facts.end() && kind->second.order > 0)
        kind->second.order = search.binding.facts.at(kFacingFact).order;
    const auto pairOf = [&](const Point& point) {
        return StartPair{valueOf(search, *point.x, position), valueOf(search, *point.y, position)};
    };
    if (const Given* y = given->meaning.axis == 0 ? partnerOf(search.givens, *given) : nullptr) {
        start.direction = pairOf({given, y});
        if (const auto plane = vectorWith(search, Role::Plane, *position.x))
            start.plane = pairOf(*plane);
        return;
    }
    start.angle = valueOf(search, *given, position);
    const StartSetting& setting = search.setting;
    if (setting.isFixedPoint)
        start.convention = {start.unitsPerCell == 1 ? 0 : kFixedPointTurn, kFixedPointAngles.zero, false};
    settleConvention(search, *given, start,
                     setting.isGenerated || setting.isFixedPoint || isOneOf(given->name, setting.usualNames)
                         || isOneOf(position.x->name, setting.usualNames));
}

} // namespace raywright::source
