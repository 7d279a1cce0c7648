#include "editor/project/losses.h"

#include "editor/formats/common/notes.h"
#include "editor/formats/common/surface_text.h"
#include "editor/project/feature_losses.h"
#include "editor/project/feature_names.h"
#include "editor/project/recognition.h"
#include "editor/project/sameness.h"
#include "editor/syntax/numbers.h"
#include "editor/syntax/text.h"
#include "engine/level/fields.h"
#include "engine/level/layer_pairing.h"
#include "engine/level/new_level.h"
#include "engine/level/palette.h"
#include "engine/world/relief.h"

#include <QCoreApplication>

#include <set>

namespace raywright {
namespace {

QString shortList(const std::set<QString>& names)
{
    constexpr qsizetype kMostNames = 6;
    const QStringList all(names.begin(), names.end());
    return all.mid(0, kMostNames).join(", ") + (all.size() > kMostNames ? ", …" : "");
}

QString roundedText(double number)
{
    return stringOf(numberText(std::round(number * 1000) / 1000));
}

QString titleOf(const Tile& tile)
{
    return tile.name.empty() ? symbolInWords(tile.symbol) : stringOf(tile.name);
}

class LossFinder {
    Q_DECLARE_TR_FUNCTIONS(LossFinder)

public:
    explicit LossFinder(const ReadBack& back)
        : m_back(back), m_level(back.level), m_read(back.read), m_folder(folderOf(back.written.map.path)),
          m_shift(cornerOf(back.written.firstCell)), m_features(back)
    {
    }

    Diagnostics find()
    {
        compareCells();
        compareLayers();
        compareTiles();
        comparePlayer();
        compareSprites();
        compareZones();
        compareSettings();
        compareSkyAndSteps();

        std::ranges::move(m_features.losses(), std::back_inserter(m_losses));
        addNamed("lost-solid", tr("the file does not keep whether the player can pass %1"), m_solids);
        addNamed("lost-textures", tr("the file does not keep the texture of %1"), m_textures, Severity::Warning,
                 Part::Textures);
        addNamed("lost-textures", tr("the file does not keep the built-in texture of %1"), m_builtins, editorSeverity(),
                 Part::Textures);
        addNamed("lost-floors", tr("the file does not keep the floor or ceiling of %1"), m_floors, Severity::Warning,
                 Part::Textures);
        addNamed("lost-properties", tr("these properties are dropped or changed: %1"), m_properties);
        addNamed("lost-labels", tr("the file has no place for %1"), m_labels, Severity::Note);
        return std::move(m_losses);
    }

private:
    /// For what a game does not miss, and the user would.
    Severity editorSeverity() const
    {
        return m_back.purpose == WritePurpose::Save ? Severity::Warning : Severity::Note;
    }

    void add(const QString& code, QString message, std::vector<Cell> cells = {}, std::optional<Part> part = {},
             Severity severity = Severity::Warning)
    {
        if (part && m_back.written.reasons.contains(*part) && m_explained.insert(*part).second)
            message += ": " + m_back.written.reasons.at(*part);
        m_losses.emplace_back(loss(code, message, std::move(cells))).severity = severity;
    }

    void addNamed(const QString& code, const QString& message, const std::set<QString>& names,
                  Severity severity = Severity::Warning, std::optional<Part> part = {})
    {
        if (!names.empty())
            add(code, message.arg(shortList(names)), {}, part, severity);
    }

    void addCells(const QString& code, const QString& message, const std::set<CellPair>& pairs)
    {
        if (pairs.empty())
            return;
        auto [count, cells] = Overlay{m_level.grid, m_read.grid, m_back.written.firstCell}.find(
            [&](CellPair pair) { return pairs.contains(pair); });
        add(code, message.arg(counted(count, tr("cell"), tr("cells"))), std::move(cells), Part::Grid);
    }

    void addSprites(const QString& code, const QString& message, const std::vector<Cell>& cells)
    {
        if (!cells.empty())
            add(code, message.arg(counted(std::ssize(cells), tr("sprite"), tr("sprites"))), cells, Part::Sprites);
    }

    bool keeps(const Surface& meant, const Surface& read) const
    {
        return isSameSurface(meant, read, m_back.written.pictures);
    }

