#include "editor/formats/common/surface_text.h"

#include "editor/images/texture_library.h"
#include "editor/syntax/numbers.h"
#include "editor/syntax/text.h"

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

void linkImages(PropertyValue& value, const std::string& folder)
{
    if (const auto* text = std::get_if<std::string>(&value); text && looksLikeImagePath(*text)) {
        value = FileValue{*text, folder};
    } else if (auto* compound = std::get_if<CompoundValue>(&value)) {
        for (Member& member : compound->members)
            linkImages(member.value, folder);
    }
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
    QString path = QString::fromStdString(image.path);
    const QString home = QString::fromStdString(image.folder);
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
        return QString::fromStdString(colourText(surface.colour));

    QString text = kBuiltinPrefix + QString::fromStdString(surface.path);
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

void linkImages(Layer& layer, const QString& folder)
{
    if (!layer.plane())
        return;
    for (LayerValue& entry : layer.values.edit()) {
        if (std::holds_alternative<CompoundValue>(entry.value))
            linkImages(entry.value, folder.toStdString());
    }
}

Layer withValuesForRole(Layer layer, const QString& folder)
{
    const bool isPlane = layer.plane().has_value();
    for (std::size_t i = 1; i < layer.values->size(); ++i) {
        const LayerValue& old = (*layer.values)[i];
        const auto* text = std::get_if<std::string>(&old.value);
        std::optional<LayerValue> changed;
        if (isPlane && text && !old.surface.isSet() && looksLikeSurface(*text))
            changed = {NullValue(), old.symbol, *parseSurface(stringOf(*text), folder)};
        else if (!isPlane && old.surface.isSet() && std::holds_alternative<NullValue>(old.value))
            changed = {surfaceText(old.surface, folder).toStdString(), old.symbol};
        if (changed)
            layer.values.edit()[i] = std::move(*changed);
    }
    return layer;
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
