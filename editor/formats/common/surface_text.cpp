#include "editor/formats/common/surface_text.h"

#include "editor/images/texture_library.h"
#include "editor/syntax/numbers.h"
#include "editor/syntax/text.h"
#include "editor/syntax/tree/spelling.h"
#include "engine/level/limits.h"

#include <QDir>
#include <QRegularExpression>

#include <utility>

namespace raywright {
namespace {

constexpr QLatin1StringView kBuiltinPrefix("builtin:");

/// A `#` with no number ends a file's name that would otherwise be taken for a square.
QRegularExpressionMatch squareSuffixOf(const QString& text)
{
    static const QRegularExpression suffix("#([0-9]{0,9})\\z");
    return suffix.match(text);
}

bool looksLikeImagePath(const std::string& text)
{
    static const QRegularExpression image(R"(\A[^:#][^:]*\.(png|xpm|xpm42|bmp|jpe?g|gif|tga|webp|p[bgp]m)(#[0-9]*)?\z)",
                                          QRegularExpression::CaseInsensitiveOption);
    return stringOf(text).contains(image);
}

Surface surfaceNamedIn(const PropertyValue& value, const QString& folder);

/// Empty unless it is a list of nothing but surfaces.
std::vector<Surface> surfacesListedIn(const PropertyValue& value, const QString& folder)
{
    const auto* list = std::get_if<CompoundValue>(&value);
    if (!list || list->kind != CompoundValue::Kind::List)
        return {};
    std::vector<Surface> surfaces;
    surfaces.reserve(list->members.size());
    for (const Member& member : list->members)
        surfaces.push_back(surfaceNamedIn(member.value, folder));
    return std::ranges::all_of(surfaces, &Surface::isSet) ? surfaces : std::vector<Surface>();
}

/// Not set where the table has no frames or views that we could show.
Surface seriesNamedIn(const CompoundValue& table, const QString& folder)
{
    Properties parts;
    for (const Member& member : table.members)
        parts[member.key] = member.value;
    if (parts.contains("views") == parts.contains("frames"))
        return {};
    const std::string key = parts.contains("views") ? "views" : "frames";
    const double fps = parts.contains("fps") ? LayerValue{parts["fps"]}.number().value_or(-1) : kUsualFps;
    const auto series = seriesOf(key, surfacesListedIn(parts[key], folder), fps);
    return series ? *series : Surface();
}

PropertyValue listOfSurfaces(const std::vector<Surface>& surfaces, const QString& folder)
{
    CompoundValue list;
    for (const Surface& surface : surfaces)
        list.members.push_back({{}, valueOfSurface(surface, folder)});
    return list;
}

Surface surfaceNamedIn(const PropertyValue& value, const QString& folder)
{
    if (const auto* text = std::get_if<std::string>(&value))
        return looksLikeSurface(*text) ? *parseSurface(stringOf(*text), folder) : Surface();
    const auto* table = std::get_if<CompoundValue>(&value);
    if (!table)
        return {};
    std::map<std::string, std::string> parts;
    for (const Member& member : table->members)
        parts[member.key] = plainText(member.value);
    if (!parts.contains("image"))
        return seriesNamedIn(*table, folder);
    Surface surface = surfaceNamedIn(parts["image"], folder);
    if (const auto side = parseInteger(parts["square-size"]); side && *side > 0 && std::in_range<int>(*side))
        surface.squareSide = int(*side);
    surface.seeThrough = parseColour(parts["see-through"]);
    surface.region = parseRegion(parts["region"]);
    surface.flips = parseFlips(parts["flip"]).value_or(Flips());
    return surface.isSet() ? surface : Surface();
}

} // namespace

Result<Surface> parseSurface(const QString& text, const QString& folder)
{
    if (text.isEmpty())
        return Surface{};
    if (text.startsWith('#')) {
        if (const auto colour = parseColour(text.toStdString()))
            return Surface::ofColour(*colour);
        return Error{.message = QObject::tr("a colour is # and six hexadecimal digits, such as #6090d0")};
    }
    const auto square = squareSuffixOf(text);
    const QString path = text.chopped(square.capturedLength());
    Surface surface = path.startsWith(kBuiltinPrefix)
                          ? Surface::ofBuiltin(path.mid(kBuiltinPrefix.size()).toStdString())
                          : Surface::ofImage(path.toStdString(), folder.toStdString());
    if (isEmbedded(surface))
        surface.folder.clear();
    if (square.capturedLength(1) > 0)
        surface.square = square.captured(1).toInt();
    return surface;
}

QString imagePathFrom(const Surface& image, const QString& folder)
{
    QString path = stringOf(image.path);
    const QString home = stringOf(image.folder);
    if (isEmbedded(image) || folder.isEmpty() || home == folder || QDir::isAbsolutePath(path) != home.isEmpty())
        return path;
    const QString file = fileOf(image);
    return file.startsWith(':') || folder.startsWith(':') ? file : QDir(folder).relativeFilePath(file);
}

QString surfaceText(const Surface& surface, const QString& folder)
{
    if (!surface.isSet())
        return {};
    if (surface.kind == Surface::Kind::Colour)
        return stringOf(colourText(surface.colour));

    QString text = kBuiltinPrefix + stringOf(surface.path);
    if (surface.kind == Surface::Kind::Image) {
        text = imagePathFrom(surface, folder);
        if (text.startsWith('#') || text.startsWith(kBuiltinPrefix))
            text.prepend("./");
    }
    if (surface.square)
        return text + '#' + QString::number(*surface.square);
    return squareSuffixOf(text).hasMatch() ? text + '#' : text;
}

bool looksLikeSurface(const std::string& text)
{
    if (text.starts_with('#'))
        return parseColour(text).has_value();
    return stringOf(text).startsWith(kBuiltinPrefix) || isEmbedded(Surface::ofImage(text)) || looksLikeImagePath(text);
}

Surface surfaceSpelledBy(const PropertyValue& value, const QString& folder)
{
    const auto* table = std::get_if<CompoundValue>(&value);
    Surface surface = surfaceNamedIn(value, folder);
    if (!table)
        return surface;
    // A table that says more than a surface can is the game's.
    const auto isOfSeries = [](const Member& member) {
        return member.key == "frames" || member.key == "fps" || member.key == "views";
    };
    const bool isImage = std::ranges::count(table->members, "image", &Member::key) > 0;
    const bool saysNoMore = isImage ? partsOfSurface(surface, folder).size() == table->members.size()
                                    : std::ranges::all_of(table->members, isOfSeries);
    return saysNoMore ? surface : Surface();
}

PropertyValue valueOfSurface(const Surface& surface, const QString& folder)
{
    const CompoundValue table{CompoundValue::Kind::Table, partsOfSurface(surface, folder)};
    return table.members.size() == 1 && surface.isStill() ? table.members[0].value : table;
}

Result<Surface> seriesOf(std::string_view key, const std::vector<Surface>& items, double fps)
{
    const auto refusal = [](const QString& subject, const QString& message) {
        return Error{.message = message, .subject = subject};
    };
    if (key == "views") {
        if (items.size() != kViewCount)
            return refusal("views",
                           QObject::tr("there must be %1 views, and here are %2").arg(kViewCount).arg(items.size()));
        if (std::ranges::any_of(items, [](const Surface& view) { return !view.otherViews.empty(); }))
            return refusal("views", QObject::tr("a view cannot have views of its own"));
        return surfaceOfViews(items);
    }
    if (fps < 0 || fps > kMaxFps)
        return refusal("fps", QObject::tr("\"fps\" must be a number from 0 to %1").arg(kMaxFps));
    Surface surface = surfaceOfFrames(items, fps);
    if (hasTooManyFrames(surface))
        return refusal("frames", QObject::tr("there are more than %1 frames").arg(kMaxFrames));
    return surface;
}

bool hasTooManyFrames(const Surface& surface)
{
    const auto isLong = [](const Surface& view) { return view.laterFrames.size() >= kMaxFrames; };
    return isLong(surface) || std::ranges::any_of(surface.otherViews, isLong);
}

Surface withFirstPicture(Surface series, const Surface& picture)
{
    if (!picture.isSet())
        return series;
    Surface changed = stillOf(picture);
    changed.laterFrames = std::move(series.laterFrames);
    changed.otherViews = std::move(series.otherViews);
    changed.fps = series.fps;
    return changed;
}

bool isStandIn(const Surface& surface)
{
    return !surface.isSet() || surface.kind == Surface::Kind::Builtin;
}

std::string flipsText(Flips flips)
{
    return std::string(flips.x ? "x" : "").append(flips.y ? "y" : "").append(flips.diagonal ? "d" : "");
}

std::optional<Flips> parseFlips(std::string_view text)
{
    const auto has = [&](char letter) { return text.find(letter) != std::string_view::npos; };
    if (text.find_first_not_of("xyd") != std::string_view::npos)
        return std::nullopt;
    return Flips{has('x'), has('y'), has('d')};
}

PropertyValue withLinksFrom(const QString& folder, PropertyValue value)
{
    if (auto* file = std::get_if<FileValue>(&value); file && !file->path.empty() && !file->folder.empty()) {
        *file = {imagePathFrom(Surface::ofImage(file->path, file->folder), folder).toStdString(), folder.toStdString()};
    } else if (auto* compound = std::get_if<CompoundValue>(&value)) {
        for (Member& member : compound->members)
            member.value = withLinksFrom(folder, std::move(member.value));
    }
    return value;
}

std::vector<Member> partsOfSurface(const Surface& surface, const QString& folder)
{
    if (!surface.otherViews.empty())
        return {{"views", listOfSurfaces(viewsOf(surface), folder)}};
    if (!surface.laterFrames.empty()) {
        const auto whole = parseInteger(numberText(surface.fps));
        return {{"frames", listOfSurfaces(framesOf(surface), folder)},
                {"fps", whole ? PropertyValue(*whole) : surface.fps}};
    }
    std::vector<Member> parts{{"image", surfaceText(surface, folder).toStdString()}};
    if (surface.squareSide)
        parts.push_back({"square-size", std::int64_t{*surface.squareSide}});
    if (surface.seeThrough)
        parts.push_back({"see-through", colourText(*surface.seeThrough)});
    if (surface.region)
        parts.push_back({"region", regionText(*surface.region)});
    if (surface.flips != Flips())
        parts.push_back({"flip", flipsText(surface.flips)});
    return parts;
}

Layer withoutBareSurfaces(Layer layer, const QString& folder)
{
    for (std::size_t i = 1; i < layer.values->size() && !layer.plane(); ++i) {
        const LayerValue old = (*layer.values)[i];
        if (!old.surface.isSet() || !std::holds_alternative<NullValue>(old.value))
            continue;
        layer.values.edit()[i] = {valueOfSurface(old.surface, folder), old.symbol};
    }
    return layer;
}

Layer withValuesForRole(Layer layer, const QString& folder)
{
    for (std::size_t i = 1; i < layer.values->size() && layer.plane(); ++i) {
        const LayerValue old = (*layer.values)[i];
        if (const Surface surface = surfaceNamedIn(old.value, folder); surface.isSet() && !old.surface.isSet()) {
            const bool saysNoMore = surfaceSpelledBy(old.value, folder).isSet();
            layer.values.edit()[i] = {saysNoMore ? NullValue() : old.value, old.symbol, surface};
        }
    }
    return withoutBareSurfaces(std::move(layer), folder);
}

std::string regionText(const ImageRegion& region)
{
    return QString("%1 %2 %3 %4").arg(region.x).arg(region.y).arg(region.width).arg(region.height).toStdString();
}

std::optional<ImageRegion> parseRegion(std::string_view text)
{
    ImageRegion region;
    for (int* number : {&region.x, &region.y, &region.width, &region.height}) {
        text = trimmed(text);
        const std::string_view word = text.substr(0, text.find(' '));
        const std::int64_t value = parseInteger(word).value_or(-1);
        if (value < 0 || !std::in_range<int>(value))
            return std::nullopt;
        *number = int(value);
        text.remove_prefix(word.size());
    }
    return text.empty() ? std::optional(region) : std::nullopt;
}

} // namespace raywright
