#include "editor/compare/column_table.h"

#include "editor/syntax/numbers.h"
#include "editor/syntax/text.h"
#include "engine/games/game.h"
#include "engine/level/stopping.h"

#include <QObject>
#include <QRegularExpression>
#include <QStringDecoder>

#include <algorithm>
#include <map>
#include <span>

namespace raywright {
namespace {

/// Room for a frame that is cut short and a whole one. A game prints many more, which are not read.
constexpr int kMostTableLines = 3 * kMaxFrameSide;
constexpr std::size_t kLongestTableLine = 1000;
constexpr int kMostTableValues = 32;
constexpr std::size_t kFewestTableRows = 16;

enum class TableField : std::uint8_t { Other, X, Distance, Height, Top, Bottom, U, Face, Texture };
using TableFields = std::vector<TableField>;

struct TableRow {
    int line = 0;
    int x = 0;
    QStringList values;
};

TableField fieldNamed(const QString& title)
{
    using enum TableField;
    static const std::vector<std::pair<TableField, QRegularExpression>> names{
        {X, QRegularExpression("^(x|i|col|column|ray|rayid|screenx)$")},
        {Distance, QRegularExpression("^(depth|(perp)?(wall)?dist(ance)?)$")},
        {Height, QRegularExpression("^(line|wall)?h(eight)?$")},
        {Top, QRegularExpression("^(draw|wall)?(top|start)$")},
        {Bottom, QRegularExpression("^(draw|wall)?(bottom|end)$")},
        {U, QRegularExpression("^(u|tex(ture)?x)$")},
        {Face, QRegularExpression("^face$")},
        {Texture, QRegularExpression("^tex(ture)?$")},
    };
    static const QRegularExpression decoration(R"([(\[].*|[^a-z])");
    const QString name = title.toLower().remove(decoration);
    const auto found = std::ranges::find_if(names, [&](auto& one) { return one.second.match(name).hasMatch(); });
    return found == names.end() ? Other : found->first;
}

/// Nothing unless the titles name the screen column and something that gives a wall's size.
std::optional<TableFields> fieldsTitled(const QStringList& titles)
{
    using enum TableField;
    TableFields fields;
    const auto has = [&](TableField field) { return std::ranges::count(fields, field) > 0; };
    for (const QString& title : titles) {
        const TableField field = fieldNamed(title);
        fields.push_back(has(field) ? Other : field);
    }
    return has(X) && (has(Distance) || has(Height) || (has(Top) && has(Bottom))) ? std::optional(fields) : std::nullopt;
}

QStringList valuesOfLine(const QString& line)
{
    static const QRegularExpression spaces(R"(\s+)");
    // `0 2,5`: spaces between the values, and a decimal comma.
    static const QRegularExpression spacedDecimals(R"(^\s*\d+( +-?\d+(,\d+)?)+( +\w+)?\s*$)");
    if (line.contains(spacedDecimals))
        return line.split(spaces, Qt::SkipEmptyParts);
    const auto separators = {u';', u'\t', u'|', u','};
    const auto separator = std::ranges::find_if(separators, [&](char16_t one) { return line.contains(one); });
    if (separator == separators.end())
        return line.split(spaces, Qt::SkipEmptyParts);
    QStringList values{QString()};
    bool isQuoted = false;
    for (const QChar letter : line) {
        if (letter == u'"')
            isQuoted = !isQuoted;
        else if (letter == *separator && !isQuoted)
            values.append(QString());
        else
            values.last() += letter;
    }
    for (QString& value : values)
        value = value.trimmed();
    return values;
}

/// A comma that is still within a value is a decimal one.
std::optional<double> numberInTable(QString value)
{
    return parseNumber(value.replace(',', '.').replace(u'−', '-').toStdString());
}

/// The lines that begin, or are titled, like rows.
struct TableLines {
    std::optional<TableFields> titled;
    /// The line of titles that begin with x but give no wall's size; 0 for none.
    int unknownTitles = 0;
    std::vector<TableRow> rows;

