#include "editor/formats/common/notes.h"

#include "editor/syntax/text.h"

#include <QObject>

namespace raywright {
namespace {

constexpr std::u32string_view kCompass = U"ESWN";

} // namespace

void settleRule(Binding& binding, const QString& code, const QString& title)
{
    binding.settle(code, {"usual",
                          QObject::tr("parsers differ, so choose what yours does"),
                          Fact::Standing::Found,
                          {},
                          {.topic = Topic::Rules,
                           .title = title,
                           .choices = {{"usual", QObject::tr("As is usual")},
                                       {"refused", QObject::tr("Are refused")},
                                       {"allowed", QObject::tr("Are allowed")}},
                           .isOfGame = true}});
}

std::optional<Severity> severityUnder(const Binding& binding, const Diagnostic& problem)
{
    const auto rule = binding.facts.find(problem.code);
    const bool isRule = rule != binding.facts.end() && rule->second.question.topic == Topic::Rules;
    if (isRule && rule->second.value == "allowed")
        return std::nullopt;
    return isRule && rule->second.value == "refused" ? Severity::Error : problem.severity;
}

Diagnostic loss(const QString& code, const QString& message, std::vector<Cell> cells)
{
    cells.resize(std::min(cells.size(), kMaxNotedCells));
    return {.severity = Severity::Warning, .message = message, .code = code, .cells = std::move(cells)};
}

void warnOfGuesses(const Binding& binding, const QStringList& facts, Written& written)
{
    for (const QString& fact : facts) {
        const QString doubt = binding.isUnsure(fact) ? binding.facts.at(fact).evidence : QString();
        if (!doubt.isEmpty() && std::ranges::count(written.notes, doubt, &Diagnostic::message) == 0)
            written.notes.push_back(loss("unsure", doubt));
    }
}

void addToPaste(Written& written, std::string_view code)
{
    written.toPaste += (written.toPaste.isEmpty() || code.empty() ? "" : "\n") + stringOf(code);
}

std::vector<Cell> cellsWhere(const Level& level, const std::function<bool(const Tile&)>& matches)
{
    std::vector<char> isMatch(level.tiles->size());
    std::ranges::transform(*level.tiles, isMatch.begin(), matches);
    std::vector<Cell> cells;
    std::vector<TileIndex> row(level.grid.width());
    for (int y = 0; y < level.grid.height() && cells.size() < kMaxNotedCells; ++y) {
        level.grid.readRow({0, y}, row);
        for (int x = 0; x < level.grid.width() && cells.size() < kMaxNotedCells; ++x) {
            if (isMatch[row[x]])
                cells.push_back({x, y});
        }
    }
    return cells;
}

QString counted(std::int64_t count, const QString& one, const QString& many)
{
    return QString::number(count) + ' ' + (count == 1 ? one : many);
}

char compassLetterOf(double angle)
{
    return char(kCompass[std::lround(normalisedAngle(angle) / 90) & 3]);
}

std::optional<double> angleOfCompassLetter(char32_t letter)
{
    const std::size_t quarter = kCompass.find(letter);
    return quarter == std::u32string_view::npos ? std::nullopt : std::optional(90.0 * double(quarter));
}

} // namespace raywright
