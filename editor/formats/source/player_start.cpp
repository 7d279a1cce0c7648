#include "editor/formats/source/player_start.h"

#include "editor/syntax/text.h"

namespace raywright::source {
namespace {

using AngleUnit = PlayerStart::AngleUnit;

constexpr double kStepsPerDegree = 1024.0 / 360;

/// `posX` and `posY`, or `pos = {x, y}`.
std::optional<NumberPair> pairNamed(const Outline& outline, std::string_view stems)
{
    const auto along = [&](const char* axis) {
        return numberNamed(outline, [&](std::string_view key) { return isCompoundOf(key, stems, axis); });
    };
    if (const auto x = along("x")) {
        if (const auto y = along("y"))
            return NumberPair{*x, *y};
    }
    for (const Assignment& assignment : outline.assignments()) {
        if (assignment.list.itemCount != 2
            || !isNamed(assignment, [&](std::string_view key) { return isOneOf(key, stems); }))
            continue;
        if (const std::vector<Number> numbers = leadingNumbers(outline, assignment.list); numbers.size() == 2)
            return NumberPair{numbers[0], numbers[1]};
    }
    return std::nullopt;
}

/// tinyraycaster's `{x, y, angle, fov}`.
std::optional<PlayerStart> startInList(const Outline& outline)
{
    const List* state = gameStateOf(outline);
    const auto player = std::ranges::find_if(outline.assignments(), [](const Assignment& assignment) {
        return assignment.list.itemCount >= 3 && keyOf(assignment.name) == "player";
    });
    if (!state && player == outline.assignments().end())
        return std::nullopt;
    const std::vector<Number> numbers = leadingNumbers(outline, state ? state->lists[0] : player->list);
    if (numbers.size() < 3)
        return std::nullopt;
    return PlayerStart{.position = {numbers[0], numbers[1]}, .angle = numbers[2]};
}

std::optional<PlayerStart> startInVariables(const Outline& outline)
{
    auto position = pairNamed(outline, "pos player loc playerpos playerposition fplayer");
    position = position ? position : pairNamed(outline, "position playerstart");
    if (!position)
        return std::nullopt;
    PlayerStart start{.position = *position,
                      .direction = pairNamed(outline, "dir playerdir direction playerdirection")};
    if (start.direction) {
        start.plane = pairNamed(outline, "plane playerplane camplane cameraplane");
        return start;
    }
    start.angle = numberNamed(outline, [](std::string_view key) {
        return isCompoundOf(key, "player fplayer", "a angle rot") || key == "angle";
    });
    return start;
}

std::string codeWithoutTables(const Outline& outline)
{
    constexpr std::size_t kLeastTable = 4096;
    std::vector<std::string_view> tables;
    for (const Assignment& assignment : outline.assignments()) {
        const std::string_view value = assignment.value.of(outline.code());
        const bool isData =
            assignment.kind == Assignment::Kind::Listing || assignment.kind == Assignment::Kind::Strings;
        if (isData && value.size() >= kLeastTable && (tables.empty() || tables.back().end() <= value.begin()))
            tables.push_back(value);
    }
    return withoutParts(outline.code(), tables);
}

AngleUnit angleUnitOf(const Outline& outline, const PlayerStart& start, Dialect dialect)
{
    if (dialect == Dialect::Sysprog21)
        return start.unitsPerCell == 1 ? AngleUnit::RadiansFromSouth : AngleUnit::Steps;
    if (!start.angle)
        return AngleUnit::Radians;
    const double value = start.angle->value;
    const std::string& key = start.angle->key;
    const auto convertsDegrees = [&] {
        std::string code = keyOf(codeWithoutTables(outline).substr(0, std::size_t{1} << 20));
        std::erase(code, ' ');
        return containsOneOf(code,
                             "radians( torad( deg2rad( " + key + "*mpi/180 " + key + "*pi/180 " + key + "*math.pi/180");
    };
    const bool isDegrees = std::abs(value) > 7 || (value == std::floor(value) && !key.empty() && convertsDegrees());
    return isDegrees ? AngleUnit::Degrees : AngleUnit::Radians;
}

/// Six decimals of a radian or a vector come back as the round angle that they were written for.
double snappedAngle(double angle)
{
    const double round = std::round(angle * 100) / 100;
    return normalisedAngle(std::abs(round - angle) < 1e-4 ? round : tidied(angle));
}

} // namespace

Pose PlayerStart::pose() const
{
    double heading = angle ? angle->value : 0;
    if (direction)
        heading = angleOf(direction->value());
    else if (unit == AngleUnit::Steps)
        heading = 90 - heading / kStepsPerDegree;
    else if (unit != AngleUnit::Degrees)
        heading = unit == AngleUnit::Radians ? degrees(heading) : 90 - degrees(heading);
    return {converted(position.value() * (1 / unitsPerCell), order),
            snappedAngle(std::fmod(order == AxisOrder::XDown ? 90 - heading : heading, 360))};
}

bool PlayerStart::isMirrored() const
{
    return plane && dot(converted(plane->value(), order), directionOf(pose().angle + 90)) < 0;
}

Change PlayerStart::changeTo(const Outline& outline, const Pose& pose) const
{
    Change change;
    const auto setPair = [&](const NumberPair& pair, Vec2 value) {
        change.set(outline, pair.x, converted(value, order).x);
        change.set(outline, pair.y, converted(value, order).y);
    };
    const Vec2 scaled = pose.position * unitsPerCell;
    setPair(position, unitsPerCell == 1 ? scaled : Vec2{std::floor(scaled.x), std::floor(scaled.y)});
    if (normalisedAngle(pose.angle) == this->pose().angle)
        return change;

    const double heading = normalisedAngle(order == AxisOrder::XDown ? 90 - pose.angle : pose.angle);
    if (direction) {
        const double reach = length(direction->value());
        setPair(*direction, directionOf(pose.angle) * (reach > 0 ? reach : 1));
        if (plane)
            setPair(*plane, directionOf(pose.angle + (isMirrored() ? -90 : 90)) * length(plane->value()));
    } else if (angle && unit == AngleUnit::Steps) {
        change.set(outline, *angle, stepsOfAngle(heading));
    } else if (angle) {
        const double turned = unit == AngleUnit::RadiansFromSouth ? normalisedAngle(90 - heading) : heading;
        change.set(outline, *angle, unit == AngleUnit::Degrees ? turned : radians(turned));
    }
    return change;
}

std::optional<PlayerStart> findPlayerStart(const Outline& outline, Dialect dialect, AxisOrder order, Size size)
{
    auto start = dialect == Dialect::Tinyraycaster ? startInList(outline) : std::nullopt;
    start = start ? start : startInVariables(outline);
    if (!start)
        return std::nullopt;
    start->order = order;
    const Vec2 position = start->position.value();
    if (dialect == Dialect::Sysprog21 && (start->position.x.isWhole || std::max(position.x, position.y) > size.width))
        start->unitsPerCell = kFixedPointCell;
    start->unit = angleUnitOf(outline, *start, dialect);
    const bool isInside = position != Vec2{} && Area::of({}, size).contains(cellAt(start->pose().position));
    return isInside ? start : std::nullopt;
}

const List* gameStateOf(const Outline& outline)
{
    for (const Assignment& assignment : outline.assignments()) {
        if (assignment.type.ends_with("GameState") && assignment.list.lists.size() >= 2)
            return &assignment.list;
    }
    return nullptr;
}

int stepsOfAngle(double angle)
{
    const int steps = int(std::lround(normalisedAngle(90 - angle) * kStepsPerDegree) % 1024);
    return steps % 512 == 256 ? steps + 1 : steps;
}

} // namespace raywright::source
