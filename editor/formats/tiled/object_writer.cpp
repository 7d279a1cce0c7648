#include "editor/formats/tiled/object_writer.h"

#include "editor/formats/tiled/conversion.h"
#include "editor/formats/tiled/object_markup.h"
#include "editor/formats/tiled/object_placing.h"
#include "editor/formats/tiled/object_reader.h"
#include "editor/syntax/numbers.h"
#include "engine/level/stopping.h"

namespace raywright {
namespace {

/// 0 where it has none.
std::int64_t idOfObject(const Node& object)
{
    return std::clamp<std::int64_t>(parseInteger(object.textOf("id")).value_or(0), 0, std::numeric_limits<int>::max());
}

std::set<std::int64_t> objectIdsOf(const TiledMap& map)
{
    std::set<std::int64_t> ids{0};
    for (const TiledLayer& layer : map.objectLayers) {
        for (const Node* object : itemsOf(*layer.node, kObjectList))
            ids.insert(idOfObject(*object));
    }
    return ids;
}

class ObjectWriter {
public:
    ObjectWriter(MarkupEditor& editor, TiledMap& map, const WriteRequest& request, const TiledPalette& palette)
        : m_editor(editor), m_map(map), m_request(request), m_placer(map, request, palette),
          m_takenIds(objectIdsOf(map)), m_ids(map, "nextobjectid", *m_takenIds.rbegin())
    {
        for (const TiledLayer& layer : map.objectLayers)
            m_layers.emplace(layer.key, &layer);
    }

    void write(IdCounter& layerIds)
    {
        const Level& level = m_request.level;
        const Basis* basis = m_request.basis;
        writePlayer();
        writeThings(*level.sprites, basis ? basis->sprites : std::vector<Tie>(), m_map.sprites);
        writeThings(*level.zones, basis ? basis->zones : std::vector<Tie>(), m_map.zones);
        addObjects(layerIds);
        m_ids.write(m_editor);
    }

private:
    using Placing = std::function<TiledObject(const TiledObject&)>;

    struct NewObject {
        Placing place;
        std::optional<FormerObject> former;
        const TiledLayer* layer = nullptr;
        /// What it starts as, where it has no former entry.
        TiledObject::Shape shape = TiledObject::Shape::Point;
        bool isCopy = false;
        std::string markup;
        std::int64_t id = 0;
    };

    /// With the others of its kind, or else in a layer of ours.
    const TiledLayer* layerFor(const std::vector<TiledObject>& others) const
    {
        const auto ours = std::ranges::find(m_map.objectLayers, QString(kOurObjectLayer), &TiledLayer::name);
        if (m_map.loaded.isHandMade && (!others.empty() || m_map.player))
            return others.empty() ? m_map.player->layer : others.back().layer;
        return ours != m_map.objectLayers.end() ? &*ours : &m_newLayer;
    }

    const TiledLayer* homeOf(const std::optional<FormerObject>& former, const TiledLayer* usual) const
    {
        const auto home = former ? m_layers.find(former->layer) : m_layers.end();
        return home != m_layers.end() ? home->second : usual;
    }

    void change(MarkupEditor& editor, TiledObject was, const Placing& place) const
    {
        throwIfStopped();
        TiledObject now = place(was);
        // An object cannot take away its template's tile, so it has to leave the template.
        if (was.pattern && was.pattern->find("gid") && was.gid != 0 && now.gid == 0) {
            editor.remove(*was.node, "template");
            was = objectOf(m_map, *was.node, m_map.base, {});
            now.pattern = nullptr;
        }
        changeObject(editor, was, now, m_map.typeKey);
    }

    void writePlayer()
    {
        const Placing place = [this](const TiledObject& object) { return m_placer.asPlayer(object); };
        if (m_request.level.player && m_map.player) {
            change(m_editor, *m_map.player, place);
        } else if (m_map.player) {
            m_editor.remove(*m_map.player->layer->node, kObjectList, *m_map.player->node);
        } else if (m_request.level.player) {
            const auto named = [place](TiledObject object) {
                object.type = "player";
                return place(object);
            };
            const auto former =
                formerObjectOf(m_request.basis ? m_request.basis->reading.formerEntryOf(kThePlayer) : "");
            m_new.push_back({former ? place : named, former, homeOf(former, layerFor(m_map.sprites))});
        }
    }

