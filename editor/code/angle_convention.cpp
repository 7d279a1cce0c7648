#include "editor/code/start_search.h"
#include "editor/syntax/numbers.h"
#include "editor/syntax/text.h"

#include <QObject>

#include <cmath>

namespace raywright::source {
namespace {

constexpr double kMostRadians = 7;
/// By quarter turns from x towards y at the number 0: those that rise with it, and then those that fall.
constexpr std::array<std::string_view, 8> kAxesNames{"cos sin",  "-sin cos", "-cos -sin", "sin -cos",
                                                     "cos -sin", "sin cos",  "-cos sin",  "-sin -cos"};

using AngleUses = std::vector<FileAngleUse>;

/// Lines that agree, and the first of them.
struct Tally {
    int count = 0;
    const CodeFile* file = nullptr;
    int token = 0;

    void add(const CodeFile* in, int at)
    {
        if (count++ == 0)
            std::tie(file, token) = std::pair(in, at);
    }
    FilePlace place() const { return file->placeOf(file->code()[token].begin); }
    QString where() const { return file->whereIs(file->code()[token].begin); }
};

QString nameOfUnit(double turn)
{
    return turn == 0 ? "radians" : turn == 360 ? "degrees" : stringOf(numberText(turn));
}

QString unitInWords(double turn)
{
    return turn == 0 || turn == 360 ? nameOfUnit(turn) : QObject::tr("steps of which %1 make a turn").arg(turn);
}

Fact unitOf(const Given& angle, const AngleUses& uses, const PlayerStart& start, bool followsUsual)
{
    std::map<double, Tally> turns;
    for (const auto& [file, use] : uses) {
        for (const auto& [turn, token] : use.turns)
            turns[turn].add(file, token);
    }
    const bool hasPi = hasWord(angle.expression().text(), "pi radian tau");
    const bool isLarge = std::abs(angle.number) > kMostRadians;
    // It may be converted where it lies, as in `angle = toRadians(angle)`.
    if (isLarge && turns.contains(360))
        turns.erase(0);
    if (!turns.empty() && !hasPi) {
        const auto best = std::ranges::max_element(
            turns, {}, [](const auto& entry) { return std::pair(entry.second.count, entry.first); });
        const QString evidence =
            turns.size() == 1 ? QObject::tr("the player's angle is in %1 (%2)")
                              : QObject::tr("the player's angle is taken to be in %1 (%2), but other lines disagree");
        return {nameOfUnit(best->first), evidence.arg(unitInWords(best->first), best->second.where()),
                standingOf(turns.size() == 1), best->second.place()};
    }
    const double turn =
        !hasPi && (isLarge || start.angle->isWhole) && start.convention.turn == 0 ? 360 : start.convention.turn;
    const bool isSure =
        followsUsual || hasPi || (isLarge ? std::abs(angle.number) <= 360 : angle.number != std::floor(angle.number));
    const QString evidence =
        isSure ? QObject::tr("the player's angle is in %1 (%2)")
               : QObject::tr("the player's angle (%2) is taken to be in %1; nothing in the code shows its unit");
    return {nameOfUnit(turn), evidence.arg(unitInWords(turn), angle.where()), standingOf(isSure), angle.place()};
}

std::string textOfWave(const Wave& wave)
{
    return std::string(wave.isNegated ? "-" : "") + (wave.isSine ? "sin" : "cos");
}

struct AxesVote {
    std::size_t axes = 0;
    Tally tally;
};

/// Whether the nearest word for a way to go, such as a key's or a function's, says that this is no step ahead.
bool isStepAside(const Code& code, int token)
{
    constexpr int kFarthestWord = 40;
    for (int at = token; at > token - kFarthestWord && !code.is(at, "}"); --at) {
        const std::string_view word = code[at].text;
        if (hasWord(word, "forward fwd ahead front up w"))
            return false;
        if (hasWord(word, "strafe sideways backward back")
            || (hasWord(word, "left right") && code.is(at + 1, "( ) { :") && code.functionAt(token)
                && code.functionAt(token)->name == word))
            return true;
    }
    return false;
}

/// Each sine and cosine that stand together as an x and a y, in the order in which each way first comes.
std::vector<AxesVote> votesOf(const AngleUses& uses)
{
    std::vector<AxesVote> votes;
    for (const auto& [file, use] : uses) {
        const Code& code = file->code();
        for (std::size_t i = 1; i < use.waves.size(); ++i) {
            const Wave& a = use.waves[i - 1];
            const Wave& b = use.waves[i];
            const bool isOneList =
                a.target == b.target && code.startOfStatement(a.token) == code.startOfStatement(b.token);
            if (a.isSine == b.isSine || (!isOneList && a.axis * b.axis >= 0))
                continue;
            const std::string name =
                isOneList || a.axis > 0 ? textOfWave(a) + ' ' + textOfWave(b) : textOfWave(b) + ' ' + textOfWave(a);
            const std::size_t axes = std::ranges::find(kAxesNames, name) - kAxesNames.begin();
            const auto known = std::ranges::find(votes, axes, &AxesVote::axes);
            if (!isStepAside(code, a.token))
                (known == votes.end() ? votes.emplace_back(AxesVote{axes}) : *known).tally.add(file, a.token);
            ++i;
        }
    }
    return votes;
}

Fact axesOf(const GameCode& game, const Given& angle, const AngleUses& uses, const AngleConvention& usual,
            bool followsUsual)
{
    const auto guess = [](std::size_t axes, const QString& where, const FilePlace& place, bool isSure) {
        const QStringList parts = stringOf(kAxesNames[axes]).split(' ');
        const QString evidence =
            isSure
                ? QObject::tr("x takes %1 and y takes %2 of the player's angle (%3)")
                : QObject::tr("x is taken to have %1 and y %2 of the player's angle (%3); the code does not settle it");
        return Fact{stringOf(kAxesNames[axes]), evidence.arg(parts[0], parts[1], where), standingOf(isSure), place};
    };
    const std::vector<AxesVote> votes = votesOf(uses);
    if (votes.empty()) {
        const auto isOdd = [](const Wave& wave) { return wave.axis != 0 && wave.isSine != (wave.axis < 0); };
        std::size_t calls = 0;
        for (const CodeFile& file : game.files())
            calls += waveCallsOf(file.code()).size();
        const bool isAllSeen = calls <= 1 && std::ranges::none_of(uses, [&](const FileAngleUse& one) {
                                   return std::ranges::any_of(one.use.waves, isOdd);
                               });
        return guess(std::size_t(usual.zero / 90) + (usual.rises ? 0 : 4), angle.where(), angle.place(),
                     followsUsual || isAllSeen);
    }
    // Steps back and to the side have the same sense as a step ahead, which mostly comes first and most often.
    const AxesVote best =
        std::ranges::max(votes, {}, [](const AxesVote& vote) { return std::pair(vote.tally.count, vote.axes == 0); });
    const auto isRival = [&](const AxesVote& vote) {
        return vote.axes != best.axes
               && (vote.axes / 4 != best.axes / 4 ? 2 * vote.tally.count >= best.tally.count
                                                  : vote.tally.count == best.tally.count && best.axes % 4 != 0
                                                        && kAxesNames[best.axes] != "sin cos");
    };
    return guess(best.axes, best.tally.where(), best.tally.place(), std::ranges::none_of(votes, isRival));
}

AngleUses usesFrom(const GameCode& game, const std::function<std::vector<Variable>(const CodeFile&)>& variablesIn)
{
    AngleUses uses;
    for (const CodeFile& file : game.files()) {
        AngleUse use = useOfAngle(file.code(), variablesIn(file));
        if (!use.turns.empty() || !use.waves.empty())
            uses.push_back({&file, std::move(use)});
    }
    return uses;
}

/// Each variable of that name once, where it passes the test.
void addVariables(std::vector<Variable>& variables, const Code& code, std::string_view name,
                  const std::function<bool(const Variable&)>& passes)
{
    constexpr std::size_t kMostUses = 100;
    const std::span<const int> uses = code.usesOf(name);
    for (const int at : uses.first(std::min(uses.size(), kMostUses))) {
        Variable variable = variableAt(code, at);
        if (std::ranges::count(variables, variable.label, &Variable::label) == 0 && passes(variable))
            variables.push_back(std::move(variable));
    }
}

bool isPlayers(const Variable& variable)
{
    return ownerNamed(variable.name) >= Owner::Camera
           || (!variable.owners.empty()
               && std::max(ownerNamed(variable.owners.back()), ownerNamed(variable.ownerType)) >= Owner::Camera);
}

/// For a constant or an argument whose way into the player cannot be followed.
AngleUses usesOfPlayersAngles(const GameCode& game)
{
    return usesFrom(game, [](const CodeFile& file) {
        const Code& code = file.code();
        std::set<std::string_view> names;
        for (int at = 0; at < code.size(); ++at) {
            if (code[at].isName() && code[at].text.size() < 32)
                names.insert(code[at].text);
        }
        std::vector<Variable> variables;
        for (const std::string_view name : names) {
            if (containsOneOf(keyOf(name), "ang rot head yaw") && meaningOf(name).role == Role::Angle)
                addVariables(variables, code, name, isPlayers);
        }
        return variables;
    });
}

} // namespace

double AngleConvention::headingOf(double number) const
{
    const double turned = turn == 0 ? degrees(number) : number * 360 / turn;
    return zero + (rises ? turned : -turned);
}

double AngleConvention::numberOf(double heading) const
{
    const double turned = normalisedAngle(rises ? heading - zero : zero - heading);
    if (turn <= 360)
        return turn == 0 ? radians(turned) : turned * (turn / 360);
    const double steps = std::fmod(std::round(turned * turn / 360), turn);
    // sysprog21 goes wrong due east and due west.
    return turn == kFixedPointTurn && !rises && std::fmod(steps, 512) == 256 ? steps + 1 : steps;
}

std::vector<FileAngleUse> usesOfAngle(const GameCode& game, const Given& angle)
{
    return usesFrom(game, [&](const CodeFile& file) {
        std::vector<Variable> variables;
        if (&file == angle.file && !angle.isArgument)
            variables.push_back(variableAt(file.code(), angle.token));
        if (&file == angle.declaringFile)
            variables.push_back(variableAt(file.code(), angle.declaration));
        if (angle.function && angle.holder.empty())
            return variables;
        addVariables(variables, file.code(), angle.name, [&](const Variable& one) {
            if (angle.holder.empty() || one.label == angle.label)
                return one.label == angle.label || (angle.owner >= Owner::Camera && angle.meaning.hasStem);
            return one.ownerKey() == angle.holder || (angle.owner >= Owner::Camera && isPlayers(one));
        });
        return variables;
    });
}

void settleConvention(StartSearch& search, const Given& angle, PlayerStart& start, bool followsUsual)
{
    const AngleUses own = search.setting.isFixedPoint ? AngleUses() : usesOfAngle(search.game, angle);
    const bool hasUnit = std::ranges::any_of(own, [](const FileAngleUse& one) { return !one.use.turns.empty(); });
    const bool hasAxes = !votesOf(own).empty();
    const AngleUses others = followsUsual || (hasUnit && hasAxes) ? AngleUses() : usesOfPlayersAngles(search.game);

    Fact unit = unitOf(angle, hasUnit ? own : others, start, followsUsual);
    unit.question = {
        Topic::Start, QObject::tr("Unit of the angle"), {{"radians"}, {"degrees"}}, QObject::tr("Steps in a turn")};
    const auto turnOf = [](const QString& name) { return name == "degrees" ? 360 : name.toDouble(); };
    const double turn = turnOf(search.settle(kAngleUnitFact, unit, [&](const QString& name) {
        return name == "radians" || (turnOf(name) >= 1 && turnOf(name) < 1e10);
    }));

    Fact axes = axesOf(search.game, angle, hasAxes || others.empty() ? own : others, start.convention, followsUsual);
    axes.question = {Topic::Start, QObject::tr("What x and y take of the angle")};
    for (const std::string_view name : kAxesNames)
        axes.question.choices.push_back({stringOf(name)});
    const auto indexOf = [](const QString& name) {
        return std::size_t(std::ranges::find(kAxesNames, name.toStdString()) - kAxesNames.begin());
    };
    const std::size_t index = indexOf(
        search.settle(kAngleAxesFact, axes, [&](const QString& name) { return indexOf(name) < kAxesNames.size(); }));
    start.convention = {turn, double(index % 4) * 90, index < 4};
}

} // namespace raywright::source
