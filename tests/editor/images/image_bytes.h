#pragma once

#include <QByteArray>
#include <QtEndian>

#include <cstdint>

namespace raywright {

inline QByteArray bigEndianBytes(std::uint32_t number)
{
    QByteArray bytes(4, 0);
    qToBigEndian(number, bytes.data());
    return bytes;
}

inline QByteArray pngChunk(const QByteArray& name, const QByteArray& data)
{
    std::uint32_t crc = ~0U;
    for (const char byte : QByteArray(name + data)) {
        crc ^= std::uint8_t(byte);
        for (int bit = 0; bit < 8; ++bit)
            crc = crc >> 1 ^ (crc & 1) * 0xedb88320;
    }
    return bigEndianBytes(data.size()) + name + data + bigEndianBytes(~crc);
}

/// One row of RGB pixels, given in hexadecimal.
inline QByteArray pngOfRow(int bitsPerChannel, const QByteArray& row, const QByteArray& otherChunks = {})
{
    const QByteArray pixels = QByteArray::fromHex(row);
    const QByteArray header = bigEndianBytes(pixels.size() * 8 / 3 / bitsPerChannel) + bigEndianBytes(1)
                              + char(bitsPerChannel) + QByteArray::fromHex("02000000");
    return "\x89PNG\r\n\x1a\n" + pngChunk("IHDR", header) + otherChunks
           + pngChunk("IDAT", qCompress('\0' + pixels).mid(4)) + pngChunk("IEND", {});
}

} // namespace raywright
