#include "editor/images/tga.h"

#include "editor/images/image_reader.h"

#include <QtEndian>

namespace raywright {
namespace {

constexpr qsizetype kTgaHeaderBytes = 18;

struct TgaHeader {
    enum Type : std::uint8_t { Mapped = 1, TrueColour = 2, Grey = 3 };

    explicit TgaHeader(const uchar* at)
        : idBytes(at[0]), hasMap(at[1]), type(at[2] & ~8), isRunLength(at[2] & 8),
          mapStart(qFromLittleEndian<quint16>(at + 3)), mapCount(hasMap ? qFromLittleEndian<quint16>(at + 5) : 0),
          mapEntryBytes((at[7] + 7) / 8), width(qFromLittleEndian<quint16>(at + 12)),
          height(qFromLittleEndian<quint16>(at + 14)), pixelBytes((at[16] + 7) / 8), startsRight(at[17] & 16),
          startsAtTop(at[17] & 32)
    {
    }

    int idBytes, hasMap, type;
    bool isRunLength;
    int mapStart, mapCount, mapEntryBytes, width, height, pixelBytes;
    bool startsRight, startsAtTop;
};

QRgb tgaColour(const uchar* at, int bytes)
{
    if (bytes >= 3)
        return qRgba(at[2], at[1], at[0], bytes == 4 ? at[3] : 255);
    const int packed = qFromLittleEndian<quint16>(at);
    const auto channel = [&](int shift) { return (packed >> shift & 31) * 255 / 31; };
    return qRgb(channel(10), channel(5), channel(0));
}

QRgb tgaPixel(const TgaHeader& header, const uchar* map, const uchar* at)
{
    if (header.type == TgaHeader::Grey)
        return qRgba(at[0], at[0], at[0], header.pixelBytes == 2 ? at[1] : 255);
    if (header.type == TgaHeader::TrueColour)
        return tgaColour(at, header.pixelBytes);
    const int index = (header.pixelBytes == 1 ? at[0] : qFromLittleEndian<quint16>(at)) - header.mapStart;
    return index >= 0 && index < header.mapCount ? tgaColour(map + index * header.mapEntryBytes, header.mapEntryBytes)
                                                 : qRgb(0, 0, 0);
}

} // namespace

bool looksLikeTga(const QByteArray& bytes)
{
    if (bytes.size() < kTgaHeaderBytes)
        return false;
    const TgaHeader header(reinterpret_cast<const uchar*>(bytes.data()));
    const auto isColour = [](int size) { return size >= 2 && size <= 4; };
    const bool isSmall = header.pixelBytes == 1 || header.pixelBytes == 2;
    return header.hasMap <= 1
           && ((header.type == TgaHeader::Mapped && isSmall && isColour(header.mapEntryBytes))
               || (header.type == TgaHeader::TrueColour && isColour(header.pixelBytes))
               || (header.type == TgaHeader::Grey && isSmall));
}

Result<QImage> decodeTga(const QByteArray& bytes)
{
    if (!looksLikeTga(bytes))
        return damagedImage();
    const auto* data = reinterpret_cast<const uchar*>(bytes.data());
    const TgaHeader header(data);
    if (const auto fault = imageSizeFault(header.width, header.height))
        return *fault;
    // No packet holds more than 128 pixels, so a file cannot take memory by its header alone.
    if (header.width * header.height / 128 > bytes.size())
        return damagedImage();
    auto image = blankImage(header.width, header.height);
    if (!image)
        return image;

    const qsizetype map = kTgaHeaderBytes + header.idBytes;
    qsizetype at = map + header.mapCount * header.mapEntryBytes;
    auto* pixels = reinterpret_cast<QRgb*>(image->bits());
    for (qsizetype left = header.width * header.height; left > 0;) {
        if (at >= bytes.size())
            return damagedImage();
        const int packet = header.isRunLength ? data[at++] : 127;
        const qsizetype count = std::min<qsizetype>((packet & 127) + 1, left);
        const int step = packet & 128 ? 0 : header.pixelBytes;
        const qsizetype end = at + (count - 1) * step + header.pixelBytes;
        if (end > bytes.size())
            return damagedImage();
        for (qsizetype i = 0; i < count; ++i)
            *pixels++ = tgaPixel(header, data + map, data + at + i * step);
        at = end;
        left -= count;
    }
    return std::move(*image).mirrored(header.startsRight, !header.startsAtTop);
}

} // namespace raywright
