#include "tests/editor/formats/scenery/scenery_levels.h"

#include "editor/formats/common/level_fields.h"
#include "editor/images/texture_library.h"
#include "editor/preview/image_renderer.h"
#include "engine/level/palette.h"
#include "tests/support/pictures.h"

#include <algorithm>

namespace raywright {
namespace {

class SceneryMaker {
public:
    SceneryMaker(QRandomGenerator& random, const ScratchFolder& folder) : m_random(random), m_folder(folder) {}

    Level addedTo(Level level)
    {
        sometimes(level.sky, surfaceOrNone());
        sometimes(level.step, surfaceOrNone());
        sometimes(level.floor, surface());
        sometimes(level.ceiling, surfaceOrNone());
        sometimes(level.ambient, oneOf({1.0, 0.0, 0.35}));
        for (Tile& tile : std::span(level.tiles.edit()).subspan(1))
            change(tile);
        for (SpriteType& type : level.spriteTypes.edit()) {
            sometimes(type.texture, surface());
            sometimes(type.light, light());
        }
        for (Sprite& sprite : level.sprites.edit())
            sometimes(sprite.light, light());
        const std::vector<LayerValue> amounts{{std::int64_t{0}}, {std::int64_t{1}}, {0.25}, {-0.5}, {std::int64_t{2}}};
        const std::vector<LayerValue> walls{{"A"}, {"B"}, {std::int64_t{1}}, {"?"}};
        paintLayer(level, "floors", "floors", {{.surface = surface()}, {.surface = surface()}});
        paintLayer(level, "ceilings", "ceilings", {{.surface = surface()}, {"sky"}});
        for (const char* role : {"floor-heights", "ceiling-heights", "light"})
            paintLayer(level, role, role, amounts);
        for (const char* name : {"upper", "attic"})
            paintLayer(level, name, "storey", walls);
        if (isLucky())
            std::ranges::reverse(level.layers);
        return level;
    }

private:
    bool isLucky() { return m_random.bounded(2) == 0; }

    template <typename T>
    T oneOf(std::initializer_list<T> values)
    {
        return values.begin()[m_random.bounded(int(values.size()))];
    }

    void sometimes(auto& field, const auto& value)
    {
        if (isLucky())
            field = value;
    }

    Surface still()
    {
        if (m_random.bounded(4) == 0)
            return Surface::ofColour(oneOf<Colour>({0x204060, 0xa08020}));
        Surface surface = Surface::ofBuiltin("flame");
        surface.square = m_random.bounded(3);
        if (m_random.bounded(3) == 0)
            surface = Surface::ofImage(oneOf({"red.png", "blue.png"}), m_folder.path("").toStdString());
        surface.flips.x = m_random.bounded(6) == 0;
        return surface;
    }

    Surface moving()
    {
        std::vector<Surface> frames(m_random.bounded(1, 4));
        std::ranges::generate(frames, [&] { return still(); });
        return surfaceOfFrames(frames, oneOf({8.0, 6.0, 0.7, 60.0}));
    }

    Surface surface()
    {
        if (m_random.bounded(5) != 0)
            return moving();
        std::vector<Surface> views(kViewCount);
        std::ranges::generate(views, [&] { return moving(); });
        return surfaceOfViews(views);
    }

    Surface surfaceOrNone() { return isLucky() ? surface() : Surface(); }

    std::optional<Light> light()
    {
        return isLucky() ? std::optional(Light{m_random.bounded(0x1000000U), oneOf({0.0, 2.5, 6.0})}) : std::nullopt;
    }

    void change(Tile& tile)
    {
        sometimes(tile.floor, surfaceOrNone());
        sometimes(tile.ceiling, surfaceOrNone());
        sometimes(tile.solid, oneOf<std::optional<bool>>({std::nullopt, true, false}));
        if (!tile.isWallOrDoor())
            return;
        sometimes(tile.texture, surface());
        sometimes(tile.faces[m_random.bounded(4)], surfaceOrNone());
        sometimes(tile.height, oneOf<std::optional<double>>({std::nullopt, 1.0, 0.3, 2.5}));
        sometimes(tile.shape, WallShape(m_random.bounded(3)));
        sometimes(tile.isTransparent, isLucky());
    }

