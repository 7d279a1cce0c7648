#include "app/panels/forms.h"
#include "app/widgets/controls.h"
#include "editor/document/game_edits.h"
#include "editor/syntax/numbers.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPushButton>

#include <algorithm>
#include <array>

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

/// Those that most engines set for themselves. The others match a game pixel for pixel.
constexpr std::array<std::string_view, 7> kMainSettings{"width",    "height",     "fov",       "shaded-faces",
                                                        "textured", "walk-speed", "turn-speed"};

/// Whether each word is in what the window or the manual calls the setting, or says about it.
bool settingMatches(const GameSetting& setting, const QString& search)
{
    QStringList texts{gameText(setting.label), gameText(setting.group), gameText(setting.help),
                      QString::fromUtf8(setting.key.data(), std::ssize(setting.key))};
    for (const std::string_view choice : setting.choices)
        texts << QString::fromUtf8(choice.data(), std::ssize(choice));
    const QString text = texts.join(' ');
    return std::ranges::all_of(search.split(' ', Qt::SkipEmptyParts),
                               [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

/// The main settings and those that have been changed, until the user searches or asks for all.
class GamePanel : public QWidget {
public:
    explicit GamePanel(Workspace& workspace) : m_workspace(workspace), m_form(new Form(workspace))
    {
        m_search->setPlaceholderText(Form::tr("Search all %1 settings").arg(gameSettings().size()));
        m_search->setAccessibleName(Form::tr("Search the game settings"));
        connect(m_search, &QLineEdit::textChanged, m_form, &Form::refresh);
        auto* top = new QHBoxLayout;
        top->setContentsMargins(8, 4, 8, 0);
        top->addWidget(m_search);
        QBoxLayout* column = tightColumn(this);
        column->addLayout(top);
        column->addWidget(m_form, 1);
        addSettings();
        addFooter();
    }

private:
    bool isSearching() const { return !m_search->text().trimmed().isEmpty(); }

    bool shows(const GameSetting& setting) const
    {
        if (isSearching())
            return settingMatches(setting, m_search->text());
        const bool isForHeights = setting.key == "step-height" || setting.key == "headroom";
        if (isForHeights && gameOf(m_workspace.level()).draws.heights)
            return true;
        // One that is put back to the game's value stays under the user's hand.
        return m_showsAll || std::ranges::count(kMainSettings, setting.key) > 0
               || m_workspace.level().gameOverrides.contains(setting.key) || m_fields.value(&setting)->hasFocus();
    }

    void addSettings()
    {
        std::string_view group;
        for (const GameSetting& setting : gameSettings()) {
            if (std::exchange(group, setting.group) != setting.group) {
                m_form->showOnlyIf(m_form->addHeading(gameText(setting.group)), [this, group] {
                    return std::ranges::any_of(
                        gameSettings(), [&](const GameSetting& one) { return one.group == group && shows(one); });
                });
            }
            m_fields[&setting] = addGameSetting(*m_form, m_workspace, setting);
            m_form->showOnlyIf(m_fields[&setting], [this, &setting] { return shows(setting); });
        }
    }

    void addFooter()
    {
        m_all = static_cast<QPushButton*>(m_form->addButton(Form::tr("Show All Settings"), [this] {
            m_showsAll = !m_showsAll;
            m_all->setText(m_showsAll ? Form::tr("Show the Main Settings") : Form::tr("Show All Settings"));
            m_form->refresh();
        }));
        m_form->showOnlyIf(m_all, [this] { return !isSearching(); });
        QWidget* reset = m_form->addButton(Form::tr("Reset the Settings in Bold"), [this] {
            m_workspace.current().edit(Form::tr("Reset Game Settings"), [](Level level) {
                level.gameOverrides.clear();
                return level;
            });
        });
        m_form->showOnlyIf(reset, [this] { return !isSearching() && !m_workspace.level().gameOverrides.empty(); });
        m_form->addNote([this] {
            if (!isSearching()) {
                return Form::tr("How %1 draws and moves. Change these to match your own engine.")
                    .arg(QString::fromStdString(gameOf(m_workspace.level()).title));
            }
            return std::ranges::any_of(gameSettings(), [this](const GameSetting& one) { return shows(one); })
                       ? QString()
                       : Form::tr("No setting matches “%1”.").arg(m_search->text().trimmed());
        });
    }

    Workspace& m_workspace;
    QLineEdit* m_search = new QLineEdit;
    Form* m_form;
    QPushButton* m_all = nullptr;
    QHash<const GameSetting*, QWidget*> m_fields;
    bool m_showsAll = false;
};

} // namespace

QWidget* addGameSetting(Form& form, Workspace& workspace, const GameSetting& setting)
{
    QWidget* field = addSettingField(
        form, setting, [&] { return setting.get(gameOf(workspace.level())); },
        [&](const PropertyValue& value) { setGameSetting(workspace.current(), setting, value); });
    field->setToolTip(plainToolTip(gameText(setting.help)));
    form.markIf(field, [&] { return workspace.level().gameOverrides.contains(setting.key); });
    return field;
}

QWidget* makeGameForm(Workspace& workspace)
{
    return new GamePanel(workspace);
}

} // namespace raywright
