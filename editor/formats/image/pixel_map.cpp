#include "editor/formats/image/pixel_map.h"

#include "editor/formats/common/data_game.h"
#include "editor/formats/common/numbered_tiles.h"
#include "editor/images/image_reader.h"
#include "editor/syntax/map_size.h"
#include "editor/syntax/numbers.h"
#include "engine/level/limits.h"
#include "engine/level/stopping.h"

#include <QObject>

#include <algorithm>
#include <array>
#include <unordered_map>

namespace raywright {
namespace {

constexpr std::array<QRgb, 9> kFirstWallPixels{0xff000000, 0xff808080, 0xff2040a0, 0xff207030, 0xffa07040,
                                               0xff406070, 0xffc0c0c0, 0xffd0b060, 0xff602060};
constexpr QRgb kWallPixels = 0xff400000;
constexpr QRgb kDoorPixels = 0xffc04000;
/// Numbers up to this are added to those two.
constexpr int kMostPixelNumber = 0x1ffff;

/// The inverse of pixelOfNumber(), or 0.
int numberOfPixel(QRgb colour, TileKind kind)
{
    if (const auto* first = std::ranges::find(kFirstWallPixels, colour); first != kFirstWallPixels.end())
        return kind == TileKind::Wall ? int(first - kFirstWallPixels.begin()) + 1 : 0;
    const QRgb number = colour - (kind == TileKind::Door ? kDoorPixels : kWallPixels);
    return number <= kMostPixelNumber ? int(number) : 0;
}

std::int64_t borderLengthOf(Size size)
{
    return Area::of({}, size).cellCount() - std::int64_t{std::max(0, size.width - 2)} * std::max(0, size.height - 2);
}

/// The commonest value that keeps off the border, or else the one that is most inside.
std::size_t likeliestFloor(const PixelMap& map)
{
    const std::int64_t border = borderLengthOf(map.cells.size());
    const auto rank = [&](const PixelValue& value) {
        const bool isInner = 4 * value.onBorder < border && 10 * value.count > map.cells.area().cellCount();
        return std::pair(isInner, value.count - value.onBorder);
    };
    return std::ranges::max_element(map.values, {}, rank) - map.values.begin();
}

/// The most cells of a value that touch each other.
std::int64_t largestPatchOf(Grid cells, TileIndex value)
{
    std::int64_t largest = 0;
    forEachCell(cells.area(), [&](Cell start) {
        std::int64_t count = 0;
        for (std::vector<Cell> waiting{start}; !waiting.empty();) {
            const Cell cell = waiting.back();
            waiting.pop_back();
            if (!cells.contains(cell) || cells.at(cell) != value)
                continue;
            cells.set(cell, TileIndex(value + 1));
            ++count;
            for (const Cell step : {Cell{1, 0}, Cell{-1, 0}, Cell{0, 1}, Cell{0, -1}})
                waiting.push_back(cell + step);
        }
        largest = std::max(largest, count);
    });
    return largest;
}

bool isBlackWhiteOrClear(QRgb colour)
{
    return qAlpha(colour) == 0 || colour == 0xff000000 || colour == 0xffffffff;
}

/// A pure colour that one pixel inside has.
const PixelValue* likeliestStart(const PixelMap& map)
{
    for (const QRgb colour : {0xff00ff00, 0xffffffff, 0xffff0000, 0xff0000ffU, 0xffffff00, 0xffff00ff, 0xff00ffff}) {
        const auto found = std::ranges::find(map.values, colour, &PixelValue::colour);
        if (found != map.values.end() && found->count == 1 && found->onBorder == 0)
            return &*found;
    }
    return nullptr;
}

MeaningGuess meaningInOurFile(QRgb colour)
{
    using enum ValueMeaning;
    return {colour == kFloorPixel                       ? Floor
            : colour == kStartPixel                     ? Start
            : qAlpha(colour) == 0                       ? Void
            : numberOfPixel(colour, TileKind::Door) > 0 ? Door
                                                        : Wall,
            QObject::tr("it is in the images that Raywright writes")};
}

Tile solidTileOfPixel(const PixelValue& value, bool isOurs)
{
    const TileKind kind = value.meaning == ValueMeaning::Door ? TileKind::Door : TileKind::Wall;
    const int number = isOurs ? numberOfPixel(value.colour, kind) : 0;
    // Black would hide the wall's shape.
    const bool isPlain = isBlackWhiteOrClear(value.colour) || number > 0;
    const Surface standIn =
        kind == TileKind::Door ? Surface::ofBuiltin("door") : tileOfNumber(std::max(1, number)).texture;
    return {.symbol = 0,
            .kind = kind,
            .id = number,
            .name = value.word.toStdString(),
            .texture = isPlain ? standIn : Surface::ofColour(value.colour & RGB_MASK)};
}

} // namespace

QRgb pixelOfNumber(int number, TileKind kind)
{
    if (kind == TileKind::Wall && number >= 1 && number <= std::ssize(kFirstWallPixels))
        return kFirstWallPixels[number - 1];
    return (kind == TileKind::Door ? kDoorPixels : kWallPixels) + std::clamp(number, 1, kMostPixelNumber);
}

Result<PixelMap> pixelMapOf(const QByteArray& bytes)
{
    const Size size = sizeOfRaster(bytes);
    if (const auto refusal = sizeError(size.width, size.height))
        return *refusal;
    const auto image = decodeImage(bytes);
    if (!image)
        return image.error();
    PixelMap map{image->size() == QSize(size.width, size.height) ? rasterOf(bytes) : nullptr};
    if (!map.raster) {
        return Error{.message = QObject::tr("this kind of image cannot be saved as it is; a map may be a PNG, or a "
                                            "BMP, TGA or binary PPM without compression")};
    }
    map.isOurs = isOurRaster(bytes);
    const std::vector<Sample>& samples = map.raster->samples;
    std::unordered_map<Sample, std::size_t> places;
    const Area inside = Area::of({}, size).grown(-1);
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const Cell cell{int(i % size.width), int(i / size.width)};
        const auto [place, isNew] = places.try_emplace(samples[i], map.values.size());
        if (isNew && map.values.size() + 3 >= kMaxTiles)
            return Error{.message = QObject::tr("this image has too many colours to be a map")};
        if (isNew)
            map.values.push_back({{.first = cell}, samples[i], image->pixel(cell.x, cell.y)});
        PixelValue& value = map.values[place->second];
        ++value.count;
        value.onBorder += int(!inside.contains(cell));
        value.joined +=
            int((cell.x > 0 && samples[i - 1] == samples[i]) || (cell.y > 0 && samples[i - size.width] == samples[i]));
    }
    std::ranges::sort(map.values, {}, [](const PixelValue& value) { return std::pair(-value.count, value.sample); });
    std::map<QRgb, Sample> lowest;
    for (const PixelValue& value : map.values) {
        Sample& sample = lowest.try_emplace(value.colour, value.sample).first->second;
        sample = std::min(sample, value.sample);
    }
    for (std::size_t i = 0; PixelValue & value : map.values) {
        places[value.sample] = i++;
        value.word = QString::fromStdString(colourText(value.colour & RGB_MASK));
        if (qAlpha(value.colour) != 255)
            value.word += QString::number(qAlpha(value.colour), 16).rightJustified(2, '0');
        if (value.sample != lowest[value.colour])
            value.word += '/' + QString::number(value.sample);
    }
    map.cells = Grid(size);
    std::vector<TileIndex> row(size.width);
    for (int y = 0; y < size.height; ++y) {
        throwIfStopped();
        for (int x = 0; x < size.width; ++x)
            row[x] = TileIndex(places[samples[std::size_t(y) * size.width + x]]);
        map.cells.writeRow({0, y}, row);
    }
    return map;
}

