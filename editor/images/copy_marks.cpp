#include "editor/images/copy_marks.h"

#include <QCryptographicHash>
#include <QtEndian>

#include <zlib.h>

namespace raywright {
namespace {

constexpr qsizetype kMarkDigits = 16;
constexpr qsizetype kPngEndBytes = 12;

QByteArray bigEndianBytes(quint32 number)
{
    QByteArray bytes(4, 0);
    qToBigEndian(number, bytes.data());
    return bytes;
}

bool isPngImage(const QByteArray& image)
{
    return image.startsWith("\x89PNG") && image.size() > kPngEndBytes;
}

/// A text chunk before a PNG's last, or a comment after an XPM.
QByteArray markOf(const QByteArray& digits, bool isPng)
{
    if (!isPng)
        return "/* raywright " + digits + " */\n";
    const QByteArray chunk = QByteArray("tEXtraywright") + '\0' + digits;
    return bigEndianBytes(quint32(chunk.size() - 4)) + chunk
           + bigEndianBytes(quint32(crc32(0, reinterpret_cast<const Bytef*>(chunk.data()), uInt(chunk.size()))));
}

qsizetype endOfMarkIn(const QByteArray& image)
{
    return image.size() - (isPngImage(image) ? kPngEndBytes : 0);
}

} // namespace

QByteArray markedAsCopyOf(const QByteArray& image, const QString& origin)
{
    const QByteArray sum = QCryptographicHash::hash(origin.toUtf8() + '\0' + image, QCryptographicHash::Sha256);
    return QByteArray(image).insert(endOfMarkIn(image), markOf(sum.toHex().left(kMarkDigits), isPngImage(image)));
}

QByteArray withoutCopyMark(const QByteArray& image)
{
    // In both kinds, four bytes follow the digits.
    const qsizetype end = endOfMarkIn(image);
    const QByteArray mark = markOf(image.left(end - 4).right(kMarkDigits), isPngImage(image));
    return image.left(end).endsWith(mark) ? QByteArray(image).remove(end - mark.size(), mark.size()) : image;
}

} // namespace raywright
