#include "editor/formats/format.h"
#include "editor/formats/level/level_reader.h"
#include "editor/formats/level/level_writer.h"
#include "editor/syntax/text.h"

#include <QRegularExpression>

namespace raywright {
namespace {

bool looksLikeLevel(const QByteArray& bytes)
{
    static const QRegularExpression key(R"(^[ \t]*format[ \t]*=[ \t]*[0-9])", QRegularExpression::MultilineOption);
    return key.match(headOf(bytes)).hasMatch();
}

} // namespace

Format levelFormat()
{
    return {.name = "level",
            .title = QObject::tr("Raywright level"),
            .extensions = {"level"},
            .recognises = looksLikeLevel,
            .read = readLevel,
            .write = writeLevel,
            .trustsExtension = true,
            .locator = levelLocator,
            .holdsAnyLevel = true};
}

} // namespace raywright
