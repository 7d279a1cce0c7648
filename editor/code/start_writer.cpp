#include "editor/code/phrases.h"
#include "editor/code/roles.h"
#include "editor/code/start.h"
#include "editor/formats/common/notes.h"
#include "editor/syntax/source/angle_use.h"
#include "editor/syntax/text.h"

#include <QObject>

#include <cmath>

namespace raywright::source {
namespace {

constexpr int kLongestNameTrail = 8;

double toDecimals(double value, int decimals)
{
    const double scale = std::pow(10, decimals);
    return std::abs(value) < 1e9 ? std::round(value * scale) / scale + 0.0 : value;
}

/// Six decimals of a radian or a vector come back as the round angle that they were written for.
double snappedAngle(double angle)
{
    const double round = toDecimals(angle, 2);
    return normalisedAngle(std::abs(round - angle) < 1e-4 ? round : tidied(angle));
}

/// Each turn that is saved rounds the radians, and four of them must still give back the number that was typed.
double withoutDrift(double number, double heading)
{
    const double typed = toDecimals(number, 4);
    return std::abs(typed - number) < 2.5e-6 && std::abs(toDecimals(heading, 2) - heading) > 1e-6 ? typed : number;
}

class StartWriter {
public:
    explicit StartWriter(const GameCode& game) : m_game(game) {}

    /// `scale` is what a literal within the expression may be multiplied by: a cell's size, or a degree.
    void set(StartValue& number, double value, NameMeaning meaning, double scale)
    {
        value = toDecimals(value, 6);
        if (!number.isUnknown
            && std::abs(value - number.value) < 1e-6 * std::max(1.0, meaning.role == Role::Position ? scale : 1))
            return;
        isSafe = isSafe && (!number.isWhole || value == std::floor(value));
        for (const CodeSpan& expression : number.expressions)
            write(expression, value, number.isWhole, meaning, scale);
        number.value = value;
    }

    bool isSafe = true;
    std::map<QString, std::pair<const CodeFile*, Edits>> edits;
    Diagnostics replacements;

private:
    void write(CodeSpan place, double value, bool isWhole, NameMeaning meaning, double scale)
    {
        if (place.span.size() == 0)
            return put(place, " = " + numberLike("0", value));
        for (int link = 0; link < kLongestNameTrail; ++link) {
            const std::string_view code = place.file->outline().code();
            const Span bare = bareExpression(code, place.span);
            if (isLiteral(code, bare)) {
                // The cast of `(int)2` and the type of `const int START_X` would drop a fraction.
                isSafe = isSafe && (!isWhole || value == std::floor(value));
                return put({place.file, bare}, place.file->source().numberFor(bare.of(code), toDecimals(value, 6)));
            }
            // START_X is there to be changed, and PI is not.
            const auto name = soleName(code, bare);
            const NameMeaning named = name ? meaningOf(name->text) : NameMeaning();
            const bool isOurs = named.axis == meaning.axis
                                && (named.role == meaning.role || (named.role == Role::Direction && meaning.axis < 0));
            if (const auto definition =
                    name && isOurs && !isShared(name->text) ? m_game.definitionOf(*name, *place.file) : std::nullopt) {
                place = {definition->file, definition->assignment->value};
                isWhole = isWhole
                          || (!definition->assignment->type.empty() && place.text().find('.') == std::string_view::npos
                              && definition->file->outline().isWholeNumber(*definition->assignment));
            } else if (const auto inner = convertedPartOf({place.file, bare}, scale)) {
                place = *inner;
                value = toDecimals(value / std::exchange(scale, 1), 4);
            } else {
                break;
            }
        }
        if (scale == 1 || !setFactor(place, value, scale))
            replace(place, value, isWhole);
    }

    /// As in `enemy.angle = DEFAULT_ANGLE`.
    bool isShared(std::string_view name) const
    {
        return ownerNamed(name) < Owner::Camera && std::ranges::any_of(m_game.files(), [&](const CodeFile& file) {
                   const Code& code = file.code();
                   return std::ranges::any_of(code.usesOf(name), [&](int at) {
                       return code.is(at - 1, "=") && ownerNamed(code[code.startOfPath(at - 2)].text) == Owner::Thing;
                   });
               });
    }

    /// `60` of `radians(60)`.
    static std::optional<CodeSpan> convertedPartOf(const CodeSpan& call, double scale)
    {
        const Code& code = call.file->code();
        const int last = code.tokenAt(call.span.end) - 1;
        const int opener = openerOf(code, {code.tokenAt(call.span.begin), last});
        if (scale == 1 || opener < 0 || opener + 1 >= last || !containsOneOf(keyOf(code[opener - 1].text), "rad"))
            return std::nullopt;
        return CodeSpan{call.file, code.spanOf(opener + 1, last - 1)};
    }

