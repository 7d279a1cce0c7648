#include "app/panels/forms.h"
#include "app/widgets/thumbnails.h"
#include "editor/document/wall_heights.h"
#include "editor/images/builtin_art.h"
#include "engine/games/game.h"
#include "engine/level/limits.h"
#include "engine/level/palette.h"
#include "engine/level/storeys.h"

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
    // A wall with its own top or floor has a picture for either kind.
    if (tile.floor.isSet() && tile.texture.isSet() && std::ranges::none_of(tile.faces, &Surface::isSet))
        return;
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
    form.showOnlyIf(
        form.addChoice(
            Form::tr("Kind"), kinds, [tile] { return QString::number(int(tile->kind)); },
            [tile, &form, &workspace](const QString& kind) {
                if (TileKind(kind.toInt()) == TileKind::Floor && storeyCounts(workspace.level())[tile.index()] > 0)
                    return form.refuse(
                        Form::tr("A storey has blocks of this tile, and a block cannot be a floor. Erase them first."));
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

using TileSurface = std::function<Surface&(Tile&)>;

void addTileSurface(Form& form, Workspace& workspace, ChosenTile tile, const QString& label, const QString& unsetText,
                    SurfaceUse use, const TileSurface& surfaceIn, const Form::Get<bool>& applies)
{
    const auto get = [=] {
        Tile copy = *tile;
        return surfaceIn(copy);
    };
    QWidget* field = form.addSurface(label, unsetText, use, get, [=, &workspace](const Surface& surface) {
        tile.change(label, [&](Tile& changed, const Level&) {
            const std::string before = changed.texture.path;
            surfaceIn(changed) = surface;
            changed.isGuessed = false;
            if (changed.texture.path != before)
                suitToTexture(changed, workspace.current().layers().offers);
        });
    });
    // A symbol has one picture, but `1` has four and `0` has the level's.
    const auto isHeld = [=] {
        Tile copy = *tile;
        const Surface* own = &surfaceIn(copy);
        return copy.symbol == '1' ? own != &copy.texture
                                  : copy.symbol != '0' && own == (copy.isWallOrDoor() ? &copy.texture : &copy.floor);
    };
    form.showOnlyIf(field,
                    [=, hasDetails = holdsDetails(workspace)] { return applies() && (hasDetails() || isHeld()); });
}

void addHeightField(Form& form, ChosenTile tile, const Form::Get<Features>& draws)
{
    const auto set = [tile](const QString& field, std::optional<double> height) {
        tile.change(field, [&](Tile& changed, const Level&) { setWallHeight(changed, height); });
    };
    const auto hasOwn = [tile] { return tile->height.has_value(); };
    QWidget* field = form.addSlider(
        Form::tr("Height"), {-kMaxHeight, kMaxHeight, 0.25, 3}, {0.25, 8}, [tile] { return tile->height.value_or(1); },
        [set](double height) { set("height", height); });
    field->setToolTip(
        Form::tr("Of its top, in cells. Until you set it, the wall is 1 high, or reaches the ceiling beside it."));
    form.showOnlyIf(field, [=] { return hasOwn() || (tile->isWallOrDoor() && draws().heights); });
    form.markIf(field, hasOwn);
    form.showOnlyIf(form.addButton(Form::tr("Use the Usual Height"), [set] { set("usual height", std::nullopt); }),
                    hasOwn);
}

void addShapeFields(Form& form, ChosenTile tile, const Form::Get<Features>& draws)
{
    const auto shapes = [] {
        return std::vector<Form::Choice>{{QString::number(int(WallShape::Block)), Form::tr("Block")},
                                         {QString::number(int(WallShape::Thin)), Form::tr("Thin")},
                                         {QString::number(int(WallShape::Diagonal)), Form::tr("Diagonal")}};
    };
    QWidget* shape = form.addChoice(
        Form::tr("Shape"), shapes, [tile] { return QString::number(int(tile->shape)); },
        [tile](const QString& chosen) {
            tile.change("shape", [&](Tile& changed, const Level&) { changed.shape = WallShape(chosen.toInt()); });
        });
    shape->setToolTip(
        Form::tr("A block fills its cell. A thin wall stands in the middle, and a diagonal one cuts a corner."));
    form.showOnlyIf(
        shape, [=] { return tile->shape != WallShape::Block || (tile->kind == TileKind::Wall && draws().thinWalls); });

    QWidget* clear = form.addFlag(
        Form::tr("See-through"), [tile] { return tile->isTransparent; },
        [tile](bool isOn) {
            tile.change("transparent", [&](Tile& changed, const Level&) { changed.isTransparent = isOn; });
        });
    clear->setToolTip(Form::tr("The clear pixels of the texture show what is behind it."));
    form.showOnlyIf(clear, [=] { return tile->isTransparent || (tile->isWallOrDoor() && draws().seeThrough); });

    QWidget* solid = form.addFlag(
        Form::tr("Solid"), [tile] { return tile->solid.value_or(!tile->isWalkable()); },
        [tile](bool isOn) {
            tile.change("solid", [&](Tile& changed, const Level&) {
                changed.solid = isOn == changed.isWalkable() ? std::optional(isOn) : std::nullopt;
            });
        });
    solid->setToolTip(Form::tr("Whether it stops the player. Switch it off for a curtain, or on for deep water."));
    form.showOnlyIf(solid, [=] {
        const bool isWallOrFloor = tile->kind == TileKind::Wall || tile->kind == TileKind::Floor;
        return tile->solid || (isWallOrFloor && (draws().thinWalls || draws().seeThrough));
    });
    form.markIf(solid, [tile] { return tile->solid.has_value(); });
}

void addLooks(Form& form, Workspace& workspace, ChosenTile tile)
{
    const auto add = std::bind_front(addTileSurface, std::ref(form), std::ref(workspace), tile);
    const auto draws = [&workspace] { return workspace.current().layers().offers; };
    const auto stands = [tile] { return tile->isWallOrDoor(); };
    const auto isBlock = [tile] { return tile->kind == TileKind::Wall && tile->shape == WallShape::Block; };
    const auto isOpen = [=] { return tile->kind != TileKind::Void && !isBlock(); };

    add(Form::tr("Texture"), Form::tr("None"), SurfaceUse::Wall, &Tile::texture, stands);
    addHeightField(form, tile, draws);
    addShapeFields(form, tile, draws);
    add(Form::tr("Top"), Form::tr("As the texture"), SurfaceUse::Floor, &Tile::floor,
        [=] { return isBlock() && (tile->floor.isSet() || draws().heights || draws().storeys); });
    const std::array faces{Form::tr("North face"), Form::tr("South face"), Form::tr("East face"),
                           Form::tr("West face")};
    for (std::size_t face = 0; face < faces.size(); ++face)
        add(
            faces[face], Form::tr("As the texture"), SurfaceUse::Wall,
            [face](Tile& one) -> Surface& { return one.faces[face]; }, stands);
    add(Form::tr("Floor"), Form::tr("As the level"), SurfaceUse::Floor, &Tile::floor, isOpen);
    add(Form::tr("Ceiling"), Form::tr("As the level"), SurfaceUse::Floor, &Tile::ceiling, isOpen);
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
    addLooks(*form, workspace, tile);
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
