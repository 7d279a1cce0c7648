#include "app/panels/forms.h"
#include "engine/level/limits.h"
#include "engine/level/palette.h"

#include <algorithm>
#include <optional>

namespace raywright {
namespace {

constexpr Light kNewLight{.colour = 0xffd090, .radius = 5};
constexpr double kDuskAmbient = 0.4;

} // namespace

void addDarkeningOffer(Form& form, Workspace& workspace, const Form::Get<bool>& hasLight)
{
    form.addOffer(
        [&workspace, hasLight] {
            const Level& level = workspace.level();
            return level.ambient >= 1 && !layerOfRole(level, kLightRole) && workspace.current().layers().offers.light
                           && hasLight()
                       ? Form::tr("The level is fully lit, so lights do not show.")
                       : QString();
        },
        Form::tr("Darken the Level"),
        [&workspace] {
            workspace.current().edit(Form::tr("Darken the Level"), [](Level level) {
                level.ambient = kDuskAmbient;
                return level;
            });
        });
}

void addLightFields(Form& form, Workspace& workspace, const LightOwners& owners)
{
    const auto common = [get = owners.lights]<typename T>(T (*read)(const std::optional<Light>&)) {
        return [get, read]() -> std::optional<T> {
            const std::vector<std::optional<Light>> lights = get();
            const auto agrees = [&](const auto& light) { return read(light) == read(lights.front()); };
            return !lights.empty() && std::ranges::all_of(lights, agrees) ? std::optional(read(lights.front()))
                                                                          : std::nullopt;
        };
    };
    const auto shines = common(+[](const std::optional<Light>& light) { return light && light->radius > 0; });
    const auto colour = common(+[](const std::optional<Light>& light) { return light.value_or(kNewLight).colour; });
    const auto radius = common(+[](const std::optional<Light>& light) { return light.value_or(kNewLight).radius; });
    const auto allShine = [shines] { return shines().value_or(false); };
    const auto change = owners.change;

    QWidget* flag = form.addFlag(Form::tr("Gives light"), shines, [change](bool isOn) {
        change("light", [isOn](std::optional<Light>& light) {
            if (!isOn)
                light.reset();
            else if (!light || light->radius <= 0)
                light = kNewLight;
        });
    });
    form.showOnlyIf(flag, [&workspace, shines, isOwn = owners.isOwn] {
        return workspace.current().layers().offers.light || shines().value_or(true) || (isOwn && isOwn());
    });
    if (owners.isOwn)
        form.markIf(flag, owners.isOwn);
    addDarkeningOffer(form, workspace, [allShine, isOwn = owners.isOwn] { return allShine() && (!isOwn || isOwn()); });
    const auto setter = [change]<typename T>(const QString& field, T Light::*member) -> Form::Set<T> {
        return [=](const T& value) {
            change(field, [&](std::optional<Light>& light) {
                light = light.value_or(kNewLight);
                (*light).*member = value;
            });
        };
    };
    form.showOnlyIf(form.addColour(
                        Form::tr("Light colour"), [colour] { return colour().value_or(kNewLight.colour); },
                        setter("light colour", &Light::colour)),
                    allShine);
    QWidget* reach = form.addSlider(Form::tr("Light radius"), {0.5, kMaxLightRadius, 0.5, 2}, {0.5, 16}, radius,
                                    setter("light radius", &Light::radius));
    reach->setToolTip(Form::tr("In cells. The light fades to nothing at this distance."));
    form.showOnlyIf(reach, allShine);
}

} // namespace raywright
