#include "editor/formats/cub/cub_problems.h"

#include "editor/formats/common/notes.h"
#include "editor/formats/cub/cub_game.h"
#include "editor/formats/cub/cub_images.h"
#include "editor/formats/cub/cub_keys.h"
#include "editor/formats/cub/cub_reader.h"
#include "editor/formats/cub/parser_rules.h"
#include "editor/formats/cub/symbol_census.h"
#include "editor/images/texture_library.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <set>

namespace raywright {
namespace {

/// More different causes than this are noise, from a file that is no map.
constexpr std::size_t kMaxCauses = 100;

class CubJudge {
    Q_DECLARE_TR_FUNCTIONS(CubJudge)

public:
    CubJudge(const CubDocument& document, const Binding& options, const std::string& game)
        : m_document(document), m_options(options), m_isRay(document.family == CubFamily::Ray),
          m_game(!m_isRay && game.starts_with("cub3d") ? game : document.game()), m_isBonus(m_game == "cub3d-bonus"),
          m_is2020(m_game == "cub3d-2020")
    {
        const auto faces = faceKeysOf(document.family);
        m_keys = {faces[1], faces[0], faces[2], faces[3], "F", "C"};
        if (m_is2020)
            m_keys.insert(m_keys.end(), {"R", "S"});
    }

    Diagnostics problems()
    {
        checkEncoding();
        checkElements();
        if (m_document.rowLines.empty()) {
            m_found.push_back(noMapError(m_document));
        } else {
            checkLayout();
            checkSymbols();
        }
        if (m_isRay)
            checkRayLimits();
        followRules(m_found, m_options);
        std::ranges::stable_sort(m_found, {}, &Diagnostic::line);
        return std::move(m_found);
    }

private:
    void add(const char* code, TextPlace place, const QString& message, Severity severity = Severity::Error)
    {
        m_found.push_back({severity, place.line, place.column, message, code});
    }

    void addMissing(std::string_view key, TextPlace place, const QString& message)
    {
        add("missing-element", place, message.arg(stringOf(key)));
        m_found.back().subject = stringOf(key);
    }

    void addAtCells(const char* code, std::vector<Cell> cells, const QString& message)
    {
        std::ranges::sort(cells, {}, [](Cell cell) { return std::pair(cell.y, cell.x); });
        cells.resize(std::min(cells.size(), kMaxNotedCells));
        add(code, m_document.placeOf(cells[0]), message);
        m_found.back().cells = std::move(cells);
    }

    QString bonusHint() const
    {
        return m_isRay ? QString() : tr("; if it is your game's own, choose the game cub3d-bonus");
    }

    void checkEncoding()
    {
        const Severity severity = m_isRay ? Severity::Error : Severity::Warning;
        if (m_document.text.marked) {
            add("byte-order-mark", {1, 1},
                tr("the file begins with a byte order mark, which a strict parser takes for part of the first key; "
                   "save it as plain UTF-8"),
                severity);
        }
        const auto& lines = m_document.lines;
        const auto first =
            std::ranges::find_if(lines, [](const TextLine& line) { return line.ending.starts_with('\r'); });
        if (first != lines.end() && !m_isRay) {
            add("carriage-return", {int(first - lines.begin()) + 1, int(symbolCount(first->text)) + 1},
                tr("lines end in a carriage return, which a strict parser takes for part of each path and for an "
                   "unknown symbol in each row; save the file with LF line ends"),
                Severity::Warning);
        }
    }

    void checkValue(const CubElement& element)
    {
        const QString key = stringOf(element.key);
        const TextPlace place = m_document.placeOf(element, element.value);
        if (element.key == "F" || element.key == "C") {
            if (m_isBonus ? !parseBonusColour(element.value) && !looksLikePath(firstPathOf(element))
                          : !parseCubColour(element.value))
                add("bad-colour", place, tr("%1 needs three numbers from 0 to 255, as in %1 120,100,80").arg(key));
        } else if (element.key == "R") {
            if (!parseCubResolution(element.value))
                add("bad-resolution", place, tr("R needs a width and a height above 0, as in R 1024 768"));
        } else if (element.value.empty()) {
            addMissing(element.key, place, tr("%1 needs the path of an image after it"));
        } else if (!m_isBonus && firstPathOf(element) != element.value) {
            add("bad-path", place, tr("%1 takes one path, with nothing else on its line").arg(key) + bonusHint());
        }
        const char gap = *(element.key.data() + element.key.size() - element.value.empty());
        if (!element.value.empty() && gap != ' ') {
            add("no-space-after-key", place, tr("a strict parser wants a space after %1").arg(key),
                m_isRay ? Severity::Error : Severity::Warning);
        }
    }

    void checkPaths(const CubElement& element)
    {
        for (const std::string_view path : pathsOf(element)) {
            if (looksLikePath(path) && hasSpace(stringOf(path)) && m_found.size() < kMaxCauses) {
                add("bad-path", m_document.placeOf(element, path),
                    tr("the path \"%1\" has a space, where most parsers end it; rename the file or its folder")
                        .arg(stringOf(path).left(200)));
            }
        }
    }

