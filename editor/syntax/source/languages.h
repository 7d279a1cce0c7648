#pragma once

#include <QStringList>

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace raywright::source {

/// C stands for C++ and Arduino too, and JavaScript for TypeScript.
enum class Language : std::uint8_t {
    C,
    CSharp,
    Java,
    Go,
    Zig,
    JavaScript,
    Html,
    Rust,
    Kotlin,
    Python,
    GdScript,
    Lua,
    Assembly,
    Basic,
};

/// The language whose statements another's are most like.
enum class Family : std::uint8_t {
    /// Blocks are in braces, and a statement may run over several lines.
    C,
    /// Blocks are in braces, a type follows its name and a colon, and a line may end a statement.
    JavaScript,
    /// A line is a statement, and blocks are indented.
    Python,
};

/// How a language is written. Each text is a list of words with spaces between, as isOneOf() takes.
struct Grammar {
    Language language = Language::C;
    std::string_view title;
    /// In lower case, without the dot.
    std::string_view extensions;
    Family family = Family::C;
    /// The first is the one to write.
    std::string_view lineComments = "//";
    /// Pairs: what opens one, and what closes it.
    std::string_view blockComments = "/* */";
    /// Pairs too, for strings that may run over several lines.
    std::string_view longStrings;
    /// The brackets that open a list; the first is the one to write.
    std::string_view lists = "{";
    /// What may start a hexadecimal or a binary number, and what may end one.
    std::string_view hexPrefixes = "0x";
    std::string_view binaryPrefixes = "0b";
    bool hasRadixSuffixes = false;
    /// The words that start a line of data, where there are no lists.
    std::string_view dataWords;
    /// The words that start a function, where its shape does not show it.
    std::string_view functionWords;
    /// The index of a list's first item.
    int firstIndex = 0;
    /// Dividing one whole number by another drops the rest, and `'a'` is a number.
    bool hasWholeTypes = true;
    /// `var map [5][7]int`, `map: [u8; 35]`.
    bool hasTypesAfterNames = false;
    /// `#` starts a directive.
    bool hasDirectives = false;
    /// What an initialiser leaves out of an array is 0.
    bool padsArrays = false;
};

std::span<const Grammar> grammars();
const Grammar& grammarOf(Language language);

inline Family familyOf(Language language)
{
    return grammarOf(language).family;
}

std::optional<Language> languageOfPath(const QString& path);
/// Of every language.
QStringList sourceExtensions();
/// A map in it can be read as JavaScript, though it is no part of a program.
bool isJsonPath(const QString& path);

} // namespace raywright::source
