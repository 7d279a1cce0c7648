#include "editor/formats/bare_grid/grid_header.h"

#include "editor/code/start.h"
#include "editor/formats/bare_grid/picture_lines.h"
#include "editor/formats/common/data_game.h"
#include "editor/formats/common/fact_places.h"
#include "editor/formats/common/notes.h"
#include "editor/syntax/number_rows.h"
#include "editor/syntax/numbers.h"
#include "editor/syntax/text.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <set>

namespace raywright {
namespace {

constexpr double kDegreesInRadian = 180 / std::numbers::pi;

enum class Label : std::uint8_t { None, Width, Height, Angle, X, Y, Start, Other, OfSprite };

Label labelOf(const LineNumber& number)
{
    static const std::array patterns{
        QRegularExpression("^$"),
        QRegularExpression("^(map|grid|level|n|num)?(w|width|cols|columns|sizex)$"),
        QRegularExpression("^(map|grid|level|n|num)?(h|height|rows|lines|sizey)$"),
        QRegularExpression("^(player|start|spawn|p)?(a|angle|dir|direction|facing|rot|rotation|heading)$"),
        QRegularExpression("^(player|start|spawn|p)?(pos|position)?(x|col|column)$"),
        QRegularExpression("^(player|start|spawn|p)?(pos|position)?(y|row)$"),
        QRegularExpression("^(player|start|spawn|playerstart|p)?(pos|position|at)?$"),
    };
    const QString label = stringOf(number.label);
    return Label(std::ranges::find_if(patterns, [&](const auto& pattern) { return pattern.match(label).hasMatch(); })
                 - patterns.begin());
}

class HeaderReader {
public:
    HeaderReader(std::string_view text, std::span<const std::string_view> lines, const Level& level, Binding& binding,
                 WholeStart wholeStart)
        : m_text(text), m_level(level), m_binding(binding), m_wholeStart(wholeStart)
    {
        m_header.sprites = spriteLinesAmong(text, lines, level, binding);
        const std::set<const char*> taken = m_header.sprites.knownNumbers();
        for (const std::string_view line : lines) {
            const bool isOfSprite = m_header.sprites.has(line);
            for (const LineNumber& number : numbersOfLine(line)) {
                if (!taken.contains(number.text.data()) && (isOfSprite || !isPictureLine(line)))
                    m_numbers.push_back({number, isOfSprite ? Label::OfSprite : labelOf(number)});
            }
        }
    }

    GridHeader read()
    {
        takeSizes();
        m_isRowFirst = m_isRowFirst || m_header.sprites.isRowFirst();
        findStart();
        takeDirection();
        takeAngle();
        auto left = std::ranges::adjacent_find(m_numbers, [](const Number& a, const Number& b) {
            // Not those of a date, or of a sentence.
            const std::string_view gap = areOnOneLine(a, b) ? std::string_view(a.text.end(), b.text.begin()) : "";
            return !gap.empty() && gap.find_first_not_of(" ,;\t") == std::string_view::npos;
        });
        left = std::min(left, std::ranges::find_if(m_numbers, isUnnamedFieldOfSprite));
        if (left != m_numbers.end()) {
            m_binding.settle(
                "other-numbers",
                {"kept",
                 QObject::tr("not all the numbers in \"%1\" are understood, and the others do not move with the map")
                     .arg(stringOf(trimmed(left->line))),
                 Fact::Standing::Unsure,
                 placeIn(m_text, left->text),
                 {Topic::Map, QObject::tr("Other numbers"), {{"kept", QObject::tr("No places on the map")}}}});
        }
        return m_header;
    }

private:
    struct Number : LineNumber {
        Label role = Label::None;
    };
    using Place = std::vector<Number>::iterator;

    static bool areOnOneLine(const Number& a, const Number& b) { return a.line.data() == b.line.data(); }

    std::string_view take(Place place)
    {
        const std::string_view text = place->text;
        m_numbers.erase(place);
        return text;
    }

    Place find(Label role) { return std::ranges::find(m_numbers, role, &Number::role); }

