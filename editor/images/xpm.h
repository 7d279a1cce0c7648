#pragma once

#include "editor/files/diagnostic.h"

#include <QByteArrayList>
#include <QHash>
#include <QImage>

#include <string_view>
#include <vector>

namespace raywright {

/// The parts of an XPM file, or of MLX42's variant. It refers to the file's bytes.
struct XpmText {
    int width = 0;
    std::size_t keySize = 0;
    /// XPM42's 'c' for colour or 'm' for grey.
    char mode = 0;
    std::vector<std::string_view> colourLines;
    std::vector<std::string_view> rows;

    std::string_view keyOf(std::string_view colourLine) const { return colourLine.substr(0, keySize); }
    QByteArrayList wordsAfterKey(std::string_view colourLine) const;
};

/// Looks each name up once: a real file has a few, and asking Qt is slow.
class XpmColours {
public:
    QRgb of(const QByteArrayList& words);
    /// X11's, in lower case with no spaces. One that is not known is black.
    QRgb named(const QByteArray& name);

private:
    QHash<QByteArray, QRgb> m_known{{"none", 0}};
};

/// Takes what MiniLibX takes, which is more than Qt does: any text whose quoted strings are an XPM's.
bool looksLikeXpm(const QByteArray& bytes);
bool looksLikeXpm42(const QByteArray& bytes);

// For either kind.
Result<XpmText> parseXpm(const QByteArray& bytes);
Result<QImage> decodeXpm(const QByteArray& bytes);

/// MiniLibX needs seconds for an image with more colours than this.
constexpr int kMaxXpmColours = 4096;

/// Reduces the image to kMaxXpmColours where it has more. A pixel is clear or opaque.
QByteArray encodeXpm(const QImage& image);

} // namespace raywright
