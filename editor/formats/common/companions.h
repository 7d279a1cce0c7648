#pragma once

#include "editor/formats/format.h"

#include <QImage>

namespace raywright {

/// Collects the images that go with a map, and names each so that no different file is replaced unasked.
class Companions {
public:
    explicit Companions(const WriteRequest& request) : m_disk(request.files), m_replaces(request.options.replaceImages)
    {
    }

    /// Gives the absolute path that the bytes get: the one wished for, or that with -2, -3... before its extension.
    /// A file that holds them already serves as it is. `sources` are the surfaces that the bytes show. With the
    /// name of an `origin`, the file replaces an earlier copy of that image.
    QString add(const QString& wishedPath, const QByteArray& bytes, const std::vector<Surface>& sources,
                const QString& origin = {});

    /// Moves the files, and a note for each name that was taken, into the result.
    void moveInto(Written& written);

private:
    QString place(const QString& wishedPath, const QByteArray& bytes, const QString& origin);

    FileSet& m_disk;
    bool m_replaces;
    std::vector<OutputFile> m_files;
    std::vector<CopiedPicture> m_pictures;
    Diagnostics m_notes;
};

/// A name for a surface's image, without extension, of characters that are safe in any map, source file or shell.
QString fileStemFor(const Surface& surface);

QByteArray encodePng(const QImage& image);
/// What a surface looks like from afar, for games that draw one colour.
Colour averageColourOf(const QImage& image);

} // namespace raywright
