#include "editor/formats/common/setting_text.h"

#include "editor/syntax/numbers.h"
#include "editor/syntax/text.h"

#include <QObject>

namespace raywright {
namespace {

PropertyValue settingValueIn(const QString& text)
{
    if (text == "true" || text == "false")
        return text == "true";
    if (const auto number = parseNumber(text.toStdString()))
        return *number;
    return text.toStdString();
}

QString settingKeysInWords()
{
    QStringList keys;
    for (const GameSetting& setting : gameSettings())
        keys.append(stringOf(setting.key));
    return keys.join(", ");
}

} // namespace

QString valuesInWords(const GameSetting& setting)
{
    QStringList choices;
    for (const std::string_view choice : setting.choices)
        choices.append('"' + stringOf(choice) + '"');
    switch (setting.type) {
    case GameSetting::Type::Flag:
        return QObject::tr("true or false");
    case GameSetting::Type::Choice:
        return QObject::tr("one of %1").arg(choices.join(", "));
    case GameSetting::Type::Colour:
        return QObject::tr("a colour such as \"#6090d0\"");
    case GameSetting::Type::Integer:
        return QObject::tr("a whole number from %1 to %2").arg(setting.min).arg(setting.max);
    default:
        return QObject::tr("a number from %1 to %2").arg(setting.min).arg(setting.max);
    }
}

Result<Game> withSettings(Game game, const QString& list)
{
    for (const QString& item : list.split(',', Qt::SkipEmptyParts)) {
        const QString key = item.section('=', 0, 0).trimmed();
        const GameSetting* setting = findGameSetting(key.toStdString());
        if (!setting)
            return Error{.message = QObject::tr("\"%1\" is not one of %2").arg(key, settingKeysInWords())};
        const PropertyValue value = settingValueIn(item.section('=', 1).trimmed());
        if (!setting->accepts(value))
            return Error{.message = QObject::tr("\"%1\" must be %2").arg(key, valuesInWords(*setting))};
        setting->set(game, value);
    }
    return game;
}

} // namespace raywright
