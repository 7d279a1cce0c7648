#include "editor/document/game_edits.h"

#include <QCoreApplication>

namespace raywright {
namespace {

Level withGameSetting(Level level, const GameSetting& setting, const PropertyValue& value)
{
    const std::string key(setting.key);
    level.gameOverrides.erase(key);
    if (setting.get(gameOf(level)) != value)
        level.gameOverrides[key] = value;
    return level;
}

} // namespace

void setGame(Document& document, const std::string& name)
{
    document.edit(Document::tr("Change Game"), [&](Level level) {
        level.game = name;
        return level;
    });
}

void setGameSetting(Document& document, const GameSetting& setting, const PropertyValue& value)
{
    document.edit(
        Document::tr("Change %1").arg(gameText(setting.label)),
        [&](Level level) { return withGameSetting(std::move(level), setting, value); },
        QString::fromStdString(std::string(setting.key)));
}

void setGameSettings(Document& document, const Properties& values)
{
    document.edit(Document::tr("Change Game Settings"), [&](Level level) {
        for (const auto& [key, value] : values)
            level = withGameSetting(std::move(level), *findGameSetting(key), value);
        return level;
    });
}

Properties overridesBetween(const Game& base, const Game& wanted)
{
    Properties overrides;
    for (const GameSetting& setting : gameSettings()) {
        if (PropertyValue value = setting.get(wanted); value != setting.get(base))
            overrides.emplace(setting.key, std::move(value));
    }
    return overrides;
}

QString gameText(const char* text)
{
    return QCoreApplication::translate("Game", text);
}

} // namespace raywright
