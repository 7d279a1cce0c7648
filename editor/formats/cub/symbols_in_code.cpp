#include "editor/formats/cub/symbols_in_code.h"

#include "editor/formats/cub/game_files.h"
#include "editor/syntax/source/code.h"
#include "editor/syntax/source/source_file.h"

#include <mutex>
#include <set>

namespace raywright {
namespace {

using source::Code;
using source::hasWord;

constexpr std::string_view kSubjectsSymbols = "01NSEW";

struct SymbolSightings {
    SymbolInCode found;
    std::map<SymbolMeaning, int> votes;
    /// In a string of the allowed symbols, or as a constant.
    bool isListed = false;
    /// A flood fill marks cells with it.
    bool isScratch = false;
};

/// 0 for any other token.
char characterOf(const source::Token& token)
{
    return token.text.size() == 3 && token.text[0] == '\'' && token.text[1] > ' ' ? token.text[1] : '\0';
}

/// Such as "01NSEWD ".
bool listsSymbols(std::string_view text)
{
    constexpr std::size_t kMostSymbols = 48;
    const std::set<char> distinct(text.begin(), text.end());
    return text.starts_with('"') && text.size() <= kMostSymbols && text.size() <= distinct.size() + 3
           && std::ranges::count_if(kSubjectsSymbols, [&](char c) { return distinct.contains(c); }) >= 5;
}

class SymbolScanner {
public:
    SymbolScanner(const QString& path, const source::Document& document, std::map<char32_t, SymbolSightings>& all)
        : m_path(path), m_text(document.text), m_code(document.outline), m_all(all)
    {
    }

    void scan()
    {
        for (int at = 0; at < m_code.size(); ++at) {
            if (listsSymbols(m_code[at].text))
                takeList(at);
            const char symbol = characterOf(m_code[at]);
            if (symbol == '\0')
                continue;
            const char last = endOfDigits(at);
            for (char one = symbol; one <= std::max(symbol, last) && one < '\x7f'; ++one)
                takeCharacter(at, one, last > symbol);
        }
    }

private:
    std::string_view textOf(int first, int last) const
    {
        return m_code.spanOf(std::max(first, 0), std::min(last, m_code.size() - 1)).of(m_code.outline().code());
    }

    void notePlace(SymbolSightings& sightings, int at) const
    {
        const std::string_view before = m_text.substr(0, m_code[at].begin);
        if (sightings.found.place.line == 0)
            sightings.found.place = {m_path, int(std::ranges::count(before, '\n')) + 1};
    }

    void takeList(int at)
    {
        const std::string_view text = m_code[at].text;
        for (std::size_t i = 1; i + 1 < text.size(); i += text[i] == '\\' ? 2 : 1) {
            if (text[i] > ' ' && text[i] != '\\') {
                m_all[text[i]].isListed = true;
                notePlace(m_all[text[i]], at);
            }
        }
    }

    /// The 4 of `c >= '2' && c <= '4'`; otherwise 0.
    char endOfDigits(int at) const
    {
        constexpr int kReach = 14;
        const char first = m_code.is(at - 1, ">=") ? characterOf(m_code[at]) : '\0';
        for (int next = at + 1; next < at + kReach && first >= '2' && first <= '9'; ++next) {
            if (m_code.is(next - 1, "<=") && characterOf(m_code[next]) <= '9')
                return characterOf(m_code[next]);
        }
        return '\0';
    }

    /// To the end of its statement, its block or its item of a table.
    int endOfBranch(int at) const
    {
        constexpr int kLongest = 60;
        int end = at;
        while (end < at + kLongest && !m_code.is(end, m_code.is(at - 1, "[") ? ", ; }" : "; { }"))
            ++end;
        return std::min(m_code.is(end, "{") ? m_code.partnerOf(end) : end, at + kLongest);
    }

    /// And not with a letter of a key, or of a number.
    bool isComparedWithCell(int at) const
    {
        constexpr int kLongestOperand = 12;
        if (!m_code.is(at - 1, "== != case"))
            return false;
        const int start = m_code.startOfStatement(at);
        const std::string_view operand = textOf(std::max(start, at - kLongestOperand), at - 1);
        if (hasWord(operand, "line str key id buf") || operand.find("[0]") != std::string_view::npos)
            return false;
        return subjectsSymbolsIn(start, endOfBranch(at)) > 2 || hasWord(operand, "map grid tile cell")
               || operand.find("][") != std::string_view::npos || isAmongSubjectsSymbols(at);
    }