QString whyNotAMap(const PixelMap& map)
{
    if (map.isOurs)
        return {};
    const std::int64_t area = map.cells.area().cellCount();
    const std::int64_t border = borderLengthOf(map.cells.size());
    const auto index = TileIndex(likeliestFloor(map));
    const PixelValue& floor = map.values[index];
    // A small map may give each wall a colour of its own.
    constexpr int kSmallArea = 64 * 64;
    if ((area > kSmallArea || !isBlackWhiteOrClear(floor.colour))
        && (map.values.size() > kMostAskedValues / 2 || 4 * std::ssize(map.values) > area))
        return QObject::tr("it has %1 colours").arg(map.values.size());
    const auto isClearEdge = [&](const PixelValue& value) {
        return qAlpha(value.colour) < 255 && 2 * value.onBorder > border;
    };
    if (4 * floor.onBorder >= border || 5 * floor.count < area || std::ranges::any_of(map.values, isClearEdge))
        return QObject::tr("it has no floor inside a border of walls");
    // A framed texture has shades where a map has a few flat colours, or a plain floor.
    if (map.values.size() > 4 && !isBlackWhiteOrClear(floor.colour))
        return QObject::tr("it has several colours, and no black or white floor");
    if (2 * largestPatchOf(map.cells, index) < floor.count && 2 * floor.count < area - border)
        return QObject::tr("what would be its floor is in many pieces");
    return {};
}

