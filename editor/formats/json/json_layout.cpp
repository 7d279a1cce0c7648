#include "editor/formats/json/json_layout.h"

#include "editor/formats/common/fact_places.h"
#include "editor/formats/common/numbered_tiles.h"
#include "editor/formats/json/json_keys.h"
#include "editor/syntax/map_size.h"
#include "editor/syntax/numbers.h"
#include "engine/level/limits.h"

#include <QObject>
#include <QRegularExpression>

#include <cmath>
#include <set>

namespace raywright {
namespace {

using Measure = KeptNumber::Measure;

bool isAnyOf(const QString& word, std::initializer_list<const char*> words)
{
    return std::ranges::find(words, word) != words.end();
}

/// The numbers in an object that, by their keys, may measure the level.
void addNamedNumbers(const Node& object, std::vector<KeptNumber>& numbers)
{
    for (const Node& member : object.children) {
        const QString key = stemOfKey(member);
        const bool isSize = isAnyOf(key, {"size", "dimensions", "dims"});
        if (isAnyOf(key,
                    {"w", "width", "cols", "columns", "numcols", "numcolumns", "ncols", "sizex", "xsize", "mapx"})) {
            numbers.push_back({&member, Measure::Width});
        } else if (isAnyOf(key, {"h", "height", "rows", "numrows", "nrows", "sizey", "ysize", "mapy"})) {
            numbers.push_back({&member, Measure::Height});
        } else if (isAnyOf(key, {"numsprites", "nsprites", "nbsprites", "numberofsprites", "spritecount",
                                 "spritescount", "spritenum", "totalsprites"})) {
            numbers.push_back({&member, Measure::Sprites});
        } else if (member.kind == Node::Kind::Object
                   && (isSize || isAnyOf(key, {"meta", "metadata", "info", "header"}))) {
            addNamedNumbers(member, numbers);
        } else if (isSize && member.children.size() == 2) {
            const Node* pair = member.children.data();
            numbers.insert(numbers.end(), {{pair, Measure::Width},
                                           {pair + 1, Measure::Height},
                                           {pair, Measure::Height},
                                           {pair + 1, Measure::Width}});
        } else if (isSize) {
            numbers.insert(numbers.end(), {{&member, Measure::Side}, {&member, Measure::Cells}});
        }
    }
}

bool isFlatList(const Node& node)
{
    return node.kind == Node::Kind::Array && std::ranges::all_of(node.children, &Node::isScalar) && lengthOf(node) > 0;
}

/// A game may have something else under the key that we have for cells' properties.
bool isListOfCells(const Node& list)
{
    const auto isCell = [](const Node& cell) {
        const auto isNumber = [&](const char* key) { return cell.find(key) && parseNumber(cell.at(key).value); };
        const auto isText = [&](const char* key) { return !cell.find(key) || cell.at(key).kind == Node::Kind::String; };
        return isNumber("x") && isNumber("y") && isText("id") && isText("type") && isText("key");
    };
    return list.kind == Node::Kind::Array && lengthOf(list) == list.children.size()
           && std::ranges::all_of(list.children, isCell);
}

/// Whether a game's value under one of our keys is no such thing at all, as `"fog": false` and `"sprites": "a.png"`
/// are.
bool isOfAnotherKind(const Node& node, std::string_view key)
{
    struct Shape {
        std::string_view key;
        Node::Kind kind;
        /// The object, or at least one of the list's, has these.
        std::array<std::string_view, 2> members;
    };
    using enum Node::Kind;
    constexpr std::array<Shape, 12> kShapes{{{"floor", String},
                                             {"ceiling", String},
                                             {"player", Object, {"x", "y"}},
                                             {"fog", Object},
                                             {"properties", Object},
                                             {"game_settings", Object},
                                             {"tiles", Array, {"kind"}},
                                             {"sprite_types", Array, {"name"}},
                                             {"sprites", Array, {"x", "y"}},
                                             {"bookmarks", Array, {"x", "y"}},
                                             {"zone_shapes", Array},
                                             {"cell_layers", Array}}};
    const auto* shape = std::ranges::find(kShapes, key, &Shape::key);
    if (shape == kShapes.end() || node.kind != shape->kind || node.kind == String)
        return shape != kShapes.end() && node.kind != shape->kind;
    const auto fits = [&](const Node& object) {
        const auto has = [&](std::string_view name) {
            return name.empty() || std::ranges::count(object.children, name, &Node::name) > 0;
        };
        const auto isNumber = [&](const char* name) { return object.find(name) && parseNumber(object.at(name).value); };
        if (key == "fog")
            return object.children.empty() || has("colour") || isNumber("start") || isNumber("end");
        // With a w and an h, an x and a y are a place in a sheet.
        return object.kind == Object && std::ranges::all_of(shape->members, has)
               && !(key == "sprites" && has("w") && has("h"));
    };
    return node.kind == Object ? !fits(node) : lengthOf(node) > 0 && std::ranges::none_of(node.children, fits);
}

class LayoutFinder {
public:
    LayoutFinder(std::string_view text, const Node& root, Binding& binding)
        : m_text(text), m_binding(binding), m_layout{root}
    {
    }