    std::size_t subjectsSymbolsIn(int first, int end) const
    {
        std::set<char> found;
        for (int one = first; one < end; ++one) {
            if (kSubjectsSymbols.find(characterOf(m_code[one])) != std::string_view::npos)
                found.insert(characterOf(m_code[one]));
        }
        return found.size();
    }

    /// In a short function that goes through nearly all of them.
    bool isAmongSubjectsSymbols(int at) const
    {
        constexpr int kLongestFunction = 250;
        const source::Scope* function = m_code.functionAt(at);
        return function && function->last - function->first < kLongestFunction
               && subjectsSymbolsIn(function->first, function->last) >= 5;
    }

    void takeCharacter(int at, char symbol, bool isInRange)
    {
        SymbolSightings& sightings = m_all[symbol];
        const source::Scope* function = m_code.functionAt(at);
        const std::string where =
            std::string(function ? function->name : "") + ' ' + m_path.section('/', -1).toStdString();
        const bool isConstant = m_code[at - 1].isName() && !m_code.is(at - 1, "case return");
        const std::string_view branch = isConstant ? m_code[at - 1].text : textOf(at, endOfBranch(at));
        const auto meaning = meaningInWords(branch);
        const bool isListed = isConstant && !hasWord(branch, "keycode btn button id") && !branch.starts_with("KEY")
                              && (meaning || hasWord(branch, "map tile cell"));
        sightings.isListed |= isListed;
        sightings.isScratch |= m_code.is(at - 1, "=") && hasWord(where, "flood fill dfs visit check validation");
        const bool isOfCells =
            isListed || isInRange || isComparedWithCell(at) || (m_code.is(at - 1, "[") && isAmongSubjectsSymbols(at));
        if (isOfCells)
            notePlace(sightings, at);
        if (!isOfCells && !m_code.is(at - 1, "[") && !meaning)
            return;
        sightings.found.branches << stringOf(branch);
        if (meaning)
            sightings.votes[*meaning] += m_code.is(at - 1, "!=") ? 1 : 3;
        if (const auto around = meaningInWords(where); around && around != SymbolMeaning::Wall)
            ++sightings.votes[*around];
    }

    const QString& m_path;
    std::string_view m_text;
    Code m_code;
    std::map<char32_t, SymbolSightings>& m_all;
};

} // namespace

std::optional<SymbolMeaning> meaningInWords(std::string_view words)
{
    if (hasWord(words, "door gate"))
        return SymbolMeaning::Door;
    if (hasWord(words,
                "sprite enemy enemies monster zombie ghost boss npc spawn spawner entity entities item pickup coin "
                "collect collectible collectable object barrel lamp pillar ammo health"))
        return SymbolMeaning::Sprite;
    return hasWord(words, "wall") ? std::optional(SymbolMeaning::Wall) : std::nullopt;
}

namespace {

using CodeFiles = std::vector<std::pair<QString, QByteArray>>;

std::map<char32_t, SymbolInCode> symbolsIn(const CodeFiles& files)
{
    std::map<char32_t, SymbolSightings> all;
    for (const auto& [path, bytes] : files) {
        if (const auto document = source::readDocument(bytes, source::Language::C))
            SymbolScanner(path, *document, all).scan();
    }
    std::map<char32_t, SymbolInCode> symbols;
    for (auto& [symbol, sightings] : all) {
        if (sightings.found.place.line == 0 || (sightings.isScratch && !sightings.isListed)
            || kSubjectsSymbols.find(char(symbol)) != std::string_view::npos)
            continue;
        const auto best = std::ranges::max_element(sightings.votes, {}, [](const auto& vote) { return vote.second; });
        if (best != sightings.votes.end())
            sightings.found.meaning = best->first;
        symbols[symbol] = std::move(sightings.found);
    }
    return symbols;
}

} // namespace

std::map<char32_t, SymbolInCode> symbolsInCode(const QString& mapPath)
{
    CodeFiles files;
    forEachCodeFile(mapPath, "c h", [&](const QString& path, const QByteArray& bytes) {
        if (bytes.contains('\'') || bytes.contains('"'))
            files.emplace_back(path, bytes);
    });
    // Each check and each pause in typing asks again, of the same code.
    static std::mutex mutex;
    static std::pair<CodeFiles, std::map<char32_t, SymbolInCode>> last;
    if (const std::scoped_lock lock(mutex); last.first == files)
        return last.second;
    auto symbols = symbolsIn(files);
    const std::scoped_lock lock(mutex);
    last = {std::move(files), symbols};
    return symbols;
}

} // namespace raywright
