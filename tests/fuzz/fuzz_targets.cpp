#include "tests/fuzz/fuzz_targets.h"

#include "editor/checks/findings.h"
#include "editor/images/image_reader.h"
#include "editor/images/texture_library.h"
#include "editor/images/xpm.h"
#include "editor/preview/image_renderer.h"
#include "editor/project/file_problems.h"
#include "editor/project/recovery_file.h"
#include "editor/project/saving.h"
#include "engine/level/palette.h"
#include "engine/level/reshape.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

namespace raywright {
namespace {

constexpr const char* kFuzzSamples = RAYWRIGHT_SOURCE_DIR "/tests/fuzz/samples/";

QString fuzzTargetOf(const Format& format)
{
    static const QMap<QString, QString> shared{{"ray", "cub"},
                                               {"c-header", "json"},
                                               {"csv", "text"},
                                               {"tmx", "tiled"},
                                               {"tmj", "tiled"},
                                               {"lodev", "source"},
                                               {"tinyraycaster", "source"},
                                               {"sysprog21", "source"},
                                               {"boreskov", "source"}};
    return shared.value(format.name, format.name);
}

std::vector<const Format*> formatsOfFuzzTarget(const QString& target)
{
    std::vector<const Format*> found;
    for (const Format& format : formats()) {
        if (fuzzTargetOf(format) == target)
            found.push_back(&format);
    }
    return found;
}

/// An input's first byte chooses among them. A source file's extension says its language.
QStringList fuzzExtensions(const QString& target)
{
    if (target == "source")
        return {"cpp", "py", "js", "json"};
    QStringList extensions;
    for (const Format* format : formatsOfFuzzTarget(target))
        extensions << format->extensions[0];
    return extensions;
}

QString fuzzPath(const QString& folder, const Format& format)
{
    return folder + "/fuzz." + format.extensions[0];
}

Level fuzzEdited(Level level, unsigned edits)
{
    const auto has = [&](int bit) { return (edits >> bit & 1) != 0; };
    if (has(0))
        level.grid.set({1, 1}, TileIndex(level.tiles->size() - 1));
    if (has(1) && level.tiles->size() < kMaxTiles)
        level.grid.set({}, addTile(level, {.kind = TileKind::Door, .texture = Surface::ofColour(0x123456)}));
    if (has(2))
        level.player = Pose{{1.25, 1.5}, 37};
    if (has(3) && !level.sprites->empty())
        level.sprites.edit().erase(level.sprites.edit().begin());
    if (has(4))
        level.sprites.edit().push_back({.type = addSpriteType(level, {.name = "new"}), .position = {2.5, 1.5}});
    if (has(5))
        level.properties["note"] = level.name = "\"é\" <*/>\n";
    if (has(6))
        level = mirrored(level, Axis::X);
    return has(7) && level.grid.height() > 1
               ? reframed(level, Area::of({-1, 0}, {level.grid.width() + 1, level.grid.height() - 1}))
               : level;
}

/// A writer may refuse, but what it writes must open.
QString whyNotReopened(const Level& level, const Snapshot& source, const Destination& destination)
{
    static TextureLibrary textures;
    const auto written = patched(level, source, destination, textures);
    if (!written || hasAny(written->notes, Severity::Error))
        return {};
    const auto plan = planSave(level, source, destination, textures);
    return plan ? QString()
                : describe(plan.error(), "what " + destination.format->name + " wrote") + '\n'
                      + written->map.bytes.left(4000);
}

QString fuzzLevel(const Level& level, const Snapshot& source, unsigned choice, unsigned edits, const QString& folder)
{
    // Large levels only make the fuzzer slow.
    if (level.grid.width() * level.grid.height() > 40'000 || std::max(level.grid.width(), level.grid.height()) > 4000)
        return {};
    static TextureLibrary textures;
    static ImageRenderer renderer({.threads = 1});
    const Format& own = source.format ? *source.format : ownFormat();
    findingsOf(level, own, source.binding, fileProblems(level, source), textureFindings(level, textures));
    if (source.format)
        locatorOf(source)({1, 1});
    renderer.draw({level, gameOf(level), {level.player.value_or(Pose{{1.5, 1.5}})}, textures.imagesOf(level)},
                  {24, 16});

    const QString path = folder + "/fuzz." + (source.format ? QFileInfo(source.path).suffix() : own.extensions[0]);
    QString broken = whyNotReopened(fuzzEdited(level, edits), source, {path, &own});
    if (!broken.isEmpty() || choice >= formats().size())
        return broken;
    const Format& other = formats()[choice];
    return whyNotReopened(level, source, {fuzzPath(folder, other), &other, {.purpose = WritePurpose::Export}});
}

QString fuzzMap(const QByteArray& bytes, const QString& path, unsigned choice, unsigned edits)
{
    fileProblems(bytes, path, {});
    const auto loaded = readMap(bytes, path);
    if (!loaded)
        return loaded.error().message.isEmpty() ? "refused without a reason" : "";
    static TextureLibrary textures;
    const auto saved = planSave(loaded->level, *loaded, {path, loaded->format}, textures);
    if (!saved)
        return describe(saved.error(), "saving it unchanged");
    if (saved->map.bytes != bytes)
        return "saving it unchanged gave other bytes:\n" + saved->map.bytes.left(4000);
    if (!saved->holdsLevel)
        return describe(saved->notes.front(), "a loss in saving it unchanged");
    return fuzzLevel(loaded->level, *loaded, choice, edits, QFileInfo(path).path());
}

/// With a true digest, so that the reader goes on to what was changed.
QByteArray resealedRecovery(const QByteArray& bytes)
{
    const QByteArray body = bytes.mid(bytes.indexOf('\n') + 1);
    QJsonObject header = QJsonDocument::fromJson(bytes.left(bytes.indexOf('\n'))).object();
    header["digest"] = QString(QCryptographicHash::hash(body, QCryptographicHash::Sha1).toHex());
    return QJsonDocument(header).toJson(QJsonDocument::Compact) + '\n' + body;
}

QString fuzzRecovery(const QByteArray& bytes, unsigned edits, const QString& folder)
{
    const bool hasTitle = bool(recoveryTitle(bytes));
    const auto recovered = readRecovery(hasTitle ? resealedRecovery(bytes) : bytes);
    if (!recovered)
        return {};
    // A forged copy may hold a level that no format takes, so only a crash counts.
    fuzzLevel(recovered->level, *recovered->file.disk, formats().size(), edits, folder);
    return {};
}

QString fuzzImage(const QByteArray& bytes)
{
    // The others are Qt's to read.
    if (bytes.startsWith("\x89PNG") || bytes.startsWith("\xff\xd8") || bytes.startsWith("BM"))
        return {};
    const auto image = decodeImage(bytes);
    if (!image || image->width() * image->height() > 40'000)
        return {};
    const auto again = decodeImage(encodeXpm(*image));
    return again && again->size() == image->size() ? "" : "the image did not come back from XPM";
}

bool isIn(const Format& format, const QFileInfo& sample)
{
    const auto opened = openMap(sample.filePath());
    return opened && opened->format == &format;
}

QByteArrayList recoverySeeds(const QFileInfoList& samples, const QString& folder)
{
    QByteArrayList seeds;
    for (const QFileInfo& sample : samples) {
        const QString path = folder + '/' + sample.fileName();
        const QByteArray bytes = *readFile(sample.filePath());
        if (const auto loaded = readMap(bytes, path))
            seeds << "\x01\x15" + recoveryBytes(loaded->level, FileLink::to(*loaded));
    }
    return seeds;
}

} // namespace

QStringList fuzzTargets()
{
    QStringList names;
    for (const Format& format : formats())
        names << fuzzTargetOf(format);
    names.removeDuplicates();
    return names << "images"
                 << "recovery";
}

QByteArrayList fuzzSeeds(const QString& target, const QString& folder)
{
    const QFileInfoList samples = QDir(kFuzzSamples).entryInfoList(QDir::Files);
    if (target == "recovery")
        return recoverySeeds(samples, folder);
    QByteArrayList seeds;
    for (const QFileInfo& sample : samples) {
        if (target == "images" && imageExtensions().contains(sample.suffix()))
            seeds << "\x01\x01" + *readFile(sample.filePath());
    }
    const Level level = readMap(*readFile(kFuzzSamples + QString("hall.level")), folder + "/hall.level")->level;
    const auto add = [&](const QByteArray& file, const QString& extension) {
        const qsizetype place = std::max<qsizetype>(0, fuzzExtensions(target).indexOf(extension));
        seeds << char(place + 4 * seeds.size()) + ('\x3f' + file);
    };
    if (target == "source") {
        add("TILE = 64\nworld_map = [[1,1,1,1],[1,0,0,1],[1,0,0,1],[1,1,1,1]]\n\f"
            "from fuzz import *\nFOV = math.pi / 3\nSTART_X = len(world_map[0]) * TILE / 2\n"
            "class Player:\n  def __init__(self, x, y, angle=0):\n    self.x, self.y = x, y\n    self.angle = angle\n"
            "  def walk(self):\n    self.x += math.cos(self.angle)\n    self.y -= math.sin(self.angle)\n"
            "player = Player(START_X, 1.5 * TILE, math.radians(90))\n",
            "py");
        add("{\"world\": {\"map\": [\"#####\", \"#...#\", \"#...#\", \"#####\"]}, \"player\": {\"x\": 1.5, \"y\": "
            "2.5},\n"
            "\"enemies\": [{\"type\": \"rat\", \"x\": 3.5, \"y\": 1.5}], \"items\": [[2.5, 1.5, 3]]}",
            "json");
    }
    if (target == "text") {
        add("11111\n1P001\n10001\n11111\n\frows = open('fuzz.txt')\nplayer_angle = 90\nNUM_ITEMS = 2\n"
            "items = [Key(1.5 * cell, 2.5 * cell, 'k'), Gem(2.5 * cell, 1.5 * cell, 'g')]\n"
            "add_enemy(Rat(pos=(3.5, 2.5)))\nhit = world[map_x][map_y]\n",
            "txt");
    }
    TextureLibrary textures;
    for (const Format* format : formatsOfFuzzTarget(target)) {
        add(patched(level, {}, {fuzzPath(folder, *format), format}, textures)->map.bytes, format->extensions[0]);
        for (const QFileInfo& sample : samples) {
            const QByteArray bytes = *readFile(sample.filePath());
            if (!imageExtensions().contains(sample.suffix()) && isIn(*format, sample))
                add(bytes, sample.suffix());
        }
    }
    return seeds;
}

QString fuzzOnce(const QString& target, const QByteArray& input, const QString& folder)
{
    if (input.size() < 2)
        return {};
    const auto choice = uchar(input[0]);
    const auto edits = uchar(input[1]);
    const QByteArray file = input.mid(2);
    if (target == "images")
        return fuzzImage(file);
    if (target == "recovery")
        return fuzzRecovery(file, edits, folder);
    const QStringList extensions = fuzzExtensions(target);
    const QString& extension = extensions[choice % 4 % extensions.size()];
    // What follows a form feed is another file of the same game.
    const qsizetype cut = target == "source" || target == "text" ? file.indexOf('\f') : -1;
    QFile other(folder + "/main." + (target == "text" ? "py" : extension));
    if (cut >= 0 && other.open(QFile::WriteOnly)) {
        other.write(file.mid(cut + 1));
        other.close();
    }
    QString fault = fuzzMap(cut < 0 ? file : file.left(cut), folder + "/fuzz." + extension, choice / 4, edits);
    other.remove();
    return fault;
}

} // namespace raywright