    void compareTexture(const Surface& meant, const Surface& read, const QString& owner)
    {
        m_features.compare(meant, read);
        if (!keeps(meant, read))
            (meant.kind == Surface::Kind::Builtin ? m_builtins : m_textures).insert(owner);
    }

    void compareProperties(const Properties& meant, const Properties& read)
    {
        for (const auto& [key, value] : meant) {
            if (const auto found = read.find(key); found == read.end() || !isSameValue(value, found->second, m_folder))
                m_properties.insert(stringOf(key));
        }
        for (const auto& entry : read) {
            if (m_back.isOwn && !meant.contains(entry.first))
                m_properties.insert(stringOf(entry.first));
        }
    }

    template <typename Thing>
    void noteUnused(const Thing& thing, Shared<std::vector<Thing>> Level::*palette, const QString& label)
    {
        const auto isIn = [&](const Level* level) {
            return level && std::ranges::count(*(level->*palette), thing) > 0;
        };
        if (!m_labels.contains(label) && !isIn(m_back.before) && !isIn(m_back.unedited))
            m_labels.insert(label);
    }

    void compareCells()
    {
        // A writer that had to leave the grid alone has turned nothing into anything.
        const bool isLeft = m_back.written.reasons.contains(Part::Grid);
        std::map<TileIndex, int> readingsOf;
        for (const CellPair pair : m_back.cells)
            ++readingsOf[pair.first];
        std::set<CellPair> wrong;
        std::set<CellPair> filled;
        std::set<CellPair> doors;
        std::set<CellPair> merged;
        for (const CellPair pair : m_back.cells) {
            const Tile& meant = m_level.tile(pair.first);
            const Tile& read = m_read.tile(pair.second);
            const bool isOther = *meant.identity != *read.identity;
            if (meant.kind == TileKind::Void && read.kind != TileKind::Void)
                filled.insert(pair);
            else if (meant.kind == TileKind::Door && read.kind != TileKind::Door && read.kind != TileKind::Void
                     && !isLeft)
                doors.insert(pair);
            else if (meant.kind != read.kind)
                wrong.insert(pair);
            else if (meant.isWallOrDoor() && (isOther || isLeft) && meant.id != read.id)
                (isLeft || readingsOf[pair.first] > 1 ? wrong : merged).insert(pair);
            else
                m_usedTiles.push_back(pair);
        }
        addCells(kLostCells, tr("%1 would not be written as painted"), wrong);
        addCells("lost-void", tr("the file has no void, so %1 will be filled"), filled);
        addCells("lost-doors", tr("the file has no doors, so %1 will be floor or wall"), doors);
        addCells("merged-walls", tr("the file has fewer kinds of wall, so %1 will take another kind"), merged);

        const Area size = Area::of(m_back.written.firstCell, m_read.grid.size());
        if (size.intersected(m_level.grid.area()) == size)
            return;
        const bool isPadded = Overlay{m_read.grid, Grid(m_level.grid.size(), 1), Cell{} - size.corner()}
                                  .find([&](CellPair pair) {
                                      return pair.second == kVoid && m_read.tile(pair.first).kind != TileKind::Void;
                                  })
                                  .count
                              > 0;
        if (isPadded) {
            add(isLeft ? QString(kLostCells) : "padded",
                tr("the map in the file will be %1 × %2").arg(size.width()).arg(size.height()), {}, Part::Grid);
        }
    }

    void compareTile(const Tile& meant, const Tile& read)
    {
        for (const Face face : {Face::North, Face::South, Face::East, Face::West}) {
            if (meant.isWallOrDoor())
                compareTexture(meant.surfaceOf(face), read.surfaceOf(face), titleOf(meant));
        }
        m_features.compare(meant, read);
        // A wall shows its floor on its top, or round it where it is thin.
        const bool showsFloor = meant.isWalkable() || read.height || read.shape != WallShape::Block;
        for (const auto& [own, shown] : {std::pair(&meant.floor, &read.floor.orElse(m_read.floor)),
                                         std::pair(&meant.ceiling, &read.ceiling.orElse(m_read.ceiling))}) {
            if (showsFloor)
                m_features.compare(*own, *shown);
            if (showsFloor && !keeps(*own, *shown))
                m_floors.insert(titleOf(meant));
        }
        if (const bool usual = meant.kind == TileKind::Wall; meant.solid.value_or(usual) != read.solid.value_or(usual))
            m_solids.insert(titleOf(meant));
        compareProperties(meant.properties, read.properties);
        if (!meant.name.empty() && meant.name != read.name)
            m_labels.insert(tr("tile names"));
        if (meant.id != read.id)
            m_labels.insert(tr("tile numbers"));
    }

