#include "editor/project/saving.h"

#include "editor/formats/common/notes.h"
#include "editor/formats/common/pairing.h"
#include "editor/formats/common/surface_text.h"
#include "editor/images/texture_library.h"
#include "editor/project/keeping.h"
#include "editor/project/losses.h"
#include "editor/project/recognition.h"
#include "editor/project/typed_text.h"
#include "editor/project/within_limits.h"
#include "editor/syntax/text.h"
#include "engine/games/game.h"
#include "engine/level/limits.h"
#include "engine/level/surface_edits.h"

#include <QFileInfo>

#include <unordered_map>

namespace raywright {
namespace {

template <typename Thing>
std::vector<Tie> tiesOf(const std::vector<Thing>& things, const std::vector<Thing>& inFile,
                        const std::vector<Entry>& entries, const Snapshot& snapshot)
{
    const auto known = byIdentity(inFile);
    const auto textOf = [&](Identity identity) -> std::string_view {
        const auto found = known.find(identity);
        const std::size_t place = found == known.end() ? entries.size() : found->second - inFile.data();
        return place < entries.size() ? std::string_view(entries[place].text) : snapshot.formerEntryOf(identity);
    };
    std::vector<Tie> ties = tiesBetween(things, inFile);
    for (std::size_t i = 0; i < ties.size(); ++i) {
        if (!ties[i].place) {
            const std::string_view own = textOf(*things[i].identity);
            ties[i].formerText = own.empty() ? textOf(*things[i].original) : own;
        }
    }
    return ties;
}

/// A game may know a thing by its place in a list, which no edit sets out to change. Those that the file has take its
/// order, and the others stay where they are.
template <typename Thing>
void keepOrderOfFile(Shared<std::vector<Thing>>& things, const std::vector<Thing>& inFile,
                     const std::vector<Entry>& entries)
{
    const auto known = entries.empty() ? std::unordered_map<Identity, const Thing*>() : byIdentity(inFile);
    const auto isKnown = [&](const Thing& thing) { return known.contains(*thing.identity); };
    const auto placeOf = [&](const Thing& thing) { return known.at(*thing.identity); };
    std::vector<Thing> ordered;
    std::ranges::copy_if(*things, std::back_inserter(ordered), isKnown);
    if (std::ranges::is_sorted(ordered, {}, placeOf))
        return;
    // An undo has brought back the order in which they were first read, which a saved cut and paste had changed.
    if (std::ranges::is_sorted(ordered, {}, [](const Thing& thing) { return *thing.identity; }))
        return;
    std::ranges::stable_sort(ordered, {}, placeOf);
    auto next = ordered.begin();
    for (Thing& thing : things.edit()) {
        if (isKnown(thing))
            thing = std::move(*next++);
    }
}

Error withCode(Error error, const QString& code, const QString& preface = {})
{
    error.message.prepend(preface);
    error.code = code;
    return error;
}

/// Whether a new file in that format is an edited copy of the one that the level came from.
bool startsFromOwnText(const Snapshot& source, const Format& format)
{
    return source.format == &format || (format.convertsSisters && source.format && source.format->read == format.read);
}

bool isUneditedSave(const Level& level, const Snapshot& own, const Destination& destination)
{
    const WriteOptions& options = destination.options;
    return destination.path == own.path && destination.format == own.format && options.purpose == WritePurpose::Save
           && !options.withTexels && !options.withLight && level == own.level && *level.frame == *own.level.frame;
}

/// `edited` has no format for a new file.
Result<Written> writtenOver(Level level, const Snapshot& edited, bool isOwn, const Destination& destination,
                            FileSet& files, TextureLibrary& textures)
{
    // A writer would take the values that were brought within the limits for edits.
    if (isOwn && std::ranges::count(edited.notes, kPastLimits, &Diagnostic::code) > 0
        && isUneditedSave(level, edited, destination))
        return Written{.map = {destination.path, edited.bytes()}};
    if (!destination.format->holdsAnyLevel)
        level = withFixedLayersOf(std::move(level), edited.level);
    if (!destination.format->holdsAnyLevel && !destination.format->holdsFrames)
        level = withSurfacesChanged(std::move(level), [](Surface& surface) { surface = stillOf(surface); });
    for (Layer& layer : level.layers)
        layer = withoutBareSurfaces(std::move(layer), folderOf(destination.path));
    const Basis basis{edited.path,
                      edited.bytes(),
                      edited,
                      tiesOf(*level.sprites, *edited.level.sprites, edited.spriteEntries, edited),
                      tiesOf(*level.zones, *edited.level.zones, edited.zoneEntries, edited),
                      isOwn,
                      isOwn ? &edited.meant() : nullptr};
    auto written = destination.format->write(
        {level, destination.path, edited.format ? &basis : nullptr, files, textures, destination.options});
    if (!written)
        return written;
    written->map.path = destination.path;
    if (written->map.bytes.size() > kMaxFileBytes) {
        return Error{.message = QObject::tr("the file would be over the limit of %1 MiB, and would not open again")
                                    .arg(kMaxFileBytes >> 20)};
    }
    return written;
}

/// One save or export, from the disk as it is to the disk as it will be.
class Planner {
public:
    Planner(const Level& level, const Snapshot& source, Destination destination, TextureLibrary& textures)
        : m_source(source), m_destination(std::move(destination)), m_textures(textures)
    {
        m_plan.level = level;
        m_destination.path = QFileInfo(m_destination.path).absoluteFilePath();
    }

