#include "app/panels/forms.h"
#include "app/widgets/thumbnails.h"
#include "engine/games/game.h"
#include "engine/level/palette.h"

namespace raywright {
namespace {

class ChosenTile {
public:
    explicit ChosenTile(Workspace& workspace) : m_workspace(&workspace) {}

    TileIndex index() const { return m_workspace->current().ink().tiles.front(); }
    const Tile& operator*() const { return m_workspace->level().tile(index()); }
    const Tile* operator->() const { return &**this; }

    void change(const QString& field, const std::function<void(Tile&, const Level&)>& change) const
    {
        if (index() == kVoid)
            return;
        m_workspace->current().edit(
            Form::tr("Edit Tile"),
            [&](Level level) {
                Tile tile = level.tile(index());
                change(tile, level);
                level.tiles.edit()[index()] = tile;
                return level;
            },
            QString("tile %1 %2").arg(index()).arg(field));
    }

private:
    Workspace* m_workspace;
};

/// The picture moves between the walls and the floor. Faces that differ wait, unseen, for the way back.
void movePicture(Tile& tile, TileKind kind)
{
    const Surface ofWall = tile.surfaceOf(Face::South);
    if (tile.isWallOrDoor() && kind == TileKind::Floor) {
        tile.floor = ofWall;
        if (std::ranges::none_of(tile.faces, &Surface::isSet))
            tile.texture = {};
    } else if (!tile.isWallOrDoor() && kind != TileKind::Floor) {
        if (tile.floor.isSet() && tile.floor != ofWall) {
            tile.texture = tile.floor;
            tile.faces = {};
        }
        tile.floor = {};
        if (!tile.surfaceOf(Face::South).isSet())
            tile.texture = Surface::ofBuiltin(kind == TileKind::Door ? "door" : "brick");
    }
}

void setKind(Tile& tile, const Level& level, TileKind kind)
{
    movePicture(tile, kind);
    tile.kind = kind;
    tile.isGuessed = false;
    if (!tile.isWallOrDoor())
        tile.id = 0;
    else if (tile.id == 0)
        tile.id = freeTileId(level, tile);
}

/// Two tiles never share a number, so the one that had it takes this one's.
void renumber(Workspace& workspace, TileIndex index, int id)
{
    workspace.current().edit(Form::tr("Renumber Tile"), [&](Level level) {
        auto& tiles = level.tiles.edit();
        if (const auto holder = std::ranges::find(tiles, id, &Tile::id); holder != tiles.end())
            holder->id = tiles[index].id;
        tiles[index].id = id;
        return level;
    });
}

/// Empty for a symbol that is free.
QString whyNotSymbol(const Level& level, char32_t symbol)
{
    if (!QChar::isPrint(symbol) || QChar::isSpace(symbol))
        return Form::tr("A symbol is one character that can be seen. Type the new one.");
    const QString taken = Form::tr("“%1” already has the symbol %2. Type another.");
    if (const auto other = findTile(level, symbol))
        return taken.arg(tileTitle(level.tile(*other)), symbolText(symbol));
    const auto type = std::ranges::find(*level.spriteTypes, symbol, &SpriteType::symbol);
    return type == level.spriteTypes->end() ? QString()
                                            : taken.arg(QString::fromStdString(type->name), symbolText(symbol));
}

void addIdentity(Form& form, Workspace& workspace, ChosenTile tile)
{
    const auto isReal = [tile] { return tile->kind != TileKind::Void; };
    form.showOnlyIf(form.addText(
                        Form::tr("Name"), [tile] { return QString::fromStdString(tile->name); },
                        [tile](const QString& name) {
                            tile.change("name",
                                        [&](Tile& changed, const Level&) { changed.name = name.toStdString(); });
                        }),
                    [isReal, &workspace] { return isReal() && holdsDetails(workspace)(); });

    const auto kinds = [] {
        std::vector<Form::Choice> choices;
        for (const TileKind kind : {TileKind::Floor, TileKind::Wall, TileKind::Door})
            choices.push_back({QString::number(int(kind)), kindTitle(kind)});
        return choices;
    };
    form.showOnlyIf(form.addChoice(
                        Form::tr("Kind"), kinds, [tile] { return QString::number(int(tile->kind)); },
                        [tile](const QString& kind) {
                            tile.change("kind", [&](Tile& changed, const Level& level) {
                                setKind(changed, level, TileKind(kind.toInt()));
                            });
                        }),
                    isReal);

    QWidget* symbol = form.addText(
        Form::tr("Symbol"), [tile] { return symbolText(tile->symbol); },
        [tile, &form, &workspace](const QString& text) {
            // The last character typed replaces the symbol.
            const std::u32string typed = QString(text).remove(symbolText(tile->symbol)).toStdU32String();
            if (typed.empty())
                form.refresh();
            else if (const QString why = whyNotSymbol(workspace.level(), typed.back()); !why.isEmpty())
                form.refuse(why);
            else
                tile.change("symbol", [&](Tile& changed, const Level&) { changed.symbol = typed.back(); });
        });
    symbol->setToolTip(
        Form::tr("The character that stands for this tile in the file. Type one that no other tile has."));
    form.showOnlyIf(symbol, isReal);

    QWidget* number = form.addNumber(
        Form::tr("Number"), {1, 65'535}, [tile] { return tile->id; },
        [tile, &workspace](double id) { renumber(workspace, tile.index(), int(id)); });
    number->setToolTip(Form::tr("Its value in numeric maps. Taking another tile's number swaps the two."));
    form.showOnlyIf(number, [tile, &workspace] { return tile->isWallOrDoor() && holdsDetails(workspace)(); });
}

void addSurfaces(Form& form, ChosenTile tile, const Form::Get<bool>& hasDetails)
{
    const auto add = [&](const QString& label, const QString& unsetText, auto surfaceIn,
                         bool (Tile::*applies)() const) {
        QWidget* field = form.addSurface(
            label, unsetText, [=] { return surfaceIn(*tile); },
            [=](const Surface& surface) {
                tile.change(label, [&](Tile& changed, const Level&) {
                    surfaceIn(changed) = surface;
                    changed.isGuessed = false;
                });
            });
        // A symbol has one picture, but `1` has four and `0` has the level's.
        const auto isHeld = [=] {
            const Surface* own = &surfaceIn(*tile);
            return tile->symbol == '1'
                       ? own != &tile->texture
                       : tile->symbol != '0' && own == (tile->isWallOrDoor() ? &tile->texture : &tile->floor);
        };
        form.showOnlyIf(field, [=] { return std::invoke(applies, *tile) && (hasDetails() || isHeld()); });
    };
    add(
        Form::tr("Texture"), Form::tr("None"), [](auto& one) -> auto& { return one.texture; }, &Tile::isWallOrDoor);
    const std::array faces{Form::tr("North face"), Form::tr("South face"), Form::tr("East face"),
                           Form::tr("West face")};
    for (std::size_t face = 0; face < faces.size(); ++face)
        add(
            faces[face], Form::tr("As the texture"), [face](auto& one) -> auto& { return one.faces[face]; },
            &Tile::isWallOrDoor);
    add(
        Form::tr("Floor"), Form::tr("As the level"), [](auto& one) -> auto& { return one.floor; }, &Tile::isWalkable);
    add(
        Form::tr("Ceiling"), Form::tr("As the level"), [](auto& one) -> auto& { return one.ceiling; },
        &Tile::isWalkable);
}

} // namespace

Form* makeTileForm(Workspace& workspace)
{
    auto* form = new Form(workspace);
    const ChosenTile tile(workspace);
    form->addHeading([tile] { return Form::tr("Tile: %1").arg(tileTitle(*tile)); });
    form->addNote([tile, &workspace] {
        if (const std::size_t mixed = workspace.current().ink().tiles.size(); mixed > 1)
            return Form::tr("Painting a random mix of %1 tiles. This is the first.").arg(mixed);
        return tile->kind == TileKind::Void
                   ? Form::tr("Void is outside the level. Paint it to cut the level's outline.")
                   : QString();
    });
    addIdentity(*form, workspace, tile);
    form->addNote([tile, &workspace] {
        const Level& level = workspace.level();
        const bool isTurnedRound = gameOf(level).namesFacesByView && !level.gameOverrides.contains("north-texture");
        return isTurnedRound && tile->kind == TileKind::Wall
                   ? Form::tr("NO is seen looking north, so it is the south face.")
                   : QString();
    });
    addSurfaces(*form, tile, holdsDetails(workspace));
    QWidget* properties = form->addProperties(
        [tile] { return tile->properties; },
        [tile](const auto& edit) {
            tile.change("properties", [&](Tile& changed, const Level&) { edit(changed.properties); });
        });
    form->showOnlyIf(properties,
                     [tile, &workspace] { return tile->kind != TileKind::Void && holdsDetails(workspace)(); });
    return form;
}

} // namespace raywright