    void takeSizes()
    {
        const auto [width, height] = m_level.grid.size();
        for (std::size_t i = 0; i < m_numbers.size();) {
            const auto at = m_numbers.begin() + std::ptrdiff_t(i);
            const bool isFirst = m_header.widths.empty();
            const bool isFree = at->role == Label::None || at->role == Label::Other;
            const bool isPair = isFree && at + 1 != m_numbers.end() && at[1].label == at->label
                                && (areOnOneLine(at[0], at[1]) || (isFirst && at->role == Label::None));
            const bool isTurned = isPair && width != height && at->value == height && at[1].value == width;
            if (isTurned || (isPair && at->value == width && at[1].value == height)) {
                m_isRowFirst = isTurned;
                (isTurned ? m_header.widths : m_header.heights).push_back(take(at + 1));
                (isTurned ? m_header.heights : m_header.widths).push_back(take(at));
            } else if (at->role == Label::Width && at->value == width) {
                m_header.widths.push_back(take(at));
            } else if (at->role == Label::Height && at->value == height) {
                m_header.heights.push_back(take(at));
            } else if (isFirst && (at->label.empty() || at->label == "size") && at->value == width && width == height) {
                m_header.widths = m_header.heights = {take(at)};
            } else {
                ++i;
            }
        }
    }

    void findStart()
    {
        if (find(Label::X) != m_numbers.end() && find(Label::Y) != m_numbers.end())
            return takeStart(find(Label::X), find(Label::Y));
        // Bare numbers are a start only where they come first.
        const auto first = find(Label::Start) != m_numbers.end() ? find(Label::Start) : find(Label::None);
        if (m_numbers.end() - first >= 2 && first[1].role == first->role)
            takeStart(first, first + 1);
    }

    /// One more number after the start, which ends its line, is the angle.
    void markAngleAfter(Place last)
    {
        const auto next = last + 1;
        if (next != m_numbers.end() && (next->role == Label::None || next->role == last->role)
            && (next + 1 == m_numbers.end() || !areOnOneLine(next[0], next[1]))
            && find(Label::Angle) == m_numbers.end())
            next->role = Label::Angle;
    }

    void takeStart(Place x, Place y)
    {
        const bool hasAxes = x->role == Label::X;
        const auto isStart = [&](Place across, Place down) {
            const Cell cell = cellAt({std::clamp(across->value, -1.0, 1e6), std::clamp(down->value, -1.0, 1e6)});
            return m_level.player ? cell == cellAt(m_level.player->position) : m_level.tileAt(cell).isWalkable();
        };
        const bool isRowFirst = !hasAxes && (isStart(x, y) == isStart(y, x) ? m_isRowFirst : isStart(y, x));
        const bool isNamed = x->role != Label::None;
        const bool isSure = (isNamed || (!m_header.widths.empty() && isStart(x, y))) && !isRowFirst && !m_isRowFirst;
        const auto [across, down] = isRowFirst ? std::pair(y, x) : std::pair(x, y);
        const bool isInside = across->value >= 0 && across->value < m_level.grid.width() && down->value >= 0
                              && down->value < m_level.grid.height();
        if (!isStart(across, down) && (m_level.player || !isInside || (!isNamed && m_header.widths.empty())))
            return;
        const QString order = m_binding.settle(
            "start",
            {isRowFirst ? "y x" : "x y",
             QObject::tr("\"%1\" is taken for the start, at x %2 and y %3")
                 .arg(stringOf(trimmed(x->line)), stringOf(across->text), stringOf(down->text)),
             isSure || hasAxes ? Fact::Standing::Found : Fact::Standing::Unsure,
             placeIn(m_text, x->text),
             {Topic::Start, QObject::tr("Numbers of the start"), choicesOfAxes(QObject::tr("Not the start"))}});
        if (order == "none")
            return;
        m_header.x = (order == "y x" ? y : x)->text;
        m_header.y = (order == "y x" ? x : y)->text;
        if (hasGameCode(m_binding) && !hasFraction(x->text) && !hasFraction(y->text)) {
            const QString evidence =
                m_wholeStart == WholeStart::Middle
                    ? QObject::tr("the start is taken to stand in the middle of the cell that \"%1\" names")
                    : QObject::tr("\"%1\" is taken for a cell's corner, as no code adds half a cell");
            m_header.isAtCorner =
                m_binding.settle(source::kStartOriginFact,
                                 {m_wholeStart == WholeStart::Middle ? "middle" : "corner",
                                  evidence.arg(stringOf(trimmed(x->line))),
                                  Fact::Standing::Unsure,
                                  placeIn(m_text, x->text),
                                  {Topic::Start, QObject::tr("Whole numbers are a cell's"), {{"middle"}, {"corner"}}}})
                == "corner";
        }
        markAngleAfter(std::max(x, y));
        take(std::max(x, y));
        take(std::min(x, y));
    }

