#include "editor/formats/c_header/c_structs.h"

#include "editor/syntax/text.h"

#include <QRegularExpression>

#include <algorithm>

namespace raywright {
namespace {

constexpr std::string_view kCTypes = R"(#include <stdint.h>

#ifndef RAYWRIGHT_LEVEL_TYPES
#define RAYWRIGHT_LEVEL_TYPES 1

#if defined(__GNUC__)
#define RW_DATA __attribute__((unused)) static const
#define RW_FUNCTION __attribute__((unused)) static
#else
#define RW_DATA static const
#define RW_FUNCTION static inline
#endif

typedef enum { RW_VOID, RW_FLOOR, RW_WALL, RW_DOOR } rw_kind;
typedef enum { RW_BOOL, RW_INTEGER, RW_NUMBER, RW_TEXT, RW_JSON } rw_type;

/* Text is UTF-8. A texture or sprite type is a place in its table, or -1 for none. */
typedef struct { const char *key; rw_type type; int64_t integer; double number; const char *text; } rw_property;
typedef struct { int first, count; } rw_properties; /* a run of the table of properties */

typedef struct {
    const char *source;     /* #rrggbb, builtin:NAME, a path from this file's folder, or path#N for square N */
    uint32_t colour;        /* the average, as 0xRRGGBB */
    int32_t square_size;    /* or 0 for the image's shorter side */
    int32_t see_through;    /* a colour that is clear, or -1 */
    int32_t region[4];      /* x, y, width and height of the square, where the sheet is uneven */
    int width, height;      /* these three are 0 unless the texels were exported */
    const uint32_t *texels; /* 0xAARRGGBB, row by row */
} rw_texture;

typedef struct {
    int32_t id; /* its number in the grid */
    rw_kind kind;
    const char *symbol, *name;
    int texture, north, south, east, west; /* a side that is -1 shows the texture */
    int floor, ceiling;                    /* where these are -1, the level's show */
    rw_properties properties;
} rw_tile;

typedef struct { double width, height, lift; int solid; } rw_body;
typedef struct { double x, y, angle; } rw_pose;
typedef struct { const char *name; int texture; rw_body body; const char *symbol; int32_t id; rw_properties properties; } rw_sprite_type;
typedef struct { int type; rw_pose pose; rw_body body; rw_properties properties; } rw_sprite;
typedef struct { uint32_t colour; double start, end; } rw_fog;

typedef struct {
    const char *name, *game;
    int floor, ceiling;
    int has_player;
    rw_pose player;
    int has_fog;
    rw_fog fog;
    rw_properties properties;
} rw_level;

#endif
)";

using CMemberList = std::vector<CStructs::Member>;

/// The first, and the place after it.
std::pair<std::string_view, std::size_t> cWordAt(std::string_view code, std::size_t at)
{
    const auto isLetter = [](char c) { return c == '_' || QChar::isLetterOrNumber(uchar(c)); };
    const auto* begin = std::find_if_not(code.begin() + at, code.end(), isWhiteSpace);
    const auto* end = std::find_if_not(begin, code.end(), isLetter);
    return {{begin, end}, std::size_t(std::find_if_not(end, code.end(), isWhiteSpace) - code.begin())};
}

std::string_view cStructName(std::string_view type)
{
    const auto [word, next] = cWordAt(type, 0);
    return word == "struct" ? cWordAt(type, next).first : word;
}

std::string neutralOf(const QString& declarator, const QString& type)
{
    static const QRegularExpression number(R"(int|char|short|long|signed|float|double|[bB]ool|_t$)");
    if (declarator.contains('='))
        return declarator.section('=', 1).trimmed().toStdString();
    if (declarator.contains('[') && !declarator.contains('('))
        return "{0}";
    if (declarator.contains('*'))
        return type == "char" && declarator.count('*') == 1 ? "\"\"" : "0";
    return type.contains(number) ? "0" : "{0}";
}

/// Of a struct's body that has no braces in it.
CMemberList membersIn(QString body)
{
    static const QRegularExpression noName(R"(\b(const|volatile|struct)\b|(?<=\))\s*\([^()]*\))");
    static const QRegularExpression declarator(R"(^(?:.*?(\w+)[\s*(]+)??[\s*(]*(\w+)[\s)]*(?:[\[:=].*)?$)",
                                               QRegularExpression::DotMatchesEverythingOption);
    CMemberList members;
    for (const QString& declaration : body.remove(noName).split(';')) {
        QString type;
        for (const QString& one : declaration.split(',')) {
            const QRegularExpressionMatch match = declarator.match(one);
            type = match.hasCaptured(1) ? match.captured(1) : type;
            if (match.hasMatch())
                members.push_back({match.captured(2).toStdString(), type.toStdString(), neutralOf(one, type)});
        }
    }
    return members;
}

/// By tag and by the name that a typedef gives.
std::map<std::string_view, QString> structBodiesIn(std::string_view code, std::span<const source::Span> inactive)
{
    const auto isActive = [&](std::size_t at) {
        return std::ranges::none_of(inactive, [&](source::Span span) { return span.contains(at); });
    };
    constexpr std::string_view kKeyword = "struct";
    constexpr qsizetype kLongestBody = 10'000;
    std::map<std::string_view, QString> bodies;
    for (std::size_t at = code.find(kKeyword); at != std::string_view::npos; at = code.find(kKeyword, at)) {
        const auto [tag, open] = cWordAt(code, at + kKeyword.size());
        at = open;
        if (!code.substr(open).starts_with('{'))
            continue;
        QString body;
        for (int depth = 1; depth > 0 && ++at < code.size();) {
            depth += int(code[at] == '{') - int(code[at] == '}');
            if (depth == 1 && body.size() < kLongestBody && isActive(at))
                body += QLatin1Char(code[at] == '}' ? ' ' : code[at]);
        }
        if (at < code.size() && isActive(at)) {
            bodies.emplace(tag, body);
            bodies.emplace(cWordAt(code, at + 1).first, body);
        }
    }
    bodies.erase("");
    return bodies;
}

/// By name. One that is missing has been renamed, if a member of the user's stands in its place.
void pairMembers(CMemberList& members, const CMemberList& ours)
{
    const auto find = [](auto& list, const std::string& name) {
        return std::ranges::find(list, name, &CStructs::Member::name);
    };
    auto next = members.begin();
    for (std::size_t i = 0; i < ours.size(); ++i) {
        auto found = find(members, ours[i].name);
        if (found == members.end() && next != members.end() && find(ours, next->name) == ours.end())
            found = next;
        if (found != members.end()) {
            found->ours = i;
            found->type = ours[i].type;
            next = found + 1;
        }
    }
}

} // namespace

