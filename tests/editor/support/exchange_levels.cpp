#include "tests/editor/support/exchange_levels.h"

#include "editor/images/texture_library.h"
#include "engine/level/palette.h"
#include "tests/support/pictures.h"

#include <QProcess>
#include <QRandomGenerator>

namespace raywright {
namespace {

void addRandomDetails(Level& level, QRandomGenerator& random)
{
    level.name = "Level " + std::to_string(random.bounded(100));
    level.fog = Fog{Colour(random.bounded(0x1000000)), 0.1, 1 + random.bounded(20.0)};
    level.properties = {{"depth", std::int64_t{random.bounded(-5, 5)}}, {"gain", 2.0}, {"dark", true}, {"music", "7"}};
    level.tiles.edit().back().properties = {{"health", 0.1}};
    level.spriteTypes.edit()[0].solid = true;
    level.spriteTypes.edit()[0].height = 0.5;
    for (Sprite& sprite : level.sprites.edit()) {
        sprite.position = sprite.position + Vec2{random.bounded(-4, 4) / 10.0, random.bounded(-4, 4) / 10.0};
        sprite.angle = 15 * random.bounded(24);
        sprite.width = random.bounded(2) == 0 ? std::optional(0.75) : std::nullopt;
        sprite.properties = {{"loot", std::int64_t{random.bounded(9)}}};
    }
    level.player = Pose{{1 + random.bounded(1, 10) / 10.0, 1.25}, double(random.bounded(360))};
}

void addRandomLayers(Level& level, QRandomGenerator& random)
{
    const auto add = [&](const char* name, const char* role, const std::vector<LayerValue>& values) {
        Layer& layer = level.layers.emplace_back(Layer{name, role, Grid(level.grid.size())});
        forEachCell(level.grid.area(), [&](Cell cell) {
            if (random.bounded(3) == 0)
                layer.cells.set(cell, *ensureValue(layer, values[random.bounded(int(values.size()))]));
        });
    };
    add("floors", "floors",
        {{.surface = Surface::ofBuiltin("water")}, {.surface = Surface::ofColour(random.bounded(0x1000000))}});
    if (random.bounded(2) == 0)
        add("roof", "ceilings", {{.surface = Surface::ofBuiltin("beams")}, {"sky"}});
    add("heat", "data", {{std::int64_t{3}}, {std::int64_t{400}}, {0.5}, {"hot"}});
    level.zones = std::vector<Zone>{
        {.name = "gate", .kind = Zone::Kind::Cell, .points = {centreOf({random.bounded(4), 0})}, .key = "gold"},
        {.kind = Zone::Kind::Cell, .points = {centreOf({2, 1 + random.bounded(4)})}, .properties = {{"delay", 1.5}}}};
}

/// Only the values in use, in the order of their cells. A file may choose the number of a surface.
Layer plainLayerOf(const Layer& layer)
{
    Layer plain{layer.name, layer.role, Grid(layer.cells.size()), std::vector<LayerValue>(1), layer.properties};
    forEachCell(layer.cells.area(), [&](Cell cell) {
        const Surface surface = layer.plane() ? layer.surfaceAt(cell) : Surface();
        if (layer.cells.at(cell) != kVoid)
            plain.cells.set(cell,
                            *ensureValue(plain, {surface.isSet() ? NullValue() : layer.valueAt(cell), 0, surface}));
    });
    return plain;
}

} // namespace

Level randomLevel(unsigned seed)
{
    QRandomGenerator random(seed);
    const bool isPlain = seed % 2 == 0;
    const int width = isPlain ? random.bounded(6, 9) : random.bounded(5, 40);
    const int height = random.bounded(6, 20);
    const QString inside = isPlain ? "......12" : "..........,,*D1239ABCFGH";
    QStringList rows(height, QString(width, '1'));
    forEachCell(Area::of({1, 1}, {width - 2, height - 2}),
                [&](Cell cell) { rows[cell.y][cell.x] = inside[random.bounded(inside.size())]; });
    rows[1][1] = '@';
    if (!isPlain) {
        rows[height - 2][width - 2] = '1';
        rows[height - 1][width - 1] = ' ';
    }
    Level level = levelOf(rows);
    level.floor = Surface::ofColour(0x303030);
    level.ceiling = Surface::ofColour(0x8090a0);
    if (const auto grass = findTile(level, ','))
        level.tiles.edit()[*grass] = {.symbol = ',', .kind = TileKind::Floor, .floor = Surface::ofBuiltin("grass")};
    if (!isPlain)
        addRandomDetails(level, random);
    if (seed % 4 == 3)
        addRandomLayers(level, random);
    return level;
}

Level hostileLevel(const ScratchFolder& folder)
{
    const std::string text = "a\"b'c */ /* <x> ]]> &amp; \\ ?\?/ %1 %s\n#error é🙂\r\t\\";
    const QString image = "ar\"t */<é>\n&.png";
    folder.putImage(image, 0x204060);
    const Surface surface = Surface::ofImage(image.toStdString(), folder.path("").toStdString());
    Level level = levelOf({"111111", "1@..*1", "1.2..1", "1....1", "111111"});
    level.name = text;
    level.floor = level.ceiling = Surface::ofColour(0x303030);
    level.properties = {{text, text}};
    for (Tile& tile : level.tiles.edit()) {
        if (tile.kind == TileKind::Wall) {
            tile.name = text;
            tile.texture = surface;
            tile.properties = level.properties;
        }
    }
    level.spriteTypes = std::vector<SpriteType>{{.name = text, .texture = surface, .properties = level.properties}};
    level.sprites.edit()[0].type = text;
    level.sprites.edit()[0].properties = level.properties;
    return level;
}

QString contentOf(const Level& level)
{
    // Formats may list the palette in another order.
    Level bare = level;
    std::vector<Tile>& tiles = bare.tiles.edit();
    std::ranges::sort(tiles.begin() + 1, tiles.end(), {}, &Tile::symbol);
    forEachCell(level.grid.area(), [&](Cell cell) { bare.grid.set(cell, *findTile(bare, level.tileAt(cell).symbol)); });
    std::ranges::transform(level.layers, bare.layers.begin(), plainLayerOf);
    std::ranges::sort(bare.layers, {}, &Layer::name);
    TextureLibrary textures;
    return patched(bare, {}, {"/content.level", &ownFormat()}, textures)->map.bytes;
}

QByteArray numbersOf(const Level& level)
{
    QByteArray text;
    forEachCell(level.grid.area(), [&](Cell cell) {
        const Tile& tile = level.tileAt(cell);
        text += QByteArray::number(tile.kind == TileKind::Void ? -1 : tile.id)
                + (cell.x + 1 < level.grid.width() ? ' ' : '\n');
    });
    return text;
}

QString kindsOf(const Level& level)
{
    QStringList rows(level.grid.height());
    forEachCell(level.grid.area(),
                [&](Cell cell) { rows[cell.y] += QLatin1Char(" .#D"[int(level.tileAt(cell).kind)]); });
    return picture(rows);
}

SavePlan exportInto(const ScratchFolder& folder, const Level& level, const QString& format, const QString& name,
                    WriteOptions options)
{
    options.purpose = WritePurpose::Export;
    const auto plan = folder.tryPlan(level, name, options, format);
    if (!plan)
        return {{.notes = {plan.error()}}};
    if (const auto failure = hasAny(plan->notes, Severity::Error) ? std::nullopt : commitSave(*plan))
        qFatal("%s", qPrintable(describe(*failure, name)));
    return *plan;
}

QByteArray sampleFile(const QString& name)
{
    return *readFile(RAYWRIGHT_SOURCE_DIR "/tests/fuzz/samples/" + name);
}

QString refusalOf(const QString& name, const QByteArray& bytes)
{
    const auto loaded = readMap(bytes, ScratchFolder().path(name));
    return loaded ? QString() : QString::number(loaded.error().line) + ": " + loaded.error().message;
}

ToolRun runTool(const QString& program, const QStringList& arguments)
{
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(program, arguments);
    const bool hasFinished = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {hasFinished && process.exitCode() == 0, process.readAll()};
}

} // namespace raywright
