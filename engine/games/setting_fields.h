#pragma once

// Makes a GameSetting from the path of members that leads from a Game to the trait.

#include "engine/games/game.h"

#include <algorithm>
#include <type_traits>

namespace raywright {

struct SettingText {
    std::string_view key;
    const char* group = "";
    const char* label = "";
    const char* help = "";
};

double numberIn(const PropertyValue& value);
std::optional<Colour> colourIn(const PropertyValue& value);
std::string textOfColour(Colour colour);

template <auto... Path>
auto& fieldOf(auto& game)
{
    return (game.*....*Path);
}

template <auto... Path>
using FieldType = std::remove_reference_t<decltype(fieldOf<Path...>(std::declval<Game&>()))>;

inline GameSetting settingOf(const SettingText& text, GameSetting::Type type)
{
    return {.key = text.key, .group = text.group, .label = text.label, .help = text.help, .type = type};
}

template <auto... Path>
GameSetting flagSetting(const SettingText& text)
{
    GameSetting setting = settingOf(text, GameSetting::Type::Flag);
    setting.get = [](const Game& game) -> PropertyValue { return fieldOf<Path...>(game); };
    setting.set = [](Game& game, const PropertyValue& value) { fieldOf<Path...>(game) = std::get<bool>(value); };
    return setting;
}

template <auto... Path>
GameSetting numberSetting(const SettingText& text, double min, double max)
{
    using Field = FieldType<Path...>;
    using Stored = std::conditional_t<std::is_integral_v<Field>, std::int64_t, double>;
    GameSetting setting =
        settingOf(text, std::is_integral_v<Field> ? GameSetting::Type::Integer : GameSetting::Type::Number);
    setting.min = min;
    setting.max = max;
    setting.get = [](const Game& game) -> PropertyValue { return Stored(fieldOf<Path...>(game)); };
    setting.set = [](Game& game, const PropertyValue& value) { fieldOf<Path...>(game) = Field(numberIn(value)); };
    return setting;
}

/// `Names` are in the order of the enum's values.
template <const auto& Names, auto... Path>
GameSetting choiceSetting(const SettingText& text)
{
    GameSetting setting = settingOf(text, GameSetting::Type::Choice);
    setting.choices.assign(Names.begin(), Names.end());
    setting.get = [](const Game& game) -> PropertyValue {
        return std::string(Names[std::size_t(fieldOf<Path...>(game))]);
    };
    setting.set = [](Game& game, const PropertyValue& value) {
        const auto place = std::ranges::find(Names, std::get<std::string>(value)) - Names.begin();
        fieldOf<Path...>(game) = FieldType<Path...>(place);
    };
    return setting;
}

template <auto... Path>
GameSetting colourSetting(const SettingText& text)
{
    GameSetting setting = settingOf(text, GameSetting::Type::Colour);
    setting.get = [](const Game& game) -> PropertyValue { return textOfColour(fieldOf<Path...>(game)); };
    setting.set = [](Game& game, const PropertyValue& value) { fieldOf<Path...>(game) = colourIn(value).value_or(0); };
    return setting;
}

} // namespace raywright
