#include "editor/code/start.h"
#include "editor/images/image_reader.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace raywright::source {

StartSetting settingOfDataFile(const GameCode& game, const QString& path, Size size, std::function<bool(Cell)> isFloor)
{
    constexpr qsizetype kMostFellows = 100;
    const QFileInfo own(path);
    StartSetting setting{.size = size,
                         .isFloor = std::move(isFloor),
                         .isPicture = imageExtensions().contains(own.suffix().toLower()),
                         .map = own.fileName()};
    const QStringList fellows =
        own.suffix().isEmpty() ? QStringList() : own.dir().entryList({"*." + own.suffix()}, QDir::Files, QDir::Name);
    const QString stem = own.baseName().remove(QRegularExpression(R"([\d_-]+$)"));
    const auto isInCode = [&](const QString& text) {
        const std::string spelling = text.toStdString();
        return std::ranges::any_of(game.files(), [&](const CodeFile& file) {
            return file.outline().code().find(spelling) != std::string_view::npos;
        });
    };
    setting.hasFellows =
        !isInCode(setting.map) && stem != own.baseName()
        && fellows.filter(QRegularExpression('^' + QRegularExpression::escape(stem) + R"([\d_-]+\.)")).size() > 1;
    // A copy under a name that the code could not make must not take the start from the map that it names.
    const bool mayBeLoaded = isInCode('"' + stem) || isInCode('\'' + stem) || isInCode('/' + stem);
    for (const QString& name :
         (mayBeLoaded ? fellows.filter(QRegularExpression('^' + QRegularExpression::escape(stem))) : fellows)
             .mid(0, kMostFellows)) {
        if (isInCode(name))
            setting.maps << name;
    }
    if (!setting.maps.contains(setting.map))
        setting.maps << setting.map;
    return setting;
}

} // namespace raywright::source
