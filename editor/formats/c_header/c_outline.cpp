#include "editor/formats/c_header/c_outline.h"

#include "editor/syntax/text.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace raywright {
namespace {

constexpr auto kTableNames =
    R"(grid|cell_tiles|level|tiles|sprite_types|sprites|sprite_names|layers|layer_\d+|zones|)"
    R"(points|properties|textures|texels_\d+|layer_\d+_textures|floor_textures|ceiling_textures|)"
    R"(cell_properties|texture_flips)";
constexpr auto kConstantNames =
    "WIDTH|HEIGHT|(?:TILE|SPRITE_TYPE|SPRITE|LAYER|ZONE|CELL_PROPERTY|POINT|PROPERTY|TEXTURE)_COUNT";
constexpr auto kDerivedNames = "floor_heights|ceiling_heights|wall_heights|open_sky|storeys|baked_light";
constexpr auto kSceneryTables = "tile_shapes|sprite_type_lights|sprite_lights|animations|frames";
constexpr auto kSceneryStructs = "tile_shape|light|animation";
constexpr auto kSceneryConstants = "RAYWRIGHT_FORMAT|AMBIENT|SKY|STEP|STOREY_COUNT|LIGHT_STEPS";
constexpr std::string_view kCSpace = " \t\r\n";

QString tableNames(bool hasScenery)
{
    return hasScenery ? QStringList{kTableNames, kSceneryTables, kDerivedNames}.join('|') : QString(kTableNames);
}

QString constantNames(bool hasScenery)
{
    return hasScenery ? QStringList{kConstantNames, kSceneryConstants}.join('|') : QString(kConstantNames);
}

std::string_view withoutSpace(std::string_view text)
{
    text.remove_prefix(std::min(text.find_first_not_of(kCSpace), text.size()));
    return text.substr(0, text.find_last_not_of(kCSpace) + 1);
}

/// Just past the semicolon that ends an initialiser.
std::size_t endOfStatement(std::string_view code, std::size_t at)
{
    for (; at < code.size() && code[at] != ';'; ++at) {
        if (code[at] == '"')
            at = source::endOfQuoted(code, at).value_or(at + 1) - 1;
    }
    return std::min(at + 1, code.size());
}

/// Every declaration that could be ours, under its whole name.
std::vector<CDeclaration> declarationsIn(std::string_view text, const source::MaskedText& masked)
{
    constexpr std::size_t kLongestHead = 1000;
    const std::string_view code = masked.code;
    const auto inText = [&](std::string_view part) { return text.substr(part.data() - code.data(), part.size()); };
    const auto whole = [&](std::size_t begin, std::size_t end) {
        std::string_view rest = text.substr(end);
        return text.substr(begin, (trimmed(takeLine(rest).text).empty() ? text.size() - rest.size() : end) - begin);
    };
    std::vector<CDeclaration> found;
    for (const source::Span define : masked.defines) {
        const std::string_view body = withoutSpace(define.of(code));
        const std::string_view name = body.substr(0, body.find_first_of(" \t"));
        const std::string_view value = withoutSpace(body.substr(name.size()));
        found.push_back(
            {std::string(name), whole(text.rfind('#', define.begin), body.end() - code.begin()), {}, inText(value)});
    }
    constexpr std::string_view kMark = "RW_DATA";
    for (std::size_t at = code.find(kMark); at != std::string_view::npos; at = code.find(kMark, at + 1)) {
        std::string_view head = code.substr(at + kMark.size(), kLongestHead);
        const std::size_t equals = head.find('=');
        if (equals == std::string_view::npos || head.find(kMark) < equals)
            continue;
        head = withoutSpace(head.substr(0, std::min(equals, head.find('[', head.rfind('}', equals) + 1))));
        const std::string_view name = head.substr(head.find_last_of(" \t\r\n*") + 1);
        const std::size_t begin = at + kMark.size() + equals + 1;
        const std::size_t end = endOfStatement(code, begin);
        const std::string_view value = code.substr(begin, end - begin - int(code[end - 1] == ';'));
        found.push_back({std::string(name), whole(at, end),
                         inText(withoutSpace(head.substr(0, head.size() - name.size()))), inText(withoutSpace(value))});
        at = end - 1;
    }
    return found;
}

} // namespace

