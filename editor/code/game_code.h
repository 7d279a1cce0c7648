#pragma once

#include "editor/files/file_set.h"
#include "editor/formats/binding.h"
#include "editor/syntax/source/code.h"
#include "editor/syntax/source/source_file.h"

#include <deque>

namespace raywright::source {

/// How many of a game's files are parsed, the most related first.
constexpr std::size_t kMaxCodeFiles = 120;
constexpr std::int64_t kMaxCodeBytes = std::int64_t{8} << 20;

/// A larger file, other than the map's own, is a library: its `data` or `map` is not the game's.
constexpr std::size_t kMaxOwnCodeBytes = 150'000;

/// One source file of a game. Its outline knows the constants of the game's other files too.
class CodeFile {
public:
    /// Absolute.
    QString path;
    /// It is the map's own file.
    bool isOwn = false;
    /// Includes or imports tie it to the map, or its language needs none. Otherwise it only lies near, and what it says
    /// is a guess.
    bool isLinked = true;
    /// It is the map's file too, but a data file, whose own writer knows nothing of edits to it.
    bool isDataOfMap = false;

    const Document& document() const { return *m_document; }
    const Outline& outline() const { return m_document->outline; }
    /// Made when it is first asked for.
    const Code& code() const;
    /// For writing numbers in it.
    SourceText source() const;

    bool isLibrary() const { return !isOwn && m_document->text.size() > kMaxOwnCodeBytes; }
    QString name() const { return path.section('/', -1); }
    FilePlace placeOf(std::size_t offset) const;
    /// "player.c, line 12", or "line 12" in the map's own file.
    QString whereIs(std::size_t offset) const;

private:
    friend class GameCode;

    const Document* m_document = nullptr;
    std::unique_ptr<const Document> m_parsed;
    QByteArray m_bytes;
    mutable std::unique_ptr<const Code> m_code;
    mutable std::vector<std::size_t> m_lineStarts;
};

/// Where a name gets its value.
struct Definition {
    const CodeFile* file = nullptr;
    const Assignment* assignment = nullptr;

    std::optional<double> value() const { return file->outline().valueOf(*assignment); }
    FilePlace place() const { return file->placeOf(assignment->offset); }
};

/// Some text in one of a game's files.
struct CodeSpan {
    const CodeFile* file = nullptr;
    Span span;

    std::string_view text() const { return span.of(file->outline().code()); }
    bool operator==(const CodeSpan&) const = default;
};

/// The source files of the game that a map belongs to, parsed. For one thread.
class GameCode {
public:
    /// `own` is the map's file, where that is source code. It and the set must outlive the result. No file becomes a
    /// member of the set until relyOn() names it. `more` are read too, whatever they hold, with those bytes if any.
    static std::shared_ptr<const GameCode> of(const QString& mapPath, FileSet& files, const Document* own,
                                              const std::vector<OutputFile>& more);

    const QString& repository() const { return m_repository; }

    /// The map's own first, and then the most related first.
    const std::deque<CodeFile>& files() const { return m_files; }
    /// The level rests on this file, so it is watched, and a save is off if it changes.
    void relyOn(const CodeFile& file) const;
    /// The same for each file that gives the expression its value.
    void relyOn(const CodeSpan& expression) const;

    /// What a name means in a file: its own definition, or else the first other file's that gives it only one value.
    std::optional<Definition> definitionOf(const Token& name, const CodeFile& from) const;
    /// Each time that such a name is given a value, in the order of the files.
    std::vector<Definition> definitions(const std::function<bool(std::string_view name)>& matches) const;
    /// The plain number that an expression is or names, through any casts, names and files.
    std::optional<CodeSpan> literalOf(CodeSpan expression) const;

private:
    std::optional<Definition> sharedDefinitionOf(std::string_view name, const CodeFile& from) const;

    void addNamed(const OutputFile& named, bool isDataOfMap, FileSet& files);
    void add(const QString& path, const QByteArray& bytes, Document document, bool isLinked);
    /// What every call gives the parameter of that name, where it is one.
    std::optional<Constant> argumentFor(const Token& name, const CodeFile& from) const;

    FileSet* m_set = nullptr;
    QString m_repository;
    /// By a file and a parameter's token. One that is being worked out has no value.
    mutable std::map<std::pair<const CodeFile*, int>, std::optional<Constant>> m_arguments;
    std::deque<CodeFile> m_files;
};

/// Changes to a game's files.
class CodeEdits {
public:
    void add(const CodeFile& file, const Edits& edits);

    /// Those of the map's own file, for its writer to make with the rest.
    Edits ofOwnFile() const;
    /// The other files as they would be, in their own encodings, for Written::companions. The game relies on each.
    std::vector<OutputFile> companions(const GameCode& game) const;

private:
    std::vector<std::pair<const CodeFile*, Edits>> m_edits;
};

} // namespace raywright::source
