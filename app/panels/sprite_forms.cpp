#include "app/panels/forms.h"
#include "editor/images/builtin_art.h"
#include "engine/level/palette.h"

#include <utility>

namespace raywright {
namespace {

class ChosenSpriteType {
public:
    explicit ChosenSpriteType(Workspace& workspace) : m_workspace(&workspace) {}

    SpriteType get() const
    {
        const SpriteType* type = findSpriteType(m_workspace->level(), m_workspace->current().ink().spriteType);
        return type ? *type : SpriteType();
    }

    void change(const QString& field, const std::function<void(SpriteType&)>& change) const
    {
        const std::string name = get().name;
        m_workspace->current().edit(
            Form::tr("Edit Sprite Type"),
            [&](Level level) {
                auto& types = level.spriteTypes.edit();
                if (const auto type = std::ranges::find(types, name, &SpriteType::name); type != types.end())
                    change(*type);
                return level;
            },
            "sprite type " + field + QString::fromStdString(name));
    }

    void rename(Form& form, const std::string& name) const
    {
        Document& document = m_workspace->current();
        if (name == get().name)
            return;
        if (name.empty())
            return form.refuse(Form::tr("A sprite type needs a name."));
        if (findSpriteType(document.level(), name)) {
            return form.refuse(Form::tr("There is already a sprite type “%1”. Choose another name.")
                                   .arg(QString::fromStdString(name)));
        }
        document.edit(Form::tr("Rename Sprite Type"),
                      [&](const Level& level) { return withSpriteTypeRenamed(level, get().name, name); });
        document.chooseSpriteType(name);
    }

private:
    Workspace* m_workspace;
};

class SelectedSprites {
public:
    explicit SelectedSprites(Workspace& workspace) : m_workspace(&workspace) {}

    const std::vector<int>& indexes() const { return m_workspace->current().selection().sprites; }
    const Sprite& at(int index) const { return (*m_workspace->level().sprites)[index]; }
    SpriteBody body(const Sprite& sprite) const
    {
        return bodyOf(sprite, findSpriteType(m_workspace->level(), sprite.type));
    }

    /// The value that they all have, if they agree.
    template <typename Read>
    auto common(const Read& read) const -> std::optional<decltype(read(Sprite()))>
    {
        if (indexes().empty())
            return std::nullopt;
        const auto first = read(at(indexes().front()));
        return std::ranges::all_of(indexes(), [&](int index) { return read(at(index)) == first; })
                   ? std::optional(first)
                   : std::nullopt;
    }

    Properties commonProperties() const
    {
        Properties shared = indexes().empty() ? Properties() : at(indexes().front()).properties;
        for (const int index : indexes()) {
            const Properties& own = at(index).properties;
            std::erase_if(shared, [&](const auto& entry) {
                return !own.contains(entry.first) || own.at(entry.first) != entry.second;
            });
        }
        return shared;
    }

    void change(const QString& field, const std::function<void(Sprite&)>& change) const
    {
        m_workspace->current().edit(
            Form::tr("Edit Sprites"),
            [&](Level level) {
                for (const int index : indexes())
                    change(level.sprites.edit()[index]);
                return level;
            },
            "sprites " + field);
    }