    /// `3 * TILE` becomes `5 * TILE`.
    bool setFactor(const CodeSpan& place, double value, double scale)
    {
        const Outline& outline = place.file->outline();
        const auto old = outline.valueOf(place.span);
        const Language language = outline.language();
        const bool mixesTypes = language == Language::C || !grammarOf(language).hasWholeTypes;
        for (const Token& token : tokensOf(outline.code(), place.span, 48)) {
            const auto own = token.kind == Token::Kind::Number ? outline.valueOf(token.span()) : std::nullopt;
            const double factor = own && old ? toDecimals(*own + (value - *old) / scale, scale < 1 ? 3 : 6) : -1;
            if (factor < 0
                || (factor != std::floor(factor) && !mixesTypes && token.text.find('.') == std::string_view::npos))
                continue;
            const std::string text = place.file->source().numberFor(token.text, factor);
            const std::string tried =
                edited(place.text(), {{{token.begin - place.span.begin, token.end() - place.span.begin}, text}});
            if (std::abs(outline.valueIn(tried, {0, tried.size()}).value_or(-1e9) - value)
                < 1e-5 * std::max(1.0, scale)) {
                put({place.file, token.span()}, text);
                return true;
            }
        }
        return false;
    }

    void replace(const CodeSpan& place, double value, bool isWhole)
    {
        const Language language = place.file->outline().language();
        const bool needsPoint =
            !isWhole && (language == Language::Rust || language == Language::Go || language == Language::GdScript);
        const std::string text = place.file->source().numberFor(needsPoint ? "0.0" : "0", value);
        put(place, text);
        replacements.push_back(
            {.severity = Severity::Warning,
             .message = QObject::tr("replaces `%1` by `%2` in %3, line %4")
                            .arg(stringOf(place.text()).simplified(), stringOf(text), place.file->name())
                            .arg(place.file->placeOf(place.span.begin).line),
             .code = "replaced-expression"});
    }

    void put(const CodeSpan& place, const std::string& text)
    {
        auto& [file, all] = edits[place.file->path];
        file = place.file;
        if (std::ranges::count(all, place.span, &Edit::span) == 0)
            all.push_back({place.span, text});
    }

