#include "editor/syntax/source/masking.h"

#include "editor/syntax/number_rows.h"
#include "editor/syntax/source/expression.h"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

namespace raywright::source {
namespace {

constexpr std::size_t kMaxDirectives = 200'000;

/// Most of a large map is these, and none of them starts anything.
constexpr auto isInert = [](char c) { return int(c == ',') + int(c == ' ') + int(isDigit(c)) > 0; };

/// Follows the directives as a preprocessor would.
class Conditions {
public:
    bool isActive() const { return m_open.empty() || m_open.back().isActive; }

    void define(std::string_view code, const Token& name, Span body)
    {
        if (isActive())
            m_defined[std::string(name.text)] = valueOf(code, body);
    }

    /// False where the word is no conditional's.
    bool follow(std::string_view code, std::string_view word, Span rest)
    {
        if (isOneOf(word, "if ifdef ifndef"))
            m_open.push_back({.isSettled = !isActive()});
        else if (m_open.empty() || !isOneOf(word, "elif else endif"))
            return false;
        if (word == "endif") {
            m_open.pop_back();
            return true;
        }
        const bool holds = word.ends_with("def")
                               ? m_defined.contains(Tokens(code, rest).next().text) == (word == "ifdef")
                               : word == "else" || valueOf(code, rest) != 0;
        Branch& branch = m_open.back();
        branch.isActive = holds && !branch.isSettled;
        branch.isSettled = branch.isSettled || holds;
        return true;
    }

private:
    struct Branch {
        bool isActive = false;
        /// No later branch can be taken.
        bool isSettled = false;
    };

    double valueOf(std::string_view code, Span expression) const
    {
        std::string plain;
        bool asksIfDefined = false;
        for (const Token& token : tokensOf(code, expression, 64)) {
            if (token.text == "defined")
                asksIfDefined = true;
            else if (token.isName() && std::exchange(asksIfDefined, false))
                plain += m_defined.contains(token.text) ? "1 " : "0 ";
            else
                plain.append(token.text).append(" ");
        }
        const auto lookup = [&](const Token& name) {
            const auto found = m_defined.find(name.text);
            return Constant{found == m_defined.end() ? double(name.text == "true") : found->second, true};
        };
        return evaluate(plain, {0, plain.size()}, Language::C, lookup).value_or(Constant()).value;
    }

    std::vector<Branch> m_open;
    std::map<std::string, double, std::less<>> m_defined;
};

class Masker {
public:
    Masker(std::string_view text, Language language)
        : m_text(text), m_language(language), m_grammar(grammarOf(language)), m_out{std::string(text)}
    {
        for (const std::string_view marks : {m_grammar.lineComments, m_grammar.blockComments, m_grammar.longStrings,
                                             std::string_view("\" ' # \\ < {")}) {
            for (std::size_t at = 0; at < marks.size(); at = std::min(marks.find(' ', at), marks.size()) + 1)
                m_mayStart[uchar(marks[at])] = true;
        }
    }

    MaskedText run() &&
    {
        for (std::size_t at = m_language == Language::Html ? pastMarkup(0) : 0; at < m_text.size();) {
            const char c = m_text[at];
            if (isInert(c))
                at += leadingLength(m_text.substr(at), isInert);
            else if (c == '\n' || c == '\r')
                at = pastLineBreak(at);
            else
                at = m_mayStart[uchar(c)] ? pastMasked(at) : at + 1;
        }
        pastLineBreak(m_text.size());
        if (m_inactiveFrom)
            m_out.inactive.push_back({*m_inactiveFrom, m_text.size()});
        return std::move(m_out);
    }

private:
    std::size_t blank(std::size_t begin, std::size_t end)
    {
        std::fill(m_out.code.data() + begin, m_out.code.data() + end, ' ');
        return end;
    }

    std::size_t pastMark(std::string_view mark, std::size_t from) const
    {
        const std::size_t found = m_text.find(mark, from);
        return found == std::string_view::npos ? m_text.size() : found + mark.size();
    }

