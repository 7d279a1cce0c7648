#include "editor/formats/json/json_places.h"

#include "editor/formats/common/notes.h"
#include "editor/syntax/numbers.h"

#include <QObject>
#include <QRegularExpression>

#include <set>

namespace raywright {
namespace {

bool namesNoPlace(const QString& key)
{
    static const QRegularExpression words(
        "size|scale|offset|screen|resolution|window$|texture|atlas|frames|^(uvs?|hud|g?ui|menus?|buttons|minimap|"
        "tiles|spritetypes|bookmarks|zoneshapes|celltiles|celllayers|properties)$");
    return key.contains(words);
}

bool namesDirection(const QString& key)
{
    static const QRegularExpression words("^(player|start|spawn)?((dir|direction|plane|vel|velocity)s?[xy]?|d[xy]|"
                                          "facing|heading|orientation|rot|rotation|yaw|angle)$");
    return key.contains(words);
}

bool namesPlace(const QString& key)
{
    static const QRegularExpression words("^(player)?(start|spawn|exit|goal|tile|cell|grid|location|coords?)?"
                                          "(pos|position|point)?$");
    return !key.isEmpty() && key.contains(words);
}

bool isNumber(const Node& node)
{
    return node.kind == Node::Kind::Word && parseNumber(node.value);
}

/// Such as [3, 4] under "exit", a list of such pairs, or the key "3,4". Nothing says which number is x.
bool holdsBarePlaces(const Node& node, const QString& key, Size size)
{
    static const QRegularExpression words(
        "(player|pos|position|start|spawn|exit|goal|target|coord|location|point|cell)s?$");
    static const QRegularExpression pair(R"(^\d+[,_:;x ] ?\d+$)");
    const auto isPlace = [&](const Node& list) {
        const auto isInMap = [&](const Node& number) {
            return isNumber(number) && number.number() <= std::max(size.width, size.height);
        };
        const std::span parts(list.children);
        return list.kind == Node::Kind::Array && parts.size() >= 2 && parts.size() <= 4
               && std::ranges::all_of(parts.first(2), [&](const Node& part) {
                      return parts.size() == 2 || &list == &node ? isNumber(part) : isInMap(part);
                  });
    };
    return stringOf(node.name).contains(pair) || (isPlace(node) && key.contains(words))
           || (!node.children.empty() && std::ranges::all_of(node.children, isPlace));
}

/// Such as rows of text, or cells that are lists.
bool looksLikeGrid(const Node& node, Size size)
{
    const auto isRow = [&](const Node& row) {
        return size.width
               == int(row.kind == Node::Kind::Array    ? lengthOf(row)
                      : row.kind == Node::Kind::String ? symbolCount(row.content)
                                                       : 0);
    };
    return node.kind == Node::Kind::Array && std::ssize(node.children) == size.height && size.height > 1
           && std::ranges::all_of(node.children, isRow);
}

/// The places under one path of keys, such as "enemies.path". All of them move, or none.
struct PlaceGroup {
    std::vector<std::pair<const Node*, const Node*>> numbers;
    bool isPlain = true;
};

class PlaceFinder {
public:
    PlaceFinder(const JsonLayout& layout, const Reshaping& reshaping)
        : m_layout(layout), m_reshaping(reshaping),
          m_poses(layout.poses()), m_known{layout.walls.node, layout.member(kJsonCellsKey)}
    {
        for (const JsonGrid& layer : layout.layers) {
            m_known.insert(layer.node);
            m_layerOwners.insert(layer.parent);
        }
        m_known.insert(reshaping.ofStart.begin(), reshaping.ofStart.end());
        for (const KeptNumber& number : layout.numbers)
            m_known.insert(number.node);
    }

    std::map<QString, PlaceGroup> find()
    {
        visit(m_layout.root, {}, false);
        return std::move(m_groups);
    }

private:
    static QString joined(const QString& path, const Node& member)
    {
        // A key that is a number is no more than a place in a list.
        if (member.name.empty() || (isDecimalDigit(member.name[0]) && !path.isEmpty()))
            return path;
        return (path.isEmpty() ? path : path + '.') + stringOf(member.key());
    }

