#include "editor/document/edit_steps.h"

#include "editor/document/selection_edits.h"
#include "editor/formats/common/level_fields.h"
#include "editor/formats/common/numbered_tiles.h"
#include "editor/formats/common/surface_text.h"
#include "editor/formats/level/layer_limits.h"
#include "editor/images/builtin_art.h"
#include "editor/images/texture_library.h"
#include "editor/project/feature_names.h"
#include "editor/syntax/numbers.h"
#include "editor/syntax/text.h"
#include "editor/syntax/toml/toml_value.h"
#include "editor/syntax/tree/spelling.h"
#include "engine/games/game.h"
#include "engine/level/layer_edits.h"
#include "engine/level/limits.h"
#include "engine/level/new_level.h"
#include "engine/level/number_layers.h"
#include "engine/level/painting.h"
#include "engine/level/palette.h"
#include "engine/level/storeys.h"

#include <QProcess>

namespace raywright {
namespace {

/// A step's words after its name, taken in turn. One that will not do throws an Error.
class StepWords {
public:
    StepWords(QStringList words, const Format& format, QString folder)
        : m_words(std::move(words)), m_format(format), m_folder(std::move(folder))
    {
    }

    const Format& format() const { return m_format; }
    QString word() { return m_words.takeFirst(); }

    double number()
    {
        const QString text = word();
        const auto number = parseNumber(text.toStdString());
        if (!number || std::abs(*number) > kMaxCells)
            throw Error{.message = QObject::tr("\"%1\" is not a number that a level can hold").arg(text)};
        return *number;
    }

    int integer(int least = -kMaxSide, int most = kMaxSide)
    {
        const QString text = word();
        const auto number = parseInteger(text.toStdString());
        if (!number || *number < least || *number > most)
            throw Error{.message = QObject::tr("\"%1\" is not a whole number from %2 to %3")
                                       .arg(text, QString::number(least), QString::number(most))};
        return int(*number);
    }

    Cell offset() { return {integer(), integer()}; }
    Cell cell(const Level& level) { return {integer(0, level.grid.width() - 1), integer(0, level.grid.height() - 1)}; }
    Vec2 point() { return {number(), number()}; }

    int sprite(const Level& level)
    {
        if (level.sprites->empty())
            throw Error{.message = QObject::tr("the level has no sprites")};
        return integer(0, int(level.sprites->size()) - 1);
    }

    /// A number that the palette lacks becomes a new wall.
    TileIndex tile(Level& level)
    {
        const std::string text = word().toStdString();
        const auto number = parseInteger(text);
        if (number == 0 || number == kVoidNumber)
            return number == 0 ? ensureTileOfKind(level, TileKind::Floor) : kVoid;
        if (const auto found = std::ranges::find(*level.tiles, number, &Tile::id); found != level.tiles->end())
            return TileIndex(found - level.tiles->begin());
        if (const auto found = findTile(level, symbolIn(text)))
            return *found;
        if (number > 0 && std::in_range<int>(*number) && std::ssize(*level.tiles) < kMaxTiles) {
            Tile wall = tileOfNumber(int(*number));
            wall.symbol = symbolIn(text);
            return addTile(level, wall);
        }
        throw Error{.message = QObject::tr("no tile has the number or symbol \"%1\"").arg(stringOf(text))};
    }

    /// A built-in sprite that the palette lacks is added to it.
    std::string type(Level& level)
    {
        std::string text = word().toStdString();
        if (findSpriteType(level, text))
            return text;
        QStringList names;
        for (const SpriteType& type : *level.spriteTypes) {
            if ((type.symbol != 0 && type.symbol == symbolIn(text)) || (type.id && type.id == parseInteger(text)))
                return type.name;
            names << stringOf(type.name);
        }
        const QStringList builtins = builtinTextures(BuiltinGroup::Sprites);
        if (builtins.contains(stringOf(text)))
            return addSpriteType(level, readySpriteType(text, gameOf(level).draws));
        throw Error{.message = QObject::tr("there is no sprite type \"%1\"; choose from: %2")
                                   .arg(stringOf(text), (names + builtins).mid(0, 30).join(", "))};
    }

    /// By its name or its role; "storey-2" is the second storey. One that is missing is added if it can be.
    Layer& layer(Level& level)
    {
        const QString name = word();
        QStringList names;
        for (Layer& layer : level.layers) {
            if (stringOf(layer.name) == name)
                return layer;
            names << stringOf(layer.name);
        }
        const int storey = name.startsWith("storey-") ? name.section('-', 1).toInt() : 0;
        const bool isUpper = storey >= 1 && storey <= kMaxStoreys;
        const std::string role = isUpper ? std::string(kStoreyRole) : usualRoleOf(name.toStdString());
        if (Layer* found = role != Layer().role ? nthLayer(level, role, isUpper ? storey : 1) : nullptr)
            return *found;
        throw Error{.message =
                        names.isEmpty()
                            ? QObject::tr("the level has no layer but its walls; use paint for those")
                            : QObject::tr("there is no layer \"%1\"; choose from: %2").arg(name, names.join(", "))};
    }