    bool isContinued(std::size_t lineBreak) const
    {
        const std::string_view before = m_text.substr(0, lineBreak);
        return m_language == Language::C && (before.ends_with('\\') || before.ends_with("\\\r"));
    }

    std::size_t endOfLine(std::size_t at) const
    {
        while (at < m_text.size() && ((m_text[at] != '\n' && m_text[at] != '\r') || isContinued(at)))
            ++at;
        return at;
    }

    /// Up to the next script.
    std::size_t pastMarkup(std::size_t at)
    {
        const auto isSame = [](char a, char b) { return a == b || (a | 0x20) == b; };
        const std::string_view rest = m_text.substr(at);
        const auto tag = std::ranges::search(rest, std::string_view("<script"), isSame);
        return blank(at, pastMark(">", std::to_address(tag.end()) - m_text.data()));
    }

    std::size_t blankLongString(std::size_t begin, std::size_t opener, std::string_view closer)
    {
        const std::size_t close = m_text.find(closer, begin + opener);
        const std::size_t end = blank(begin, pastMark(closer, begin + opener));
        if (close != std::string_view::npos)
            m_out.longStrings.push_back(
                {{begin, end}, begin + opener, std::string(Span{begin + opener, close}.of(m_text))});
        m_out.code[begin] = '`';
        return end;
    }

    /// Zig starts each line of a long string with two backslashes.
    std::size_t pastMarkedLines(std::size_t begin)
    {
        std::size_t end = endOfLine(begin);
        for (std::size_t next = 0; (next = m_text.find_first_not_of(" \t\r\n", end)) != std::string_view::npos
                                   && m_text.substr(next).starts_with("\\\\");)
            end = endOfLine(next);
        m_out.longStrings.push_back({{begin, end}, begin, std::string(Span{begin, end}.of(m_text))});
        blank(begin, end);
        m_out.code[begin] = '`';
        return end;
    }

    std::size_t pastQuote(std::size_t at)
    {
        const std::string_view rest = m_text.substr(at);
        if (m_language == Language::C && at > 0 && rest[0] == '"' && m_text[at - 1] == 'R') {
            if (const std::size_t open = rest.substr(0, 18).find('('); open != std::string_view::npos)
                return blankLongString(at - 1, open + 2, ')' + std::string(rest.substr(1, open - 1)) + '"');
        }
        const bool separatesDigits = rest[0] == '\'' && at > 0 && isDigit(m_text[at - 1]) && rest.size() > 2
                                     && isNamePart(rest[1]) && rest[2] != '\'';
        if (separatesDigits)
            return at + 1;
        const bool isLifetime = m_language == Language::Rust && rest[0] == '\'' && rest.size() > 2
                                && isNamePart(rest[1]) && rest[2] != '\'';
        if (isLifetime)
            return blank(at, at + 1 + leadingLength(rest.substr(1), isNamePart));
        const auto end = endOfQuoted(m_text, at);
        // Any of Rust's strings may run over lines, as may C's after a backslash.
        if (end ? Span{at, *end}.of(m_text).find('\n') != std::string_view::npos
                : m_language == Language::Rust && rest[0] == '"')
            return blankLongString(at, 1, rest.substr(0, 1));
        return end ? *end : blank(at, std::min(m_text.find('\n', at), m_text.size()));
    }

    /// The one of the marks, or of the pairs of them, that stands here; with those after it.
    std::string_view markAt(std::size_t at, std::string_view marks, int step) const
    {
        for (int i = 0; !marks.empty(); ++i) {
            const std::string_view mark = firstWordOf(marks);
            const std::size_t end = at + mark.size();
            const bool isInName = (isNamePart(mark.front()) && at > 0 && isNamePart(m_text[at - 1]))
                                  || (isNamePart(mark.back()) && end < m_text.size() && isNamePart(m_text[end]));
            if (i % step == 0 && m_text.substr(at).starts_with(mark) && !isInName)
                break;
            marks.remove_prefix(std::min(mark.size() + 1, marks.size()));
        }
        return marks;
    }

