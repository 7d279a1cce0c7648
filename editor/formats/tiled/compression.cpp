#include "editor/formats/tiled/compression.h"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

#include <new>

namespace raywright {
namespace {

/// Added to zlib's window bits.
constexpr int kWithGzipHeader = 16;
constexpr int kWithEitherHeader = 32;

void connectStream(z_stream& stream, const QByteArray& input, QByteArray& output)
{
    stream.next_in = reinterpret_cast<const Bytef*>(input.constData());
    stream.avail_in = uInt(input.size());
    stream.next_out = reinterpret_cast<Bytef*>(output.data());
    stream.avail_out = uInt(output.size());
}

} // namespace

std::optional<QByteArray> decompressed(const QByteArray& bytes, Compression compression, qsizetype size)
{
    if (compression == Compression::None)
        return bytes.size() == size ? std::optional(bytes) : std::nullopt;
    QByteArray output(size, Qt::Uninitialized);
    bool isWhole = false;
    if (compression == Compression::Zstd) {
        isWhole = ZSTD_decompress(output.data(), size, bytes.constData(), bytes.size()) == std::size_t(size);
    } else if (z_stream stream{}; inflateInit2(&stream, MAX_WBITS + kWithEitherHeader) == Z_OK) {
        connectStream(stream, bytes, output);
        isWhole = inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
        inflateEnd(&stream);
    }
    return isWhole ? std::optional(output) : std::nullopt;
}

QByteArray compressed(const QByteArray& bytes, Compression compression)
{
    constexpr int kMemoryLevel = 8;
    if (compression == Compression::None)
        return bytes;
    // With room for the worst case, only a lack of memory can make either library fail.
    if (compression == Compression::Zstd) {
        QByteArray output(qsizetype(ZSTD_compressBound(bytes.size())), Qt::Uninitialized);
        const std::size_t size =
            ZSTD_compress(output.data(), output.size(), bytes.constData(), bytes.size(), ZSTD_CLEVEL_DEFAULT);
        if (ZSTD_isError(size) != 0)
            throw std::bad_alloc();
        return output.left(qsizetype(size));
    }
    z_stream stream{};
    const int windowBits = MAX_WBITS + (compression == Compression::Gzip ? kWithGzipHeader : 0);
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, windowBits, kMemoryLevel, Z_DEFAULT_STRATEGY) != Z_OK)
        throw std::bad_alloc();
    QByteArray output(qsizetype(deflateBound(&stream, bytes.size())), Qt::Uninitialized);
    connectStream(stream, bytes, output);
    deflate(&stream, Z_FINISH);
    deflateEnd(&stream);
    return output.left(qsizetype(stream.total_out));
}

} // namespace raywright