    void compareTiles()
    {
        for (const auto [first, second] : m_usedTiles)
            compareTile(m_level.tile(first), m_read.tile(second));
        const auto read = byIdentity(*m_read.tiles);
        std::set<TileIndex> used;
        std::ranges::transform(m_back.cells, std::inserter(used, used.end()), &CellPair::first);
        std::ranges::transform(m_usedTiles, std::inserter(used, used.end()), &CellPair::first);
        for (std::size_t i = 1; i < m_level.tiles->size(); ++i) {
            const Tile& meant = m_level.tile(i);
            const auto found = read.find(*meant.identity);
            if (found != read.end() && meant.symbol != found->second->symbol)
                m_labels.insert(tr("tile symbols"));
            if (!used.contains(TileIndex(i))
                && (found == read.end() || !keeps(meant.texture, found->second->texture)
                    || meant.properties.size() != found->second->properties.size()))
                noteUnused(meant, &Level::tiles, tr("tiles that no cell uses"));
        }
    }

    void compareLayers()
    {
        const Partners partners = pairLayers(m_level.layers, m_read.layers);
        for (std::size_t i = 0; i < partners.size(); ++i) {
            const Layer& meant = m_level.layers[i];
            const auto partner = partners[i];
            const auto feature = featureOfLayer(meant);
            const bool isDrawn = feature && m_features.uses(feature);
            if (isDrawn && (!partner || m_read.layers[*partner].role != meant.role))
                m_features.lose(feature);
            if (partner)
                compareLayer(withoutBareSurfaces(meant, m_folder), m_read.layers[*partner]);
            else if (feature && !isDrawn && m_back.purpose != WritePurpose::Save
                     && meant.cells == Grid(meant.cells.size()))
                m_labels.insert(tr("empty layers"));
            else if (!isDrawn)
                add("lost-layers", tr("the layer \"%1\" is dropped").arg(stringOf(meant.name)), {}, Part::Layers);
        }
        for (std::size_t i = 0; i < m_read.layers.size() && m_back.isOwn && m_back.before; ++i) {
            const std::string& name = m_read.layers[i].name;
            if (std::ranges::count(partners, i) == 0 && findLayer(*m_back.before, name))
                add("kept-layers", tr("the layer \"%1\" cannot be removed from the file").arg(stringOf(name)));
        }
    }

    /// Whether a cell holds what it should, apart from its picture. The empty cell is 0 in a grid of numbers.
    bool keepsValue(const Layer& meant, const Layer& read, CellPair pair) const
    {
        const auto valueOf = [](const Layer& layer, TileIndex index) {
            const LayerValue& value = (*layer.values)[index];
            return index == kVoid || value.isSameAs({}) ? std::int64_t{0} : value.value;
        };
        const PropertyValue value = valueOf(meant, pair.first);
        // Another game has numbers of its own for the same pictures.
        if (const Surface& surface = (*meant.values)[pair.first].surface; !std::holds_alternative<NullValue>(value)) {
            return isSameValue(value, valueOf(read, pair.second), m_folder)
                   || (!m_back.isOwn && surface.isSet() && keeps(surface, (*read.values)[pair.second].surface));
        }
        // It is only a surface, for which a file may choose any number.
        return keeps((*meant.values)[pair.first].surface, (*read.values)[pair.second].surface)
               || (pair.second != kVoid && !m_back.written.reasons.contains(Part::Layers));
    }

