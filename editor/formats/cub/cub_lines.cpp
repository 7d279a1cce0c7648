#include "editor/formats/cub/cub_lines.h"

#include "editor/formats/cub/cub_game.h"
#include "editor/formats/cub/cub_keys.h"
#include "editor/syntax/text_patch.h"
#include "engine/games/game.h"

#include <QObject>

#include <set>

namespace raywright {
namespace {

using LinePatches = std::vector<TextPatch>;

TextChange patching(std::function<LinePatches(const CubDocument&)> patchesOf)
{
    return [patchesOf = std::move(patchesOf)](const QByteArray& bytes) {
        const auto document = readCubDocument(bytes, CubFamily::Cub);
        return document
                   ? encodeText(withPatches(viewOf(document->text.utf8), patchesOf(*document)), document->text.marked)
                   : bytes;
    };
}

std::string_view wholeLine(const CubDocument& document, int line)
{
    const TextLine& own = document.lines.at(line);
    return {own.text.data(), own.text.size() + own.ending.size()};
}

std::string_view endOfKey(const CubElement& element)
{
    return element.key.substr(element.key.size());
}

HeaderLine lineOfText(const CubElement& element, int repeat)
{
    const auto change = [key = std::string(element.key), repeat](const QString& value) {
        return patching([=](const CubDocument& document) {
            int seen = 0;
            for (const CubElement& one : document.elements) {
                if (one.key == key && seen++ == repeat)
                    return LinePatches{one.value.empty() ? TextPatch{endOfKey(one), ' ' + value.toStdString()}
                                                         : TextPatch{one.value, value.toStdString()}};
            }
            return LinePatches();
        });
    };
    return {.key = stringOf(element.key), .value = stringOf(element.value), .change = change};
}

bool isPlainWall(const Tile& tile)
{
    return tile.kind == TileKind::Wall && tile.symbol == '1';
}

HeaderLine lineOfFace(Face face, const char* words)
{
    return {.key = stringOf(faceKeysOf(CubFamily::Cub)[std::size_t(face)]),
            .wallWords = words,
            .surface =
                [face](const Level& level) {
                    const auto wall = std::ranges::find_if(*level.tiles, isPlainWall);
                    return wall == level.tiles->end() ? Surface() : wall->surfaceOf(face);
                },
            .setSurface =
                [face](Level& level, const Surface& surface) {
                    for (Tile& tile : level.tiles.edit()) {
                        if (isPlainWall(tile))
                            tile.faces[std::size_t(face)] = surface;
                    }
                }};
}

/// `text` is the line that the file has for it, if any.
HeaderLine lineOfLevels(const char* usualKey, Surface Level::*plane, const CubElement* text)
{
    const std::string value(text ? firstPathOf(*text) : "");
    const std::function<QString(Colour)> spell = [value](Colour colour) {
        return stringOf(cubColourText(colour, value));
    };
    return {.key = text ? stringOf(text->key) : QString(usualKey),
            .spellColour = looksLikePath(value) ? nullptr : spell,
            .surface =
                [plane](const Level& level) {
                    if (plane == &Level::sky)
                        return level.sky;
                    return (level.*plane).orElse(plane == &Level::floor ? gameOf(level).floor : gameOf(level).ceiling);
                },
            .setSurface = [plane](Level& level, const Surface& surface) { level.*plane = surface; }};
}

/// All the symbols that show the line's image.
HeaderLine lineOfSymbols(const QString& key, const std::u32string& symbols)
{
    const auto visit = [symbols](Level& level, const auto& use) {
        for (Tile& tile : level.tiles.edit()) {
            if (symbols.find(tile.symbol) != std::u32string::npos)
                use(tile.kind == TileKind::Floor ? tile.floor : tile.texture);
        }
        for (SpriteType& type : level.spriteTypes.edit()) {
            if (symbols.find(type.symbol) != std::u32string::npos)
                use(type.texture);
        }
    };
    return {.key = key,
            .surface =
                [visit](Level level) {
                    Surface first;
                    visit(level, [&](const Surface& own) { first = first.orElse(own); });
                    return first;
                },
            .setSurface = [visit](Level& level,
                                  const Surface& surface) { visit(level, [&](Surface& own) { own = surface; }); }};
}

LinePatches withoutBlankRows(const CubDocument& document)
{
    LinePatches patches;
    for (const int line : document.rowLines) {
        if (trimmed(document.lines[line].text).empty())
            patches.push_back({wholeLine(document, line), ""});
    }
    return patches;
}

LinePatches withPlainRows(const CubDocument& document)
{
    LinePatches patches;
    for (int y = 0; y < document.grid.height(); ++y) {
        if (document.spacing.pitch > 1 || document.row(y).find('\t') != std::string_view::npos)
            patches.push_back({document.row(y), cellsOfRow(document.row(y), document.spacing)});
    }
    return patches;
}

LinePatches withLateLinesAbove(const CubDocument& document)
{
    LinePatches patches;
    const char* top = document.text.utf8.data();
    std::string moved;
    for (const CubElement& element : document.elements) {
        const std::string_view line = wholeLine(document, element.line);
        if (document.rowLines.empty() || element.line < document.rowLines[0]) {
            top = line.data() + line.size();
            continue;
        }
        patches.push_back({line, ""});
        moved.append(document.lines[element.line].text).append(lineEndingOf(viewOf(document.text.utf8)));
    }
    patches.push_back({{top, top}, moved});
    return patches;
}

LinePatches withLineFeeds(const CubDocument& document)
{
    LinePatches patches;
    for (const TextLine& line : document.lines) {
        if (line.ending.starts_with('\r'))
            patches.push_back({line.ending, "\n"});
    }
    return patches;
}

/// For a line that the user will then change. An image is that of another wall, so that the game starts.
std::string firstValueOf(std::string_view key, const CubDocument& document)
{
    const Game game = gameOf({.game = "cub3d"});
    if (key == "F" || key == "C")
        return cubColourText((key == "F" ? game.floor : game.ceiling).colour);
    if (key == "R")
        return std::to_string(game.size.width) + ' ' + std::to_string(game.size.height);
    for (const std::string_view wall : faceKeysOf(CubFamily::Cub)) {
        if (const CubElement* line = document.find(wall); line && !line->value.empty())
            return std::string(firstPathOf(*line));
    }
    return "./textures/wall.xpm";
}

/// The line goes after those that the subject lists before it.
LinePatches withValueFor(std::string_view key, const CubDocument& document)
{
    const std::string value = ' ' + firstValueOf(key, document);
    if (const CubElement* own = document.find(key))
        return own->value.empty() ? LinePatches{{endOfKey(*own), value}} : LinePatches();
    const char* place = document.text.utf8.data();
    for (const std::string_view earlier : {"R", "NO", "SO", "WE", "EA", "S", "F", "C"}) {
        if (earlier == key)
            break;
        if (const CubElement* line = document.find(earlier);
            line && !document.rowLines.empty() && line->line < document.rowLines[0])
            place = document.lines[line->line + 1].text.data();
    }
    return {{{place, place}, std::string(key).append(value).append(lineEndingOf(viewOf(document.text.utf8)))}};
}

} // namespace

std::vector<HeaderLine> cubHeaderLines(const QByteArray& bytes, const Binding& binding)
{
    constexpr std::size_t kMostLines = 60;
    std::vector<HeaderLine> lines{lineOfFace(Face::South, "no north n"), lineOfFace(Face::North, "so south s"),
                                  lineOfFace(Face::East, "we west w"), lineOfFace(Face::West, "ea east e")};
    const auto document = readCubDocument(bytes, CubFamily::Cub);
    if (!document)
        return lines;
    std::set<const CubElement*> taken;
    for (const HeaderLine& line : lines)
        taken.insert(document->find(line.key.toStdString()));
    const auto addLevels = [&](const char* key, Surface Level::*part, const CubElement* line) {
        lines.push_back(lineOfLevels(key, part, line));
        taken.insert(line);
    };
    addLevels("F", &Level::floor, lineOfPlane(*document, Plane::Floor, binding));
    if (!showsSky(*document, binding))
        addLevels("C", &Level::ceiling, lineOfPlane(*document, Plane::Ceiling, binding));
    if (const CubElement* sky = lineOfSky(*document, binding))
        addLevels("SKY", &Level::sky, sky);
    std::map<const CubElement*, std::u32string> symbols;
    for (const char32_t symbol : symbolsOfGame(binding))
        symbols[lineOfSymbol(*document, symbol, binding)] += symbol;
    std::map<std::string_view, int> repeats;
    for (const CubElement& element : document->elements) {
        const int repeat = repeats[element.key]++;
        if (taken.contains(&element) || lines.size() >= kMostLines)
            continue;
        const bool isPicture = symbols.contains(&element);
        lines.push_back(isPicture ? lineOfSymbols(stringOf(element.key), symbols[&element])
                                  : lineOfText(element, repeat));
    }
    return lines;
}

std::optional<TextFix> cubTextFix(const Diagnostic& problem)
{
    const auto ofElement = [line = problem.line - 1](TextPatch (*patch)(const CubDocument&, const CubElement&)) {
        return patching([=](const CubDocument& document) {
            const auto element = std::ranges::find(document.elements, line, &CubElement::line);
            return element == document.elements.end() ? LinePatches() : LinePatches{patch(document, *element)};
        });
    };
    const QString& code = problem.code;
    if (code == "unknown-element" || code == "duplicate-element") {
        return TextFix{QObject::tr("Remove the line"),
                       ofElement([](const CubDocument& document, const CubElement& element) {
                           return TextPatch{wholeLine(document, element.line), ""};
                       })};
    }
    if (code == "no-space-after-key") {
        return TextFix{QObject::tr("Put a space there"), ofElement([](const CubDocument&, const CubElement& element) {
                           return TextPatch{{endOfKey(element).data(), element.value.data()}, " "};
                       })};
    }
    if (code == "missing-element") {
        return TextFix{QObject::tr("Add %1").arg(problem.subject),
                       patching([key = problem.subject.toStdString()](const CubDocument& document) {
                           return withValueFor(key, document);
                       })};
    }
    if (code == "map-not-last")
        return TextFix{QObject::tr("Move it above the map"), patching(withLateLinesAbove)};
    if (code == "blank-line-in-map")
        return TextFix{QObject::tr("Remove the empty lines"), patching(withoutBlankRows)};
    if (code == "tab-in-map" || code == "spaced-map")
        return TextFix{QObject::tr("Write the rows plainly"), patching(withPlainRows)};
    if (code == "carriage-return")
        return TextFix{QObject::tr("Use LF line ends"), patching(withLineFeeds)};
    if (code == "byte-order-mark") {
        return TextFix{QObject::tr("Remove the mark"), [](const QByteArray& bytes) {
                           const auto text = decodeText(bytes);
                           return text ? text->utf8 : bytes;
                       }};
    }
    return std::nullopt;
}

} // namespace raywright
