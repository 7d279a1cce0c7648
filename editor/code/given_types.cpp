#include "editor/code/givens.h"

#include <cmath>

namespace raywright::source {
namespace {

/// The word that would be the type of a name, if it is declared there.
std::string_view declaredTypeAt(const Code& code, int name)
{
    if (code.is(name + 1, ":") && code[name + 2].isName())
        return code[name + 2].text;
    int after = name + 1;
    while (code.outline().language() == Language::Go && code.is(after, ",") && code[after + 1].isName())
        after += 2;
    if (code[after].isName() && !code[after].startsLine)
        return code[after].text;
    int at = name - 1;
    if (code.is(at, ",") && !code.is(code.holderOf(name), "( [")) {
        at = code.startOfStatement(name);
        while (at < name && code[at + 1].isName() && code[at + 2].isName())
            ++at;
    }
    while (code.is(at, "const"))
        --at;
    return code[at].isName() && !code[at + 1].startsLine && !code.is(at, "return else") ? code[at].text : "";
}

} // namespace

bool isWhole(const GameCode& game, const Given& given)
{
    const Language language = given.file->outline().language();
    // A game may well read a data file's whole numbers as that.
    const bool isData = !languageOfPath(given.file->path) && !isJsonPath(given.file->path);
    const bool goesBySpelling = language == Language::Assembly || (isData && given.meaning.role == Role::Position);
    if (!grammarOf(language).hasWholeTypes && !goesBySpelling)
        return false;
    const std::string_view text = given.expression().text();
    const bool hasPoint = given.number != std::floor(given.number)
                          || (!text.empty() && isDigit(text.front()) && !text.starts_with("0x")
                              && text.find_first_of(".fF") != std::string_view::npos);
    if (hasPoint || goesBySpelling)
        return !hasPoint;
    if (given.declaringFile) {
        const Code& code = given.declaringFile->code();
        return isWholeNumberType(code[given.declaration].text)
               || isWholeNumberType(declaredTypeAt(code, given.declaration));
    }
    const Code& own = given.file->code();
    if (given.isArgument)
        return false;
    const bool isKey = own.is(given.token - 1, "{ ,") && own.is(given.token + 1, ":");
    if (const std::string_view type = declaredTypeAt(own, given.token); !type.empty() && !isKey)
        return isWholeNumberType(type)
               || (isOneOf(type, "auto var let mut") && !own[own.tokenAt(given.value.begin)].isName());
    std::vector<const CodeFile*> files{given.file};
    for (const CodeFile& file : game.files())
        files.push_back(&file);
    for (const CodeFile* file : files) {
        const Code& code = file->code();
        for (const int use : code.usesOf(given.name)) {
            const std::string_view type = declaredTypeAt(code, use);
            const Scope* function = given.holder.empty() ? given.function : nullptr;
            if (!type.empty() && !code.is(code.holderOf(use), "(") && code.functionAt(use) == function
                && isNumberType(type))
                return isWholeNumberType(type);
        }
    }
    return false;
}

} // namespace raywright::source
