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
constexpr QLatin1String kDeclinedKey("games/without-project");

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

QString ownerOfOverrides(const Snapshot& file)
{
    return gameWithOwnSymbols(*file.format).isEmpty() ? file.path : gameFolderOf(file.level, file.path);
}

/// The nearest folder above the map for which symbols are remembered; empty where there is none.
QString ownerOfSymbols(const QString& mapPath)
{
    const QVariantMap games = QSettings().value(kSymbolsKey).toMap();
    QDir folder(folderOf(mapPath));
    while (!games.contains(folder.path())) {
        if (!folder.cdUp())
            return {};
    }
    return folder.path();
}

} // namespace

QString gameWithOwnSymbols(const Format& format)
{
    return QString::fromStdString(gameOf({.game = gameOfFormat(format)}).withOwnSymbols);
}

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
    const Format* format = formatForInput(mapPath, {});
    const QString ownGame = format ? gameWithOwnSymbols(*format) : QString();
    if (ownGame.isEmpty() || (!options.game.isEmpty() && options.game != ownGame))
        return options;
    const QString folder = ownerOfSymbols(mapPath);
    if (folder.isEmpty())
        return options;
    const QVariantMap symbols = QSettings().value(kSymbolsKey).toMap().value(folder).toMap();
    for (const auto& [symbol, stored] : symbols.asKeyValueRange()) {
        const QStringList parts = stored.toStringList();
        const auto texture = parseSurface(parts.value(1), folder);
        options.symbols[symbol.toUInt()] = {SymbolMeaning(std::clamp(parts.value(0).toInt(), 0, 3)),
                                            texture ? *texture : Surface()};
    }
    options.game = ownGame;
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

Properties rememberedOverrides(const Snapshot& file)
{
    if (file.format == &ownFormat())
        return {};
    const QVariantMap stored = QSettings().value(kOverridesKey).toMap().value(ownerOfOverrides(file)).toMap();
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

void rememberGame(const Level& level, const Snapshot& file)
{
    if (file.format == &ownFormat())
        return;
    Level reopened = file.level;
    FileSet files;
    const auto project = projectEntryOf(file.path, *file.format, files);
    const bool isInProject = project && project->binding.game == QString::fromStdString(level.game);
    const auto isFoundUnaided = [&] {
        const auto unaided = openMapAs(*file.format, file.path, {}, files);
        return unaided && unaided->level.game == level.game;
    };
    const bool isOther = std::exchange(reopened.game, level.game) != level.game;
    const bool needsName =
        !isInProject
        && (isOther
            || (!file.binding.game.isEmpty() && (level.game != gameOfFormat(*file.format) || !isFoundUnaided())));
    rememberUnder(kNamesKey, file.path, needsName ? QVariant(QString::fromStdString(level.game)) : QVariant());

    QVariantMap stored;
    for (const auto& [key, value] : overridesBetween(gameOf(reopened), gameOf(level))) {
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
    rememberUnder(kOverridesKey, ownerOfOverrides(file), stored.isEmpty() ? QVariant() : stored);
}

std::vector<ProjectChange> rememberedAsChanges(const Snapshot& file)
{
    const QString project = placeForProjectFile(file.path);
    // A folder above the project's is the project's own, as far as it can tell.
    const auto within = [&](const QString& owner) {
        return owner.startsWith(folderOf(project) + '/') || owner == file.path ? owner : folderOf(project);
    };
    const Binding known = withRememberedOptions({}, file.path);
    const QString owner = known.symbols.empty() ? file.path : within(ownerOfSymbols(file.path));
    std::vector<ProjectChange> changes;
    if (!known.game.isEmpty())
        changes.push_back(ProjectChange::ofGame(owner, known.game));
    for (const auto& [symbol, definition] : known.symbols)
        changes.push_back(ProjectChange::ofSymbol(owner, symbol, definition, project));
    for (const auto& [key, value] : rememberedOverrides(file))
        changes.push_back(ProjectChange::ofSetting(within(ownerOfOverrides(file)), key, value));
    return changes;
}

void forgetRemembered(const Snapshot& file)
{
    // What is remembered for a folder above the project's serves other maps too.
    const auto forget = [top = folderOf(placeForProjectFile(file.path)), &file](QLatin1String key,
                                                                                const QString& owner) {
        if (owner == file.path || (owner + '/').startsWith(top + '/'))
            rememberUnder(key, owner, {});
    };
    forget(kNamesKey, file.path);
    forget(kOverridesKey, ownerOfOverrides(file));
    if (!gameWithOwnSymbols(*file.format).isEmpty())
        forget(kSymbolsKey, ownerOfSymbols(file.path));
}

bool shouldOfferProjectFile(const Snapshot& file)
{
    if (!file.format || file.format == &ownFormat() || file.path.isEmpty())
        return false;
    const QString project = placeForProjectFile(file.path);
    const std::vector<ProjectChange> changes = rememberedAsChanges(file);
    if (changes.empty() || QSettings().value(kDeclinedKey).toMap().contains(project))
        return false;
    FileSet files;
    const auto changed = changedProjectFile(project, changes, files);
    return changed && changed->bytes != files.bytesOf(project);
}

void declineProjectFile(const Snapshot& file)
{
    rememberUnder(kDeclinedKey, placeForProjectFile(file.path), true);
}

} // namespace raywright
