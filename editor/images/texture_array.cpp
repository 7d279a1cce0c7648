#include "editor/images/texture_array.h"

#include "editor/syntax/source/source_file.h"

namespace raywright::source {
namespace {

bool isGreyArray(const Assignment& array)
{
    return array.name.ends_with('8');
}

} // namespace

const Assignment* findTextureArray(const Outline& outline)
{
    for (const char* name : {"g_texture32", "g_texture8"}) {
        for (const Assignment& assignment : outline.assignments()) {
            if (assignment.name == name
                && assignment.list.itemCount == std::size_t{kTextureArraySide} * kTextureArraySide)
                return &assignment;
        }
    }
    return nullptr;
}

QImage imageOfTextureArray(const Outline& outline, const Assignment& array)
{
    QImage image(kTextureArraySide, kTextureArraySide, QImage::Format_ARGB32);
    image.fill(Qt::black);
    int index = 0;
    for (const Span item : itemsOf(outline.code(), array.list.inner)) {
        const auto texel = std::uint32_t(std::clamp(outline.valueOf(item).value_or(0), 0.0, double(0xffffffff)));
        const QRgb pixel = isGreyArray(array) ? qRgb(texel, texel, texel) : qRgb(texel, texel >> 8, texel >> 16);
        if (index < kTextureArraySide * kTextureArraySide)
            image.setPixel(index % kTextureArraySide, index / kTextureArraySide, pixel);
        ++index;
    }
    return image;
}

QImage imageInSource(const QByteArray& bytes)
{
    const auto document = readDocument(bytes, Language::C);
    const Assignment* array = document ? findTextureArray(document->outline) : nullptr;
    return array ? imageOfTextureArray(document->outline, *array) : QImage();
}

Edits editsOfTextureArray(const Outline& outline, const Assignment& array, const QImage& image)
{
    const QImage before = imageOfTextureArray(outline, array);
    const std::vector<Span> items = itemsOf(outline.code(), array.list.inner);
    Edits edits;
    for (int i = 0; i < std::min(int(items.size()), kTextureArraySide * kTextureArraySide); ++i) {
        const QPoint at(i % kTextureArraySide, i / kTextureArraySide);
        const QRgb pixel = image.pixel(at);
        const std::uint32_t texel = isGreyArray(array) ? qGray(pixel) : texelOf(pixel);
        if (isGreyArray(array) ? int(texel) != qRed(before.pixel(at)) : texel != texelOf(before.pixel(at)))
            edits.push_back({items[i], numberLike(isGreyArray(array) ? "0" : "0xffffffff", texel)});
    }
    return edits;
}

std::uint32_t texelOf(QRgb pixel)
{
    return qRgb(qBlue(pixel), qGreen(pixel), qRed(pixel));
}

} // namespace raywright::source