    /// A value equal to the type's is not kept, so that the sprite goes on following its type.
    template <typename T>
    void changeOwn(const QString& field, std::optional<T> Sprite::*own, T SpriteBody::*inherited, T value) const
    {
        change(field, [&](Sprite& sprite) {
            (sprite.*own).reset();
            if (body(sprite).*inherited != value)
                sprite.*own = value;
        });
    }

private:
    Workspace* m_workspace;
};

void addPlacement(Form& form, SelectedSprites sprites, const Form::Get<bool>& hasDetails)
{
    for (const auto& [label, axis] : {std::pair{Form::tr("X"), &Vec2::x}, std::pair{Form::tr("Y"), &Vec2::y}}) {
        for (const bool isFree : {true, false}) {
            Form::Range range = kPositionRange;
            range.step = isFree ? range.step : 1;
            QWidget* number = form.addNumber(
                label, range,
                [sprites, along = axis] {
                    return sprites.common([&](const Sprite& sprite) { return sprite.position.*along; });
                },
                [sprites, field = label, along = axis](double value) {
                    sprites.change(field, [&](Sprite& sprite) { sprite.position.*along = value; });
                });
            form.showOnlyIf(number, [=] { return hasDetails() == isFree; });
        }
    }
    QWidget* facing = form.addNumber(
        Form::tr("Angle"), kAngleRange,
        [sprites] { return sprites.common([](const Sprite& sprite) { return sprite.angle; }); },
        [sprites](double angle) {
            sprites.change("angle", [&](Sprite& sprite) { sprite.angle = normalisedAngle(angle); });
        });
    form.showOnlyIf(facing, hasDetails);
}

void addBody(Form& form, SelectedSprites sprites, const Form::Get<bool>& hasDetails)
{
    const auto markOwn = [&](QWidget* field, auto own) {
        form.showOnlyIf(field, hasDetails);
        field->setToolTip(Form::tr("In bold where it differs from the type's."));
        form.markIf(field, [=] {
            return sprites.common([&](const Sprite& sprite) { return (sprite.*own).has_value(); }).value_or(true);
        });
    };
    const auto addMeasure = [&](const QString& label, const Form::Range& range, std::optional<double> Sprite::*own,
                                double SpriteBody::*inherited) {
        markOwn(
            form.addNumber(
                label, range,
                [=] { return sprites.common([&](const Sprite& sprite) { return sprites.body(sprite).*inherited; }); },
                [=](double value) { sprites.changeOwn(label, own, inherited, value); }),
            own);
    };
    addMeasure(Form::tr("Width"), kExtentRange, &Sprite::width, &SpriteBody::width);
    addMeasure(Form::tr("Height"), kExtentRange, &Sprite::height, &SpriteBody::height);
    addMeasure(Form::tr("Lift"), kLiftRange, &Sprite::lift, &SpriteBody::lift);
    markOwn(form.addFlag(
                Form::tr("Solid"),
                [=] { return sprites.common([&](const Sprite& sprite) { return sprites.body(sprite).solid; }); },
                [=](bool solid) { sprites.changeOwn("solid", &Sprite::solid, &SpriteBody::solid, solid); }),
            &Sprite::solid);
}

void addOwnLight(Form& form, Workspace& workspace, SelectedSprites sprites)
{
    const auto lights = [sprites] {
        std::vector<std::optional<Light>> all;
        for (const int index : sprites.indexes())
            all.push_back(sprites.body(sprites.at(index)).light);
        return all;
    };
    const auto change = [sprites](const QString& field, const auto& edit) {
        sprites.change(field, [&](Sprite& sprite) {
            const std::optional<Light> before = sprites.body(sprite).light;
            sprite.light.reset();
            const std::optional<Light> ofType = sprites.body(sprite).light;
            std::optional<Light> light = before;
            edit(light);
            // One that is switched on again takes its type's light, and a radius of 0 puts that out.
            const bool isRelit = before && before->radius <= 0 && light && ofType;
            if (light != ofType && !isRelit)
                sprite.light = light ? light : Light{.colour = ofType.value_or(Light()).colour, .radius = 0};
        });
    };
    const auto isOwn = [sprites] {
        return std::ranges::any_of(sprites.indexes(), [&](int index) { return sprites.at(index).light.has_value(); });
    };
    addLightFields(form, workspace, {lights, change, isOwn});
    form.showOnlyIf(
        form.addButton(Form::tr("Use the Type’s Light"),
                       [sprites] { sprites.change("type's light", [](Sprite& sprite) { sprite.light.reset(); }); }),
        isOwn);
}

} // namespace

Form* makeSpriteTypeForm(Workspace& workspace)
{
    auto* form = new Form(workspace);
    const ChosenSpriteType type(workspace);
    form->addHeading([type] { return Form::tr("Sprite type: %1").arg(QString::fromStdString(type.get().name)); });
    form->addText(
        Form::tr("Name"), [type] { return QString::fromStdString(type.get().name); },
        [type, form](const QString& name) { type.rename(*form, name.trimmed().toStdString()); }, Form::Takes::WhenDone);
    form->addSurface(
        Form::tr("Texture"), Form::tr("None"), SurfaceUse::Sprite, [type] { return type.get().texture; },
        [type, &workspace](const Surface& surface) {
            type.change("texture", [&](SpriteType& changed) {
                if (std::exchange(changed.texture, surface).path != surface.path)
                    suitToTexture(changed, workspace.current().layers().offers);
            });
        });
    addLightFields(*form, workspace,
                   {.lights = [type] { return std::vector{type.get().light}; },
                    .change =
                        [type](const QString& field, const auto& edit) {
                            type.change(field, [&](SpriteType& changed) { edit(changed.light); });
                        }});
    const auto addMeasure = [&](const QString& label, const Form::Range& range, double SpriteType::*member) {
        QWidget* field = form->addNumber(
            label, range, [=] { return type.get().*member; },
            [=](double value) { type.change(label, [&](SpriteType& changed) { changed.*member = value; }); });
        form->showOnlyIf(field, holdsDetails(workspace));
    };
    addMeasure(Form::tr("Width"), kExtentRange, &SpriteType::width);
    addMeasure(Form::tr("Height"), kExtentRange, &SpriteType::height);
    addMeasure(Form::tr("Lift"), kLiftRange, &SpriteType::lift);
    QWidget* solidity = form->addFlag(
        Form::tr("Solid"), [type] { return type.get().solid; },
        [type](bool solid) { type.change("solid", [&](SpriteType& changed) { changed.solid = solid; }); });
    QWidget* properties =
        form->addProperties([type] { return type.get().properties; },
                            [type](const auto& edit) {
                                type.change("properties", [&](SpriteType& changed) { edit(changed.properties); });
                            });
    for (QWidget* field : {solidity, properties})
        form->showOnlyIf(field, holdsDetails(workspace));
    return form;
}

Form* makeSpritesForm(Workspace& workspace)
{
    auto* form = new Form(workspace);
    const SelectedSprites sprites(workspace);
    form->addHeading([sprites] {
        return sprites.indexes().size() == 1 ? Form::tr("Selected sprite")
                                             : Form::tr("%1 selected sprites").arg(sprites.indexes().size());
    });
    // At the top, where it is seen as a torch is placed. A sprite's own light has the offer beside its fields.
    addDarkeningOffer(*form, workspace, [sprites] {
        return sprites.common([&](const Sprite& sprite) { return !sprite.light && sprites.body(sprite).light; })
            .value_or(false);
    });
    const auto types = [&workspace] {
        std::vector<Form::Choice> choices;
        for (const SpriteType& type : *workspace.level().spriteTypes)
            choices.push_back({QString::fromStdString(type.name), QString::fromStdString(type.name)});
        return choices;
    };
    form->addChoice(
        Form::tr("Type"), types,
        [sprites] {
            return QString::fromStdString(
                sprites.common([](const Sprite& sprite) { return sprite.type; }).value_or(""));
        },
        [sprites](const QString& type) {
            sprites.change("type", [&](Sprite& sprite) { sprite.type = type.toStdString(); });
        });
    addPlacement(*form, sprites, holdsDetails(workspace));
    addBody(*form, sprites, holdsDetails(workspace));
    addOwnLight(*form, workspace, sprites);
    QWidget* properties =
        form->addProperties([sprites] { return sprites.commonProperties(); },
                            [sprites](const auto& edit) {
                                sprites.change("properties", [&](Sprite& sprite) { edit(sprite.properties); });
                            });
    form->showOnlyIf(properties, holdsDetails(workspace));
    return form;
}

} // namespace raywright