    void checkElements()
    {
        std::map<std::string_view, int> seen;
        for (const CubElement& element : m_document.elements) {
            const bool isKnown = std::ranges::find(m_keys, element.key) != m_keys.end();
            if (!m_isRay && (isKnown || declarationIn(element)))
                checkPaths(element);
            if (!isKnown && (m_isBonus || seen.size() > kMaxCauses))
                continue;
            const int count = ++seen[element.key];
            const QString key = stringOf(element.key.substr(0, 40));
            const TextPlace place = m_document.placeOf(element, element.key);
            if (count == 1 && isKnown) {
                checkValue(element);
            } else if (count == 1) {
                const bool isOf2020 = !m_isRay && (key == "R" || key == "S");
                add("unknown-element", place,
                    tr("\"%1\" is no key of this game; remove the line").arg(key)
                        + (isOf2020 ? tr(", or choose the game cub3d-2020") : bonusHint()));
            } else if (count == 2 && isKnown && !m_isBonus) {
                add("duplicate-element", place,
                    tr("%1 is given again, after line %2; remove one")
                        .arg(key)
                        .arg(m_document.find(element.key)->line + 1));
            }
        }
        for (const std::string_view key : m_keys) {
            const bool hasOther = (key == "F" || key == "C")
                                  && lineOfPlane(m_document, key == "F" ? Plane::Floor : Plane::Ceiling, m_options);
            if (!seen.contains(key) && !hasOther)
                addMissing(key, {1, 1}, tr("there is no %1 line; add one above the map"));
        }
    }

    void checkLayout()
    {
        const auto late = std::ranges::find_if(
            m_document.elements, [&](const CubElement& element) { return element.line > m_document.rowLines[0]; });
        if (late != m_document.elements.end()) {
            add("map-not-last", m_document.placeOf(*late, late->key),
                tr("the map must come last; move this line above it, to before line %1")
                    .arg(m_document.rowLines[0] + 1));
        }
        std::vector<Cell> blanks;
        for (int y = 0; y < m_document.grid.height(); ++y) {
            if (trimmed(m_document.row(y)).empty())
                blanks.push_back({0, y});
        }
        if (!blanks.empty())
            addAtCells("blank-line-in-map", blanks, tr("a blank line cuts the map in two; remove it, or fill it"));
        std::ranges::move(gridSpellingProblems(m_document), std::back_inserter(m_found));
    }

    bool isWalkable(char32_t symbol, const SymbolUse& use) const
    {
        if (symbol == ' ' || symbol == '0' || symbol == '1')
            return symbol == '0';
        if (!m_isBonus)
            return angleOfCompassLetter(symbol) || (m_is2020 && symbol == '2');
        return knownMeaningOf(symbol, m_document, m_options).value_or(guessedMeaningOf(symbol, use, m_game))
               != SymbolMeaning::Wall;
    }

    bool isSlip(char32_t symbol) const
    {
        return m_options.facts.contains(keyOfSymbol(symbol)) && !knownMeaningOf(symbol, m_document, m_options);
    }

    void checkSymbols()
    {
        const std::vector<SymbolUse> census = censusOf(m_document, m_document.family);
        const auto player = playerSymbolOf(m_document, census, m_options);
        std::vector<Cell> players;
        std::vector<Cell> open;
        for (std::size_t i = 0; i < census.size(); ++i) {
            const char32_t symbol = m_document.symbols[i];
            const SymbolUse& use = census[i];
            const bool isPlain = symbol == ' ' || symbol == '0' || symbol == '1' || (m_is2020 && symbol == '2');
            if (angleOfCompassLetter(symbol)) {
                const bool isGamesOwn = m_isBonus && knownMeaningOf(symbol, m_document, m_options);
                players.insert(players.end(), use.cells.begin(),
                               !isGamesOwn ? use.cells.end() : use.cells.begin() + (i == player));
            } else if (!isPlain && (!m_isBonus || isSlip(symbol)) && i < kMaxCauses) {
                addAtCells("bad-glyph", use.cells,
                           tr("%1 is no symbol of this game; paint over it").arg(symbolInWords(symbol))
                               + (m_isBonus ? tr(", or say what it is in the Reading panel") : bonusHint()));
            }
            if (isWalkable(symbol, use) && open.size() < kMaxNotedCells)
                open.insert(open.end(), use.exposed.begin(), use.exposed.end());
        }
        if (players.empty())
            add("no-player", {m_document.rowLines[0] + 1, 1},
                tr("there is no player; put N, S, E or W on a floor cell"));
        if (players.size() > 1)
            addAtCells("many-players", players, tr("there is more than one player; keep one of N, S, E and W"));
        if (!open.empty())
            addAtCells("open-map", open, tr("the map is open: floor touches the outside; close it with walls"));
    }