    TileIndex value(Level& level, Layer& layer)
    {
        // In a game's own grid of numbers, the game says what they mean.
        if (!m_format.holdsAnyLevel || !featureOfLayer(layer) || m_words.first().trimmed().isEmpty())
            return anyValue(layer);
        return layer.role == kStoreyRole ? storeyValue(level, layer) : numberValue(level, layer);
    }

private:
    /// Counted from 1 among those with the role.
    Layer* nthLayer(Level& level, const std::string& role, int number) const
    {
        int count = 0;
        for (Layer& layer : level.layers) {
            if (layer.role == role && ++count == number)
                return &layer;
        }
        if (!m_format.holdsAnyLevel)
            return nullptr;
        return &ensureLayer(level, role == kStoreyRole ? ensureStorey(level, number)
                                                       : LayerName{freeLayerName(level, role), role});
    }

    static TileIndex added(Layer& layer, const LayerValue& value)
    {
        if (const auto index = ensureValue(layer, value))
            return *index;
        throw Error{.message = QObject::tr("the layer has the limit of %1 different values").arg(kMaxTiles - 1)};
    }

    /// A height or an amount of light, or else one of the layer's symbols.
    TileIndex numberValue(const Level& level, Layer& layer)
    {
        const std::string text = word().toStdString();
        const auto number = parseNumber(text);
        const auto& values = *layer.values;
        if (number == 0 && layer.role == kHeightRoles[std::size_t(Plane::Floor)])
            return kVoid;
        if (const auto found = std::ranges::find(values, symbolIn(text), &LayerValue::symbol);
            !number && symbolIn(text) != 0 && found != values.end())
            return TileIndex(found - values.begin());
        const LayerValue value = number ? valueOfNumber(&layer, *number) : LayerValue();
        if (!suitsRole(level, layer.role, value)) {
            throw Error{.message = QObject::tr("\"%1\" is not %2").arg(stringOf(text), valueWantedFor(layer.role))};
        }
        return added(layer, value);
    }

    TileIndex storeyValue(Level& level, Layer& layer)
    {
        const QString text = m_words.first();
        if (text == "0")
            return kVoid;
        const TileIndex wall = tile(level);
        if (!level.tile(wall).isWallOrDoor())
            throw Error{.message = QObject::tr("\"%1\" is not a wall, and a storey holds only walls").arg(text)};
        return added(layer, storeyValueOf(level, &layer, wall));
    }

    /// A value that the layer has, or else one of its symbols, a surface, or any other value.
    TileIndex anyValue(Layer& layer)
    {
        const std::string text = word().toStdString();
        const auto& values = *layer.values;
        LayerValue wanted{parseTomlValue(text).value_or(text)};
        auto found = std::ranges::find(values, wanted.value, &LayerValue::value);
        if (found == values.end() && symbolIn(text) != 0)
            found = std::ranges::find(values, symbolIn(text), &LayerValue::symbol);
        if (found == values.end() && (text == "0" || trimmed(text).empty()))
            return kVoid;
        if (found == values.end() && layer.plane() && meansSurface(layer, wanted.value)) {
            wanted = {.surface = surfaceIn(wanted.value)};
            found = std::ranges::find(values, wanted.surface, &LayerValue::surface);
        }
        return found != values.end() ? TileIndex(found - values.begin()) : added(layer, wanted);
    }

    static char32_t symbolIn(std::string_view text) { return symbolCount(text) == 1 ? takeSymbol(text) : 0; }

    /// Other text is a value only in a game that knows its floors by name.
    bool meansSurface(const Layer& layer, const PropertyValue& value) const
    {
        if (std::holds_alternative<CompoundValue>(value))
            return surfaceSpelledBy(value, m_folder).isSet();
        const auto isName = [](const PropertyValue& one) {
            return std::holds_alternative<std::string>(one) && one != PropertyValue("sky");
        };
        return isName(value)
               && (looksLikeSurface(std::get<std::string>(value))
                   || std::ranges::none_of(*layer.values, isName, &LayerValue::value));
    }

    Surface surfaceIn(const PropertyValue& value) const
    {
        const std::string text = plainText(value);
        Surface surface = surfaceSpelledBy(value, m_folder);
        // An image may yet be made, but a built-in texture may not.
        const QString why = surface.kind == Surface::Kind::Builtin ? TextureLibrary().whyMissing(surface) : QString();
        if (!why.isEmpty())
            throw Error{.message = stringOf(text) + ": " + why};
        if (surface.isSet())
            return surface;
        throw Error{.message =
                        QObject::tr("\"%1\" is not a surface; write a colour such as #6090d0, builtin:NAME or an "
                                    "image's path")
                            .arg(stringOf(text))};
    }

