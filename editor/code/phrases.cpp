#include "editor/code/phrases.h"

#include "editor/syntax/source/variables.h"

#include <algorithm>

namespace raywright::source {
namespace {

constexpr int kLongestPhrase = 64;
constexpr std::size_t kMostPhrases = 16;
constexpr int kLongestClassHead = 600;

/// Of `float x, y` and `x: f32 = 0`, between brackets.
std::vector<int> namesDeclaredIn(const Code& code, int opener)
{
    std::vector<int> names;
    const bool namesFirst = code.outline().language() == Language::Go;
    int name = -1;
    bool isSettled = false;
    const int last = std::min(code.partnerOf(opener), opener + kLongestClassHead);
    for (int at = opener + 1; at <= last; at = std::max(at, code.partnerOf(at)) + 1) {
        if (at == last || code.is(at, ", ;") || (namesFirst && code[at].startsLine)) {
            if (name >= 0 && !code.is(name, "self this void"))
                names.push_back(name);
            name = -1;
            isSettled = false;
        }
        isSettled =
            isSettled || (name >= 0 && (namesFirst || (code.is(at, ": =") && !code.is(name, "public private"))));
        if (code[at].isName() && !isSettled)
            name = at;
    }
    return names;
}

/// The bracket that holds them, for a use of the name that defines it; otherwise -1.
int parameterListAt(const Code& code, int name)
{
    if (code.is(name - 1, "}") && code.is(name + 1, ";"))
        return code.partnerOf(name - 1);
    if (code.is(name - 1, "function") && code.is(name + 1, ": .") && code.is(name + 2, "new init create"))
        return name + 3;
    if (code.is(name - 1, "class struct impl type") && !code.is(name + 1, "; *") && !code.is(name + 2, "; = , )")) {
        const int brace = name + (code.is(name + 1, "struct") ? 2 : 1);
        const int last = code.is(brace, "{") ? code.partnerOf(brace) : name + kLongestClassHead;
        for (int at = name + 1; at < std::min(last, name + kLongestClassHead) && !code.is(at, "class"); ++at) {
            const bool constructs = code.is(at, "constructor __init__ _init new") || code[at].text == code[name].text;
            if (constructs && code.is(at + 1, "(") && !code.is(at + 2, ")") && !code.is(at - 1, "new . ="))
                return at + 1;
        }
        return code.is(brace, "{") && code.outline().language() == Language::C ? brace : -1;
    }
    const bool isDefined = code.is(name - 1, "::")
                               ? code[name - 2].text == code[name].text
                               : (code[name - 1].isName() || code.is(name - 1, "*"))
                                     && !code.is(name - 1, "new return else await") && !code[name].startsLine;
    // One more constructor of a C++ class, which has no word before it.
    const bool isOverload = code.is(name - 1, "; } :") && code.is(code.holderOf(name) - 2, "class struct")
                            && code[code.holderOf(name) - 1].text == code[name].text;
    return (isDefined || isOverload) && code.is(name + 1, "(") && code[name + 2].isName() ? name + 1 : -1;
}

/// Of `Map(1)`, `Map::new(1)` and `Map map(1)`.
int openerOfCall(const Code& code, int callee)
{
    return callee + (code.is(callee + 2, "new") ? 3 : code[callee + 1].isName() ? 2 : 1);
}

} // namespace

Phrase expressionFrom(const Code& code, int first)
{
    int at = first;
    for (int count = 0; code[at] && !code[at].closes() && !code.is(at, ", ;"); ++count) {
        const bool followsValue = at > first && (code[at - 1].kind != Token::Kind::Sign || code[at - 1].closes());
        const bool isNew = code[at].kind != Token::Kind::Sign && !code.is(at, "as") && !code.is(at - 1, "as new");
        if (followsValue && (code[at].startsLine ? !code.is(at, "* / + {") : isNew && !code.is(at - 1, ")")))
            break;
        if (count > kLongestPhrase || code.is(at, "="))
            return {};
        at = std::max(at, code.partnerOf(at)) + 1;
    }
    return {first, at - 1};
}

std::vector<Phrase> expressionsFrom(const Code& code, int first)
{
    std::vector<Phrase> phrases;
    for (Phrase one = expressionFrom(code, first); !one.isEmpty() && phrases.size() < kMostPhrases;
         one = code.is(one.last + 1, ",") ? expressionFrom(code, one.last + 2) : Phrase())
        phrases.push_back(one);
    return phrases;
}

int openerOf(const Code& code, Phrase phrase)
{
    const int opener = code.partnerOf(phrase.last);
    if (opener >= phrase.last || opener < phrase.first || (code.is(opener, "[") && opener > phrase.first))
        return -1;
    for (int at = phrase.first; at < opener; ++at) {
        if (!code[at].isName() && !code.is(at, code.is(opener, "{") ? ". :: : & < > ( ) [ ]" : ". :: : & < > ( )"))
            return -1;
    }
    return opener;
}

Head headOf(const Code& code, int opener)
{
    Head head;
    int at = opener - 1;
    if (code.is(at, ")") && code.is(opener, "{") && at - code.partnerOf(at) <= 3
        && code.is(code.partnerOf(at) - 1, "= , ( return")) {
        head.callee = at - 1;
        at = code.partnerOf(at) - 1;
    } else if (code[at].isName() && !code.is(at, "return")) {
        head.callee = at;
        if (code.is(at - 1, ". :: ->") || (code.is(at - 1, ":") && code.is(at, "new init")))
            head.qualifier = at - 2;
        at = code.startOfPath(head.qualifier < 0 ? at : head.qualifier) - 1;
        // `Player player(1, 2)`
        if (code[at].isName() && !code[at + 1].startsLine && !code.is(at, "new return else") && head.qualifier < 0)
            return {.callee = at, .target = head.callee};
    }
    // C#'s `Camera camera = new(1, 2)` has its type before its name.
    head.callee = code.is(head.callee, "new") && head.qualifier < 0 ? -1 : head.callee;
    while (code.is(at, "new & ."))
        --at;
    if (!code.is(at, "= :"))
        return head;
    at -= code.is(at - 1, ":") ? 2 : 1;
    while (code.is(at, "]") && code.partnerOf(at) < at)
        at = code.partnerOf(at) - 1;
    const bool isAnnotated = code.is(at - 1, ":") && code.is(at - 3, "let const var static mut");
    head.target = isAnnotated ? at - 2 : at;
    if (head.callee < 0 && isAnnotated)
        head.callee = at;
    else if (head.callee < 0 && code[at - 1].isName() && !code[at].startsLine
             && !code.is(at - 1, "let const var local"))
        head.callee = at - 1;
    return head;
}

int fieldOfParameter(const Code& code, int parameter)
{
    const Scope* function = code.functionAt(parameter);
    for (const int use : function ? code.usesOf(code[parameter].text) : std::span<const int>()) {
        const bool isWhole = code.is(use + 1, "; , ) }") || code[use + 1].startsLine;
        // `this.x = a`, `x: a` and `: x(a)`
        const bool isGiven = code.is(use - 1, "= :") || (code.is(use - 1, "( {") && code.is(use - 3, ": ,"));
        if (use != parameter && function->contains(use) && isWhole && isGiven && code[use - 2].isName())
            return use - 2;
    }
    return -1;
}

int parameterNamedAt(const Code& code, int use)
{
    const Scope* function = code.is(use - 1, ". -> ::") ? nullptr : code.functionAt(use);
    for (const int parameter : function ? namesDeclaredIn(code, function->first) : std::vector<int>()) {
        if (code[parameter].text == code[use].text)
            return parameter;
    }
    return -1;
}

std::vector<CodeSpan> argumentsFor(const GameCode& game, const CodeFile& file, int parameter)
{
    const Scope& function = *file.code().functionAt(parameter);
    const std::vector<int> names = namesDeclaredIn(file.code(), function.first);
    const auto place = std::size_t(std::ranges::find(names, parameter) - names.begin());
    const auto isChange = [&](int use) {
        const Code& code = file.code();
        return use != parameter && function.contains(use) && !code.is(use - 1, ". ->")
               && (code.is(use + 1, "= += -= *= /=") || (code.is(use + 1, "* / << >>") && code.is(use + 2, "=")));
    };
    if (std::ranges::any_of(file.code().usesOf(file.code()[parameter].text), isChange))
        return {};
    const bool constructs = isOneOf(function.name, "constructor __init__ _init new");
    const std::string_view callee = constructs ? classAt(file.code(), parameter) : function.name;
    std::vector<CodeSpan> arguments;
    for (const CodeFile& caller : game.files()) {
        const Code& code = caller.code();
        for (const int use : caller.isLinked || &caller == &file ? code.usesOf(callee) : std::span<const int>()) {
            const int opener = openerOfCall(code, use);
            const Scope* defined = code.is(opener, "(") ? code.functionAt(opener) : nullptr;
            if (!code.is(opener, "(") || (defined && defined->first == opener) || parameterListAt(code, use) == opener)
                continue;
            if (const std::vector<Phrase> items = expressionsFrom(code, opener + 1);
                items.size() <= names.size() && place < items.size())
                arguments.push_back({&caller, code.spanOf(items[place].first, items[place].last)});
        }
    }
    return arguments;
}

Parameters parametersOf(const GameCode& game, std::string_view callee, std::size_t count)
{
    Parameters first;
    for (const CodeFile& file : game.files()) {
        for (const int use : file.code().usesOf(callee)) {
            const int list = parameterListAt(file.code(), use);
            Parameters one{&file, list < 0 ? std::vector<int>() : namesDeclaredIn(file.code(), list)};
            // A prototype says less than the function itself.
            const bool hasBody = !file.code().is(file.code().partnerOf(list) + 1, ";");
            if (one.names.size() == count && (hasBody || file.code().is(list, "{")))
                return one;
            if (!one.names.empty()
                && (first.names.empty() || (one.names.size() == count && first.names.size() != count)))
                first = std::move(one);
        }
    }
    return first;
}

} // namespace raywright::source
