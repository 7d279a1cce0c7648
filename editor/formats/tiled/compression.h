#pragma once

#include <QByteArray>

#include <optional>

namespace raywright {

enum class Compression : std::uint8_t { None, Zlib, Gzip, Zstd };

/// Nothing unless the bytes unpack to exactly that size. No more than that is ever unpacked.
std::optional<QByteArray> decompressed(const QByteArray& bytes, Compression compression, qsizetype size);
QByteArray compressed(const QByteArray& bytes, Compression compression);

} // namespace raywright