    std::size_t pastMasked(std::size_t at)
    {
        const auto closerOf = [](std::string_view pair) { return firstWordOf(pair.substr(pair.find(' ') + 1)); };
        if (const std::string_view pair = markAt(at, m_grammar.blockComments, 2); !pair.empty())
            return blank(at, pastMark(closerOf(pair), at + firstWordOf(pair).size()));
        if (!markAt(at, m_grammar.lineComments, 1).empty())
            return blank(at, endOfLine(at));
        if (const std::string_view pair = markAt(at, m_grammar.longStrings, 2); !pair.empty())
            return blankLongString(at, firstWordOf(pair).size(), closerOf(pair));
        const std::string_view rest = m_text.substr(at);
        if (rest[0] == '"' || rest[0] == '\'')
            return pastQuote(at);
        if (m_language == Language::Html && keyOf(rest.substr(0, 8)) == "</script")
            return pastMarkup(at);
        if (m_language == Language::Zig && rest.starts_with("\\\\"))
            return pastMarkedLines(at);
        if (m_language == Language::Rust && (rest.starts_with("#[") || rest.starts_with("#![")))
            return blank(at, pastMark("]", at));
        // Without its `{ get; set; }`, a property is given its value as a field is.
        if (const std::string_view accessors = rest.substr(0, rest.substr(0, 40).find('}') + 1);
            m_language == Language::CSharp && accessors.starts_with('{') && containsOneOf(accessors, "get;"))
            return blank(at, at + accessors.size());
        if (rest[0] == '#' && m_grammar.hasDirectives && !m_directive)
            m_directive = at;
        return at + 1;
    }

    std::size_t pastLineBreak(std::size_t at)
    {
        if (m_directive && (at == m_text.size() || !isContinued(at))) {
            const Span line{*std::exchange(m_directive, std::nullopt), at};
            blank(line.begin, ++m_directiveCount > kMaxDirectives ? line.end : followDirective(line));
        }
        return at + 1;
    }

    /// Gives the end of what is to be blanked.
    std::size_t followDirective(Span line)
    {
        Tokens tokens(m_out.code, {line.begin + 1, line.end});
        const Token word = tokens.next();
        if (const Token name = tokens.next(); word.text == "define" && name.isName()) {
            m_conditions.define(m_out.code, name, {name.end(), line.end});
            if (m_text.substr(name.end()).starts_with('('))
                return line.end;
            m_out.defines.push_back({name.begin, line.end});
            return name.begin;
        }
        if (!m_conditions.follow(m_out.code, word.text, {word.end(), line.end}))
            return line.end;
        m_out.conditionals.push_back(line.begin);
        if (m_inactiveFrom && m_conditions.isActive())
            m_out.inactive.push_back({*std::exchange(m_inactiveFrom, std::nullopt), line.begin});
        else if (!m_inactiveFrom && !m_conditions.isActive())
            m_inactiveFrom = line.end;
        return line.end;
    }

    std::string_view m_text;
    Language m_language;
    const Grammar& m_grammar;
    /// By byte: it may start a comment, a string or a directive.
    std::array<bool, 256> m_mayStart{};
    MaskedText m_out;
    Conditions m_conditions;
    std::optional<std::size_t> m_directive;
    std::optional<std::size_t> m_inactiveFrom;
    std::size_t m_directiveCount = 0;
};

} // namespace

MaskedText masked(std::string_view text, Language language)
{
    return Masker(text, language).run();
}

MaskedText withoutInactive(MaskedText text)
{
    for (const Span part : text.inactive)
        std::fill_n(text.code.data() + part.begin, part.size(), ' ');
    std::erase_if(text.defines, [&](Span define) { return text.code[define.begin] == ' '; });
    return text;
}

} // namespace raywright::source
