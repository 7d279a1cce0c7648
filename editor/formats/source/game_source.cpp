#include "editor/formats/source/game_source.h"

#include "editor/files/file_io.h"
#include "editor/formats/source/grid_facts.h"

#include <QFileInfo>
#include <QObject>

namespace raywright::source {

Result<GameSource> readGameSource(const QByteArray& bytes, const QString& path, const Binding& known, FileSet& files)
{
    const QString walls = known.facts.contains(kMapFact) ? known.facts.at(kMapFact).value : QString();
    auto file = readSourceFile(bytes, isJsonPath(path) ? Language::JavaScript : languageOfPath(path),
                               known.map.isEmpty() ? walls : known.map);
    if (!file)
        return file.error();
    // What was found for one map says nothing of another.
    const QString name = stringOf(file->map.name);
    GameSource source{.path = path, .file = std::move(*file), .binding = known};
    if (!walls.isEmpty() && walls != name)
        std::erase_if(source.binding.facts,
                      [](const auto& entry) { return entry.first == kMapFact || !entry.second.isGiven(); });
    source.binding.map = name;
    source.isGenerated = saysThatWeGeneratedIt(bytes);

    source.game = GameCode::of(path, files, source.file.document.get(), filesNamedIn(source.binding, path));
    Binding instead = known;
    instead.map = mapUsedInstead(*source.game, source.file);
    if (!instead.map.isEmpty())
        return readGameSource(bytes, path, instead, files);
    const Code& code = source.game->files()[0].code();
    const Inquiry inquiry{code, source.file.document->text, source.binding};
    settleGrid(source, inquiry);
    findPlayer(source);
    settleSprites(source);
    settleLook(source, inquiry, files);
    return source;
}

} // namespace raywright::source
