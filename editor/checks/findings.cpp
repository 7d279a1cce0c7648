#include "editor/checks/findings.h"

#include "editor/document/wall_heights.h"
#include "editor/formats/common/notes.h"
#include "editor/images/texture_library.h"
#include "editor/project/file_problems.h"
#include "editor/project/saving.h"
#include "editor/syntax/text.h"
#include "engine/checks/check.h"
#include "engine/checks/mends.h"
#include "engine/games/game.h"
#include "engine/level/limits.h"
#include "engine/level/palette.h"
#include "engine/world/relief.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace raywright {
namespace {

QString translated(const Phrase& phrase)
{
    // In one pass, so that a name such as "%2" stays as it is.
    const QString text = QCoreApplication::translate("Checks", phrase.text);
    QString result;
    for (qsizetype i = 0; i < text.size(); ++i) {
        const int number = text[i] == '%' && i + 1 < text.size() ? text[i + 1].digitValue() : 0;
        const bool isArgument = number >= 1 && number <= std::ssize(phrase.arguments);
        result += isArgument ? QString::fromStdString(phrase.arguments[number - 1]) : text[i];
        i += int(isArgument);
    }
    return result;
}

void offer(Finding& finding, Mend mend)
{
    finding.mendTitle = translated(mend.title);
    finding.mend = std::move(mend.apply);
}

Finding findingOf(Problem problem)
{
    Finding finding{{.severity = problem.weight == Problem::Weight::Error ? Severity::Error : Severity::Warning,
                     .message = translated(problem.message),
                     .code = stringOf(problem.code),
                     .cells = std::move(problem.cells)},
                    std::move(problem.path)};
    if (problem.mend)
        offer(finding, std::move(*problem.mend));
    return finding;
}

/// The checks cannot offer it, as the variants of a tile are the editor's.
std::optional<Mend> mendOfBuriedWalls(const Level& level, const std::vector<Cell>& cells)
{
    const Relief relief(level, gameOf(level));
    std::vector<CellSet::Run> runs;
    for (const Cell cell : cells) {
        if (relief.floorAt(cell) + 1 > kMaxHeight)
            return std::nullopt;
        runs.push_back({cell.y, cell.x, cell.x + 1});
    }
    return Mend{phrase("Raise it"), [walls = CellSet(std::move(runs))](const Level& sunk) {
                    const Game game = gameOf(sunk);
                    const Relief ground(sunk, game);
                    return withWallTops(sunk, game, walls, [&](Cell cell) { return ground.floorAt(cell) + 1; });
                }};
}

Level withOnePlayer(Level level)
{
    std::vector<Cell> extras;
    forEachCell(level.grid.area(), [&](Cell cell) {
        if (const Tile& tile = level.tileAt(cell); tile.isGuessed && angleOfCompassLetter(tile.symbol))
            extras.push_back(cell);
    });
    return withCellsMade(std::move(level), extras, TileKind::Floor);
}

Finding findingOf(const Diagnostic& diagnostic, const Level& level, const Format& format)
{
    Finding finding{diagnostic};
    if (finding.code.isEmpty())
        finding.code = "unwritable";
    if (auto fix = format.fix ? format.fix(diagnostic) : std::nullopt)
        std::tie(finding.mendTitle, finding.retyping) = std::pair(fix->title, fix->change);
    if (finding.code == "bad-glyph" && level.tileAt(finding.cells[0]).isGuessed)
        offer(finding, mendByMaking(phrase("Make it floor"), finding.cells, TileKind::Floor));
    if (finding.code == "many-players")
        offer(finding, {phrase("Keep one player"), withOnePlayer});
    // Where the game's outside is solid the engine sees no leak, though the game's parser may refuse an open edge.
    if (finding.code == "open-map" && gameOf(level).movement.outsideIsSolid)
        offer(finding, mendByMaking(phrase("Close the gap"), finding.cells, TileKind::Wall));
    return finding;
}

/// The level's own finding for the same cause, which has more to offer.
Finding* twinOf(const Diagnostic& diagnostic, Findings& findings)
{
    const auto twin = std::ranges::find_if(findings, [&](const Finding& finding) {
        if (finding.subject != diagnostic.subject || (finding.subject.isEmpty() && finding.severity != Severity::Error))
            return false;
        if (diagnostic.code == "no-player" && finding.code == "player-outside")
            return true;
        return finding.code == diagnostic.code;
    });
    return twin == findings.end() ? nullptr : &*twin;
}

} // namespace