    void add(int number, const QString& line)
    {
        static const QRegularExpression labelled(R"(([A-Za-z_]+)\s*[=:]\s*([^\s,;=:]++)(?!\s*[=:]))");
        QStringList labels;
        QStringList values;
        for (const QRegularExpressionMatch& pair : labelled.globalMatch(line)) {
            labels << pair.captured(1);
            values << pair.captured(2);
        }
        if (const auto fields = fieldsTitled(labels); fields && fields == titled.value_or(*fields))
            titled = fields;
        else
            values = valuesOfLine(line);

        if (values.size() > kMostTableValues)
            return;
        const auto place = titled ? std::ranges::find(*titled, TableField::X) - titled->begin() : 0;
        // A column's number has no fraction, so a comma in it parts the thousands.
        static const QRegularExpression thousands(R"(^(\d),(\d{3})$)");
        const std::optional<double> x = numberInTable(values.value(place).replace(thousands, R"(\1\2)"));
        if (x && *x >= 0 && *x == std::floor(*x) && values.size() > 1) {
            rows.push_back({number, int(std::min<double>(*x, kMaxFrameSide)), values});
        } else if (!titled) {
            titled = fieldsTitled(values);
            if (rows.empty() && values.size() > 1 && values[0].toLower() == "x"
                && std::ranges::none_of(values, [](const QString& value) { return numberInTable(value).has_value(); }))
                unknownTitles = number;
        }
    }
};

TableLines linesOfTable(std::string_view text)
{
    static const QRegularExpression terminalColour("\x1b\\[[0-9;]*[A-Za-z]");
    TableLines lines;
    for (int number = 1; !text.empty() && number <= kMostTableLines; ++number) {
        throwIfStopped();
        if (const std::string_view line = takeLine(text).text; line.size() <= kLongestTableLine)
            lines.add(number, stringOf(line).remove(terminalColour));
    }
    return lines;
}

/// The first of the longest runs of rows whose x goes one way, left to right. Rows of another shape are other output.
std::vector<TableRow> frameAmong(std::vector<TableRow> rows)
{
    std::map<qsizetype, int> shapes;
    for (const TableRow& row : rows)
        ++shapes[row.values.size()];
    const auto usual = std::ranges::max_element(shapes, {}, [](const auto& shape) { return shape.second; });
    std::erase_if(rows, [&](const TableRow& row) { return row.values.size() != usual->first; });
    const auto repeats = std::ranges::unique(rows, {}, &TableRow::x);
    rows.erase(repeats.begin(), repeats.end());

    std::span<const TableRow> longest;
    for (auto first = rows.begin(); rows.end() - first > 1;) {
        const bool rises = first[1].x > first->x;
        const auto last = std::adjacent_find(first, rows.end(), [&](auto& a, auto& b) { return (b.x > a.x) != rises; });
        const std::span<const TableRow> run(first, last == rows.end() ? last : last + 1);
        longest = run.size() > longest.size() + 1 ? run : longest;
        first = last;
    }
    std::vector<TableRow> frame(longest.begin(), longest.end());
    std::ranges::sort(frame, {}, &TableRow::x);
    return frame;
}

Result<TableFields> fieldsWithoutTitles(std::span<const TableRow> rows)
{
    using enum TableField;
    const bool hasFractions = std::ranges::any_of(
        rows, [](const TableRow& row) { return row.values[1].contains('.') || row.values[1].contains(','); });
    const qsizetype count = rows.front().values.size();
    // Rows of the screen may be printed as 216.0 and 504.0, but then both are.
    const auto areRows = [](const TableRow& row) {
        const double top = numberInTable(row.values[1]).value_or(0);
        return top == std::floor(top) && row.values[1].contains('.') && row.values[2].contains('.');
    };
    if (count == 3)
        return hasFractions && !std::ranges::all_of(rows, areRows) ? TableFields{X, Distance, Height}
                                                                   : TableFields{X, Top, Bottom};
    if (count == 7)
        return TableFields{X, Distance, Other, Other, Face, U, Height};
    if (count <= 6 && hasFractions)
        return TableFields{X, Distance, Top, Bottom, U, Texture};
    return Error{.line = rows.front().line,
                 .message = QObject::tr("it is not clear what these numbers are; put a title line above them, such as "
                                        "x,distance or x,height or x,top,bottom")};
}

std::optional<Face> faceNamed(const QString& value)
{
    static const QRegularExpression name("^(n|no|north)$|^(s|so|south)$|^(e|ea|east)$|^(w|we|west)$");
    const QRegularExpressionMatch match = name.match(value.toLower());
    return match.hasMatch() ? std::optional(Face(match.lastCapturedIndex() - 1)) : std::nullopt;
}

Result<TheirColumn> columnOfRow(const TableRow& row, const TableFields& fields)
{
    using enum TableField;
    static const std::map<TableField, std::optional<double> TheirColumn::*> numbers{
        {Distance, &TheirColumn::distance}, {Height, &TheirColumn::height}, {Top, &TheirColumn::top},
        {Bottom, &TheirColumn::bottom},     {U, &TheirColumn::u},
    };
    // What printf makes of a ray that meets nothing.
    static const QRegularExpression nothing("^[-+]?(|inf|infinity|nan)$", QRegularExpression::CaseInsensitiveOption);
    TheirColumn column{row.x};
    for (qsizetype i = 0; i < std::min<qsizetype>(row.values.size(), std::ssize(fields)); ++i) {
        const QString& value = row.values[i];
        const auto wrong = [&](const QString& message) {
            return Error{.line = row.line, .message = message.arg(value)};
        };
        if (nothing.match(value).hasMatch())
            continue;
        if (const auto number = numbers.find(fields[i]); number != numbers.end()) {
            column.*number->second = numberInTable(value);
            if (!(column.*number->second))
                return wrong(QObject::tr("\"%1\" is not a number"));
        } else if (fields[i] == Face || fields[i] == Texture) {
            auto& side = fields[i] == Face ? column.face : column.texture;
            side = faceNamed(value);
            if (!side)
                return wrong(QObject::tr("\"%1\" does not name a side; print N, S, E or W"));
        }
    }
    return column;
}

} // namespace

Result<TheirColumns> parseColumnTable(const QByteArray& bytes)
{
    // The game's other output may hold any bytes.
    QString text = QStringDecoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8))(bytes);
    TableLines lines = linesOfTable(viewOf(text.remove(QChar::Null).toUtf8()));
    std::vector<TableRow> rows = frameAmong(std::move(lines.rows));
    const auto isEmptyFromEnd = [&](qsizetype back) {
        return std::ranges::all_of(rows,
                                   [&](const TableRow& row) { return row.values[row.values.size() - back].isEmpty(); });
    };
    // A separator after each value.
    if (!rows.empty() && rows[0].values.size() > 2 && isEmptyFromEnd(1) && !isEmptyFromEnd(2)) {
        for (TableRow& row : rows)
            row.values.removeLast();
    }
    if (rows.size() < kFewestTableRows) {
        return Error{.message =
                         QObject::tr("this is no image, and no table of screen columns; a table needs %1 or more "
                                     "lines such as 0,3.25 (x and distance), in the order of x")
                             .arg(kFewestTableRows)};
    }
    if (rows.back().x >= kMaxFrameSide) {
        return Error{.line = rows.back().line,
                     .message = QObject::tr("x is too large; a frame may have up to %1 columns").arg(kMaxFrameSide)};
    }
    if (!lines.titled && lines.unknownTitles > 0) {
        return Error{.line = lines.unknownTitles,
                     .message = QObject::tr("these titles do not say how large a wall is; name a column distance or "
                                            "height, or two top and bottom")};
    }
    const Result<TableFields> fields = lines.titled ? *lines.titled : fieldsWithoutTitles(rows);
    if (!fields)
        return fields.error();
    TheirColumns columns;
    for (const TableRow& row : rows) {
        const auto column = columnOfRow(row, *fields);
        if (!column)
            return column.error();
        columns.push_back(*column);
    }
    return columns;
}

} // namespace raywright
