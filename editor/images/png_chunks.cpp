#include "editor/images/png_chunks.h"

#include <QtEndian>

#include <zlib.h>

namespace raywright {

PngDamage pngDamageOf(const QByteArray& bytes)
{
    constexpr qsizetype kSignatureBytes = 8;
    constexpr qsizetype kFrameBytes = 12; // A chunk's length, name and checksum.
    PngDamage damage = PngDamage::None;
    for (qsizetype at = kSignatureBytes; at + kFrameBytes <= bytes.size();) {
        const char* name = bytes.constData() + at + 4;
        const auto length = qFromBigEndian<quint32>(name - 4);
        at += kFrameBytes + length;
        if (at > bytes.size())
            break;
        if (crc32(0, reinterpret_cast<const Bytef*>(name), length + 4) != qFromBigEndian<quint32>(name + 4 + length)) {
            if (name[0] < 'a')
                break;
            damage = PngDamage::InExtras;
        }
        if (QByteArrayView(name, 4) == "IEND")
            return damage;
    }
    return PngDamage::InPicture;
}

} // namespace raywright