    void checkRayLimits()
    {
        constexpr int kLeastSide = 5;
        constexpr int kMostSide = 64;
        constexpr int kMostBytes = 64 << 10;
        constexpr std::size_t kMostPathBytes = 127;
        const auto [least, most] = std::minmax({m_document.grid.width(), m_document.grid.height()});
        if (!m_document.rowLines.empty() && (least < kLeastSide || most > kMostSide)) {
            add("bad-size", {m_document.rowLines[0] + 1, 1},
                tr("the map is %1 × %2, and this game takes %3 to %4 cells a side; resize it")
                    .arg(m_document.grid.width())
                    .arg(m_document.grid.height())
                    .arg(kLeastSide)
                    .arg(kMostSide));
        }
        if (m_document.text.utf8.size() > kMostBytes)
            add("bad-size", {1, 1}, tr("the file is over this game's limit of 64 KiB"));
        for (const std::string_view key : faceKeysOf(CubFamily::Ray)) {
            if (const CubElement* line = m_document.find(key); line && line->value.size() > kMostPathBytes)
                add("long-path", m_document.placeOf(*line, line->value),
                    tr("this game takes paths of up to %1 bytes").arg(kMostPathBytes));
        }
    }

    const CubDocument& m_document;
    const Binding& m_options;
    bool m_isRay;
    std::string m_game;
    bool m_isBonus;
    bool m_is2020;
    std::vector<std::string_view> m_keys;
    Diagnostics m_found;
};

} // namespace

Diagnostics cubProblems(CubDocument document, const ReadRequest& request)
{
    Binding binding = request.known;
    const std::string game = settleCubGame(document, request, binding, true).name;
    return CubJudge(document, binding, game).problems();
}

Diagnostics cubProblemsUnder(CubDocument document, const Binding& settled)
{
    fillInnerSpaces(document, settled);
    return CubJudge(document, settled, settled.game.toStdString()).problems();
}

Diagnostics cubImageProblems(const CubDocument& document, const ReadRequest& request)
{
    const ImageFinder finder(document, request.path, request.files);
    const QStringList types = imageTypesOfGame(finder.runFolder());
    const QSize wanted = textureSizeInCode(request.path);
    Diagnostics problems;
    std::set<std::string_view> seen;
    for (const CubElement& element : document.elements) {
        const bool isWall = std::ranges::count(faceKeysOf(CubFamily::Cub), element.key) > 0;
        const bool isRemark =
            element.key.starts_with('#') || element.key.starts_with("//") || element.key.starts_with(';');
        for (const std::string_view path : isRemark ? std::vector<std::string_view>() : pathsOf(element)) {
            const QString file = fileOf(finder.imageAt(path));
            const QString type = QFileInfo(file).suffix().toLower();
            const bool isMissing = !request.files.hasFile(file);
            // The level reports the walls' own. With none of those, the map is plainly away from its game.
            if ((!isWall && !imageExtensions().contains(type)) || seen.size() > kMaxCauses || !seen.insert(path).second
                || (isMissing && (finder.firstImage().isEmpty() || (isWall && path == firstPathOf(element)))))
                continue;
            const auto add = [&](Severity severity, const QString& message, const QString& detail) {
                const TextPlace place = document.placeOf(element, path);
                problems.push_back(
                    {severity, place.line, place.column, message.arg(stringOf(path), detail), "bad-image"});
            };
            const QSize size = isWall && !wanted.isEmpty() ? sizeOfImageFile(file) : QSize();
            if (isMissing) {
                add(Severity::Error, QObject::tr("the texture \"%1\" cannot be loaded: %2"),
                    QObject::tr("there is no such file"));
                problems.back().code = "missing-texture";
                problems.back().subject = stringOf(path);
            } else if (!types.contains(type)) {
                add(Severity::Error, QObject::tr("the game cannot load %1; it loads only %2"), '.' + types.join(", ."));
            } else if (const QString why = whyGameMisreadsFile(file); !why.isEmpty()) {
                add(holdsAnotherType(file) ? Severity::Error : Severity::Warning,
                    QObject::tr("the game will not show %1 as you see it here: %2; exporting converts it"), why);
            } else if (!size.isEmpty() && size != wanted
                       && wallSizeOfGame(request.path, document, request.files) == wanted) {
                add(Severity::Warning,
                    QObject::tr("the game's code takes textures of %2 pixels, and %1 has another size"),
                    QString("%1 × %2").arg(wanted.width()).arg(wanted.height()));
            }
        }
    }
    return problems;
}

Diagnostics gridSpellingProblems(const CubDocument& document)
{
    if (document.spacing.pitch > 1) {
        return {{Severity::Warning, document.rowLines[0] + 1, 1,
                 QObject::tr("the cells have gaps between them, which are passed over here; a strict parser takes each "
                             "gap for a hole in the map"),
                 "spaced-map"}};
    }
    for (const int line : document.rowLines) {
        const std::string_view row = trimmedRight(document.lines[line].text);
        if (const std::size_t tab = row.find('\t'); tab != std::string_view::npos) {
            return {{document.family == CubFamily::Ray ? Severity::Error : Severity::Warning, line + 1,
                     int(symbolCount(row.substr(0, tab))) + 1,
                     QObject::tr("the map holds tabs, which reach the next fourth column here; a strict parser refuses "
                                 "a tab, or takes it for one cell"),
                     "tab-in-map"}};
        }
    }
    return {};
}

} // namespace raywright