const CDeclaration* COutline::find(std::string_view name) const
{
    const auto found = std::ranges::find(declarations, name, &CDeclaration::name);
    return found == declarations.end() ? nullptr : &*found;
}

std::string_view COutline::codeOf(std::string_view part) const
{
    return std::string_view(code).substr(part.data() - text.data(), part.size());
}

bool isSceneryName(const std::string& name)
{
    static const QRegularExpression names(QRegularExpression::anchoredPattern(
        QStringList{kSceneryTables, kDerivedNames, kSceneryStructs, kSceneryConstants}.join('|')));
    return stringOf(name).contains(names);
}

bool isWrittenWhole(const std::string& name)
{
    static const QRegularExpression names(QRegularExpression::anchoredPattern(kDerivedNames));
    return name.starts_with("texels") || stringOf(name).contains(names);
}

COutline outlineOfHeader(std::string_view text)
{
    source::MaskedText masked = source::masked(text, source::Language::C);
    std::vector<CDeclaration> found = declarationsIn(text, masked);
    // An old copy that is kept under #if 0 yields to the one in use.
    std::ranges::stable_partition(found, [&](const CDeclaration& declaration) {
        const std::size_t at = declaration.whole.data() - text.data();
        return std::ranges::none_of(masked.inactive, [&](source::Span span) { return span.contains(at); });
    });
    COutline outline{.text = text, .code = std::move(masked.code), .inactive = std::move(masked.inactive)};
    std::set<std::string> names;
    for (const CDeclaration& declaration : found)
        names.insert(declaration.name);
    const auto level = std::ranges::find_if(found, [&](const CDeclaration& declaration) {
        const std::string& name = declaration.name;
        return declaration.type == "rw_level" && name.ends_with("_level")
               && names.contains(name.substr(0, name.rfind('_')) + "_grid");
    });
    if (level == found.end())
        return outline;
    outline.prefix = level->name.substr(0, level->name.rfind('_'));
    const QString prefix = QRegularExpression::escape(stringOf(outline.prefix));
    const bool hasScenery = names.contains(upperCaseOf(outline.prefix) + '_' + kCSceneryMark);
    const QRegularExpression ours(
        QString("^(%1_(%2)|%3_(%4))$")
            .arg(prefix, tableNames(hasScenery), prefix.toUpper(), constantNames(hasScenery)));
    for (CDeclaration& declaration : found) {
        if (names.erase(declaration.name) > 0 && ours.match(stringOf(declaration.name)).hasMatch()) {
            declaration.name.erase(0, outline.prefix.size() + 1);
            outline.declarations.push_back(std::move(declaration));
        }
    }
    std::ranges::sort(outline.declarations, {},
                      [](const CDeclaration& declaration) { return declaration.whole.data(); });
    return outline;
}

std::string withPrefix(std::string_view text, const std::string& from, const std::string& to)
{
    const QString old = QRegularExpression::escape(stringOf(from));
    const QString capitals = stringOf(upperCaseOf(to));
    const bool hasScenery = text.find(upperCaseOf(from) + '_' + kCSceneryMark) != std::string_view::npos;
    const QString tables = tableNames(hasScenery) + (hasScenery ? QString("|") + kSceneryStructs : QString());
    return stringOf(text)
        .replace(QRegularExpression(QString(R"(\b%1(?=_(%2|tile_at|layer|zone|cell_property)\b))").arg(old, tables)),
                 stringOf(to))
        .replace(QRegularExpression(QString(R"(\b%1(?=_(%2)\b))").arg(old.toUpper(), constantNames(hasScenery))),
                 capitals)
        .replace(QRegularExpression(QString(R"((?<=\bRAYWRIGHT_)%1(?=_H\b))").arg(old.toUpper())), capitals)
        .toStdString();
}

std::string upperCaseOf(const std::string& prefix)
{
    return QByteArray::fromStdString(prefix).toUpper().toStdString();
}

} // namespace raywright