    JsonLayout find()
    {
        const Node& root = m_layout.root;
        if (root.kind != Node::Kind::Object) {
            m_layout.walls.node = &root;
            m_binding.map.clear();
            return m_layout;
        }
        m_layout.isOurs = root.find("format") && root.at("format").content == "raywright";
        addNamedNumbers(root, m_candidates);
        findWalls();
        for (const Node& member : root.children) {
            if (&member != m_layout.walls.node && !holdsOurPictures(root, member))
                findLayersIn(root, member, member.key());
        }
        findNumbers();
        if (!m_layout.isOurs) {
            findStart();
            findAngleUnit();
            findPlaceUnit();
        }
        return std::move(m_layout);
    }

private:
    FilePlace placeOf(const Node* node) const
    {
        constexpr std::size_t kMostPlaces = 100;
        return node && m_binding.facts.size() < kMostPlaces ? placeIn(m_text, node->whole) : FilePlace();
    }

    bool holds(const QString& key, const Node& node, Topic topic, const QString& title, const QString& evidence)
    {
        return m_binding.settle(
                   key, {"yes", evidence, Fact::Standing::Found, placeOf(&node), {topic, title, {{"yes"}, {"no"}}}})
               == "yes";
    }

    /// A unit of the player's and the sprites' numbers, which is shown only where there are any.
    QString settleUnit(const QString& key, Fact guess, const QString& title, std::vector<Choice> choices,
                       const QString& typed = {})
    {
        if (const std::set<const Node*> poses = m_layout.poses(); !poses.empty()) {
            const Node* player = m_layout.member(m_layout.playerKey);
            guess.place = placeOf(player ? player : *poses.begin());
            guess.question = {player ? Topic::Start : Topic::Sprites, title, std::move(choices), typed};
        }
        return m_binding.settle(key, guess);
    }

    void findStart()
    {
        static const QRegularExpression names("^(player)?(start|spawn|pos|position)(pos|position|point)?$");
        const auto start = std::ranges::find_if(m_layout.root.children, [](const Node& member) {
            const auto has = [&](std::string_view key) {
                return std::ranges::count(member.children, key, &Node::name) > 0;
            };
            const QString key = stemOfKey(member);
            return key.contains(names) && !key.startsWith("pos") && has("x") && has("y");
        });
        if (m_layout.member("player") || start == m_layout.root.children.end())
            return;
        const QString name = stringOf(start->name);
        if (holds("start", *start, Topic::Start, QObject::tr("\"%1\" is the player").arg(name),
                  QObject::tr("\"%1\" is the player, as it has an x and a y").arg(name)))
            m_layout.playerKey = start->name;
    }

    void findAngleUnit()
    {
        bool hasAngle = false;
        bool hasFraction = false;
        double largest = 0;
        for (const Node* object : m_layout.poses()) {
            const double angle = object->find("angle") ? parseNumber(object->at("angle").content).value_or(0) : 0;
            hasAngle |= object->find("angle") != nullptr;
            hasFraction |= angle != std::trunc(angle);
            largest = std::max(largest, std::abs(angle));
        }
        Fact guess{"degrees", QObject::tr("angles are in degrees")};
        if (hasFraction && largest < 6.3)
            guess = {"radians", QObject::tr("angles are in radians, as they are small and have decimals")};
        else if (hasAngle && largest < 6.3)
            guess = {"degrees", QObject::tr("angles are in degrees, and not in radians"), Fact::Standing::Unsure};
        m_layout.units.isInRadians =
            settleUnit(kJsonAngleFact, guess, QObject::tr("Unit of angles"), {{"degrees"}, {"radians"}}) == "radians";
    }

