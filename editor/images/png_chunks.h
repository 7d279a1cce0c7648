#pragma once

#include <QByteArray>

#include <cstdint>

namespace raywright {

/// `Extras` are the chunks that the picture does not need, such as a comment.
enum class PngDamage : std::uint8_t { None, InExtras, InPicture };

/// By the chunks' lengths and checksums.
PngDamage pngDamageOf(const QByteArray& bytes);

} // namespace raywright
