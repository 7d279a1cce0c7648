#pragma once

#include <QColor>

namespace raywright {

enum class Theme : std::uint8_t { Dark, Light };

/// Restyles the whole application.
void applyTheme(Theme theme);
Theme currentTheme();

/// Colours that mean the same in every view and both themes.
namespace colours {
constexpr QColor kPlayer(0xff, 0xc1, 0x45);
constexpr QColor kCamera(0x5f, 0xd7, 0xf0);
constexpr QColor kSelection(0x6a, 0xa6, 0xff);
constexpr QColor kError(0xf0, 0x52, 0x52);
constexpr QColor kWarning(0xe0, 0x9b, 0x1a);
constexpr QColor kGood(0x46, 0xb5, 0x6c);
constexpr QColor kOutline(0x12, 0x13, 0x17);
} // namespace colours

/// Behind the map and the preview.
QColor backdropColour();
QColor withAlpha(QColor colour, int alpha);

} // namespace raywright