    /// Such as its angle.
    static bool isUnnamedFieldOfSprite(const Number& number)
    {
        const std::string_view before(number.line.begin(), number.text.begin());
        const std::size_t last = before.find_last_not_of(" ,;\t");
        return number.role == Label::OfSprite && last != std::string_view::npos && isDecimalDigit(before[last]);
    }

    /// Two numbers of length 1, which come next after the start.
    void takeDirection()
    {
        const auto x = std::ranges::find_if(m_numbers, [&](const Number& one) {
            return one.text.data() > std::max(m_header.x.data(), m_header.y.data());
        });
        if (m_header.x.empty() || m_numbers.end() - x < 2 || (x->role != Label::None && x->role != Label::Angle)
            || !areOnOneLine(x[0], x[1]) || (m_numbers.end() - x > 2 && areOnOneLine(x[1], x[2]))
            || std::abs(std::hypot(x[0].value, x[1].value) - 1) > 0.01)
            return;
        // After a cell, "0 1" may be another.
        const bool isSure = x->role == Label::Angle || hasFraction(m_header.x) || hasFraction(m_header.y)
                            || std::min(x[0].value, x[1].value) < 0;
        const QString order = m_binding.settle(
            "direction",
            {m_header.y.data() < m_header.x.data() ? "y x" : "x y",
             QObject::tr("\"%1\" is taken for the way that the start faces").arg(stringOf(trimmed(x->line))),
             isSure ? Fact::Standing::Found : Fact::Standing::Unsure,
             placeIn(m_text, x->text),
             {Topic::Start, QObject::tr("Numbers of the direction"), choicesOfAxes(QObject::tr("No direction"))}});
        const std::string_view second = take(x + 1);
        const std::string_view first = take(x);
        if (order != "none")
            std::tie(m_header.towardsX, m_header.towardsY) =
                order == "y x" ? std::pair(second, first) : std::pair(first, second);
    }

    void takeAngle()
    {
        const auto angle = find(Label::Angle);
        if (angle == m_numbers.end() || (m_header.x.empty() && !m_level.player) || std::abs(angle->value) > 720)
            return;
        const bool isSmall = std::abs(angle->value) < 6.3;
        const bool isRadians = isSmall && hasFraction(angle->text);
        const QString unit = isRadians ? "radians" : "degrees";
        const bool isSure = !isSmall || angle->value != std::floor(angle->value);
        m_header.isInRadians =
            m_binding.settle("angle-unit",
                             {unit,
                              QObject::tr("%1 is taken for the start's angle, in %2").arg(stringOf(angle->text), unit),
                              isSure ? Fact::Standing::Found : Fact::Standing::Unsure,
                              placeIn(m_text, angle->text),
                              {Topic::Start, QObject::tr("Unit of the angle"), {{"degrees"}, {"radians"}}}})
            == "radians";
        m_header.angle = take(angle);
    }

