#include "app/dialogs/layer_dialogs.h"
#include "app/panels/forms.h"
#include "app/widgets/layer_looks.h"
#include "app/widgets/thumbnails.h"
#include "editor/syntax/tree/spelling.h"
#include "engine/level/palette.h"
#include "engine/level/shelf.h"

namespace raywright {
namespace {

LayerValue chosenValue(const Workspace& workspace)
{
    const std::vector<LayerValue> values = workspace.current().values();
    return values.empty() ? LayerValue() : values.front();
}

/// Every cell that has the chosen value gets the changed one. Where the layer has that already, the two become one.
void changeValue(Workspace& workspace, const std::function<void(LayerValue&)>& change)
{
    Document& document = workspace.current();
    const LayerName name = document.layers().active;
    const LayerValue old = chosenValue(workspace);
    LayerValue changed = old;
    change(changed);
    if (changed == old || name.isWalls())
        return;
    document.edit(Form::tr("Edit Value"), [&](Level level) {
        Layer& layer = ensureLayer(level, name);
        const auto place = findValue(layer, old);
        const auto twin = findValue(layer, changed);
        if (place && twin) {
            const Shelf shelf{Shelf::Kind::Values, name.name};
            const std::array<int, 1> items{*place};
            return withoutItems(withUsesReplaced(level, shelf, items, *twin), shelf, items);
        }
        if (place) {
            changed.symbol = (*layer.values)[*place].symbol;
            layer.values.edit()[*place] = changed;
        }
        ensureValue(layer, changed);
        return level;
    });
    document.chooseValues(name.name, {changed});
}

/// Empty where the chosen value may be given that number or word.
QString whyNotValue(const Workspace& workspace, const PropertyValue& wanted)
{
    if (wanted == PropertyValue(std::int64_t{0}))
        return Form::tr("0 is the empty cell. Type another value.");
    const LayerValue chosen = chosenValue(workspace);
    const Layer* layer = findLayer(workspace.level(), workspace.current().layers().active.name);
    const auto clashes = [&](const LayerValue& other) {
        return other.value == wanted && other.surface != chosen.surface;
    };
    return layer && std::ranges::any_of(*layer->values, clashes)
               ? Form::tr("Another picture has that value. Type another.")
               : QString();
}

} // namespace

Form* makeValueForm(Workspace& workspace)
{
    auto* form = new Form(workspace);
    const auto layer = [&workspace] { return workspace.current().layers().active; };
    const auto isEmpty = [&workspace, layer] {
        const Layer* own = findLayer(workspace.level(), layer().name);
        return chosenValue(workspace).isSameAs(own ? own->values->front() : LayerValue());
    };
    form->addHeading([&workspace, layer] { return layerTitle(layer()) + ": " + valueTitle(chosenValue(workspace)); });
    form->addNote([&workspace, layer, isEmpty] {
        if (const std::size_t mixed = workspace.current().values().size(); mixed > 1)
            return Form::tr("Painting a random mix of %1. This is the first.").arg(mixed);
        if (isEmpty())
            return layer().plane() ? Form::tr("Paint this to clear cells.")
                                   : Form::tr("Paint this to clear cells. Add a value with +.");
        return Form::tr("A change here shows in every cell that has this.");
    });
    form->showOnlyIf(form->addSurface(
                         Form::tr("Picture"), Form::tr("None"), SurfaceUse::Floor,
                         [&workspace] { return chosenValue(workspace).surface; },
                         [&workspace](const Surface& surface) {
                             changeValue(workspace, [&](LayerValue& value) { value.surface = surface; });
                         }),
                     [=] { return layer().plane() && !isEmpty(); });
    const auto hasValue = [&workspace] { return !std::holds_alternative<NullValue>(chosenValue(workspace).value); };
    const auto valueText = [&workspace, hasValue] {
        return hasValue() ? QString::fromStdString(plainText(chosenValue(workspace).value)) : QString();
    };
    form->showOnlyIf(form->addText(
                         Form::tr("Value"), valueText,
                         [&workspace, form, valueText](const QString& text) {
                             const PropertyValue wanted = layerValueFrom(text);
                             if (text == valueText() || text.trimmed().isEmpty())
                                 return;
                             if (const QString why =
                                     whyNotValue(workspace, wanted) + whyNotInFile(workspace.current(), wanted);
                                 !why.isEmpty())
                                 form->refuse(why);
                             else
                                 changeValue(workspace, [&](LayerValue& value) { value.value = wanted; });
                         },
                         Form::Takes::WhenDone),
                     [=] { return hasValue() && !isEmpty(); });
    return form;
}

Form* makeCellForm(Workspace& workspace)
{
    auto* form = new Form(workspace);
    const auto cell = [&workspace] { return workspace.current().selection().cells.bounds().corner(); };
    const auto zone = [&workspace, cell] {
        const auto place = findCellZone(workspace.level(), cell());
        return place ? (*workspace.level().zones)[*place] : Zone();
    };
    const auto change = [&workspace, cell](const QString& field, const std::function<void(Zone&)>& edit) {
        if (workspace.current().selection().cells.count() == 1)
            workspace.current().edit(
                Form::tr("Edit Cell"), [&](const Level& level) { return withCellChanged(level, cell(), edit); },
                "cell " + field);
    };
    form->addHeading([&workspace, cell] {
        return Form::tr("Cell %1, %2: %3")
            .arg(QString::number(cell().x), QString::number(cell().y), tileTitle(workspace.level().tileAt(cell())));
    });
    form->addNote(
        [] { return Form::tr("These are for this one cell, such as a door or a switch. Its tile stays as it is."); });
    const auto addText = [&](const QString& label, std::string Zone::*member) {
        return form->addText(
            label, [=] { return QString::fromStdString(zone().*member); },
            [=](const QString& text) { change(label, [&](Zone& changed) { changed.*member = text.toStdString(); }); });
    };
    addText(Form::tr("Name"), &Zone::name)->setToolTip(Form::tr("What your game knows this cell by."));
    QWidget* key = addText(Form::tr("Key"), &Zone::key);
    key->setToolTip(Form::tr("What your game needs to open this door."));
    form->showOnlyIf(key, [&workspace, cell, zone] {
        return workspace.level().tileAt(cell()).kind == TileKind::Door || !zone().key.empty();
    });
    form->addProperties(
        [zone] { return zone().properties; },
        [change](const auto& edit) { change("properties", [&](Zone& changed) { edit(changed.properties); }); });
    return form;
}

} // namespace raywright