    /// Whether a cell of heights, light or a storey is drawn the same. Nothing where only its value can tell.
    std::optional<bool> keepsShape(const Layer& meant, const Layer& read, CellPair pair)
    {
        if (meant.role != read.role || !featureOfLayer(meant))
            return std::nullopt;
        const LayerValue& value = (*meant.values)[pair.first];
        const LayerValue& found = (*read.values)[pair.second];
        if (const auto usual = usualNumberOf(meant, m_level)) {
            const auto a = pair.first == kVoid ? usual : value.number();
            const auto b = pair.second == kVoid ? usual : found.number();
            return a && b ? std::optional(std::abs(*a - *b) < 1e-6) : std::nullopt;
        }
        const CellPair tiles{tileOfStoreyValue(m_level, value.value), tileOfStoreyValue(m_read, found.value)};
        if (tiles.first == kVoid)
            return std::nullopt;
        const Tile& wall = m_level.tile(tiles.first);
        const Tile& readWall = m_read.tile(tiles.second);
        if (tiles.second == kVoid || (*wall.identity != *readWall.identity && wall.id != readWall.id))
            return false;
        m_usedTiles.push_back(tiles);
        return true;
    }

    void compareSurfaces(const Layer& meant, const Layer& read, CellPair pair)
    {
        const LayerValue& value = (*meant.values)[pair.first];
        const Surface shown = read.plane() == meant.plane() ? (*read.values)[pair.second].surface : Surface();
        if (std::holds_alternative<NullValue>(value.value) || !isStandIn(value.surface))
            compareTexture(value.surface, shown, tr("the layer \"%1\"").arg(stringOf(meant.name)));
        else if (!keeps(value.surface, shown))
            m_labels.insert(tr("the built-in textures of a layer's numbers"));
    }

    void compareLayer(const Layer& meant, const Layer& read)
    {
        auto [count, cells] = Overlay{meant.cells, read.cells, m_back.written.firstCell}.find([&](CellPair pair) {
            const auto isDrawnSame = keepsShape(meant, read, pair);
            const bool isKept = isDrawnSame ? *isDrawnSame : keepsValue(meant, read, pair);
            if (isKept && meant.plane() && pair.first != kVoid)
                compareSurfaces(meant, read, pair);
            return !isKept;
        });
        if (count > 0) {
            add("lost-layers",
                tr("%1 of the layer \"%2\" would not be written")
                    .arg(counted(count, tr("cell"), tr("cells")), stringOf(meant.name)),
                std::move(cells), Part::Layers);
        }
        compareProperties(meant.properties, read.properties);
        if (meant.name != read.name) {
            add("lost-layer-name",
                tr("the layer \"%1\" keeps the name \"%2\" in the file").arg(stringOf(meant.name), stringOf(read.name)),
                {}, {}, editorSeverity());
        }
        if (meant.role != read.role)
            m_labels.insert(tr("the roles of layers"));
    }

    void comparePlayer()
    {
        if (!m_level.player) {
            if (m_read.player && m_back.isOwn)
                add("kept-player", tr("the file keeps its player"), {cellAt(m_read.player->position + m_shift)},
                    Part::Player);
            return;
        }
        const Pose meant = *m_level.player;
        const std::vector cells{cellAt(meant.position)};
        if (!m_read.player)
            return add("lost-player", tr("the player is dropped"), cells, Part::Player);
        if (const Vec2 place = m_read.player->position + m_shift; !isSamePlace(meant.position, place)) {
            add("moved-player", tr("the player will start at %1, %2").arg(roundedText(place.x), roundedText(place.y)),
                cells, Part::Player);
        }
        if (const double angle = m_read.player->angle; !isSameAngle(meant.angle, angle)) {
            // Where a file has no angle, the player was never aimed, but only turned with the level.
            const bool isUnaimed = m_back.isOwn && !m_back.written.reasons.contains(Part::Player)
                                   && isSameAngle(meant.angle, m_level.frame->turned(angle));
            add("turned-player", tr("facing %1° becomes %2°").arg(roundedText(meant.angle), roundedText(angle)), cells,
                Part::Player, isUnaimed ? Severity::Note : Severity::Warning);
        }
    }

