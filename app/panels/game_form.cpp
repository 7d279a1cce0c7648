#include "app/panels/forms.h"
#include "app/widgets/controls.h"
#include "editor/document/game_edits.h"
#include "editor/syntax/numbers.h"

namespace raywright {
namespace {

double numberIn(const PropertyValue& value)
{
    const auto* whole = std::get_if<std::int64_t>(&value);
    return whole ? double(*whole) : std::get<double>(value);
}

QWidget* addSettingField(Form& form, const GameSetting& setting, const Form::Get<PropertyValue>& get,
                         const Form::Set<PropertyValue>& set)
{
    const QString label = gameText(setting.label);
    const auto text = [get] { return std::get<std::string>(get()); };
    switch (setting.type) {
    case GameSetting::Type::Flag:
        return form.addFlag(
            label, [get] { return std::get<bool>(get()); }, set);
    case GameSetting::Type::Integer:
        return form.addNumber(
            label, {setting.min, setting.max}, [get] { return numberIn(get()); },
            [set](double value) { set(std::int64_t(value)); });
    case GameSetting::Type::Number:
        return form.addNumber(
            label,
            {setting.min, setting.max,
             setting.max <= 1     ? 0.01
             : setting.max <= 100 ? 0.1
                                  : 1,
             3},
            [get] { return numberIn(get()); }, set);
    case GameSetting::Type::Colour:
        return form.addColour(
            label, [text] { return parseColour(text()).value_or(0); },
            [set](Colour colour) { set(colourText(colour)); });
    case GameSetting::Type::Choice:
        break;
    }
    std::vector<Form::Choice> choices;
    for (const std::string_view choice : setting.choices) {
        const QString value = QString::fromUtf8(choice.data(), std::ssize(choice));
        choices.push_back({value, QString(value).replace('-', ' ')});
    }
    return form.addChoice(
        label, [choices] { return choices; }, [text] { return QString::fromStdString(text()); },
        [set](const QString& value) { set(value.toStdString()); });
}

} // namespace

void addGameSetting(Form& form, Workspace& workspace, const GameSetting& setting)
{
    QWidget* field = addSettingField(
        form, setting, [&] { return setting.get(gameOf(workspace.level())); },
        [&](const PropertyValue& value) { setGameSetting(workspace.current(), setting, value); });
    field->setToolTip(plainToolTip(gameText(setting.help)));
    form.markIf(field, [&] { return workspace.level().gameOverrides.contains(setting.key); });
}

Form* makeGameForm(Workspace& workspace)
{
    auto* form = new Form(workspace);
    form->addNote([&workspace] {
        return Form::tr("How %1 draws and moves. Change these to match your own engine.")
            .arg(QString::fromStdString(gameOf(workspace.level()).title));
    });
    QWidget* reset = form->addButton(Form::tr("Reset the Settings in Bold"), [&workspace] {
        workspace.current().edit(Form::tr("Reset Game Settings"), [](Level level) {
            level.gameOverrides.clear();
            return level;
        });
    });
    form->enableOnlyIf(reset, [&workspace] { return !workspace.level().gameOverrides.empty(); });
    std::string_view group;
    for (const GameSetting& setting : gameSettings()) {
        if (std::exchange(group, setting.group) != setting.group)
            form->addHeading(gameText(setting.group));
        addGameSetting(*form, workspace, setting);
    }
    return form;
}

} // namespace raywright