    /// A single place within another, such as where a door leads, may be in another map.
    void visit(const Node& owner, const QString& path, bool isWithinPlace)
    {
        const Isometry& move = m_reshaping.move;
        const bool hasPlace = owner.kind == Node::Kind::Object && addPlacesOf(owner, path, isWithinPlace);
        for (const Node& node : owner.children) {
            const QString key = stemOfKey(node);
            const bool isGames = &owner == &m_layout.root && key == "bookmarks" && m_layout.isTaken(node.name);
            if (m_known.contains(&node) || (namesNoPlace(key) && !isGames)
                || (key == "angle" && m_poses.contains(&owner)) || isAnotherMap(node))
                continue;
            const bool isLeft = namesDirection(key)
                                    ? move != Isometry{.shift = move.shift} && node.value != "null"
                                    : looksLikeGrid(node, m_layout.size)
                                          || (move != Isometry() && holdsBarePlaces(node, key, m_layout.size));
            if (isLeft)
                m_groups[joined(path, node)].isPlain = false;
            else if (!namesDirection(key) && !node.isScalar())
                visit(node, joined(path, node), hasPlace);
        }
    }

    bool isAnotherMap(const Node& node) const
    {
        const Node* walls = node.find(m_layout.walls.node->name);
        return walls && walls->kind == Node::Kind::Array && !m_known.contains(walls) && sizeOfJsonRows(*walls);
    }

    /// The whole numbers of an outline are corners and not cells, and those of a step are no place.
    bool canMoveUnder(const QString& path) const
    {
        static const QRegularExpression others("vert|poly|corner|outline|shape|line|wall|step|move",
                                               QRegularExpression::CaseInsensitiveOption);
        // Any other list with an x and a y may be about a sheet, the screen or another map.
        static const QRegularExpression placed("^((level|map|world|data)\\.)?(enem(y|ie)|foe|monster|npc|guard|actor|"
                                               "item|pickup|gem|coin|treasure|key|door|"
                                               "light|lamp|entit(y|ie)|object|thing|prop|decoration|trigger|sprite|"
                                               "player|start|spawn|exit|goal|(way|check|spawn)_?point)s?"
                                               "($|\\.)|^$",
                                               QRegularExpression::CaseInsensitiveOption);
        return path.contains(placed) && !m_layout.isTransposed && !path.section('.', -1).contains(others)
               && (m_reshaping.keepsSpritesInPlace || path.section('.', 0, 0) != "sprites");
    }

    /// Pairs such as x and y, spawnX and spawnY, or col and row. Says whether the object has a place of its own.
    bool addPlacesOf(const Node& object, const QString& path, bool isWithinPlace)
    {
        static const QRegularExpression first(R"(^(.*)(x|col|column)(\d?)$)");
        std::map<QString, const Node*> numbers;
        for (const Node& member : object.children) {
            if (isNumber(member) && !m_known.contains(&member))
                numbers[stemOfKey(member)] = &member;
        }
        const auto has = [&](const QString& key) { return numbers.contains(key); };
        const bool isInLevel = m_poses.contains(&object) || (!path.isEmpty() && m_layerOwners.contains(&object));
        const bool isOnePlace = !has("w") && !has("width") && !has("h") && !has("height")
                                && (object.name.empty() ? !path.isEmpty() : namesPlace(stemOfKey(object)));
        const bool canMove = !isWithinPlace && canMoveUnder(path);
        for (const auto& [key, x] : numbers) {
            const auto parts = first.match(key);
            const QString prefix = parts.captured(1);
            const QString y = prefix + (parts.captured(2) == "x" ? "y" : "row") + parts.captured(3);
            const bool hasZ = has(prefix + 'z');
            if (!parts.hasMatch() || !(has(y) || hasZ) || namesNoPlace(key) || namesDirection(key)
                || (key == "x" && isInLevel))
                continue;
            const bool isInMap = prefix.isEmpty() ? isOnePlace : namesPlace(prefix) && !has("x");
            const QString name = prefix.isEmpty() && !path.isEmpty() ? path : joined(path, *x);
            if (canMove && isInMap && !hasZ && parts.captured(3).isEmpty())
                m_groups[name].numbers.emplace_back(x, numbers.at(y));
            else if (m_reshaping.move != Isometry())
                m_groups[name].isPlain = false;
        }
        return has("x") && !path.isEmpty();
    }

