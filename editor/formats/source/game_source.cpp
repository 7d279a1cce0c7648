#include "editor/formats/source/game_source.h"

#include "editor/files/file_io.h"
#include "editor/formats/source/packed_map.h"

#include <QFileInfo>

namespace raywright::source {
namespace {

constexpr std::int64_t kMaxNeighbourBytes = std::int64_t{4} << 20;

AxisOrder axisOrderOf(const SourceFile& file)
{
    const std::string_view code = file.document.outline.code();
    const std::string& name = file.document.outline.assignments()[file.map.assignment].name;
    if (file.map.layout == Layout::Packed || file.map.layout == Layout::Joined)
        return AxisOrder::XAcross;
    if (const auto order = file.map.isPartOfArray() ? std::nullopt : axisOrderByUse(code, name))
        return *order;
    if (const auto order = axisOrderByDimensions(code, file.map))
        return *order;
    const bool followsLodev =
        keyOf(name) == "worldmap" || !usesOf(code, "planeX").empty() || !usesOf(code, "plane_x").empty();
    return file.map.layout == Layout::Nested && followsLodev ? AxisOrder::XDown : AxisOrder::XAcross;
}

/// Only the games' own names count: nothing in a map's file can choose another file to be read and written.
QStringList neighbourNamesOf(const GameSource& source)
{
    const QString stem = QFileInfo(source.path).completeBaseName();
    if (source.dialect() == Dialect::Tinyraycaster && stem == "map")
        return {"gui.cpp", "tinyraycaster.cpp", "main.cpp"};
    if (source.dialect() == Dialect::Sysprog21 && stem == "raycaster_data")
        return {"game.c", "game.cpp"};
    return {};
}

void findPlayer(GameSource& source, FileSet& files)
{
    const auto playerIn = [&](const Document& document) {
        return findPlayerStart(document.outline, source.dialect(), source.order, source.size());
    };
    source.player = playerIn(source.file.document);
    for (const QString& name : neighbourNamesOf(source)) {
        if (source.player)
            return;
        const QString path = folderOf(source.path) + '/' + name;
        const auto bytes = files.read(path, kMaxNeighbourBytes);
        auto document = bytes ? readDocument(*bytes, Language::C) : bytes.error();
        source.player = document ? playerIn(*document) : std::nullopt;
        if (source.player)
            source.neighbour = Neighbour{path, std::move(*document)};
    }
}

/// Code that draws the map, and has no word for a texture.
bool drawsFlatColours(const GameSource& source)
{
    const Outline& outline = source.file.document.outline;
    if (source.neighbour || !source.player || !source.images.empty() || outline.code().size() > kMaxNeighbourBytes)
        return false;
    const std::string words = keyOf(outline.code());
    return containsOneOf(words, "color colour") && !containsOneOf(words, "textur texwidth texx walltex");
}

/// tinyraycaster's strips serve under their usual names, even where the code that loads them is not at hand.
void addUsualStrips(GameSource& source)
{
    for (const auto& [strip, stem] : {std::pair(kWallStrip, "walltext"), std::pair(kMonsterStrip, "monsters")}) {
        for (const char* extension : {".bmp", ".png"}) {
            const QString name = QString(stem) + extension;
            if (const QString file = folderOf(source.path) + '/' + name; QFileInfo::exists(file))
                source.images.insert({strip, {.file = file, .spelling = name}});
        }
    }
}

} // namespace

Size GameSource::size() const
{
    return file.map.layout == Layout::Packed ? Size{kPackedSide, kPackedSide} : file.map.size;
}

Result<GameSource> readGameSource(const QByteArray& bytes, const QString& path, const MapChoice& choice, FileSet& files)
{
    auto file = readSourceFile(bytes, languageOfPath(path), choice);
    if (!file)
        return file.error();
    GameSource source{.path = path, .file = std::move(*file)};
    source.order = axisOrderOf(source.file);
    findPlayer(source, files);
    if (!hasSprites(source.dialect()))
        return source;

    const Outline& outline = source.scene().outline;
    source.sprites = findSpriteTable(outline, source.order);
    if (source.sprites && !source.neighbour && source.sprites->inner == source.file.map.inner)
        source.sprites.reset();
    if (source.sprites && source.sprites->sprites.size() > kMaxSprites)
        return Error{.line = 1, .message = QObject::tr("there are more than the limit of %1 sprites").arg(kMaxSprites)};
    source.images = findImageNames(outline, source.dialect(), folderOf(path));
    source.isTextured = !drawsFlatColours(source);
    if (source.dialect() == Dialect::Tinyraycaster && source.isTextured && source.images.empty())
        addUsualStrips(source);
    return source;
}

} // namespace raywright::source
