#include "editor/formats/json/json_textures.h"

#include "editor/formats/common/level_fields.h"
#include "editor/formats/common/texels.h"
#include "editor/formats/json/json_grid.h"
#include "editor/images/texture_library.h"
#include "editor/syntax/fault.h"
#include "editor/syntax/tree/bracket_nodes.h"
#include "engine/level/limits.h"
#include "engine/level/palette.h"

namespace raywright {
namespace {

/// Whether "textures" would be the same, and with it every place in that list that a layer gives.
bool hasSamePictures(const Level& level, const Level& old)
{
    const auto isSame = [](const Layer& a, const Layer& b) { return a.role == b.role && a.values == b.values; };
    return picturesOf(level) == picturesOf(old) && std::ranges::equal(level.layers, old.layers, isSame);
}

/// Null where they are not as many as its size says. Throws a Fault.
QImage pixelsOfJson(const Node& texture)
{
    const QSize size(texture.at("width").integer(1, kMaxImageSide), texture.at("height").integer(1, kMaxImageSide));
    const Node& texels = texture.at("texels");
    const std::size_t count = std::size_t(size.width()) * size.height();
    QImage image =
        texels.kind == Node::Kind::Array && lengthOf(texels) == count ? QImage(size, QImage::Format_ARGB32) : QImage();
    if (image.isNull())
        return image;
    auto* pixels = reinterpret_cast<QRgb*>(image.bits());
    std::string_view text = texels.inside();
    const auto take = [&](std::size_t i, std::int64_t texel, std::string_view) { pixels[i] = QRgb(texel); };
    return takeWholeNumbers(text, count, take) == count ? image : QImage();
}

} // namespace

Surface textureOfJson(const Node& object, const QString& folder)
{
    Properties fields;
    for (const Node& member : object.children) {
        if (member.name.starts_with("texture") && member.value != "null")
            fields.emplace(member.key(), valueOfJson(member));
    }
    if (object.kind == Node::Kind::String)
        fields.emplace("texture", object.content);
    Surface surface;
    takeTexture(surface, std::move(fields), {folder, object.value});
    return surface;
}

std::vector<Surface> picturesOf(const Level& level)
{
    std::vector<Surface> surfaces = surfacesOf(level);
    std::erase_if(surfaces, [](const Surface& surface) { return surface.kind == Surface::Kind::Colour; });
    return surfaces;
}

bool hasOurTextures(const Node& root)
{
    const Node* list = root.find("textures");
    const auto hasTexels = [](const Node& texture) { return texture.find("texels") && texture.find("texture"); };
    return list && list->kind == Node::Kind::Array && !list->children.empty()
           && std::ranges::all_of(list->children, hasTexels);
}

void readJsonTextures(const Node& root, const QString& folder, HeldPictures& held)
{
    for (const Node& texture :
         hasOurTextures(root) ? std::span(root.at("textures").children) : std::span<const Node>()) {
        try {
            if (const Surface named = textureOfJson(texture, folder); held.wants(named))
                held.add(named, pixelsOfJson(texture));
        } catch (const Fault&) {
            // The image then shows as missing.
            continue;
        }
    }
}

std::string jsonTexturesOf(const WriteRequest& request, const HeldPictures& held, Diagnostics& notes)
{
    Pieces textures;
    for (const Surface& surface : picturesOf(request.level)) {
        QImage image = held.imageOf(surface);
        if (image.isNull()) {
            noteIfMissing(notes, surface, request.textures);
            image = request.textures.image(surface);
        }
        Fields fields = fieldsOfTexture(surface, folderOf(request.path));
        fields.insert(fields.end(), {{"width", image.width()}, {"height", image.height()}});
        textures.push_back(jsonObject(fields, {jsonMember("texels", jsonArray(texelRows(image, 10)))}));
    }
    return jsonArray(textures);
}

std::string texturesToWrite(const WriteRequest& request, const Level& old, const Node& root, const HeldPictures& held,
                            Written& written)
{
    const bool hasOurs = hasOurTextures(root);
    if (!request.options.withTexels
        && (!hasOurs
            || (hasSamePictures(request.level, old) && folderOf(request.path) == folderOf(request.basis->path))))
        return {};
    if (const Node* list = root.find("textures"); list && !hasOurs && list->value != "[]")
        throw Fault{list->value,
                    QObject::tr("the file has \"textures\" of its own, so it has no place for the pixels")};
    if (const auto refusal = texelSizeError(request))
        throw Fault{{}, refusal->message};
    for (const Surface& surface : picturesOf(request.level))
        written.pictures.push_back({surface, request.path});
    return jsonTexturesOf(request, held, written.notes);
}

} // namespace raywright
