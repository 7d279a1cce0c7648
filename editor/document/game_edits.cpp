#include "editor/document/game_edits.h"

#include <QCoreApplication>

namespace raywright {

void setGame(Document& document, const std::string& name)
{
    document.edit(Document::tr("Change Game"), [&](Level level) {
        level.game = name;
        return level;
    });
}

void setGameSetting(Document& document, const GameSetting& setting, const PropertyValue& value)
{
    const std::string key(setting.key);
    document.edit(
        Document::tr("Change %1").arg(gameText(setting.label)),
        [&](Level level) {
            level.gameOverrides.erase(key);
            if (setting.get(gameOf(level)) != value)
                level.gameOverrides[key] = value;
            return level;
        },
        QString::fromStdString(key));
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
