#include "editor/images/image_cache.h"

#include "editor/images/image_reader.h"
#include "engine/level/limits.h"

#include <QCache>

#include <mutex>
#include <string_view>

namespace raywright {
namespace {

template <typename Value>
class LockedCache {
public:
    explicit LockedCache(qsizetype budget) : m_values(budget) {}

    std::optional<Value> find(ImageKey key)
    {
        const std::scoped_lock lock(m_mutex);
        const Value* value = m_values.object(key);
        return value ? std::optional(*value) : std::nullopt;
    }

    void add(ImageKey key, const Value& value, qsizetype cost)
    {
        const std::scoped_lock lock(m_mutex);
        m_values.insert(key, new Value(value), cost);
    }

private:
    std::mutex m_mutex;
    QCache<ImageKey, Value> m_values;
};

LockedCache<QImage> decodedImages(kImageCacheBudget);
LockedCache<QSize> checkedSizes(kMaxTiles);

Result<QImage> decodeNotingSize(const QByteArray& bytes, ImageKey key)
{
    auto image = decodeImage(bytes);
    if (image)
        checkedSizes.add(key, image->size(), 1);
    return image;
}

} // namespace

ImageKey imageKeyOf(const QByteArray& bytes)
{
    return {bytes.size(), std::hash<std::string_view>()({bytes.data(), std::size_t(bytes.size())})};
}

std::optional<QImage> cachedImage(ImageKey key)
{
    return decodedImages.find(key);
}

Result<QImage> decodeIntoCache(const QByteArray& bytes, ImageKey key)
{
    if (const auto cached = cachedImage(key))
        return *cached;
    auto image = decodeNotingSize(bytes, key);
    if (image)
        decodedImages.add(key, *image, image->sizeInBytes());
    return image;
}

Result<QSize> checkedImageSize(const QByteArray& bytes, ImageKey key)
{
    if (const auto size = checkedSizes.find(key))
        return *size;
    const auto image = decodeNotingSize(bytes, key);
    return image ? Result<QSize>(image->size()) : image.error();
}

} // namespace raywright