    void findPlaceUnit()
    {
        for (const Node& member : m_layout.root.children) {
            if (isAnyOf(stemOfKey(member), {"tilesize", "cellsize", "blocksize"}))
                m_layout.statedCellSide = std::max(1.0, parseNumber(member.value).value_or(1));
        }
        std::vector<Vec2> points;
        for (const Node* object : m_layout.poses()) {
            if (object->find("x") && object->find("y"))
                points.push_back({object->numberOf("x"), object->numberOf("y")});
        }
        const Area area = Area::of({}, m_layout.size);
        // A game may park a sprite that is not in use.
        if (const auto isParked = [](Vec2 point) { return std::min(point.x, point.y) < 0; };
            2 * std::ranges::count_if(points, isParked) < std::ssize(points))
            std::erase_if(points, isParked);
        const auto found = unitsOfPoints(points, area, m_layout.statedCellSide);
        const JsonUnits guess = found.value_or(JsonUnits());
        const QString side = stringOf(numberText(guess.cellSide));
        const auto settled = parseNumber(
            settleUnit(kJsonSideFact, {side, QObject::tr("a cell is %1 across, in the units of x and y").arg(side)},
                       QObject::tr("Side of a cell"), {{"1"}, {"16"}, {"32"}, {"64"}},
                       QObject::tr("A cell's side in pixels"))
                .toStdString());
        m_layout.units.cellSide = std::clamp(settled.value_or(guess.cellSide), 1.0, 1e9);
        // In our own layout they are points, as the schema says.
        const Fact whole = guess.namesCells && !m_layout.root.find("grid")
                               ? Fact{"cells", QObject::tr("an x and a y name a cell, as all are whole")}
                               : Fact{"points", QObject::tr("an x and a y are a point")};
        m_layout.units.namesCells =
            settleUnit(kJsonWholeFact, whole, QObject::tr("Whole numbers are"), {{"cells"}, {"points"}}) == "cells";
        m_layout.hasUnknownUnit = !found && !std::ranges::all_of(points, [&](Vec2 point) {
            return area.grown(std::max(area.width(), area.height()))
                .contains(cellAt(m_layout.units.read({point}).position));
        });
    }

    void findWalls()
    {
        const Node& root = m_layout.root;
        const Node* walls = nullptr;
        for (const std::string& key :
             {m_binding.map.toStdString(), std::string("grid"), std::string("map"), std::string("walls")}) {
            if (const Node* list = root.find(key); !walls && list && list->kind == Node::Kind::Array)
                walls = list;
        }
        for (const Node& member : root.children) {
            if (!walls && (isFlatList(member) || sizeOfJsonRows(member))
                && isAnyOf(stemOfKey(member), {"map", "grid", "walls", "tiles", "tilemap", "cells", "data", "layout",
                                               "level", "world", "maze"}))
                walls = &member;
        }
        walls = walls ? walls : &root.at("grid");
        m_layout.walls = {walls->key(), &root, walls};
        m_names.insert(walls->key());
        m_binding.map = stringOf(walls->key());
        settleWalls(*walls);
        m_layout.size = isFlatList(*walls) ? settledSizeOf(*walls) : sizeOfJsonRows(*walls).value_or(Size{});
        if (isFlatList(*walls))
            m_layout.walls.folded = foldedList(*walls, m_layout.size.width);
    }

    void settleWalls(const Node& walls)
    {
        Fact fact{m_binding.map,
                  QObject::tr("the walls are the list \"%1\"").arg(m_binding.map),
                  Fact::Standing::Found,
                  placeOf(&walls),
                  {Topic::Map, QObject::tr("Walls")}};
        for (const Node& member : m_layout.root.children) {
            if (mayBeJsonWalls(member) && fact.question.choices.size() < 32)
                fact.question.choices.push_back({stringOf(member.key()), {}, placeOf(&member)});
        }
        if (!m_layout.isOurs)
            m_binding.settle(kMapFact, fact);
    }

