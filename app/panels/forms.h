#pragma once

#include "app/widgets/form.h"
#include "engine/level/limits.h"

namespace raywright {

/// The first tile chosen in the palette.
Form* makeTileForm(Workspace& workspace);
/// The first value chosen for the layer in hand.
Form* makeValueForm(Workspace& workspace);
/// The one cell that is selected.
Form* makeCellForm(Workspace& workspace);
/// The sprite type chosen in the palette.
Form* makeSpriteTypeForm(Workspace& workspace);
/// The selected sprites, all at once.
Form* makeSpritesForm(Workspace& workspace);
/// The level's name, surfaces, fog and player.
Form* makeLevelForm(Workspace& workspace);
/// Every way in which the user's engine may differ from the level's game, with search.
QWidget* makeGameForm(Workspace& workspace);

/// False in a map where a thing is only a symbol with a picture.
inline Form::Get<bool> holdsDetails(const Workspace& workspace)
{
    return [&workspace] { return !workspace.current().file().format->hasSymbols; };
}

/// A cell and a way to face, in a map that has a symbol for the player.
void addPlayerFields(Form& form, Workspace& workspace);
/// The sprite type or the sprites whose light a form shows.
struct LightOwners {
    Form::Get<std::vector<std::optional<Light>>> lights;
    /// Changes the light of each.
    std::function<void(const QString& field, const std::function<void(std::optional<Light>&)>&)> change;
    /// For sprites: whether any has a light other than its type's.
    Form::Get<bool> isOwn;
};
void addLightFields(Form& form, Workspace& workspace, const LightOwners& owners);
/// Shows while there is a light, and the level is too bright for it to be seen.
void addDarkeningOffer(Form& form, Workspace& workspace, const Form::Get<bool>& hasLight);
/// Adds the field for one of gameSettings().
QWidget* addGameSetting(Form& form, Workspace& workspace, const GameSetting& setting);

inline const Form::Range kPositionRange{-100'000, 100'000, 0.25, 4};
inline const Form::Range kAngleRange{-360, 720, 15, 2, "°"};
inline const Form::Range kExtentRange{0.01, 100, 0.1, 3};
inline const Form::Range kLiftRange{-kMaxHeight, kMaxHeight, 0.05, 3};

} // namespace raywright