    Result<SavePlan> plan()
    {
        if (const auto error = chooseText())
            return *error;
        if (m_isOwn && m_edited.typed)
            m_edited = asTyped(m_edited, m_plan.level);
        // A layer is never dropped from a file because the level has not met it.
        m_plan.level = withUnmetLayersOf(m_plan.level, m_edited.level, m_edited.meant());
        if (m_isOwn) {
            keepOrderOfFile(m_plan.level.sprites, *m_edited.level.sprites, m_edited.spriteEntries);
            keepOrderOfFile(m_plan.level.zones, *m_edited.level.zones, m_edited.zoneEntries);
        }
        auto written = writtenOver(m_plan.level, m_edited, m_isOwn, m_destination, m_plan.expected, m_textures);
        if (!written)
            return withCode(written.error(), kUnwritableLevel);
        Diagnostics notes = std::move(m_plan.notes);
        static_cast<Written&>(m_plan) = std::move(*written);
        if (m_plan.amended && m_destination.format->holdsAnyLevel) {
            m_plan.level = *m_plan.amended;
        } else if (m_plan.amended) {
            // The user's layers and surfaces were fitted to the file only for the writer.
            m_plan.level.player = m_plan.amended->player;
            m_plan.level.sprites = m_plan.amended->sprites;
            m_plan.amended = m_plan.level;
        }
        for (const OutputFile& file : m_plan.companions)
            std::ignore = m_plan.expected.read(file.path);

        auto losses = readBack();
        if (!losses)
            return Error{.message = QObject::tr("the result would not open again, so it is not written: %1")
                                        .arg(losses.error().message),
                         .code = kUnwritableLevel};
        m_plan.holdsLevel = !hasAny(*losses, Severity::Warning);
        m_plan.notes.insert(m_plan.notes.begin(), losses->begin(), losses->end());
        m_plan.notes.insert(m_plan.notes.end(), notes.begin(), notes.end());
        if (m_isOwn)
            m_plan.level = withPicturesForNewPlanes(m_plan.level, m_edited.level, m_plan.after.level);
        m_plan.after.saved = m_plan.level;
        keepFormerEntries(m_plan.after, m_edited);
        if (m_isOwn && m_destination.format->header)
            m_plan.after.authoredText = m_edited.authoredText.isEmpty() ? m_edited.bytes() : m_edited.authoredText;
        return std::move(m_plan);
    }

private:
    /// Finds the text to edit, and the level to put into it.
    std::optional<Error> chooseText()
    {
        const auto& [path, format, options, known] = m_destination;
        if (path == m_source.path && fileHolds(path, m_source.bytes()))
            m_plan.expected.suppose({path, m_source.bytes()});
        const auto existing = m_plan.expected.read(path);
        if (!existing && QFileInfo::exists(path))
            return existing.error();
        const bool isOwnPath = m_source.format && m_source.format->read == format->read
                               && (path == m_source.path || (existing && QFileInfo(path) == QFileInfo(m_source.path)));
        const bool isOwnMap = options.map.isEmpty() || options.map == m_source.binding.map || m_source.maps.isEmpty();

        m_plan.isOwnFile = isOwnPath && isOwnMap;

        if (!existing || options.replacesFile || headOf(*existing).trimmed().isEmpty()) {
            m_isOwn = startsFromOwnText(m_source, *format);
            if (m_isOwn)
                mergeWithOtherFiles();
            return std::nullopt;
        }
        m_isOwn = m_plan.isOwnFile;
        if (auto error = m_isOwn ? mergeWith({}) : readTarget())
            return error;
        m_plan.expected = m_edited.files;
        return std::nullopt;
    }