    template <typename Thing>
    void writeThings(const std::vector<Thing>& things, std::vector<Tie> ties, const std::vector<TiledObject>& objects)
    {
        ties.resize(things.size());
        std::vector<bool> isKept(objects.size());
        const TiledLayer* usualLayer = layerFor(objects);
        for (std::size_t i = 0; i < things.size(); ++i) {
            const Placing place = [this, &thing = things[i]](const TiledObject& was) {
                return m_placer.placed(was, thing);
            };
            if (const auto index = std::size_t(ties[i].place.value_or(-1)); index < objects.size()) {
                isKept[index] = true;
                change(m_editor, objects[index], place);
                m_kept[objects[index].layer].emplace(idOfObject(*objects[index].node), objects[index].node);
                continue;
            }
            const auto former = formerObjectOf(ties[i].formerText);
            m_new.push_back({place, former, homeOf(former, usualLayer),
                             std::same_as<Thing, Zone> ? TiledObject::Shape::Box : TiledObject::Shape::Point,
                             *things[i].original != 0});
        }
        for (std::size_t i = 0; i < objects.size(); ++i) {
            if (!isKept[i])
                m_editor.remove(*objects[i].layer->node, kObjectList, *objects[i].node);
        }
    }

    /// Gives it its former id where that is free, so that links to it hold.
    void startFromFormer(NewObject& object)
    {
        object.markup = object.former->markup;
        const Node node = parseMarkup(object.markup);
        if (m_takenIds.insert(idOfObject(node)).second)
            m_ids.reserve(object.id = idOfObject(node));
        if (node.isXml() != m_editor.isXml())
            object.markup = convertedMarkup(node, kObjectList.tag, baseOf(object));
    }

    LinkBase baseOf(const NewObject& object) const { return {stringOf(object.former->path), m_request.files}; }

    std::string markupOfFormer(const NewObject& object)
    {
        const Node node = parseMarkup(object.markup);
        const LinkBase base = baseOf(object);
        MarkupEditor editor(object.markup, m_editor.syntax(), m_editor.folder());
        editor.tree().set(node, "id", object.id);
        TiledObject was = objectOf(m_map, node, base, templateOf(m_map, node, base));
        was.layer = object.layer;
        change(editor, std::move(was), object.place);
        moveLinks(editor.tree(), node, base, editor.folder());
        return editor.finish();
    }

    std::string markupOfNew(const NewObject& object) const
    {
        static const Node kNothing;
        throwIfStopped();
        const TiledObject blank{.layer = object.layer, .node = &kNothing, .shape = object.shape};
        return objectMarkup(m_editor, object.id, object.place(blank), m_map.typeKey);
    }

    void addObjects(IdCounter& layerIds)
    {
        for (const bool isCopy : {false, true}) {
            for (NewObject& object : m_new) {
                if (object.former && object.isCopy == isCopy)
                    startFromFormer(object);
            }
        }
        Pieces homeless;
        for (NewObject& object : m_new) {
            object.id = object.id != 0 ? object.id : m_ids.next();
            std::string markup = object.former ? markupOfFormer(object) : markupOfNew(object);
            // One that returns goes back to its place in the order.
            const auto& kept = m_kept[object.layer];
            if (const auto next = kept.upper_bound(object.id); next != kept.end())
                m_editor.tree().addBefore(*holderOf(*object.layer->node, kObjectList), *next->second, markup);
            else if (object.layer->node)
                m_editor.add(*object.layer->node, kObjectList, std::move(markup));
            else
                homeless.push_back(std::move(markup));
        }
        if (homeless.empty())
            return;
        const Fields fields = layerFields(m_editor, layerIds, kOurObjectLayer.data(), "objectgroup");
        m_editor.add(m_map.root, kObjectLayerList,
                     m_editor.item(kObjectLayerList, fields, {}, m_editor.listed(kObjectList, homeless)));
    }

    MarkupEditor& m_editor;
    TiledMap& m_map;
    const WriteRequest& m_request;
    ObjectPlacer m_placer;
    std::set<std::int64_t> m_takenIds;
    IdCounter m_ids;
    std::map<std::string, const TiledLayer*, std::less<>> m_layers;
    TiledLayer m_newLayer;
    /// Each layer's objects that stay, by id.
    std::map<const TiledLayer*, std::map<std::int64_t, const Node*>> m_kept;
    std::vector<NewObject> m_new;
};

} // namespace

void writeTiledObjects(MarkupEditor& editor, TiledMap& map, const WriteRequest& request, const TiledPalette& palette,
                       IdCounter& layerIds)
{
    ObjectWriter(editor, map, request, palette).write(layerIds);
}

} // namespace raywright