    /// By a number in the file, which then follows a resize. A list without one has the width that the user says.
    Size settledSizeOf(const Node& list)
    {
        if (const auto size = statedSizeOf(list))
            return *size;
        const auto length = std::int64_t(lengthOf(list));
        std::vector<std::int64_t> widths;
        for (std::int64_t width = 3; width <= std::min<std::int64_t>(length / 3, kMaxSide); ++width) {
            if (length % width == 0)
                widths.push_back(width);
        }
        if (widths.empty() || std::ranges::count(m_candidates, Measure::Width, &KeptNumber::measure) > 0)
            throw Fault{list.value,
                        QObject::tr("this list of %1 cells needs a \"width\" that divides it into rows").arg(length)};
        // The squarest, and of two the wider.
        std::ranges::sort(widths, {}, [&](std::int64_t width) { return std::pair(width + length / width, -width); });
        Fact fact{QString::number(widths[0]),
                  QObject::tr("the list of %1 cells has no \"width\", so a row is taken to have %2")
                      .arg(length)
                      .arg(widths[0]),
                  Fact::Standing::Unsure,
                  placeOf(&list),
                  {Topic::Map, QObject::tr("Cells in a row")}};
        for (const std::int64_t width : widths)
            fact.question.choices.push_back({QString::number(width)});
        const std::int64_t told = m_binding.settle(kJsonWidthFact, fact).toLongLong();
        const std::int64_t width = told > 0 && length % told == 0 ? told : widths[0];
        requireSize(width, length / width, list.value);
        return {int(width), int(length / width)};
    }

    std::optional<Size> statedSizeOf(const Node& list) const
    {
        const auto length = std::int64_t(lengthOf(list));
        for (const Measure measure : {Measure::Width, Measure::Side, Measure::Height}) {
            for (const KeptNumber& number : m_candidates) {
                const auto side =
                    std::int64_t(std::clamp<double>(parseNumber(number.node->value).value_or(0), 0, kMaxCells));
                if (number.measure != measure || side <= 0 || length % side != 0
                    || (measure == Measure::Side && side * side != length))
                    continue;
                const std::int64_t width = measure == Measure::Height ? length / side : side;
                requireSize(width, length / width, list.value);
                return Size{int(width), int(length / width)};
            }
        }
        return std::nullopt;
    }

    void findLayersIn(const Node& parent, const Node& node, const std::string& name)
    {
        const QString key = stemOfKey(node);
        const bool isTop = &parent == &m_layout.root;
        if (isAnyOf(key, {"textures", "texels", "pixels", "palette"}) && !sizeOfJsonRows(node))
            return;
        if (isTop && isAnyOf(key, {"celltiles", "celllayers", "zoneshapes", "properties", "gamesettings"}))
            return;
        if (isTop && node.name == kJsonCellsKey && !m_layout.isTaken(kJsonCellsKey))
            return;
        const Size size = m_layout.size;
        const bool isFlat = isFlatList(node) && lengthOf(node) == std::size_t(size.width) * size.height;
        if (isFlat || sizeOfJsonRows(node) == size)
            return addLayer(
                {name, &parent, &node, isFlat ? std::optional(foldedList(node, size.width)) : std::nullopt});
        if (isTop && isAnyOf(key, {"tiles", "spritetypes", "sprites", "bookmarks", "player", "start", "fog"}))
            return;
        const Node* title = node.find("name");
        for (std::size_t i = 0; const Node& child : node.children) {
            if (++i; child.isScalar())
                continue;
            if (node.kind == Node::Kind::Array)
                findLayersIn(node, child, name + ' ' + std::to_string(i));
            else
                findLayersIn(node, child, title && title->kind == Node::Kind::String ? title->content : child.key());
        }
    }

    void addLayer(JsonGrid grid)
    {
        if (grid.name.empty())
            grid.name = "layer";
        const std::string stem = grid.name;
        for (int number = 2; !m_names.insert(grid.name).second; ++number)
            grid.name = stem + ' ' + std::to_string(number);
        const QString name = stringOf(grid.name);
        if (!holds("layer:" + name, *grid.node, Topic::Map, QObject::tr("%1 is a layer").arg(name),
                   QObject::tr("\"%1\" is a layer, as it has the size of the map").arg(name)))
            return;
        if (grid.parent != &m_layout.root && grid.parent->kind == Node::Kind::Object)
            addNamedNumbers(*grid.parent, m_candidates);
        m_layout.layers.push_back(std::move(grid));
        if (const auto refusal = layersError(m_layout.size, m_layout.layers.size()))
            throw Fault{m_layout.root.value, refusal->message};
    }

