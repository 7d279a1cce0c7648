#include "editor/syntax/source/languages.h"

#include "editor/syntax/source/tokens.h"
#include "editor/syntax/text.h"

#include <QFileInfo>

#include <algorithm>
#include <array>

namespace raywright::source {
namespace {

/// In the order of Language.
constexpr std::array kGrammars{
    Grammar{.language = Language::C,
            .title = "C and C++",
            .extensions = "cpp c h hpp cc cxx hh hxx ino",
            .binaryPrefixes = "0b b",
            .hasDirectives = true,
            .padsArrays = true},
    Grammar{.language = Language::CSharp,
            .title = "C#",
            .extensions = "cs",
            .longStrings = R"(""" """ @" ")",
            .hasDirectives = true},
    Grammar{.language = Language::Java, .title = "Java", .extensions = "java pde", .longStrings = R"(""" """)"},
    Grammar{.language = Language::Go,
            .title = "Go",
            .extensions = "go",
            .longStrings = "` `",
            .functionWords = "func",
            .hasTypesAfterNames = true,
            .padsArrays = true},
    Grammar{.language = Language::Zig,
            .title = "Zig",
            .extensions = "zig",
            .blockComments = "",
            .functionWords = "fn",
            .hasTypesAfterNames = true},
    Grammar{.language = Language::JavaScript,
            .title = "JavaScript and TypeScript",
            .extensions = "js ts mjs cjs jsx tsx",
            .family = Family::JavaScript,
            .longStrings = "` `",
            .lists = "[",
            .functionWords = "function",
            .hasWholeTypes = false},
    Grammar{.language = Language::Html,
            .title = "HTML",
            .extensions = "html htm",
            .family = Family::JavaScript,
            .longStrings = "` `",
            .lists = "[",
            .functionWords = "function",
            .hasWholeTypes = false},
    Grammar{.language = Language::Rust,
            .title = "Rust",
            .extensions = "rs",
            .family = Family::JavaScript,
            .longStrings = R"(r#" "#)",
            .lists = "[",
            .functionWords = "fn",
            .hasTypesAfterNames = true},
    Grammar{.language = Language::Kotlin,
            .title = "Kotlin",
            .extensions = "kt",
            .family = Family::JavaScript,
            .longStrings = R"(""" """)",
            .lists = "",
            .functionWords = "fun",
            .hasTypesAfterNames = true},
    Grammar{.language = Language::Python,
            .title = "Python",
            .extensions = "py pyw",
            .family = Family::Python,
            .lineComments = "#",
            .blockComments = "",
            .longStrings = R"(""" """ ''' ''')",
            .lists = "[ (",
            .functionWords = "def",
            .hasWholeTypes = false},
    Grammar{.language = Language::GdScript,
            .title = "GDScript",
            .extensions = "gd",
            .family = Family::Python,
            .lineComments = "#",
            .blockComments = "",
            .longStrings = R"(""" """)",
            .lists = "[",
            .functionWords = "func"},
    Grammar{.language = Language::Lua,
            .title = "Lua",
            .extensions = "lua p8",
            .family = Family::Python,
            .lineComments = "--",
            .blockComments = "--[[ ]] --[=[ ]=]",
            .longStrings = "[[ ]] [=[ ]=]",
            .functionWords = "function",
            .firstIndex = 1,
            .hasWholeTypes = false},
    Grammar{.language = Language::Assembly,
            .title = "assembly",
            .extensions = "asm s nasm",
            .family = Family::Python,
            .lineComments = "; //",
            .lists = "",
            .hexPrefixes = "0x $",
            .binaryPrefixes = "0b %",
            .hasRadixSuffixes = true,
            .dataWords = "db dw dd byte word defb dc.b dc.w"},
    Grammar{.language = Language::Basic,
            .title = "BASIC",
            .extensions = "bas bi bb",
            .family = Family::Python,
            .lineComments = "' REM Rem rem",
            .blockComments = "",
            .hexPrefixes = "&h $",
            .binaryPrefixes = "&b %",
            .dataWords = "data",
            .functionWords = "SUB Sub sub FUNCTION Function function",
            .hasWholeTypes = false},
};

} // namespace

std::span<const Grammar> grammars()
{
    return kGrammars;
}

const Grammar& grammarOf(Language language)
{
    return kGrammars[std::size_t(language)];
}

std::optional<Language> languageOfPath(const QString& path)
{
    const std::string extension = QFileInfo(path).suffix().toLower().toStdString();
    const auto found =
        std::ranges::find_if(kGrammars, [&](const Grammar& one) { return isOneOf(extension, one.extensions); });
    return found == kGrammars.end() ? std::nullopt : std::optional(found->language);
}

bool isJsonPath(const QString& path)
{
    return path.endsWith(".json", Qt::CaseInsensitive);
}

QStringList sourceExtensions()
{
    QStringList all;
    for (const Grammar& grammar : kGrammars)
        all += stringOf(grammar.extensions).split(' ');
    return all;
}

} // namespace raywright::source
