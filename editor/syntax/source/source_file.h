#pragma once

#include "editor/syntax/source/map_array.h"
#include "editor/syntax/source/rewriting.h"

#include <QStringConverter>
#include <QStringList>

namespace raywright::source {

/// A source file, read far enough to find its data.
struct Document {
    /// The file's own bytes, in whatever encoding; only UTF-16 and UTF-32 are converted, to UTF-8.
    std::string text;
    std::optional<QStringConverter::Encoding> wideEncoding;
    Outline outline;

    SourceText source() const;
    QByteArray bytesOf(std::string_view newText) const;
};

Result<Document> readDocument(const QByteArray& bytes, Language language);

std::optional<Language> languageOfPath(const QString& path);

struct MapChoice {
    /// Empty for the likeliest.
    QString name;
    /// Reading an array that is no map does no harm; writing over it does.
    enum class Doubt : std::uint8_t { Allowed, Refused } doubt = Doubt::Allowed;
};

struct SourceFile {
    Document document;
    MapArray map;
    /// Of every map in the file.
    QStringList names;
    bool isLikely = false;
};

/// Without a language, each is tried. The error for a name that the file lacks has the code "no-such-map".
Result<SourceFile> readSourceFile(const QByteArray& bytes, std::optional<Language> language, const MapChoice& choice);

} // namespace raywright::source
