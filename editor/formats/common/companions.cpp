#include "editor/formats/common/companions.h"

#include "editor/images/copy_marks.h"
#include "editor/images/texture_library.h"
#include "editor/syntax/numbers.h"
#include "editor/syntax/text.h"

#include <QBuffer>
#include <QFileInfo>
#include <QRegularExpression>

namespace raywright {

QString Companions::add(const QString& wishedPath, const QByteArray& bytes, const std::vector<Surface>& sources,
                        const QString& origin)
{
    QString path = place(wishedPath, bytes, origin);
    for (const Surface& source : sources)
        m_pictures.push_back({source, path});
    return path;
}

QString Companions::place(const QString& wishedPath, const QByteArray& bytes, const QString& origin)
{
    const QFileInfo wished(wishedPath);
    for (int number = 1;; ++number) {
        QString path = number == 1 ? wishedPath
                                   : wished.path() + '/' + wished.completeBaseName() + '-' + QString::number(number)
                                         + '.' + wished.suffix();
        if (const auto planned = std::ranges::find(m_files, path, &OutputFile::path); planned != m_files.end()) {
            if (withoutCopyMark(planned->bytes) == bytes)
                return path;
            continue;
        }
        const QFileInfo present(path);
        const auto content = m_disk.read(path);
        const bool isSame = content && withoutCopyMark(*content) == bytes;
        const bool isOurs = content && !origin.isEmpty() && isCopyOf(*content, origin);
        if ((present.exists() || present.isSymLink()) && !isSame && !isOurs && !(m_replaces && present.isFile()))
            continue;
        if (number > 1 && !isSame && !isOurs) {
            m_notes.push_back({.severity = Severity::Note,
                               .message = QObject::tr("there is already another image %1, so ours is %2")
                                              .arg(wished.fileName(), present.fileName()),
                               .code = "renamed-image"});
        }
        m_files.push_back({path, isSame ? *content : origin.isEmpty() ? bytes : markedAsCopyOf(bytes, origin)});
        return path;
    }
}

void Companions::moveInto(Written& written)
{
    std::ranges::move(std::exchange(m_files, {}), std::back_inserter(written.companions));
    std::ranges::move(std::exchange(m_pictures, {}), std::back_inserter(written.pictures));
    std::ranges::move(std::exchange(m_notes, {}), std::back_inserter(written.notes));
}

QString fileStemFor(const Surface& surface)
{
    static const QRegularExpression unsafe("[^A-Za-z0-9_]+");
    if (surface.kind == Surface::Kind::Colour)
        return "colour-" + stringOf(colourText(surface.colour)).mid(1);
    const QString name = QFileInfo(isEmbedded(surface) ? QString() : stringOf(surface.path))
                             .completeBaseName()
                             .normalized(QString::NormalizationForm_D);
    QStringList words = name.left(48).split(unsafe, Qt::SkipEmptyParts);
    if (words.isEmpty())
        words.append("texture");
    if (surface.square)
        words.append(QString::number(*surface.square));
    return words.join('-');
}

QByteArray encodePng(const QImage& image)
{
    // A fresh image has no resolution or text to carry over, so equal pixels give equal bytes.
    const QImage pixels = image.convertToFormat(QImage::Format_ARGB32);
    QImage plain(pixels.constBits(), pixels.width(), pixels.height(), pixels.bytesPerLine(), pixels.format());
    plain.setDotsPerMeterX(2835);
    plain.setDotsPerMeterY(2835);
    QBuffer buffer;
    plain.save(&buffer, "png");
    return buffer.data();
}

Colour averageColourOf(const QImage& image)
{
    return image.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixel(0, 0) & RGB_MASK;
}

} // namespace raywright