int countOf(const Findings& findings, Severity severity)
{
    return int(std::ranges::count(findings, severity, &Finding::severity));
}

QString tallyText(int errors, int warnings)
{
    return counted(errors, QObject::tr("error"), QObject::tr("errors")) + ", "
           + counted(warnings, QObject::tr("warning"), QObject::tr("warnings"));
}

Findings textureFindings(const Level& level, TextureLibrary& textures, const QByteArray& text)
{
    Findings findings;
    QStringList paths;
    for (const Surface& surface : surfacesOf(level)) {
        const QString reason = textures.whyMissing(surface);
        const QString path = shownPathOf(surface);
        if (reason.isEmpty() || paths.contains(path))
            continue;
        paths.append(path);
        Finding& finding = findings.emplace_back(Finding{{.severity = Severity::Warning, .code = "missing-texture"}});
        if (findings.size() > kMaxListedCauses) {
            finding.message = QObject::tr("still more textures cannot be loaded");
            break;
        }
        finding.subject = path;
        finding.message = QObject::tr("the texture \"%1\" cannot be loaded: %2").arg(path, reason);
        if (const std::size_t offset = viewOf(text).find(surface.path);
            !path.isEmpty() && offset != std::string::npos) {
            const Error place = errorAt(viewOf(text), offset, {});
            finding.line = place.line;
            finding.column = place.column;
        }
    }
    return findings;
}

Findings findingsOf(const Level& level, const Format& format, const Binding& binding, const Diagnostics& text,
                    Findings textures, const std::stop_token& stop)
{
    // A format with rules of its own says which symbols it takes.
    const bool judgesSymbols = format.check != nullptr;
    Findings ofLevel;
    for (Problem& problem : problemsOf(level, rulesOf(level, format), stop)) {
        if (problem.code == "buried-wall")
            problem.mend = mendOfBuriedWalls(level, problem.cells);
        if (!judgesSymbols || problem.code != "unknown-symbol")
            ofLevel.push_back(findingOf(std::move(problem)));
    }
    for (Finding& texture : textures) {
        texture.severity = gameOf(level).rules.needsImages ? Severity::Error : texture.severity;
        ofLevel.push_back(std::move(texture));
    }
    Findings findings;
    for (const Diagnostic& diagnostic : text) {
        Finding* twin = twinOf(diagnostic, ofLevel);
        if (!twin) {
            findings.push_back(findingOf(diagnostic, level, format));
        } else if (twin->cells.empty()) {
            twin->line = diagnostic.line;
            twin->column = diagnostic.column;
        }
    }
    std::ranges::move(ofLevel, std::back_inserter(findings));
    followRules(findings, binding);
    std::ranges::stable_sort(findings, {}, &Finding::severity);
    return findings;
}

Result<CheckedFile> checkFile(const QString& path, const Binding& options, TextureLibrary& textures)
{
    const auto bytes = readFile(path);
    if (!bytes)
        return bytes.error();
    const auto loaded = readMap(*bytes, path, options);
    const Diagnostics text =
        fileProblems(*bytes, QFileInfo(path).absoluteFilePath(), loaded ? loaded->binding : options);
    CheckedFile checked;
    if (!loaded) {
        if (loaded.error().code != "no-map" || text.empty())
            return loaded.error();
        for (const Diagnostic& diagnostic : text)
            checked.findings.push_back({diagnostic});
        return checked;
    }

    checked.format = loaded->format;
    checked.level = loaded->level;
    checked.findings = findingsOf(checked.level, *checked.format, loaded->binding, text,
                                  textureFindings(checked.level, textures, *bytes));
    CellLocator locate;
    for (Finding& finding : checked.findings) {
        if (finding.line > 0 || finding.cells.empty())
            continue;
        if (!locate)
            locate = locatorOf(*loaded);
        const TextPlace place = locate(finding.cells.front());
        finding.line = place.line;
        finding.column = place.column;
    }
    return checked;
}

} // namespace raywright