std::string_view cSharedTypes()
{
    return kCTypes;
}

std::string cTableType(const std::string& prefix, std::string_view word)
{
    const std::map<std::string_view, std::string> members{
        {"layer", "const char *name, *role; rw_properties values, properties; const int32_t (*cells)["
                      + upperCaseOf(prefix) + "_WIDTH]; const int32_t *textures;"},
        {"zone", "const char *name, *type, *shape; int first_point, point_count; rw_properties properties;"},
        {"cell_property", "int x, y; const char *id, *type, *key; rw_properties properties;"},
        {"tile_shape", "int has_height; double height; rw_shape shape; int transparent, solid;"},
        {"light", "int has_light; uint32_t colour; double radius;"},
        {"animation", "int first_frame, frame_count; double fps; int views[8];"}};
    return "struct " + prefix + '_' + std::string(word) + " { " + members.at(word) + " }";
}

CStructs::CStructs(const COutline& header)
{
    std::string code = source::masked(kCTypes, source::Language::C).code;
    for (const char* word : {"layer", "zone", "cell_property", "tile_shape", "light", "animation"})
        code += cTableType(header.prefix, word) + ';';
    const auto theirs = structBodiesIn(header.code, header.inactive);
    for (const auto& [name, body] : structBodiesIn(code, {})) {
        CMemberList& members = m_structs[std::string(name)];
        members = membersIn(theirs.contains(name) ? theirs.at(name) : body);
        pairMembers(members, membersIn(body));
    }
}

std::span<const CStructs::Member> CStructs::membersOf(std::string_view type) const
{
    const auto found = m_structs.find(cStructName(type));
    return found == m_structs.end() ? std::span<const Member>() : found->second;
}

bool CStructs::isChanged(std::string_view type) const
{
    std::size_t place = 0;
    return std::ranges::any_of(membersOf(type), [&](const Member& member) { return member.ours != place++; });
}

Node CStructs::asOurs(Node row, std::string_view type) const
{
    const auto members = membersOf(type);
    if (members.empty())
        return row;
    row = withWholeMembers(std::move(row));
    std::vector<Node> theirs = std::exchange(row.children, {});
    const auto present = members.first(std::min(members.size(), theirs.size()));
    while (true) {
        const auto next = std::ranges::find(present, std::optional(row.children.size()), &Member::ours);
        if (next == present.end())
            return row;
        row.children.push_back(asOurs(std::move(theirs[next - present.begin()]), next->type));
    }
}

std::string CStructs::asTheirs(const Node& row, std::string_view type, const Node* former) const
{
    const auto members = membersOf(type);
    if (members.empty())
        return std::string(row.value);
    const std::vector<Node> old = former ? withWholeMembers(*former).children : std::vector<Node>();
    std::string text;
    for (std::size_t i = 0; i < std::max(members.size(), old.size()); ++i) {
        const Node* own = i < old.size() ? &old[i] : nullptr;
        const auto ours = i < members.size() ? members[i].ours : std::nullopt;
        text += i == 0 ? "" : ", ";
        text += ours  ? asTheirs(row.children[*ours], members[i].type, own)
                : own ? std::string(own->value)
                      : members[i].neutral;
    }
    return '{' + text + '}';
}

Node withWholeMembers(Node row)
{
    int depth = 0;
    for (Node& part : std::exchange(row.children, {})) {
        Node* last = row.children.empty() ? nullptr : &row.children.back();
        const bool goesOn = last && (depth > 0 || std::count(last->value.end(), part.value.begin(), ',') == 0);
        if (part.kind == Node::Kind::Word)
            depth += int(std::ranges::count(part.value, '(') - std::ranges::count(part.value, ')'));
        if (goesOn)
            *last = {.value = {last->value.begin(), part.value.end()}};
        else
            row.children.push_back(std::move(part));
    }
    return row;
}

} // namespace raywright
