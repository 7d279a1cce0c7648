#include "editor/syntax/source/masking.h"

#include "editor/syntax/number_rows.h"
#include "editor/syntax/source/expression.h"

#include <algorithm>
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
    Masker(std::string_view text, Language language) : m_text(text), m_language(language), m_out{std::string(text)} {}

    MaskedText run() &&
    {
        for (std::size_t at = 0; at < m_text.size();) {
            const char c = m_text[at];
            if (isInert(c))
                at += leadingLength(m_text.substr(at), isInert);
            else if (c == '\n' || c == '\r')
                at = pastLineBreak(at);
            else
                at = pastMasked(at);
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

    std::size_t blankLongString(std::size_t begin, std::size_t end)
    {
        blank(begin, end);
        m_out.code[begin] = '`';
        return end;
    }

    std::size_t pastQuote(std::size_t at)
    {
        const std::string_view rest = m_text.substr(at);
        if (m_language == Language::Python && (rest.starts_with("'''") || rest.starts_with(R"(""")")))
            return blankLongString(at, pastMark(rest.substr(0, 3), at + 3));
        if (m_language == Language::C && at > 0 && rest[0] == '"' && m_text[at - 1] == 'R') {
            if (const std::size_t open = rest.substr(0, 18).find('('); open != std::string_view::npos)
                return blankLongString(at, pastMark(')' + std::string(rest.substr(1, open - 1)) + '"', at + open));
        }
        const bool separatesDigits = rest[0] == '\'' && at > 0 && isDigit(m_text[at - 1]) && rest.size() > 2
                                     && isNamePart(rest[1]) && rest[2] != '\'';
        if (separatesDigits)
            return at + 1;
        const auto end = endOfQuoted(m_text, at);
        return end ? *end : blank(at, std::min(m_text.find('\n', at), m_text.size()));
    }

    std::size_t pastMasked(std::size_t at)
    {
        const char c = m_text[at];
        const char next = at + 1 < m_text.size() ? m_text[at + 1] : ' ';
        if (c == '"' || c == '\'')
            return pastQuote(at);
        if (m_language == Language::Python)
            return c == '#' ? blank(at, endOfLine(at)) : at + 1;
        if (c == '/' && (next == '/' || next == '*'))
            return blank(at, next == '/' ? endOfLine(at) : pastMark("*/", at + 2));
        if (c == '`' && m_language == Language::JavaScript)
            return blankLongString(at, pastMark("`", at + 1));
        if (c == '#' && m_language == Language::C && !m_directive)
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