    /// Adds the keys of those that differ, and says whether any does.
    bool compareBodies(const Sprite& meant, const SpriteType* meantType, const Sprite& read, const SpriteType* readType,
                       std::set<QString>& keys)
    {
        bool differs = false;
        const auto note = [&](std::string_view key, bool isLost) {
            if (isLost)
                keys.insert(stringOf(key));
            differs |= isLost;
        };
        // A built-in type's own shape only stands in for the game's, as its picture does.
        const auto shapeOf = [](const SpriteType& type) {
            return std::tuple(type.width, type.height, type.lift, type.solid);
        };
        const bool isStandInShape = meantType && meantType->texture.kind == Surface::Kind::Builtin
                                    && shapeOf(*meantType) == shapeOf(builtinSpriteType(meantType->texture.path));
        const SpriteBody a = bodyOf(meant, isStandInShape ? readType : meantType);
        SpriteBody b = bodyOf(read, readType);
        // It is named with the rest of the level's light.
        if (const auto light = bodyOf(meant, meantType).light; light && light != b.light)
            m_features.lose(&Features::light);
        if (a.light)
            b.light = a.light;
        forEachBodyField(
            [&](std::string_view key, const auto& one, const auto& other) {
                if constexpr (requires { one - other; })
                    note(key, std::abs(one - other) > 1e-3);
                else
                    note(key, one != other);
            },
            a, b);
        note("angle", !isSameAngle(meant.angle, read.angle)
                          && (read.angle != 0 || !isSameAngle(meant.angle, *meant.unaimedAngle)));
        return differs;
    }

    void compareSprites()
    {
        const auto typesOf = [](const Level& level) {
            std::map<std::string_view, const SpriteType*> types;
            for (const SpriteType& type : *level.spriteTypes)
                types.emplace(type.name, &type);
            return types;
        };
        auto meantTypes = typesOf(m_level);
        auto readTypes = typesOf(m_read);
        auto unclaimed = byIdentity(*m_read.sprites);
        std::map<QString, std::vector<Cell>> cells;
        std::set<QString> fields;
        std::set<std::pair<const SpriteType*, const SpriteType*>> usedTypes;
        for (const Sprite& meant : *m_level.sprites) {
            const auto note = [&](const char* what, bool isLost) {
                if (isLost)
                    cells[what].push_back(cellAt(meant.position));
            };
            const auto claimed = unclaimed.extract(*meant.identity);
            note("lost", !claimed);
            if (!claimed)
                continue;
            const Sprite& read = *claimed.mapped();
            const SpriteType* meantType = meantTypes[meant.type];
            const SpriteType* readType = readTypes[read.type];
            const bool hasTypes = meantType && readType;
            const bool isSameType =
                hasTypes ? *meantType->identity == *readType->identity : !meantType || meant.type == read.type;
            note("moved", !isSamePlace(meant.position, read.position + m_shift));
            note("retyped", !isSameType);
            note("reshaped", compareBodies(meant, meantType, read, readType, fields));
            note("unnamed", meant.name != read.name && (m_back.isOwn || !meant.name.empty()));
            compareProperties(meant.properties, read.properties);
            if (hasTypes && isSameType)
                usedTypes.emplace(meantType, readType);
        }
        for (const Sprite& read : *m_read.sprites) {
            if (unclaimed.contains(*read.identity))
                cells["kept"].push_back(cellAt(read.position + m_shift));
        }
        addSprites("lost-sprites", tr("%1 dropped"), cells["lost"]);
        addSprites("kept-sprites", tr("the file keeps %1 that the level does not have"), cells["kept"]);
        addSprites("moved-sprites", tr("%1 will be in another place"), cells["moved"]);
        addSprites("merged-sprites", tr("%1 will be of another type"), cells["retyped"]);
        addSprites("lost-sprite-shapes", tr("the file has no place for these values of %2: %1").arg(shortList(fields)),
                   cells["reshaped"]);
        addSprites("lost-names", tr("the name is dropped from %1"), cells["unnamed"]);
        compareTypes(usedTypes);
    }

    void compareTypes(const std::set<std::pair<const SpriteType*, const SpriteType*>>& used)
    {
        for (const auto& [meant, read] : used) {
            compareTexture(meant->texture, read->texture, stringOf(meant->name));
            compareProperties(meant->properties, read->properties);
            if (meant->name != read->name)
                m_labels.insert(tr("the names of sprite types"));
        }
        const auto read = byIdentity(*m_read.spriteTypes);
        std::set<std::string_view> placed;
        for (const Sprite& sprite : *m_level.sprites)
            placed.insert(sprite.type);
        for (const SpriteType& meant : *m_level.spriteTypes) {
            const auto found = read.find(*meant.identity);
            if (!placed.contains(meant.name) && (found == read.end() || !keeps(meant.texture, found->second->texture)))
                noteUnused(meant, &Level::spriteTypes, tr("sprite types that no sprite uses"));
        }
    }