void settlePixels(PixelMap& map, Binding& binding)
{
    using enum ValueMeaning;
    const PixelValue& floor = map.values[likeliestFloor(map)];
    const auto isTold = [&](ValueMeaning meaning) {
        return std::ranges::any_of(map.values,
                                   [&](const PixelValue& value) { return meaningOf(binding, value.word) == meaning; });
    };
    const bool isFloorSure = isBlackWhiteOrClear(floor.colour) && 4 * floor.onBorder < borderLengthOf(map.cells.size());
    const bool guessesFloor = isFloorSure || !isTold(Floor);
    const PixelValue* start = isTold(Start) ? nullptr : likeliestStart(map);
    const bool hasPlainWalls =
        std::ranges::count_if(map.values, [](const PixelValue& value) { return value.onBorder > 0; }) <= 3;
    const auto guessOf = [&](const PixelValue& value) -> MeaningGuess {
        if (map.isOurs)
            return meaningInOurFile(value.colour);
        if (&value == &floor && guessesFloor)
            return {Floor, QObject::tr("it fills most of the inside"), isFloorSure};
        if (&value == start)
            return {Start, QObject::tr("one pixel inside the map has this pure colour"), false};
        if (qAlpha(value.colour) == 0)
            return {Void, QObject::tr("it is clear")};
        if (value.standsAlone() && hasPlainWalls)
            return {Sprite, QObject::tr("its pixels stand alone, and never on the border"), false};
        return {Wall, value.onBorder > 0 ? QObject::tr("it is on the border") : QObject::tr("nothing says otherwise")};
    };
    for (std::size_t i = 0; PixelValue & value : map.values) {
        const MeaningGuess guess = guessOf(value);
        const bool isAsked = i++ < kMostAskedValues || guess.meaning != Wall || meaningOf(binding, value.word);
        value.meaning = isAsked && i < 1000 ? settleMeaning(binding, value.word, guess) : guess.meaning;
    }
}

Result<Reading> readPixelMap(const ReadRequest& request)
{
    auto map = pixelMapOf(request.bytes);
    if (!map)
        return map.error();
    Reading reading{.binding = request.known, .isHandMade = !map->isOurs};
    if (const QString why = request.known.map == kPixelsAreCells ? QString() : whyNotAMap(*map); !why.isEmpty()) {
        return Error{.message = QObject::tr("this image looks like a picture and not a map, as %1; if each pixel is a "
                                            "cell, choose the map \"%2\"")
                                    .arg(why, kPixelsAreCells),
                     .code = "no-map"};
    }
    // It stays a map, whatever is painted.
    reading.binding.map = kPixelsAreCells;
    if (reading.binding.facts.contains(kMapFact))
        reading.binding.settle(kMapFact, {.value = kPixelsAreCells, .question = {Topic::Map, QObject::tr("Walls")}});
    settlePixels(*map, reading.binding);

    Level& level = reading.level;
    std::vector<Tile> tiles{{}, tileOfNumber(0)};
    std::vector<TileIndex> tileOfValue;
    std::int64_t sprites = 0;
    for (const PixelValue& value : map->values) {
        const Surface colour = Surface::ofColour(value.colour & RGB_MASK);
        const std::string name = value.word.toStdString();
        TileIndex& tile = tileOfValue.emplace_back(value.meaning == ValueMeaning::Void ? kVoid : 1);
        if (value.meaning == ValueMeaning::Wall || value.meaning == ValueMeaning::Door) {
            tile = appendTile(tiles, solidTileOfPixel(value, map->isOurs));
        } else if (value.meaning == ValueMeaning::Floor && tiles[1].name.empty()) {
            tiles[1].name = name;
        } else if (value.meaning == ValueMeaning::Sprite) {
            level.spriteTypes.edit().push_back(standInSpriteType(value.word));
            sprites += value.count;
        } else if (value.meaning == ValueMeaning::Start && !level.player && value.count == 1) {
            level.player = Pose{centreOf(value.first)};
        } else if (value.meaning != ValueMeaning::Void) {
            tile = appendTile(tiles, {.symbol = 0, .kind = TileKind::Floor, .name = name, .floor = colour});
        }
    }
    if (sprites > kMaxSprites)
        return Error{.message = QObject::tr("there are more than the limit of %1 sprites").arg(kMaxSprites)};
    forEachCell(sprites > 0 ? map->cells.area() : Area(), [&](Cell cell) {
        if (const PixelValue& value = map->values[map->cells.at(cell)]; value.meaning == ValueMeaning::Sprite)
            level.sprites.edit().push_back({.type = value.word.toStdString(), .position = centreOf(cell)});
    });
    level.grid = renumbered(map->cells, tileOfValue);
    completePalette(tiles);
    level.tiles = std::move(tiles);
    if (!map->isOurs)
        DataGame(request, reading.binding).addTo(reading, {});
    return reading;
}

} // namespace raywright
