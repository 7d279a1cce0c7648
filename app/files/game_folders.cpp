#include "app/files/game_folders.h"

#include "editor/document/game_edits.h"
#include "editor/formats/common/surface_text.h"
#include "engine/level/palette.h"

#include <QDir>
#include <QSettings>

namespace raywright {
namespace {

constexpr QLatin1String kSymbolsKey("games/symbols");
constexpr QLatin1String kNamesKey("games/names");
constexpr QLatin1String kOverridesKey("games/overrides");

/// A value that is not valid removes the entry.
void rememberUnder(QLatin1String key, const QString& path, const QVariant& value)
{
    QVariantMap all = QSettings().value(key).toMap();
    if (value.isValid())
        all[path] = value;
    else
        all.remove(path);
    QSettings().setValue(key, all);
}

bool isCub(const QString& mapPath)
{
    return mapPath.endsWith(".cub", Qt::CaseInsensitive);
}

QString ownerOfOverrides(const Level& level, const QString& mapPath)
{
    return isCub(mapPath) ? gameFolderOf(level, mapPath) : mapPath;
}

} // namespace

QString gameFolderOf(const Level& level, const QString& mapPath)
{
    QString own = folderOf(mapPath);
    for (const Surface& surface : surfacesOf(level)) {
        if (const QString folder = QString::fromStdString(surface.folder);
            !folder.isEmpty() && own.startsWith(folder + '/'))
            return folder;
    }
    return own;
}

Binding withRememberedOptions(Binding options, const QString& mapPath)
{
    if (const QString game = QSettings().value(kNamesKey).toMap().value(mapPath).toString();
        options.game.isEmpty() && findGame(game.toStdString()))
        options.game = game;
    if (!isCub(mapPath) || (!options.game.isEmpty() && options.game != "cub3d-bonus"))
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
    QVariantMap stored = QSettings().value(kSymbolsKey).toMap().value(folder).toMap();
    for (const auto& [symbol, definition] : symbols)
        stored[QString::number(uint(symbol))] =
            QStringList{QString::number(int(definition.meaning)), surfaceText(definition.texture, folder)};
    rememberUnder(kSymbolsKey, folder, stored);
}

Properties rememberedOverrides(const Level& level, const QString& mapPath)
{
    if (level.origin->format == "level")
        return {};
    const QVariantMap stored = QSettings().value(kOverridesKey).toMap().value(ownerOfOverrides(level, mapPath)).toMap();
    Properties overrides;
    for (const auto& [key, value] : stored.asKeyValueRange()) {
        const std::map<int, PropertyValue> readings{{QMetaType::Bool, value.toBool()},
                                                    {QMetaType::LongLong, std::int64_t(value.toLongLong())},
                                                    {QMetaType::Double, value.toDouble()},
                                                    {QMetaType::QString, value.toString().toStdString()}};
        if (readings.contains(value.typeId()))
            overrides[key.toStdString()] = readings.at(value.typeId());
    }
    return overrides;
}

void rememberGame(const Level& level, std::optional<Level> reopened, FileLink& file)
{
    file.gameOverrides.clear();
    if (file.format == "level") {
        file.options.game.clear();
        return;
    }
    if (!reopened)
        return;
    const bool isOtherGame = std::exchange(reopened->game, level.game) != level.game;
    file.options.game = isOtherGame ? QString::fromStdString(level.game) : QString();
    rememberUnder(kNamesKey, file.path, isOtherGame ? QVariant(file.options.game) : QVariant());

    file.gameOverrides = overridesBetween(gameOf(*reopened), gameOf(level));
    QVariantMap stored;
    for (const auto& [key, value] : file.gameOverrides) {
        stored[QString::fromStdString(key)] = std::visit(
            []<typename T>(const T& one) -> QVariant {
                if constexpr (std::is_same_v<T, std::string>)
                    return QString::fromStdString(one);
                else if constexpr (std::is_same_v<T, std::int64_t>)
                    return qlonglong(one);
                else if constexpr (std::is_arithmetic_v<T>)
                    return one;
                else
                    return {};
            },
            value);
    }
    rememberUnder(kOverridesKey, ownerOfOverrides(*reopened, file.path), stored.isEmpty() ? QVariant() : stored);
}

} // namespace raywright
