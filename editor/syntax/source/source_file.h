#pragma once

#include "editor/syntax/source/candidates.h"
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

struct SourceFile {
    Document document;
    MapArray map;
    /// Of every map in the file.
    QStringList names;
    bool isLikely = false;
    /// With the map's own, which has given up its cells.
    std::vector<Candidate> candidates;
    bool isInactive = false;
    /// The file with the parts that `#if` leaves out or, where the map is in one of those, without them.
    std::optional<Outline> otherOutline;

    const Outline& outlineOf(bool ofInactive) const
    {
        return ofInactive == isInactive ? document.outline : *otherOutline;
    }
    /// A flat list is folded at the width.
    Result<MapArray> arrayOf(const Candidate& candidate, int width, bool takesFractions = false) const;
    /// The same for the map. One that cannot be so wide stays as it is.
    void fold(int width);
};

Error noMapError();

/// Without a language, each is tried; without a name, the likeliest map is taken. The error for a name that the file
/// lacks has the code "no-such-map".
Result<SourceFile> readSourceFile(const QByteArray& bytes, std::optional<Language> language, const QString& name);

} // namespace raywright::source