    QStringList m_words;
    const Format& m_format;
    QString m_folder;
};

Level reframedFor(const Format& format, Level level, Area frame)
{
    if (!isWithinLimits(frame.width(), frame.height()))
        throw Error{.message = QObject::tr("a level holds at most %1 cells").arg(kMaxCells)};
    const TileIndex fill = ensureTileOfKind(level, kindOfNewCells(level, format));
    return reframed(level, frame, fill);
}

struct StepKind {
    /// Its name in lower case, and then what it takes.
    const char* form;
    /// Null for those that only move through the history.
    void (*change)(Level& level, StepWords& words);
    void (Document::*travel)() = nullptr;
};

constexpr std::array<StepKind, 16> kStepKinds{{
    {"paint X Y TILE",
     [](Level& level, StepWords& words) {
         const Cell cell = words.cell(level);
         const TileIndex tile = words.tile(level);
         level.grid.set(cell, tile);
     }},
    {"erase X Y", [](Level& level, StepWords& words) { level = erased(level, CellSet(words.cell(level))); }},
    {"set LAYER X Y VALUE",
     [](Level& level, StepWords& words) {
         Layer& layer = words.layer(level);
         const Cell cell = words.cell(level);
         layer.cells.set(cell, words.value(level, layer));
     }},
    {"move X Y W H DX DY",
     [](Level& level, StepWords& words) {
         const Cell corner = words.cell(level);
         const CellSet cells(Area::of(corner, {words.integer(1), words.integer(1)}));
         level = withSelectionMoved({level, selectionOf({level}, cells)}, words.offset()).level;
     }},
    {"flip x", [](Level& level, StepWords&) { level = mirrored(level, Axis::X); }},
    {"flip y", [](Level& level, StepWords&) { level = mirrored(level, Axis::Y); }},
    {"turn", [](Level& level, StepWords&) { level = turned(level, Turn::Clockwise); }},
    {"resize W H",
     [](Level& level, StepWords& words) {
         level = reframedFor(words.format(), level, Area::of({}, {words.integer(1), words.integer(1)}));
     }},
    {"shift DX DY",
     [](Level& level, StepWords& words) {
         level = reframedFor(words.format(), level, Area::of(Cell{} - words.offset(), level.grid.size()));
     }},
    {"player X Y ANGLE",
     [](Level& level, StepWords& words) {
         level.player = Pose{words.point(), normalisedAngle(words.number())};
     }},
    {"sprite add TYPE X Y",
     [](Level& level, StepWords& words) {
         if (std::ssize(*level.sprites) >= kMaxSprites)
             throw Error{.message = QObject::tr("a level holds at most %1 sprites").arg(kMaxSprites)};
         Sprite sprite{words.type(level), words.point()};
         level.sprites.edit().push_back(std::move(sprite));
     }},
    {"sprite move N X Y",
     [](Level& level, StepWords& words) {
         const int sprite = words.sprite(level);
         level.sprites.edit()[sprite].position = words.point();
     }},
    {"sprite type N TYPE",
     [](Level& level, StepWords& words) {
         const int sprite = words.sprite(level);
         level.sprites.edit()[sprite].type = words.type(level);
     }},
    {"sprite remove N",
     [](Level& level, StepWords& words) { level = withoutSprites(level, std::array{words.sprite(level)}); }},
    {"undo", nullptr, &Document::undo},
    {"redo", nullptr, &Document::redo},
}};

} // namespace

std::optional<Error> makeStep(Document& document, const QString& step)
{
    const QStringList words = QProcess::splitCommand(step);
    if (words.isEmpty() || words.first().startsWith('#'))
        return std::nullopt;
    for (const StepKind& kind : kStepKinds) {
        const QStringList form = QString(kind.form).split(' ');
        const qsizetype nameLength = std::ranges::count_if(form, [](const QString& word) { return word.isLower(); });
        if (words.mid(0, nameLength).join(' ').toLower() != form.first(nameLength).join(' '))
            continue;
        if (words.size() != form.size())
            return Error{.message = QObject::tr("write it as: %1").arg(kind.form)};
        if (kind.travel) {
            (document.*kind.travel)();
            return std::nullopt;
        }
        try {
            StepWords rest(words.mid(nameLength), *document.file().format, document.folder());
            document.edit(step, [&](Level level) {
                kind.change(level, rest);
                return level;
            });
            return std::nullopt;
        } catch (const Error& error) {
            return error;
        }
    }
    return Error{.message = QObject::tr("there is no such step; the steps are: %1").arg(stepForms().join(", "))};
}

QStringList stepForms()
{
    QStringList forms;
    for (const StepKind& kind : kStepKinds)
        forms << kind.form;
    return forms;
}

} // namespace raywright
