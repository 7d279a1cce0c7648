#pragma once

#include <QBrush>
#include <QImage>

namespace raywright {

/// What shows through the clear parts of a picture. For any thread.
inline QBrush chequerBrush()
{
    QImage pattern(2, 2, QImage::Format_RGB32);
    pattern.fill(0xff5c5f66);
    pattern.setPixel(0, 0, 0xff6c7078);
    pattern.setPixel(1, 1, 0xff6c7078);
    return {pattern.scaled(16, 16)};
}

} // namespace raywright