    const GameCode& m_game;
};

Pose unreversedPose(const PlayerStart& start)
{
    const double heading = start.direction ? angleOf(start.direction->value())
                           : start.angle   ? start.convention.headingOf(start.angle->value)
                                           : 0;
    const Vec2 cells{start.position.x.value / start.unitsPerCell - start.firstCell + start.origin,
                     start.position.y.value / start.unitsPerCell - start.firstCell + start.origin};
    return {converted(cells, start.order),
            snappedAngle(std::fmod(start.order == AxisOrder::XDown ? 90 - heading : heading, 360))};
}

bool hasPlaneOnLeft(const PlayerStart& start)
{
    return start.plane
           && dot(converted(start.plane->value(), start.order), directionOf(unreversedPose(start).angle + 90)) < 0;
}

void turn(StartWriter& writer, PlayerStart& start, double angle)
{
    const auto setPair = [&](StartPair& pair, Role role, Vec2 value) {
        value = converted(value, start.order);
        writer.set(pair.x, value.x, {role, 0}, 1);
        writer.set(pair.y, value.y, {role, 1}, 1);
    };
    const double heading = normalisedAngle(start.order == AxisOrder::XDown ? 90 - angle : angle);
    if (start.direction) {
        const double side = hasPlaneOnLeft(start) ? -90 : 90;
        const double reach = toDecimals(length(start.direction->value()), 5);
        setPair(*start.direction, Role::Direction, directionOf(angle) * (reach > 0 ? reach : 1));
        if (start.plane)
            setPair(*start.plane, Role::Plane, directionOf(angle + side) * toDecimals(length(start.plane->value()), 5));
    } else if (start.angle) {
        const bool isRadians = start.convention.turn == 0;
        const double number = start.convention.numberOf(heading);
        const double held = isRadians              ? withoutDrift(number, heading)
                            : start.angle->isWhole ? std::fmod(std::round(number), start.convention.turn)
                                                   : number;
        writer.set(*start.angle, held, {Role::Angle}, isRadians ? radians(1) : 1);
    }
}

} // namespace

Pose Reversal::of(Pose pose, Size map) const
{
    if (hasRows)
        pose = {{pose.position.x, tidied(map.height - pose.position.y)}, normalisedAngle(-pose.angle)};
    if (hasColumns)
        pose = {{tidied(map.width - pose.position.x), pose.position.y}, normalisedAngle(180 - pose.angle)};
    return pose;
}

Pose PlayerStart::pose() const
{
    return reversal.of(unreversedPose(*this), size);
}

const CodeFile& PlayerStart::file() const
{
    return *(!position.x.expressions.empty() ? position.x : angle ? *angle : direction->x).expressions[0].file;
}

bool PlayerStart::isMirrored() const
{
    return plane && hasPlaneOnLeft(*this) != (reversal.hasRows != reversal.hasColumns);
}

std::optional<Pose> rewriteStart(const GameCode& game, const PlayerStart& start, const Binding& binding,
                                 const Pose& pose, CodeEdits& edits, Written& written)
{
    StartWriter writer(game);
    PlayerStart moved = start;
    const Pose games = start.reversal.of(pose, start.size);
    const Vec2 cells = converted(games.position, start.order);
    const bool namesCells = start.origin > 0 && start.position.value() == cornerOf(cellAt(start.position.value()));
    const bool isMoved = length(pose.position - start.pose().position) > 1e-9;
    for (const int axis : {0, 1}) {
        StartValue& number = axis == 0 ? moved.position.x : moved.position.y;
        number.isUnknown = number.isUnknown && isMoved;
        const double units =
            toDecimals(((axis == 0 ? cells.x : cells.y) + start.firstCell - start.origin) * start.unitsPerCell, 6);
        // The nearest pixel is as good, and a part of a cell is not, unless the numbers name cells.
        writer.set(number,
                   namesCells                                 ? std::floor(units + start.origin)
                   : number.isWhole && start.unitsPerCell > 1 ? std::floor(units + 1e-3)
                                                              : units,
                   {Role::Position, axis}, start.unitsPerCell);
    }
    const bool isTurned = std::abs(std::remainder(pose.angle - start.pose().angle, 360)) > 1e-6;
    if (isTurned)
        turn(writer, moved, games.angle);

    const QString name = start.file().name();
    if (!writer.isSafe) {
        written.reasons[Part::Player] =
            QObject::tr(
                "the player's start in %1 is in whole numbers, which cannot hold the new one; paste it in by hand")
                .arg(name);
        for (const auto& [path, entry] : writer.edits)
            addToPaste(written, editedLines(entry.first->document().text, entry.second));
        return std::nullopt;
    }
    const bool canTurn = start.angle || start.direction;
    if (isTurned && !canTurn && !start.file().isDataOfMap)
        written.reasons[Part::Player] = QObject::tr("no direction was found in %1").arg(name);
    else if (isTurned)
        warnOfGuesses(binding, {kFacingFact, kFacingKindFact, kAngleUnitFact, kAngleAxesFact}, written);
    if (!writer.edits.empty())
        warnOfGuesses(binding, {kPlayerXFact, kPlayerYFact, kStartAxesFact}, written);
    if (moved.position.value() != start.position.value() && !start.position.x.expressions.empty())
        warnOfGuesses(binding, {kCellSizeFact, kFirstCellFact, kStartOriginFact}, written);
    if (start.isShared && !writer.edits.empty())
        written.notes.push_back(
            loss("shared-start", QObject::tr("the game's other maps may start by the same numbers in %1").arg(name)));
    for (const auto& [path, entry] : writer.edits)
        edits.add(*entry.first, entry.second);
    written.notes.insert(written.notes.end(), writer.replacements.begin(), writer.replacements.end());

    const Pose held = moved.pose();
    return Pose{length(held.position - pose.position) > 1e-5 ? held.position : pose.position,
                canTurn && std::abs(std::remainder(held.angle - pose.angle, 360)) > 1e-3 ? held.angle : pose.angle};
}

void warnOfUnknownStart(const GameCode& game, const Binding& binding, Written& written)
{
    if (binding.facts.contains(kUnknownStartFact)) {
        written.notes.push_back(
            loss("unmoved-start", QObject::tr("only the running game knows its start, which may "
                                              "not move with the map; check where the player begins")));
    }
    const auto x = binding.facts.find(kPlayerXFact);
    const auto turns = [](const CodeFile& file) { return file.isLinked && !waveCallsOf(file.code()).empty(); };
    if (x != binding.facts.end() && x->second.value.isEmpty() && !x->second.isGiven()
        && std::ranges::any_of(game.files(), turns))
        written.notes.push_back(
            loss("unmoved-start", QObject::tr("no start was found in the game's code, so it does not "
                                              "move with the map; check where the player begins")));
}

Pose fixedPointPose(const Pose& pose)
{
    return {cornerOf(cellAt(pose.position * kFixedPointCell)) * (1 / kFixedPointCell),
            snappedAngle(kFixedPointAngles.headingOf(kFixedPointAngles.numberOf(pose.angle)))};
}

} // namespace raywright::source