    /// The map's text is the one that is known, but the files beside it are edited as they are now.
    void mergeWithOtherFiles()
    {
        FileSet files = m_source.files.asSupposed();
        bool hasChanged = false;
        for (const QString& path : m_source.files.paths()) {
            if (const auto now = path == m_source.path ? Error{} : m_plan.expected.read(path);
                now && *now != m_source.files.bytesOf(path)) {
                files.suppose({path, *now});
                hasChanged = true;
            }
        }
        // A damaged one must not stop the user from saving a copy.
        if (!hasChanged || mergeWith(files).has_value())
            m_edited = m_source;
    }

    std::optional<Error> mergeWith(const FileSet& files)
    {
        auto update = updateFromDisk(m_plan.level, m_source, files);
        if (!update)
            return withCode(update.error(), kUnreadableTarget, QObject::tr("after another program's change, "));
        m_plan.update = std::move(*update);
        m_edited = m_plan.update ? m_plan.update->snapshot : m_source;
        if (m_plan.update)
            m_plan.level = m_plan.update->level;
        return std::nullopt;
    }

    std::optional<Error> readTarget()
    {
        const auto& [path, format, options, known] = m_destination;
        QString map = options.map;
        auto target = openMapAs(*format, path, {known.game, map, known.symbols});
        // One name serves both files on the command line, and may have been meant for the other.
        if (!target && !map.isEmpty() && map == m_source.binding.map)
            target = openMapAs(*format, path, {known.game, map = QString(), known.symbols});
        // The file is sound, and must not be replaced for a wrong name.
        if (!target && !map.isEmpty() && openMapAs(*format, path, {known.game, {}, known.symbols}))
            return withCode(target.error(), "no-such-map");
        if (!target)
            return withCode(target.error(), kUnreadableTarget,
                            QObject::tr("the file exists and cannot be edited as %1: ").arg(format->name));
        if (map.isEmpty() && format->holdsCode && target->maps.size() > std::ssize(target->level.layers) + 1) {
            return Error{.message = QObject::tr("the file holds several maps; choose the one to replace with --map: %1")
                                        .arg(target->maps.mid(0, 20).join(", ")),
                         .code = "several-maps"};
        }
        m_edited = std::move(*target);
        m_edited.level.frame = m_plan.level.frame;
        const bool isOneLayer = options.changesOnlyThatLayer && !map.isEmpty() && map != m_source.binding.map
                                && format->mapsAreLayers && m_edited.isHandMade;
        if (isOneLayer)
            m_plan.level = withOnlyWallsAndPlayer(m_plan.level, m_plan.notes);
        recognise(m_edited, m_plan.level, {.goesByPictures = format->knowsTilesByPicture});
        if (!m_source.path.isEmpty())
            m_plan.level = withLinksLike(m_plan.level, m_edited.level, folderOf(m_source.path).toStdString());
        pairDrawnLayers(m_plan.level, m_edited);
        m_plan.level = withWhatTheFileKeeps(m_plan.level, m_edited, m_plan.notes);
        std::erase_if(m_plan.notes, [&](const Diagnostic& note) {
            return isOneLayer && (note.code == "own-sprites" || note.code == kDrawnLayer);
        });
        return std::nullopt;
    }

