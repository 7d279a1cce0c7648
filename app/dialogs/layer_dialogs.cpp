#include "app/dialogs/layer_dialogs.h"

#include "app/widgets/controls.h"
#include "app/widgets/layer_looks.h"
#include "editor/formats/common/surface_text.h"
#include "editor/formats/level/layer_limits.h"
#include "editor/syntax/toml/toml_value.h"
#include "engine/level/limits.h"
#include "engine/level/number_layers.h"
#include "engine/level/palette.h"
#include "engine/level/storeys.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QInputDialog>
#include <QLineEdit>
#include <QPushButton>

namespace raywright {
namespace {

/// Empty where the level can have a layer of that name and role in the place of `old`.
QString whyNotLayer(const Level& level, const LayerName& wanted, const LayerName& old)
{
    if (wanted.name.empty())
        return QObject::tr("Type a name.");
    if (wanted.name != old.name && findLayer(level, wanted.name))
        return QObject::tr("Another layer has that name.");
    if (QString::fromStdString(wanted.name).compare("walls", Qt::CaseInsensitive) == 0)
        return QObject::tr("The walls have that name.");
    if (const Layer* drawn = wanted.plane() || holdsNumbers(wanted.role) ? layerOfRole(level, wanted.role) : nullptr;
        drawn && wanted.role != old.role)
        return QObject::tr("The layer “%1” has those already.").arg(layerTitle({drawn->name, drawn->role}));
    if (wanted.role == kStoreyRole && wanted.role != old.role && std::ssize(storeysOf(level)) >= kMaxStoreys)
        return QObject::tr("A level has at most %1 storeys.").arg(kMaxStoreys);
    const auto suits = [&](const LayerValue& value) { return suitsRole(level, wanted.role, value); };
    if (const Layer* own = findLayer(level, old.name);
        own && wanted.role != old.role && !std::all_of(own->values->begin() + 1, own->values->end(), suits))
        return QObject::tr("Each value must be %1. Remove the others first.").arg(valueWantedFor(wanted.role));
    return {};
}

/// `old` has no name for a new layer.
std::optional<LayerName> askForLayer(QWidget* parent, const Document& document, const LayerName& old)
{
    // This follows a change on the disk.
    const Level& level = document.settledLevel();
    QDialog dialog(parent);
    auto* name = new QLineEdit(QString::fromStdString(old.isWalls() ? freeLayerName(level, "data") : old.name));
    auto* role = new QComboBox(&dialog);
    role->addItem(QObject::tr("Your game’s own numbers or words"), "data");
    role->addItem(QObject::tr("Floors"), "floors");
    role->addItem(QObject::tr("Ceilings"), "ceilings");
    for (const auto& [title, drawn] :
         {std::pair(QObject::tr("Heights of floors"), kHeightRoles[0]),
          std::pair(QObject::tr("Heights of ceilings"), kHeightRoles[1]), std::pair(QObject::tr("Light"), kLightRole),
          std::pair(QObject::tr("A storey: walls one cell higher"), kStoreyRole)}) {
        if (isDrawnWith(document.layers().offers, drawn))
            role->addItem(title, QString::fromStdString(std::string(drawn)));
    }
    if (!old.isWalls() && role->findData(QString::fromStdString(old.role)) < 0)
        role->addItem(QString::fromStdString(old.role), QString::fromStdString(old.role));
    role->setCurrentIndex(std::max(0, role->findData(QString::fromStdString(old.role))));
    QLabel* note = noteLabel();
    note->setMinimumHeight(note->fontMetrics().lineSpacing());
    auto* form = new QFormLayout;
    form->addRow(QObject::tr("&Name"), name);
    form->addRow(QObject::tr("&Holds"), role);
    form->addRow(note);
    const QDialogButtonBox* buttons =
        old.isWalls() ? layOutDialog(dialog, QObject::tr("Add a Layer"), form, QObject::tr("Add"))
                      : layOutDialog(dialog, QObject::tr("Rename the Layer"), form, QObject::tr("Rename"));

    const auto typed = [&] {
        return LayerName{name->text().trimmed().toStdString(), role->currentData().toString().toStdString()};
    };
    const auto judge = [&] {
        note->setText(whyNotLayer(level, typed(), old));
        buttons->button(QDialogButtonBox::Ok)->setEnabled(note->text().isEmpty());
    };
    QObject::connect(name, &QLineEdit::textChanged, &dialog, judge);
    QObject::connect(role, &QComboBox::currentIndexChanged, &dialog, [&] {
        if (old.isWalls() && !name->isModified())
            name->setText(QString::fromStdString(typed().role == kStoreyRole ? nextStoreyName(level)
                                                                             : freeLayerName(level, typed().role)));
        judge();
    });
    QObject::connect(&document, &Document::levelSettled, &dialog, judge);
    name->selectAll();
    name->setFocus();
    return dialog.exec() == QDialog::Accepted ? std::optional(typed()) : std::nullopt;
}

void askToAddNumber(QWidget* parent, Document& document)
{
    const LayerName layer = document.layers().active;
    const bool isLight = layer.role == kLightRole;
    const auto [least, most] = rangeOfNumbers(layer.role);
    bool isGiven = false;
    const double number = QInputDialog::getDouble(
        parent, QObject::tr("Add a Value"),
        isLight ? QObject::tr("Light, from 0 to 1") : QObject::tr("Height, in cells"),
        document.values().front().number().value_or(1), least, most, 3, &isGiven, {}, isLight ? 0.05 : 0.125);
    if (!isGiven)
        return;
    const LayerValue value = valueOfNumber(findLayer(document.level(), layer.name), number);
    document.edit(QObject::tr("Add to Palette"), [&](Level level) {
        ensureValue(ensureLayer(level, layer), value);
        return level;
    });
    document.chooseValues(layer.name, {value});
}

} // namespace

bool canChangeLayer(const Document& document)
{
    return document.layers().mayAdd && findLayer(document.settledLevel(), document.layers().active.name);
}

QString whyNotInFile(const Document& document, const PropertyValue& value)
{
    const auto isWord = [](const PropertyValue& one) {
        return !std::holds_alternative<std::int64_t>(one) && !std::holds_alternative<double>(one)
               && !std::holds_alternative<NullValue>(one);
    };
    const Layer* layer = findLayer(document.level(), document.layers().active.name);
    const bool takesWords =
        document.layers().mayAdd || !layer || std::ranges::any_of(*layer->values, isWord, &LayerValue::value);
    return isWord(value) && !takesWords ? QObject::tr("In this file, the layer holds only numbers.") : QString();
}

PropertyValue layerValueFrom(const QString& text)
{
    const std::string typed = text.trimmed().toStdString();
    return parseTomlValue(typed).value_or(typed);
}

void askToAddLayer(QWidget* parent, Document& document)
{
    const auto layer = askForLayer(parent, document, {});
    if (!layer)
        return;
    document.edit(QObject::tr("Add Layer"), [&](Level level) {
        Layer& added = ensureLayer(level, *layer);
        for (std::int64_t number = 1; number <= 3 && layer->role == "data"; ++number)
            ensureValue(added, {number});
        return level;
    });
    document.chooseLayer(*layer);
}

void askToRenameLayer(QWidget* parent, Document& document)
{
    const LayerName old = document.layers().active;
    const auto wanted = askForLayer(parent, document, old);
    if (!wanted)
        return;
    document.edit(QObject::tr("Rename Layer"), [&](Level level) {
        Layer& layer = ensureLayer(level, old);
        layer.name = wanted->name;
        layer.role = wanted->role;
        layer = withValuesForRole(layer, document.folder());
        return level;
    });
    document.chooseLayer(*wanted);
}

void removeLayer(Document& document)
{
    const std::string name = document.layers().active.name;
    document.edit(QObject::tr("Remove Layer"), [&](Level level) {
        std::erase_if(level.layers, [&](const Layer& layer) { return layer.name == name; });
        return level;
    });
}

void askToAddValue(QWidget* parent, Document& document)
{
    const LayerName layer = document.layers().active;
    if (holdsNumbers(layer.role))
        return askToAddNumber(parent, document);
    std::int64_t next = 1;
    for (const Layer* own = findLayer(document.level(), layer.name);
         own && std::ranges::count(*own->values, PropertyValue(next), &LayerValue::value) > 0;)
        ++next;
    QString text = QString::number(next);
    for (QString question = QObject::tr("A number or a word for your game"); !question.isEmpty();
         question = whyNotInFile(document, layerValueFrom(text))) {
        text = QInputDialog::getText(parent, QObject::tr("Add a Value"), question, QLineEdit::Normal, text);
        if (text.trimmed().isEmpty())
            return;
    }
    LayerValue value{layerValueFrom(text)};
    document.edit(QObject::tr("Add to Palette"), [&](Level level) {
        Layer& own = ensureLayer(level, layer);
        // In a grid of numbers, 0 is the empty cell.
        if (const auto known = std::ranges::find(*own.values, value.value, &LayerValue::value);
            known != own.values->end())
            value = *known;
        else if (value.value == PropertyValue(std::int64_t{0}))
            value = own.values->front();
        ensureValue(own, value);
        return level;
    });
    document.chooseValues(layer.name, {value});
}

} // namespace raywright
