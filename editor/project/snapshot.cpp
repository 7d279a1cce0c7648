#include "editor/project/snapshot.h"

#include "editor/formats/common/named_parts.h"
#include "editor/project/project_file.h"
#include "editor/project/recognition.h"
#include "editor/project/within_limits.h"
#include "engine/level/palette.h"

#include <QFileInfo>
#include <QObject>

namespace raywright {
namespace {

using Candidates = std::vector<const Format*>;

Candidates formatsByExtension(const QString& path)
{
    Candidates found;
    for (const Format& format : formats()) {
        if (format.extensions.contains(QFileInfo(path).suffix().toLower()))
            found.push_back(&format);
    }
    return found;
}

const Format* firstThatRecognises(const Candidates& candidates, const QByteArray& bytes)
{
    const auto found = std::ranges::find_if(
        candidates, [&](const Format* format) { return format->recognises && format->recognises(bytes); });
    return found == candidates.end() ? nullptr : *found;
}

/// What the caller says of the game, the map and the symbols comes before the project.
Binding withCorrections(Binding known, const Binding& project)
{
    known.game = known.game.isEmpty() ? project.game : known.game;
    known.map = known.map.isEmpty() ? project.map : known.map;
    known.symbols.insert(project.symbols.begin(), project.symbols.end());
    for (const auto& [key, fact] : project.facts) {
        if (key != kMapFact || fact.value == known.map)
            known.facts[key] = fact;
    }
    return known;
}

/// For a reader that lists several maps, and has no more to say of them.
Fact factOfMaps(const Reading& reading)
{
    Fact fact{.value = reading.binding.map,
              .evidence = QObject::tr("the file has %1 grids").arg(reading.maps.size()),
              .question = {Topic::Map, QObject::tr("Walls")}};
    for (const QString& map : reading.maps)
        fact.question.choices.push_back({map});
    return fact;
}

QString namesOfFormats()
{
    QStringList names;
    for (const Format& format : formats())
        names.append(format.name);
    return names.join(", ");
}

} // namespace

const Format* formatForInput(const QString& path, const QByteArray& bytes)
{
    Candidates named = formatsByExtension(path);
    // A name such as .txt says little, so the order of the table decides.
    const bool isVague = named.size() == 1 && !named[0]->trustsExtension && !named[0]->holdsCode;
    Candidates others;
    for (const Format& format : formats()) {
        if (isVague || std::ranges::find(named, &format) == named.end())
            others.push_back(&format);
    }
    if (const Format* format = isVague ? nullptr : firstThatRecognises(named, bytes))
        return format;
    // A damaged file may pass for a bare grid or for source code, where its own reader would say what is wrong.
    // An edit to code that is taken for a grid would change the code.
    if (!named.empty() && (named[0]->trustsExtension || named[0]->holdsCode))
        return named[0];
    if (const Format* format = firstThatRecognises(others, bytes))
        return format;
    return named.empty() ? nullptr : named[0];
}

Result<Snapshot> openMapAs(const Format& format, const QString& path, const Binding& told, FileSet files)
{
    const QString absolute = QFileInfo(path).absoluteFilePath();
    const auto bytes = files.read(absolute);
    if (!bytes)
        return bytes.error();
    if (bytes->size() > kMaxFileBytes)
        return Error{.message = QObject::tr("the file is over the limit of %1 MiB").arg(kMaxFileBytes >> 20)};
    // Our own files say all about themselves.
    const auto project = &format == &ownFormat() ? ProjectEntry() : projectEntryOf(absolute, format, files);
    if (!project)
        return project.error();
    Binding known = withCorrections(told, project->binding);
    const auto addFactsOf = [&](const QString& grid) {
        const auto own = project->factsOfGrids.find(grid);
        if (own != project->factsOfGrids.end())
            known = withCorrections(known, {.map = grid, .facts = own->second});
        return own != project->factsOfGrids.end();
    };
    addFactsOf(known.map);
    auto reading = format.read({*bytes, absolute, known, files});
    if (reading && known.map.isEmpty() && addFactsOf(reading->binding.map))
        reading = format.read({*bytes, absolute, known, files});
    if (!reading)
        return reading.error();
    std::ranges::move(keepWithinLimits(reading->level), std::back_inserter(reading->notes));

    Snapshot snapshot{std::move(*reading), absolute, files.members()};
    snapshot.format = snapshot.format ? snapshot.format : &format;
    snapshot.binding.game = known.game;
    snapshot.binding.symbols.insert(known.symbols.begin(), known.symbols.end());
    if (!known.game.isEmpty())
        snapshot.level.game = known.game.toStdString();
    // What a file states stays, where in source code it is only what the reader guessed.
    for (const auto& [key, value] : project->gameSettings) {
        if (format.holdsCode || !snapshot.level.gameOverrides.contains(key))
            snapshot.level.gameOverrides[key] = value;
    }
    if (const auto map = snapshot.binding.facts.find(kMapFact);
        snapshot.maps.size() > 1 && (map == snapshot.binding.facts.end() || map->second.order == 0))
        snapshot.binding.settle(kMapFact, factOfMaps(snapshot));
    return snapshot;
}

Result<Snapshot> openMap(const QString& path, const Binding& known, FileSet files)
{
    const auto bytes = files.read(QFileInfo(path).absoluteFilePath());
    if (!bytes)
        return bytes.error();
    // To recognise a map in source code is to read it, so that is done only once.
    const Candidates named = formatsByExtension(path);
    const Format* format = !named.empty() && named[0]->holdsCode ? named[0] : formatForInput(path, *bytes);
    if (!format) {
        return Error{.line = 1,
                     .message = QObject::tr("this is not a map in any of these formats: %1").arg(namesOfFormats())};
    }
    auto snapshot = openMapAs(*format, path, known, files);
    if (!snapshot && format->holdsCode && snapshot.error().code != "too-large"
        && snapshot.error().code != "bad-project") {
        const Format* other = ownFormat().recognises(*bytes) ? &ownFormat() : formatForInput(path, *bytes);
        if (other->read != format->read)
            return openMapAs(*other, path, known, files);
    }
    // JSON is JavaScript too, whose reader finds rows of text, and a map at any depth.
    if (!snapshot && format->holdsAnyLevel && format->candidates && snapshot.error().code != "too-large"
        && format->candidates({*bytes, path, known, files}).empty()) {
        if (auto asCode = openMapAs(*std::ranges::find_if(formats(), &Format::holdsCode), path, known, files))
            return asCode;
    }
    return snapshot;
}

Result<Snapshot> readMap(const QByteArray& bytes, const QString& path, const Binding& known)
{
    FileSet files;
    files.suppose({QFileInfo(path).absoluteFilePath(), bytes});
    return openMap(path, known, std::move(files));
}

Binding toldApartFromProject(const Snapshot& snapshot)
{
    Binding told = snapshot.binding.told();
    FileSet files = snapshot.files;
    if (const auto project = projectEntryOf(snapshot.path, *snapshot.format, files);
        project && snapshot.files.paths().contains(placeForProjectFile(snapshot.path))) {
        if (told.game == project->binding.game)
            told.game.clear();
        for (const auto& [symbol, definition] : project->binding.symbols) {
            if (const auto own = told.symbols.find(symbol); own != told.symbols.end() && own->second == definition)
                told.symbols.erase(own);
        }
    }
    return told;
}

void keepFormerEntries(Snapshot& newer, const Snapshot& older)
{
    newer.formerEntries = older.formerEntries;
    newer.formerImages = older.formerImages;
    if (older.format && older.format->fateOfImages) {
        for (const Surface& surface : surfacesOf(older.level))
            newer.formerImages.edit().insert(surface);
    }
    const auto keep = [&](const auto& present, const auto& things, const std::vector<Entry>& entries) {
        const auto identities = byIdentity(present);
        for (std::size_t i = 0; i < entries.size(); ++i) {
            if (const Identity identity = *things[i].identity; !identities.contains(identity))
                newer.formerEntries.edit()[identity] = entries[i].text;
        }
    };
    keep(*newer.level.sprites, *older.level.sprites, older.spriteEntries);
    keep(*newer.level.zones, *older.level.zones, older.zoneEntries);
    keep(newer.level.bookmarks, older.level.bookmarks, older.bookmarkEntries);
    keep(*newer.level.tiles, *older.level.tiles, older.tileEntries);
    keep(*newer.level.spriteTypes, *older.level.spriteTypes, older.typeEntries);
    for (const auto& [identity, entry] : older.singleEntries) {
        if (!newer.singleEntries.contains(identity))
            newer.formerEntries.edit()[identity] = entry.text;
    }

    constexpr std::size_t kMostVersions = 16;
    auto& versions = newer.formerVersions = older.formerVersions;
    if (older.format == &ownFormat() && !partsMissingFrom(newer.level, older.level).empty())
        versions.insert(versions.begin(), {older.bytes(), withOnlyNamedParts(older.level)});
    constexpr qsizetype kMostBytes = 32 << 20;
    qsizetype bytes = 0;
    versions.erase(std::ranges::find_if(
                       versions, [&](const FormerVersion& one) { return (bytes += one.bytes.size()) > kMostBytes; }),
                   versions.end());
    versions.resize(std::min(versions.size(), kMostVersions));
}

Result<const Format*> formatForOutput(const QString& path, const Level& level, const Format* own)
{
    const Candidates named = formatsByExtension(path);
    if (named.size() == 1 && named[0]->trustsExtension)
        return named[0];
    if (const auto existing = openMap(path);
        existing && (named.empty() || std::ranges::count(named, existing->format) > 0 || existing->format->holdsCode))
        return existing->format;
    if (named.empty()) {
        return Error{.message = QObject::tr("the extension names no format; use a known one, or choose from: %1")
                                    .arg(namesOfFormats())};
    }
    if (std::ranges::count(named, own) > 0)
        return own;
    const auto ofGame = std::ranges::find_if(
        named, [&](const Format* format) { return format->games.contains(QString::fromStdString(level.game)); });
    if (ofGame != named.end())
        return *ofGame;
    return std::ranges::count(named, &usualExportFormat()) > 0 ? &usualExportFormat() : named[0];
}

} // namespace raywright