    std::string_view m_text;
    const Level& m_level;
    Binding& m_binding;
    WholeStart m_wholeStart;
    /// Those whose meaning is not yet known.
    std::vector<Number> m_numbers;
    bool m_isRowFirst = false;
    GridHeader m_header;
};

std::vector<TextPatch> sizePatches(const GridHeader& header, Size size, Diagnostics& notes)
{
    std::vector<TextPatch> patches;
    patches.reserve(header.widths.size() + header.heights.size());
    const bool hasOneSide =
        !header.widths.empty() && !header.heights.empty() && header.widths[0].data() == header.heights[0].data();
    for (const std::string_view width : header.widths)
        patches.push_back({width, std::to_string(size.width)});
    for (const std::string_view height : std::span(header.heights).subspan(int(hasOneSide)))
        patches.push_back({height, std::to_string(size.height)});
    if (hasOneSide && size.width != size.height)
        notes.push_back(loss("not-square", QObject::tr("the file gives one size for both sides of the map")));
    return patches;
}

} // namespace

std::optional<Pose> GridHeader::applyTo(std::optional<Pose> player) const
{
    const auto valueOf = [](std::string_view text) { return parseNumber(text).value_or(0); };
    if (!x.empty()) {
        const double middle = isAtCorner || hasFraction(x) || hasFraction(y) ? 0 : 0.5;
        player = Pose{{valueOf(x) + middle, valueOf(y) + middle}, player ? player->angle : 0};
    }
    if (player && !towardsX.empty())
        player->angle = normalisedAngle(
            std::round(std::atan2(valueOf(towardsY), valueOf(towardsX)) * kDegreesInRadian * 1e3) / 1e3);
    if (player && !angle.empty()) {
        const double degrees = valueOf(angle) * (isInRadians ? kDegreesInRadian : 1);
        const bool isWhole = isInRadians && std::abs(degrees - std::round(degrees)) < 0.005;
        player->angle = normalisedAngle(isWhole ? std::round(degrees) : degrees);
    }
    return player;
}

GridHeader headerOf(std::string_view text, std::span<const std::string_view> lines, const Level& level,
                    Binding& binding, WholeStart wholeStart)
{
    return HeaderReader(text, lines, level, binding, wholeStart).read();
}

std::vector<TextPatch> headerPatches(const GridHeader& header, const Level& level, const Reading& before,
                                     Written& written)
{
    std::vector<TextPatch> patches;
    const auto doubt = [&](const char* key) { warnOfGuesses(before.binding, {key}, written); };
    const Size size = level.grid.size();
    if (size != before.level.grid.size()) {
        patches = sizePatches(header, size, written.notes);
    }
    if (size != before.level.grid.size() || *level.frame != *before.level.frame)
        doubt("other-numbers");
    if (!level.player || !before.level.player)
        return patches;
    if (const Vec2 place = level.player->position; !header.x.empty() && place != before.level.player->position) {
        const bool isCell = !hasFraction(header.x) && !hasFraction(header.y);
        // Two whole numbers would be read as a cell.
        const bool isCorner = place == cornerOf(cellAt(place));
        const auto textOf = [&](std::string_view former, double value) {
            return isCell ? numberText(std::floor(value))
                          : decimalLike(hasFraction(former) || !isCorner ? former : ".0", value);
        };
        patches.insert(patches.end(), {{header.x, textOf(header.x, place.x)}, {header.y, textOf(header.y, place.y)}});
        doubt("start");
        doubt(source::kStartOriginFact);
    }
    if (!header.towardsX.empty() && level.player->angle != before.level.player->angle) {
        const double angle = level.player->angle / kDegreesInRadian;
        patches.push_back({header.towardsX, decimalLike(header.towardsX, std::cos(angle))});
        patches.push_back({header.towardsY, decimalLike(header.towardsY, std::sin(angle))});
        doubt("direction");
    }
    if (!header.angle.empty() && level.player->angle != before.level.player->angle) {
        const double angle = normalisedAngle(level.player->angle) / (header.isInRadians ? kDegreesInRadian : 1);
        patches.push_back({header.angle, decimalLike(header.angle, angle)});
        doubt("angle-unit");
    }
    return patches;
}

} // namespace raywright