    void findNumbers()
    {
        const Node* sprites = m_layout.member("sprites");
        const Size size = m_layout.size;
        const auto states = [&](Measure measure, int side) {
            return std::ranges::any_of(m_candidates, [&](const KeptNumber& number) {
                return number.measure == measure && !number.node->name.empty()
                       && parseNumber(number.node->value) == side;
            });
        };
        // A game that reads map[x][y] calls the number of rows its width.
        if (!m_layout.isOurs && !states(Measure::Width, size.width) && states(Measure::Width, size.height)
            && states(Measure::Height, size.width)) {
            m_layout.isTransposed = true;
            for (KeptNumber& number : m_candidates) {
                if (number.measure == Measure::Width || number.measure == Measure::Height)
                    number.measure = number.measure == Measure::Width ? Measure::Height : Measure::Width;
            }
        }
        std::set<const Node*> found;
        for (const KeptNumber& number : m_candidates) {
            const QString key = stringOf(number.node->name);
            const bool isOurs = m_layout.isOurs && (key == "width" || key == "height");
            const bool agrees =
                parseNumber(number.node->value) == number.valueFor(size, sprites ? sprites->children.size() : 0)
                && (number.measure != Measure::Sprites || !m_layout.isTaken("sprites"))
                && (number.measure != Measure::Side || size.width == size.height);
            if ((isOurs || agrees) && found.insert(number.node).second
                && holds("number:" + key, *number.node, Topic::Map,
                         QObject::tr("%1 follows the level").arg(key.isEmpty() ? QObject::tr("The size") : key),
                         QObject::tr("\"%1\" follows the level, as its name and value fit").arg(key)))
                m_layout.numbers.push_back(number);
        }
    }

    std::string_view m_text;
    Binding& m_binding;
    JsonLayout m_layout;
    std::vector<KeptNumber> m_candidates;
    std::set<std::string> m_names;
};

} // namespace

std::int64_t KeptNumber::valueFor(Size size, std::size_t spriteCount) const
{
    if (measure == Measure::Sprites)
        return std::int64_t(spriteCount);
    if (measure == Measure::Cells)
        return std::int64_t{size.width} * size.height;
    return measure == Measure::Height ? size.height : size.width;
}

bool JsonLayout::isTaken(std::string_view key) const
{
    const Node* node = root.find(key);
    if (node && key == kJsonCellsKey && (!isOurs || node->kind != Node::Kind::Array) && !isListOfCells(*node))
        return true;
    return node && (hasOtherUse(key) || isGrid(*node));
}

bool JsonLayout::hasOtherUse(std::string_view key) const
{
    const Node* node = root.find(key);
    return node && !isOurs && isOfAnotherKind(*node, key);
}

bool JsonLayout::isGrid(const Node& node) const
{
    return walls.node == &node || std::ranges::count(layers, &node, &JsonGrid::node) > 0;
}

std::set<const Node*> JsonLayout::poses() const
{
    std::set<const Node*> objects;
    if (const Node* player = member(playerKey))
        objects.insert(player);
    const Node* sprites = member("sprites");
    for (const Node& sprite : sprites ? std::span(sprites->children) : std::span<const Node>())
        objects.insert(&sprite);
    return objects;
}

bool mayBeJsonWalls(const Node& member)
{
    constexpr std::size_t kLeastCells = 9;
    const bool isOfNumbers = member.value.find_first_of("\"{") == std::string_view::npos;
    return isOfNumbers && (sizeOfJsonRows(member) || (isFlatList(member) && lengthOf(member) >= kLeastCells));
}

QString stemOfKey(const Node& member)
{
    static const QRegularExpression noise("^(map|level|grid|world|maze)[-_ ]?(?=..|[wh])|[-_ ]");
    return stringOf(member.name).toLower().remove(noise);
}

JsonLayout layoutOfJson(const Node& root, Binding& binding, std::string_view text)
{
    return LayoutFinder(text, root, binding).find();
}

} // namespace raywright
