#pragma once

#include <QByteArray>
#include <QString>

namespace raywright {

// An XPM or PNG that is converted from another image carries a checksum of that image's name and of its own bytes, so
// that a newer conversion may replace it, and never a picture that someone made or touched up.

QByteArray markedAsCopyOf(const QByteArray& image, const QString& origin);
QByteArray withoutCopyMark(const QByteArray& image);

inline bool isCopyOf(const QByteArray& image, const QString& origin)
{
    return markedAsCopyOf(withoutCopyMark(image), origin) == image;
}

} // namespace raywright