    void paintLayer(Level& level, const char* name, const char* role, const std::vector<LayerValue>& values)
    {
        if (m_random.bounded(3) == 0)
            return;
        if (!findLayer(level, name))
            level.layers.push_back({name, role, Grid(level.grid.size())});
        Layer& layer = *std::ranges::find(level.layers, name, &Layer::name);
        forEachCell(level.grid.area(), [&](Cell cell) {
            if (cell != Cell{1, 1} && m_random.bounded(4) == 0)
                layer.cells.set(cell, *ensureValue(layer, values[m_random.bounded(int(values.size()))]));
        });
    }

    QRandomGenerator& m_random;
    const ScratchFolder& m_folder;
};

QString lineOfFields(const QString& owner, const Fields& fields)
{
    return owner + ' ' + QString::fromStdString(jsonObject(fields));
}

QStringList linesOfLevel(const Level& level)
{
    const QString folder = "/";
    QStringList lines{lineOfFields("level", fieldsOf(level, folder))};
    for (const Tile& tile : *level.tiles)
        lines << lineOfFields(QString("tile %1").arg(uint(tile.symbol)), fieldsOf(tile, folder));
    for (const SpriteType& type : *level.spriteTypes)
        lines << lineOfFields("type", fieldsOf(type, folder));
    lines.sort();
    for (const Sprite& sprite : *level.sprites) {
        const auto light = bodyOf(sprite, findSpriteType(level, sprite.type)).light;
        lines << lineOfFields(QString::fromStdString(sprite.type), fieldsOf(Sprite{.light = light}, folder));
    }
    forEachCell(level.grid.area(), [&](Cell cell) { lines << QString::number(uint(level.tileAt(cell).symbol)); });
    // Only the order of storeys has a meaning.
    std::vector<Layer> layers = level.layers;
    std::ranges::stable_sort(layers, {}, &Layer::role);
    for (const Layer& layer : layers) {
        const QString name = QString::fromStdString(layer.name + ' ' + layer.role);
        forEachCell(level.grid.area(), [&](Cell cell) {
            const Surface& surface = layer.surfaceAt(cell);
            lines << lineOfFields(name, surface.isSet() ? fieldsOfTexture(surface, folder)
                                                        : Fields{{"value", layer.valueAt(cell)}});
        });
    }
    return lines;
}

} // namespace

Level withRandomScenery(Level level, QRandomGenerator& random, const ScratchFolder& folder)
{
    return SceneryMaker(random, folder).addedTo(std::move(level));
}

Level randomScenery(unsigned seed, const ScratchFolder& folder)
{
    folder.putImage("red.png", 0xc02020);
    folder.putImage("blue.png", 0x2020c0);
    QRandomGenerator random(seed);
    return withRandomScenery(levelOf({"1111111", "1@..A.1", "1.*.D*1", "1...B.1", "111111 "}), random, folder);
}

Level openYard(const ScratchFolder& folder)
{
    return folder.open("yard.level", *readFile(RAYWRIGHT_SOURCE_DIR "/maps/yard.level"));
}

QString differenceOf(const Level& a, const Level& b)
{
    const QStringList first = linesOfLevel(a) << "the end";
    const QStringList second = linesOfLevel(b) << "the end";
    const auto [one, other] = std::ranges::mismatch(first, second);
    return one == first.end() ? QString() : '\n' + *one + '\n' + *other;
}

bool looksTheSame(const Level& a, const Level& b)
{
    TextureLibrary textures;
    const auto seen = [&](const Level& level) {
        const Shot shot{level, gameOf(level), {*level.player}, textures.imagesOf(level), {}, 1.7};
        return ImageRenderer({.threads = 1}).draw(shot, {64, 48}).copy();
    };
    return seen(a) == seen(b);
}

QString lossesIn(const SavePlan& plan)
{
    QString messages;
    for (const Diagnostic& note : plan.notes) {
        if (note.severity != Severity::Note || note.code.startsWith("lost"))
            messages += note.message + '\n';
    }
    return messages;
}

} // namespace raywright