    void compareZones()
    {
        auto unclaimed = byIdentity(*m_read.zones);
        std::int64_t lost = 0;
        std::vector<Cell> cells;
        for (const Zone& meant : *m_level.zones) {
            const auto claimed = unclaimed.extract(*meant.identity);
            const Zone* read = claimed ? claimed.mapped() : nullptr;
            if (read)
                compareProperties(meant.properties, read->properties);
            if (read && meant.name == read->name && meant.type == read->type && meant.key == read->key
                && isSameOutline(meant, *read, m_shift))
                continue;
            if (const auto cell = meant.cell())
                cells.push_back(*cell);
            else
                ++lost;
        }
        lost = std::max<std::int64_t>(lost, std::ssize(unclaimed) - std::ssize(cells));
        if (lost > 0)
            add("lost-zones", tr("%1 dropped or changed").arg(counted(lost, tr("zone"), tr("zones"))));
        if (!cells.empty()) {
            add("lost-cell-properties",
                tr("the properties of %1 are dropped").arg(counted(std::ssize(cells), tr("cell"), tr("cells"))), cells);
        }
    }

    void compareSettings()
    {
        compareTexture(m_level.floor, m_read.floor, tr("the floor"));
        compareTexture(m_level.ceiling, m_read.ceiling, tr("the ceiling"));
        compareProperties(m_level.properties, m_read.properties);
        if (m_level.fog != m_read.fog && (m_level.fog || m_back.isOwn))
            add("lost-fog", tr("the fog is dropped"));
        if (m_level.name != m_read.name && !m_level.name.empty())
            add("lost-name", tr("the level's name is dropped"), {}, {}, editorSeverity());
        if (!m_level.bookmarks.empty()
            && !std::ranges::equal(m_level.bookmarks, m_read.bookmarks, {}, &Bookmark::name, &Bookmark::name))
            add("lost-bookmarks", tr("the bookmarks are dropped"), {}, {}, editorSeverity());
        std::set<QString> settings;
        for (const auto& [key, value] : m_level.gameOverrides) {
            if (const auto found = m_read.gameOverrides.find(key);
                found == m_read.gameOverrides.end() || !isSameValue(value, found->second, {}))
                settings.insert(stringOf(key));
        }
        addNamed(kLostSettings, tr("game settings are dropped: %1"), settings, Severity::Note);
    }

    void compareSkyAndSteps()
    {
        if (m_features.uses(&Features::sky)) {
            m_features.compare(m_level.sky, m_read.sky);
            if (!keeps(m_level.sky, m_read.sky))
                m_features.lose(&Features::sky);
        } else if (!keeps(m_level.sky, m_read.sky)) {
            add("lost-sky", tr("the sky, which ceilings hide, is dropped"), {}, {}, editorSeverity());
        }
        if (m_features.uses(&Features::heights))
            compareTexture(m_level.step, m_read.step, tr("the sides of steps"));
        else if (!keeps(m_level.step, m_read.step))
            add("lost-step", tr("the texture for steps is dropped"), {}, {}, editorSeverity());
    }

    const ReadBack& m_back;
    const Level& m_level;
    const Level& m_read;
    QString m_folder;
    Vec2 m_shift;
    FeatureLosses m_features;
    /// Those whose cells are right, so that only their details can differ.
    std::vector<CellPair> m_usedTiles;
    std::set<QString> m_textures;
    std::set<QString> m_builtins;
    std::set<QString> m_floors;
    std::set<QString> m_solids;
    std::set<QString> m_properties;
    std::set<QString> m_labels;
    std::set<Part> m_explained;
    Diagnostics m_losses;
};

} // namespace

Diagnostics lossesOf(const ReadBack& back)
{
    return LossFinder(back).find();
}

} // namespace raywright
