#include "app/panels/forms.h"
#include "engine/games/game.h"
#include "engine/level/features.h"
#include "engine/level/palette.h"

namespace raywright {
namespace {

constexpr double kShortestFog = 0.5;

/// A setter that makes one undo step of consecutive changes to its field.
template <typename T>
Form::Set<T> levelSetter(Workspace& workspace, const QString& name, std::function<void(Level&, const T&)> change)
{
    return [&workspace, name, change = std::move(change)](const T& value) {
        workspace.current().edit(
            name,
            [&](Level level) {
                change(level, value);
                return level;
            },
            name);
    };
}

bool isSkyHidden(const Level& level)
{
    const Layer* ceilings = planeLayer(level, Plane::Ceiling);
    const Game game = gameOf(level);
    return level.sky.isSet() && level.ceiling.isSet() && game.draws.sky && game.look.drawsLevelFloors
           && !(ceilings && std::ranges::any_of(*ceilings->values, &LayerValue::isSky));
}

void addSurroundings(Form& form, Workspace& workspace)
{
    const auto add = [&](const QString& label, const QString& unsetText, SurfaceUse use, const QString& step,
                         Surface Level::*member) {
        return form.addSurface(
            label, unsetText, use, [&workspace, member] { return workspace.level().*member; },
            levelSetter<Surface>(workspace, step,
                                 [member](Level& level, const Surface& chosen) { level.*member = chosen; }));
    };
    add(Form::tr("Floor"), Form::tr("As the game"), SurfaceUse::Floor, Form::tr("Change Floor"), &Level::floor);
    add(Form::tr("Ceiling"), Form::tr("Not set"), SurfaceUse::Floor, Form::tr("Change Ceiling"), &Level::ceiling);
    form.showOnlyIf(add(Form::tr("Sky"), Form::tr("None"), SurfaceUse::Sky, Form::tr("Change Sky"), &Level::sky),
                    [&workspace] { return workspace.level().sky.isSet() || workspace.current().layers().offers.sky; });
    form.addOffer(
        [&workspace] { return isSkyHidden(workspace.level()) ? Form::tr("The ceiling hides the sky.") : QString(); },
        Form::tr("Remove the Ceiling"),
        [&workspace] {
            workspace.current().edit(Form::tr("Remove the Ceiling"), [](Level level) {
                level.ceiling = {};
                return level;
            });
        });
    QWidget* step = add(Form::tr("Step sides"), Form::tr("As the floor"), SurfaceUse::Wall,
                        Form::tr("Change Step Sides"), &Level::step);
    form.showOnlyIf(
        step, [&workspace] { return workspace.level().step.isSet() || workspace.current().layers().offers.heights; });
}

void addAmbientLight(Form& form, Workspace& workspace)
{
    QWidget* field = form.addSlider(
        Form::tr("Ambient light"), {0, 100, 5, 1, Form::tr(" %")}, {0, 100},
        [&workspace] { return 100 * workspace.level().ambient; },
        levelSetter<double>(workspace, Form::tr("Change Ambient Light"),
                            [](Level& level, double percent) { level.ambient = std::round(10 * percent) / 1000; }));
    field->setToolTip(Form::tr("How bright the level is away from any light."));
    form.showOnlyIf(
        field, [&workspace] { return workspace.level().ambient < 1 || workspace.current().layers().offers.light; });
    addDarkeningOffer(form, workspace, [&workspace] { return featuresOf(workspace.level()).light; });
}

void addFog(Form& form, Workspace& workspace)
{
    const auto fog = [&workspace] { return workspace.level().fog.value_or(Fog()); };
    const auto hasFog = [&workspace] { return workspace.level().fog.has_value(); };
    const QString name = Form::tr("Change Fog");
    form.addFlag(Form::tr("Fog"), hasFog, levelSetter<bool>(workspace, name, [](Level& level, bool isOn) {
                     level.fog = isOn ? std::optional(Fog{.colour = 0x101018, .start = 2, .end = 14}) : std::nullopt;
                 }));
    const auto fogSetter = [&]<typename T>(T Fog::*member) {
        return levelSetter<T>(workspace, name, [member](Level& level, const T& value) {
            Fog changed = level.fog.value_or(Fog());
            changed.*member = value;
            // It always ends after it starts.
            changed.end = std::max(changed.end, changed.start + kShortestFog);
            level.fog = changed;
        });
    };
    form.showOnlyIf(form.addColour(
                        Form::tr("Fog colour"), [fog] { return fog().colour; }, fogSetter(&Fog::colour)),
                    hasFog);
    form.showOnlyIf(form.addNumber(
                        Form::tr("Fog starts"), {0, 1000, 1, 2, Form::tr(" cells")}, [fog] { return fog().start; },
                        fogSetter(&Fog::start)),
                    hasFog);
    const auto setEnd = [&form, fog, set = fogSetter(&Fog::end)](double end) {
        if (const double least = fog().start + kShortestFog; end < least)
            form.refuse(Form::tr("Fog ends after it starts. Type %1 or more.").arg(least));
        else
            set(end);
    };
    form.showOnlyIf(
        form.addNumber(
            Form::tr("Fog ends"), {kShortestFog, 2000, 1, 2, Form::tr(" cells")}, [fog] { return fog().end; }, setEnd),
        hasFog);
}

void addPlayerCell(Form& form, Workspace& workspace, const Form::Get<bool>& isShown)
{
    const auto pose = [&workspace] { return workspace.level().player.value_or(Pose()); };
    for (const auto& [label, axis] : {std::pair(Form::tr("Column"), &Vec2::x), std::pair(Form::tr("Row"), &Vec2::y)}) {
        const auto set = [pose, axis = axis](Level& level, double cell) {
            level.player = pose();
            level.player->position.*axis = cell + 0.5;
        };
        form.showOnlyIf(form.addNumber(
                            label, {0, kPositionRange.max},
                            [pose, axis = axis] { return std::floor(pose().position.*axis); },
                            levelSetter<double>(workspace, Form::tr("Move Player"), set)),
                        isShown);
    }
    const auto ways = [] {
        return std::vector<Form::Choice>{{"270", Form::tr("N: north")},
                                         {"90", Form::tr("S: south")},
                                         {"0", Form::tr("E: east")},
                                         {"180", Form::tr("W: west")}};
    };
    const auto turn = [pose](Level& level, const QString& angle) {
        level.player = Pose{pose().position, angle.toDouble()};
    };
    form.showOnlyIf(form.addChoice(
                        Form::tr("Faces"), ways, [pose] { return QString::number(pose().angle); },
                        levelSetter<QString>(workspace, Form::tr("Turn Player"), turn)),
                    isShown);
}

} // namespace

void addPlayerFields(Form& form, Workspace& workspace)
{
    form.addHeading(Form::tr("Player"));
    const auto hasPlayer = [&workspace] { return workspace.level().player.has_value(); };
    form.addNote([hasPlayer] {
        return hasPlayer() ? QString()
                           : Form::tr("There is none. Level › Set Player Here puts one where the camera is.");
    });
    const auto isInCell = [&workspace] { return workspace.current().file().format->hasSymbols; };
    addPlayerCell(form, workspace, [=] { return hasPlayer() && isInCell(); });
    const auto add = [&](const QString& label, const Form::Range& range, double& (*part)(Pose&)) {
        const auto get = [&workspace, part] {
            Pose pose = workspace.level().player.value_or(Pose());
            return part(pose);
        };
        form.showOnlyIf(
            form.addNumber(label, range, get,
                           levelSetter<double>(workspace, Form::tr("Move Player"),
                                               [part](Level& level, double value) {
                                                   Pose pose = level.player.value_or(Pose());
                                                   part(pose) = value;
                                                   level.player = Pose{pose.position, normalisedAngle(pose.angle)};
                                               })),
            [=] { return hasPlayer() && !isInCell(); });
    };
    add(Form::tr("X"), kPositionRange, [](Pose& pose) -> double& { return pose.position.x; });
    add(Form::tr("Y"), kPositionRange, [](Pose& pose) -> double& { return pose.position.y; });
    add(Form::tr("Angle"), kAngleRange, [](Pose& pose) -> double& { return pose.angle; });
}

Form* makeLevelForm(Workspace& workspace)
{
    auto* form = new Form(workspace);
    form->addHeading([&workspace] {
        return Form::tr("Level: %1 × %2 cells")
            .arg(workspace.level().grid.width())
            .arg(workspace.level().grid.height());
    });
    form->addText(
        Form::tr("Name"), [&workspace] { return QString::fromStdString(workspace.level().name); },
        levelSetter<QString>(workspace, Form::tr("Rename Level"),
                             [](Level& level, const QString& name) { level.name = name.toStdString(); }));
    addSurroundings(*form, workspace);
    addAmbientLight(*form, workspace);
    addGameSetting(*form, workspace, *findGameSetting("fov"));
    addFog(*form, workspace);
    addPlayerFields(*form, workspace);
    form->addProperties(
        [&workspace] { return workspace.level().properties; },
        levelSetter<std::function<void(Properties&)>>(workspace, Form::tr("Edit Properties"),
                                                      [](Level& level, const auto& edit) { edit(level.properties); }));
    return form;
}

} // namespace raywright
