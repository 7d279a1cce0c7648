#include "app/files/game_folders.h"

#include "editor/formats/surface_text.h"
#include "engine/level/palette.h"

#include <QDir>
#include <QSettings>

namespace raywright {
namespace {

constexpr QLatin1String kSymbolsKey("games/symbols");

QString gameFolderOf(const Level& level, const QString& mapPath)
{
    const QString own = folderOf(mapPath);
    for (const Surface& surface : surfacesOf(level)) {
        if (const QString folder = QString::fromStdString(surface.folder);
            !folder.isEmpty() && own.startsWith(folder + '/'))
            return folder;
    }
    return own;
}

} // namespace

ReadOptions withRememberedSymbols(ReadOptions options, const QString& mapPath)
{
    if (!mapPath.endsWith(".cub", Qt::CaseInsensitive) || !options.game.isEmpty())
        return options;
    const QVariantMap games = QSettings().value(kSymbolsKey).toMap();
    QDir folder(folderOf(mapPath));
    while (!games.contains(folder.path())) {
        if (!folder.cdUp())
            return options;
    }
    const QVariantMap symbols = games[folder.path()].toMap();
    for (const auto& [symbol, stored] : symbols.asKeyValueRange()) {
        const QStringList parts = stored.toStringList();
        const auto texture = parseSurface(parts.value(1), folder.path());
        options.symbols[symbol.toUInt()] = {SymbolMeaning(std::clamp(parts.value(0).toInt(), 0, 3)),
                                            texture ? *texture : Surface()};
    }
    options.game = "cub3d-bonus";
    return options;
}

void rememberSymbols(const Level& level, const QString& mapPath, const std::map<char32_t, SymbolDefinition>& symbols)
{
    const QString folder = gameFolderOf(level, mapPath);
    QVariantMap games = QSettings().value(kSymbolsKey).toMap();
    QVariantMap stored = games[folder].toMap();
    for (const auto& [symbol, definition] : symbols)
        stored[QString::number(uint(symbol))] =
            QStringList{QString::number(int(definition.meaning)), surfaceText(definition.texture, folder)};
    games[folder] = stored;
    QSettings().setValue(kSymbolsKey, games);
}

} // namespace raywright