    Result<Diagnostics> readBackWith(const Binding& known, Snapshot& after) const
    {
        FileSet files = m_plan.expected.asSupposed();
        for (const OutputFile& file : m_plan.companions)
            files.suppose(file);
        files.suppose(m_plan.map);
        auto read = openMapAs(*m_destination.format, m_plan.map.path, known, std::move(files));
        if (!read)
            return read.error();
        after = std::move(*read);
        after.level.frame = {m_plan.level.frame->then({.shift = Cell{} - m_plan.firstCell})};
        const auto cells = Overlay{m_plan.level.grid, after.level.grid, m_plan.firstCell}.pairs();
        const bool hasFixedLayers = !m_destination.format->holdsAnyLevel;
        recognise(after, hasFixedLayers ? withFixedLayersOf(m_plan.level, m_edited.level) : m_plan.level,
                  {.cells = cells});
        const WritePurpose purpose = m_destination.options.purpose;
        const Level unedited = m_source.format ? m_source.meant() : newLevelFor(m_plan.level.game);
        const bool isPlainSave = purpose == WritePurpose::Save && (m_isOwn || !m_source.format);
        return lossesOf({m_plan.level, after.level, m_plan, cells, purpose, m_isOwn && purpose == WritePurpose::Save,
                         &m_edited.level, isPlainSave ? &unedited : nullptr});
    }

    /// As the next to open the file will, where that gives the level; otherwise as the writer meant it.
    Result<Diagnostics> readBack()
    {
        Binding known = m_edited.binding.told();
        if (known.game != stringOf(m_plan.level.game))
            known.game.clear();
        const Binding& meant = m_plan.binding;
        known.game = meant.game.isEmpty() ? known.game : meant.game;
        known.map = meant.map.isEmpty() ? known.map : meant.map;
        for (const auto& [symbol, definition] : meant.symbols)
            known.symbols[symbol] = definition;
        for (const auto& [key, fact] : meant.facts)
            known.facts[key] = fact;
        auto losses = readBackWith(known, m_plan.after);
        // A new file, or one whose writer had no use for the text, has a name of its own for its map.
        if (!losses && !known.map.isEmpty()) {
            known.map.clear();
            losses = readBackWith(known, m_plan.after);
        }

        const auto weight = [](const Diagnostics& notes) {
            return std::ranges::count(notes, Severity::Warning, &Diagnostic::severity);
        };
        if (!losses || weight(*losses) == 0)
            return losses;
        QStringList misreadings;
        for (auto [key, fact] : m_edited.binding.facts) {
            if (const auto now = m_plan.after.binding.facts.find(key); now != m_plan.after.binding.facts.end()
                                                                       && now->second.value != fact.value
                                                                       && !known.facts.contains(key)) {
                misreadings << now->second.evidence;
                fact.standing = Fact::Standing::Told;
                known.facts[key] = fact;
            }
        }
        Snapshot after;
        auto fewer = misreadings.isEmpty() ? losses : readBackWith(known, after);
        if (!fewer || weight(*fewer) >= weight(*losses))
            return losses;
        m_plan.after = std::move(after);
        m_plan.notes.push_back(loss(
            "read-otherwise", QObject::tr("when the file is next opened, Raywright will read it in another way: %1")
                                  .arg(misreadings.join("; "))));
        return fewer;
    }

    const Snapshot& m_source;
    Destination m_destination;
    TextureLibrary& m_textures;
    /// The text that the writer edits; empty for a new file.
    Snapshot m_edited;
    bool m_isOwn = false;
    SavePlan m_plan;
};

} // namespace

Result<SavePlan> planSave(const Level& level, const Snapshot& source, const Destination& destination,
                          TextureLibrary& textures)
{
    return Planner(level, source, destination, textures).plan();
}

Result<Written> patched(const Level& level, const Snapshot& source, const Destination& destination,
                        TextureLibrary& textures)
{
    FileSet files = source.files;
    const bool isOwn = startsFromOwnText(source, *destination.format);
    return writtenOver(level,
                       !isOwn         ? Snapshot()
                       : source.typed ? asTyped(source, level)
                                      : source,
                       isOwn, destination, files, textures);
}

} // namespace raywright
