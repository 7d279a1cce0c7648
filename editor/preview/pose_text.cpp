#include "editor/preview/pose_text.h"

#include "editor/syntax/numbers.h"
#include "editor/syntax/text.h"
#include "engine/level/limits.h"
#include "engine/render/projection.h"

#include <QObject>
#include <QRegularExpression>

namespace raywright {
namespace {

QStringList poseFields(QString text)
{
    static const QRegularExpression wideSeparator(";|(?<!,)\t");
    text = text.remove('"').trimmed();
    QStringList fields;
    // Beside a decimal comma, a point may group thousands: such a line is left to be refused.
    if (text.contains(wideSeparator))
        fields = (text.contains('.') ? text : text.replace(',', '.')).split(wideSeparator);
    else
        fields = text.contains(',') ? text.split(',') : text.simplified().split(' ');
    while (!fields.isEmpty() && fields.last().trimmed().isEmpty())
        fields.removeLast();
    return fields;
}

/// Words, and not a pose with a slip in it.
bool isTitleLine(const QString& line)
{
    static const QRegularExpression startsWithWord(R"(^\s*"?\p{L})");
    const QStringList fields = poseFields(line);
    const auto numbers = std::ranges::count_if(
        fields, [](const QString& field) { return parseNumber(field.toStdString()).has_value(); });
    return line.contains(startsWithWord) && numbers < 2;
}

/// Empty unless they include x, y and angle.
QStringList poseColumnsNamedBy(const QString& title)
{
    QStringList names = poseFields(title.toLower());
    for (QString& name : names)
        name = name.trimmed();
    return names.contains("x") && names.contains("y") && names.contains("angle") ? names : QStringList();
}

QStringList inUsualOrder(const QStringList& fields, const QStringList& columns)
{
    const auto field = [&](const char* name, const QString& absent = {}) {
        return fields.value(columns.indexOf(name), absent);
    };
    const Viewpoint usual;
    return {field("x"), field("y"), field("angle"), field("pitch", QString::number(usual.pitch)),
            field("eye", QString::number(usual.eye))};
}

Result<Viewpoint> viewpointIn(const QStringList& fields, const QString& text)
{
    const auto refusal = [&](const QString& why) {
        return Error{.message = QObject::tr("\"%1\": %2").arg(text.trimmed().left(80), why)};
    };
    std::vector<double> numbers;
    for (const QString& field : fields) {
        if (const auto number = parseNumber(field.toStdString()))
            numbers.push_back(*number);
    }
    if (std::ssize(numbers) != fields.size() || numbers.size() < 3 || numbers.size() > 5)
        return refusal(QObject::tr("a pose is three to five numbers, X,Y,ANGLE[,PITCH[,EYE]], such as 2.5,1.5,90"));

    Viewpoint viewpoint{{{numbers[0], numbers[1]}, numbers[2]}};
    viewpoint.pitch = numbers.size() > 3 ? numbers[3] : viewpoint.pitch;
    viewpoint.eye = numbers.size() > 4 ? numbers[4] : viewpoint.eye;
    if (std::max(std::abs(numbers[0]), std::abs(numbers[1])) > kMaxCoordinate)
        return refusal(QObject::tr("X and Y are from -%1 to %1 cells").arg(int(kMaxCoordinate)));
    if (std::abs(viewpoint.pitch) > kMaxPitch)
        return refusal(QObject::tr("the pitch is from -%1 to %1 degrees").arg(kMaxPitch));
    if (viewpoint.eye < 0 || viewpoint.eye > kMaxHeight)
        return refusal(QObject::tr("the eye is from 0 to %1 cells above the floor").arg(kMaxHeight));
    return viewpoint;
}

} // namespace

Result<Viewpoint> parseViewpoint(const QString& text)
{
    return viewpointIn(poseFields(text), text);
}

Result<std::vector<Viewpoint>> parseViewpointList(const QByteArray& bytes)
{
    const auto decoded = decodeText(bytes);
    if (!decoded)
        return decoded.error();
    // A spreadsheet's #N/A or #DIV/0! starts no comment.
    static const QRegularExpression comment(R"(#(?!N/A|[A-Z/0]+[!?]).*)");
    std::vector<Viewpoint> viewpoints;
    QStringList columns;
    std::string_view rest = viewOf(decoded->utf8);
    for (int number = 1; !rest.empty(); ++number) {
        const QString line = stringOf(takeLine(rest).text).remove(comment);
        const QStringList fields = poseFields(line);
        if (fields.isEmpty())
            continue;
        if (viewpoints.empty() && isTitleLine(line)) {
            columns = poseColumnsNamedBy(line);
            continue;
        }
        if (!columns.isEmpty() && fields.size() > columns.size()) {
            return Error{.line = number,
                         .column = 1,
                         .message = QObject::tr("this line has more values than the title line has names")};
        }
        const auto viewpoint = viewpointIn(columns.isEmpty() ? fields : inUsualOrder(fields, columns), line);
        if (!viewpoint)
            return Error{.line = number, .column = 1, .message = viewpoint.error().message};
        viewpoints.push_back(*viewpoint);
    }
    if (viewpoints.empty())
        return Error{.message = QObject::tr("there is no pose here; write one X,Y,ANGLE[,PITCH[,EYE]] a line")};
    return viewpoints;
}

} // namespace raywright
