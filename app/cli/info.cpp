#include "app/cli/console.h"
#include "app/cli/map_input.h"
#include "editor/formats/common/surface_text.h"
#include "editor/formats/common/text_grid.h"
#include "editor/images/texture_library.h"
#include "editor/project/feature_names.h"
#include "editor/syntax/numbers.h"
#include "editor/syntax/text.h"
#include "editor/syntax/toml/toml_value.h"
#include "engine/checks/used_features.h"
#include "engine/games/game.h"
#include "engine/level/palette.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace raywright {
namespace {

QStringList layoutRowsOf(const Level& level)
{
    std::u32string symbols;
    for (const Tile& tile : *level.tiles)
        symbols += U" .#D"[std::size_t(tile.kind)];
    QStringList rows;
    for (const std::string& row : rowsOfGrid(level.grid, symbols))
        rows.append(stringOf(row).leftJustified(level.grid.width()));
    return rows;
}

QString shownTextOf(const Surface& surface)
{
    return isEmbedded(surface) ? shownPathOf(surface) : surfaceText(surface, {});
}

/// Empty for a level of one plain storey.
QString featuresInWords(const Level& level)
{
    const Features used = featuresInUse(level);
    const Features drawn = gameOf(level).draws;
    QStringList names;
    for (const auto& [flag, key, words] : kFeatureNames) {
        if (used.*flag)
            names << (drawn.*flag ? QObject::tr(words)
                                  : QObject::tr("%1 (not drawn by the game)").arg(QObject::tr(words)));
    }
    return names.join(", ");
}

QStringList missingPathsOf(const Level& level)
{
    TextureLibrary textures;
    QStringList paths;
    for (const Surface& surface : missingTextures(level, textures))
        paths.append(shownTextOf(surface));
    paths.removeDuplicates();
    return paths;
}

/// The game's own image files or arrays that the level shows.
QStringList imagePathsOf(const Level& level, const QStringList& missing)
{
    QStringList paths;
    for (const Surface& surface : surfacesOf(level)) {
        if (surface.kind == Surface::Kind::Image && !missing.contains(surfaceText(surface, {}))
            && !missing.contains(shownPathOf(surface)))
            paths << shownPathOf(surface);
    }
    paths.removeDuplicates();
    return paths;
}

QByteArray infoAsJson(const Snapshot& file)
{
    const Level& level = file.level;
    QJsonArray layers{
        QJsonObject{{"name", file.binding.map.isEmpty() ? "walls" : file.binding.map}, {"role", "walls"}}};
    for (const Layer& layer : level.layers)
        layers.append(QJsonObject{{"name", stringOf(layer.name)}, {"role", stringOf(layer.role)}});
    QJsonValue player;
    if (const auto& pose = level.player)
        player = QJsonObject{{"x", pose->position.x}, {"y", pose->position.y}, {"angle", pose->angle}};
    QJsonArray sprites;
    for (const Sprite& sprite : *level.sprites)
        sprites.append(
            QJsonObject{{"type", stringOf(sprite.type)}, {"x", sprite.position.x}, {"y", sprite.position.y}});
    const QStringList missing = missingPathsOf(level);
    const Features used = featuresInUse(level);
    QJsonArray features;
    for (const FeatureName& feature : kFeatureNames) {
        if (used.*feature.flag)
            features.append(feature.key);
    }
    const QJsonObject info{{"format", file.format->name},
                           {"name", stringOf(level.name)},
                           {"game", stringOf(level.game)},
                           {"width", level.grid.width()},
                           {"height", level.grid.height()},
                           {"player", player},
                           {"sprites", sprites},
                           {"layers", layers},
                           {"features", features},
                           {"sky", level.sky.isSet() ? QJsonValue(shownTextOf(level.sky)) : QJsonValue()},
                           {"ambient", level.ambient},
                           {"images", QJsonArray::fromStringList(imagePathsOf(level, missing))},
                           {"missing_textures", QJsonArray::fromStringList(missing)},
                           {"unsure", QJsonArray::fromStringList(file.binding.unsure())},
                           {"layout", QJsonArray::fromStringList(layoutRowsOf(level))}};
    return QJsonDocument(info).toJson(QJsonDocument::Compact) + '\n';
}

QByteArray infoAsText(const Snapshot& file)
{
    const Level& level = file.level;
    QString text;
    const auto add = [&](const QString& label, const QString& value) {
        text += (label + ':').leftJustified(9) + ' ' + value + '\n';
    };
    const auto spelled = [](double number) { return stringOf(numberText(number)); };
    if (!level.name.empty())
        add(QObject::tr("Name"), stringOf(level.name));
    add(QObject::tr("Format"), file.format->name);
    add(QObject::tr("Game"), stringOf(level.game));
    add(QObject::tr("Size"), QObject::tr("%1 × %2").arg(level.grid.width()).arg(level.grid.height()));
    const auto& pose = level.player;
    add(QObject::tr("Player"),
        pose ? QObject::tr("%1, %2, facing %3°")
                   .arg(spelled(pose->position.x), spelled(pose->position.y), spelled(pose->angle))
             : QObject::tr("none"));
    add(QObject::tr("Sprites"), QString::number(level.sprites->size()));
    if (const QString features = featuresInWords(level); !features.isEmpty())
        add(QObject::tr("Uses"), features);
    if (level.sky.isSet())
        add(QObject::tr("Sky"), shownTextOf(level.sky));
    if (level.ambient < 1)
        add(QObject::tr("Ambient"), spelled(level.ambient));
    for (const Layer& layer : level.layers)
        add(QObject::tr("Layer"),
            stringOf(layer.role == layer.name ? layer.name : layer.name + " (" + layer.role + ')'));
    for (const QString& doubt : file.binding.unsure())
        add(QObject::tr("Unsure"), doubt);
    for (const QString& path : missingPathsOf(level))
        add(QObject::tr("Missing"), path);
    return printable(text) + '\n' + layoutRowsOf(level).join('\n').toLatin1() + '\n';
}

/// As the lines of a project file's `reading` table.
QByteArray readingAsText(const Binding& binding)
{
    std::multimap<std::pair<Topic, int>, QString> lines;
    for (const auto& [key, fact] : binding.facts) {
        const bool isUnsure = fact.standing == Fact::Standing::Unsure;
        if (!isUnsure && !fact.isGiven() && fact.question.title.isEmpty())
            continue;
        const QString setting = stringOf(tomlKey(key.toStdString()) + " = " + tomlString(fact.value.toStdString()));
        const QString why = isUnsure ? QObject::tr("NOT SURE: %1").arg(fact.evidence) : fact.evidence;
        lines.emplace(std::pair(fact.question.topic, fact.order), setting.leftJustified(32) + " # " + why.simplified());
    }
    QString text;
    for (const auto& entry : lines)
        text += entry.second + '\n';
    return printable(text);
}

Exit runInfo(const Arguments& arguments)
{
    const auto file = openFile(arguments);
    if (!file)
        return Exit::Failed;
    printResult(arguments.has("reading") ? readingAsText(file->binding)
                : arguments.has("json")  ? infoAsJson(*file)
                                         : infoAsText(*file));
    return Exit::Done;
}

} // namespace

Command infoCommand()
{
    return {.name = "info",
            .summary = QObject::tr("Print a map's size, player, sprites, missing textures and layout"),
            .options = withMapOptions(
                {{"json", "", QObject::tr("Print JSON")},
                 {"reading", "", QObject::tr("Print how the files were read, as lines for raywright.toml")}}),
            .run = runInfo};
}

} // namespace raywright