    const JsonLayout& m_layout;
    const Reshaping& m_reshaping;
    std::set<const Node*> m_poses;
    /// What the level holds.
    std::set<const Node*> m_known;
    std::set<const Node*> m_layerOwners;
    std::map<QString, PlaceGroup> m_groups;
};

void putPoint(TreeEditor& editor, const Node& x, const Node& y, Vec2 point)
{
    if (point.x != x.number())
        editor.replace(x.value, numberText(point.x));
    if (point.y != y.number())
        editor.replace(y.value, numberText(point.y));
}

} // namespace

Diagnostics moveJsonPlaces(TreeEditor& editor, const JsonLayout& layout, const Reshaping& reshaping)
{
    const Area area = Area::of({}, reshaping.size);
    // An undo brings back the places that an earlier save has put outside.
    const Area either = Area::of({}, layout.size).united(reshaping.move.inverse()(area));
    QStringList unmoved;
    QStringList outside;
    QStringList buried;
    std::vector<Cell> buriedCells;
    QStringList moved;
    const bool isReshaped = reshaping.move != Isometry() || reshaping.size != layout.size;
    for (const auto& [path, group] : PlaceFinder(layout, reshaping).find()) {
        std::vector<Vec2> points;
        points.reserve(group.numbers.size());
        for (const auto& [x, y] : group.numbers)
            points.push_back({x->number(), y->number()});
        const auto units = group.isPlain ? unitsOfPoints(points, either, layout.statedCellSide) : std::nullopt;
        if (!units && ((!group.isPlain && isReshaped) || reshaping.move != Isometry()))
            unmoved << path;
        else if (reshaping.move != Isometry())
            moved << path;
        for (std::size_t i = 0; units && i < points.size(); ++i) {
            const Pose pose = reshaping.move(units->read({points[i]}));
            const Vec2 point = units->written(pose).position;
            if (isReshaped)
                putPoint(editor, *group.numbers[i].first, *group.numbers[i].second, point);
            const bool isInside = area.contains(cellAt(pose.position));
            if (!isInside && isReshaped && !outside.endsWith(path))
                outside << path;
            if (isInside && reshaping.isWalledUp(cellAt(units->read({points[i]}).position))) {
                const Cell cell = buriedCells.emplace_back(cellAt(pose.position));
                buried << QObject::tr("%1 at %2, %3").arg(path, QString::number(cell.x), QString::number(cell.y));
            }
        }
    }
    Diagnostics notes;
    const auto say = [&](Severity severity, const char* code, const QString& message, const QStringList& paths) {
        if (!paths.isEmpty())
            notes.push_back({.severity = severity, .message = message.arg(paths.mid(0, 20).join(", ")), .code = code});
    };
    say(Severity::Note, "moved-keys", QObject::tr("the places under these keys move with the map: %1"), moved);
    say(Severity::Warning, "outside-keys", QObject::tr("these keys have places that will be outside the map: %1"),
        outside);
    if (!buried.isEmpty()) {
        notes.push_back(loss("buried-keys",
                             QObject::tr("these places, which the map does not show, will no longer be on floor: %1")
                                 .arg(buried.mid(0, 20).join("; ")),
                             std::move(buriedCells)));
    }
    say(Severity::Warning, "unmoved-keys",
        QObject::tr("these keys do not move with the map; check whether they should: %1"), unmoved);
    return notes;
}

} // namespace raywright
