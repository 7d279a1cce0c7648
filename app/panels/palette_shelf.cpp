#include "app/panels/palette_shelf.h"

#include "app/widgets/layer_looks.h"
#include "app/widgets/marks.h"
#include "app/widgets/thumbnails.h"
#include "engine/games/game.h"
#include "engine/level/palette.h"

namespace raywright {
namespace {

std::vector<ShelfRow> tileRows(TextureLibrary& textures, const Level& level)
{
    std::vector<ShelfRow> rows;
    const Shared<Level> shown = level;
    for (int index = 0; index < std::ssize(*level.tiles); ++index) {
        const Tile& tile = level.tile(TileIndex(index));
        const QString details = QObject::tr("%1, symbol %2, number %3\nCtrl+click several tiles to paint a random mix.")
                                    .arg(kindTitle(tile.kind), symbolText(tile.symbol), QString::number(tile.id));
        rows.push_back({index,
                        {},
                        {.name = tileTitle(tile),
                         .badge = index == kVoid ? QString() : QString::number(tile.id),
                         .details = index == kVoid ? QObject::tr("Outside the level") : details,
                         .picture = [&textures, shown, index](int side) {
                             return tileThumbnail(textures, *shown, TileIndex(index), side);
                         }}});
    }
    std::ranges::rotate(rows, rows.begin() + 1);
    return rows;
}

std::vector<ShelfRow> spriteTypeRows(TextureLibrary& textures, const Level& level)
{
    std::vector<ShelfRow> rows;
    const Shared<Level> shown = level;
    const bool areNumbered =
        std::ranges::all_of(*level.spriteTypes, [](const SpriteType& type) { return type.id.has_value(); });
    for (int index = 0; index < std::ssize(*level.spriteTypes); ++index) {
        const SpriteType& type = (*level.spriteTypes)[index];
        const QString body = type.solid ? QObject::tr("Solid") : QObject::tr("Can be walked through");
        rows.push_back(
            {index,
             {},
             {.name = QString::fromStdString(type.name),
              .badge = QString::number(areNumbered ? *type.id : index + 1),
              .details = type.symbol == 0 ? body : QObject::tr("%1, symbol %2").arg(body, symbolText(type.symbol)),
              .picture = [&textures, shown, name = type.name](int side) {
                  return spriteThumbnail(textures, *shown, name, side);
              }}});
    }
    return rows;
}

std::vector<ShelfRow> valueRows(TextureLibrary& textures, const Level& level, const LayerChoice& choice)
{
    const Layer* layer = findLayer(level, choice.active.name);
    const std::vector<LayerValue> values = offeredValues(level, choice.active, choice.mayAdd);
    const auto numberOf = [](const LayerValue& value) {
        const auto* number = std::get_if<std::int64_t>(&value.value);
        return number && *number >= 0 && *number < 1000 ? QString::number(*number) : QString();
    };
    const bool areNumbered = 2 * std::ranges::count(values, QString(), numberOf) <= std::ssize(values);
    std::vector<ShelfRow> rows;
    for (const LayerValue& value : values) {
        const auto index = layer ? findValue(*layer, value) : std::nullopt;
        const bool isEmpty = index == kVoid || value.isSameAs({});
        const QString badge = isEmpty ? "0" : areNumbered ? numberOf(value) : QString::number(rows.size() + 1);
        const QString emptyText = choice.active.plane() ? QObject::tr("The cell shows its tile’s, or the level’s.")
                                                        : QObject::tr("The cell holds nothing.");
        rows.push_back({index,
                        value,
                        {.name = valueTitle(value),
                         .badge = badge,
                         .details = isEmpty ? emptyText : QObject::tr("Ctrl+click several to paint a random mix."),
                         .picture = [&textures, value](int side) { return valueThumbnail(textures, value, side); }}});
    }
    return rows;
}

std::vector<ShelfRow> withMarks(std::vector<ShelfRow> rows, const Level& level, const Shelf& shelf)
{
    const Features draws = gameOf(level).draws;
    for (ShelfRow& row : rows) {
        const int item = row.item.value_or(0);
        row.look.marks = shelf.kind == Shelf::Kind::Values  ? marksOf(row.value.surface, draws)
                         : shelf.kind == Shelf::Kind::Tiles ? marksOf(level.tile(TileIndex(item)), draws)
                                                            : marksOf((*level.spriteTypes)[item], draws);
    }
    return rows;
}

} // namespace

Shelf paintingShelf(const Document& document)
{
    const LayerName& layer = document.layers().active;
    return {layer.isWalls() ? Shelf::Kind::Tiles : Shelf::Kind::Values, layer.name};
}

QString itemTitle(const Level& level, const Shelf& shelf, int item)
{
    if (shelf.kind == Shelf::Kind::Values)
        return valueTitle((*findLayer(level, shelf.layer)->values)[item]);
    return shelf.kind == Shelf::Kind::Tiles ? tileTitle(level.tile(TileIndex(item)))
                                            : QString::fromStdString((*level.spriteTypes)[item].name);
}

std::vector<ShelfRow> rowsOf(Workspace& workspace, const Shelf& shelf)
{
    if (shelf.kind == Shelf::Kind::Values)
        return withMarks(valueRows(workspace.textures(), workspace.level(), workspace.current().layers()),
                         workspace.level(), shelf);
    return withMarks(
        (shelf.kind == Shelf::Kind::Tiles ? tileRows : spriteTypeRows)(workspace.textures(), workspace.level()),
        workspace.level(), shelf);
}

std::vector<int> chosenRows(const Document& document, const Shelf& shelf, const std::vector<ShelfRow>& rows)
{
    const Ink& ink = document.ink();
    const std::vector<LayerValue> values = document.values();
    const auto isChosen = [&](const ShelfRow& row) {
        if (shelf.kind == Shelf::Kind::Values)
            return std::ranges::any_of(values, [&](const LayerValue& value) { return value.isSameAs(row.value); });
        return shelf.kind == Shelf::Kind::Tiles ? std::ranges::count(ink.tiles, *row.item) > 0
                                                : row.look.name.toStdString() == ink.spriteType;
    };
    std::vector<int> chosen;
    for (int row = 0; row < std::ssize(rows); ++row) {
        if (isChosen(rows[row]))
            chosen.push_back(row);
    }
    return chosen;
}

void chooseRows(Document& document, const Shelf& shelf, const std::vector<ShelfRow>& rows)
{
    std::vector<TileIndex> tiles;
    std::vector<LayerValue> values;
    for (const ShelfRow& row : rows) {
        tiles.push_back(TileIndex(row.item.value_or(0)));
        values.push_back(row.value);
    }
    if (rows.empty())
        return;
    if (shelf.kind == Shelf::Kind::Tiles)
        document.chooseTiles(tiles);
    else if (shelf.kind == Shelf::Kind::Values)
        document.chooseValues(shelf.layer, values);
    else
        document.chooseSpriteType(rows.back().look.name.toStdString());
}

void selectUses(Document& document, const Shelf& shelf, const std::vector<int>& items)
{
    const Level& level = document.settledLevel();
    document.select(shelf.kind == Shelf::Kind::SpriteTypes ? Selection{.sprites = spritesUsing(level, items)}
                                                           : Selection{.cells = cellsUsing(level, shelf, items)});
}

} // namespace raywright
