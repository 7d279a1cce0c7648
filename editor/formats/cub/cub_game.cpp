#include "editor/formats/cub/cub_game.h"

#include "editor/formats/common/notes.h"
#include "editor/formats/cub/cub_keys.h"
#include "editor/formats/cub/game_files.h"
#include "editor/formats/cub/game_folder.h"
#include "editor/formats/cub/parser_rules.h"
#include "editor/formats/cub/symbols_in_code.h"
#include "editor/images/texture_library.h"
#include "editor/syntax/source/tokens.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <set>

namespace raywright {
namespace {

constexpr std::string_view kSubjectsKeys = "NO SO WE EA F C";

/// Why a symbol or a key is taken for the game's own.
struct Evidence {
    QString why;
    FilePlace place;
};

class CubGameFinder {
    Q_DECLARE_TR_FUNCTIONS(CubGameFinder)

public:
    CubGameFinder(const CubDocument& document, const ReadRequest& request, Binding& binding)
        : m_document(document), m_request(request), m_binding(binding), m_finder(document, request.path, request.files),
          m_census(censusOf(document, document.family)),
          m_game(binding.game.isEmpty() ? document.game() : binding.game.toStdString())
    {
    }

    CubGame settle(bool isForCheck) &&
    {
        std::u32string symbols = m_document.symbols;
        const auto player = playerSymbolOf(m_document, m_census, m_binding);
        if (player && m_census[*player].count == 1)
            symbols.erase(*player, 1);
        std::erase_if(symbols, [](char32_t symbol) { return symbol == ' ' || symbol == '0' || symbol == '1'; });
        if (m_document.family == CubFamily::Cub && m_binding.game.isEmpty() && m_document.declared.empty())
            settlePart(symbols);
        if (isBonus()) {
            settlePlane(Plane::Floor);
            settlePlane(Plane::Ceiling);
            settleKey(kSkyFact, {Topic::Look, tr("Key of the sky")}, lineWithWord("sky skybox sk st"),
                      tr("no line was found for it"));
        }
        if (isBonus() && !isForCheck)
            symbols += otherSymbols();
        for (const char32_t symbol : symbols.substr(0, kMostAsked)) {
            if (!m_document.declared.contains(symbol) && !isSettled(keyOfSymbol(symbol)))
                settleSymbol(symbol);
        }
        return {m_game, std::move(m_census)};
    }

private:
    static constexpr std::size_t kMostAsked = 200;

    bool isBonus() const { return m_game == "cub3d-bonus"; }
    bool isSettled(const QString& key) const { return m_binding.facts.contains(key) && m_binding.facts[key].order > 0; }
    FilePlace placeOf(const CubElement& element) const { return {{}, element.line + 1, 1}; }

    SymbolUse useOf(char32_t symbol) const
    {
        return m_document.holds(symbol) ? m_census[m_document.symbols.find(symbol)] : SymbolUse();
    }

    const std::map<char32_t, SymbolInCode>& inCode()
    {
        if (!m_inCode)
            m_inCode = symbolsInCode(m_request.path);
        return *m_inCode;
    }

    const std::set<char32_t>& inSiblings()
    {
        if (!m_inSiblings) {
            m_inSiblings.emplace();
            for (const CubDocument& sibling : siblingsOf(m_request.path))
                m_inSiblings->insert(sibling.symbols.begin(), sibling.symbols.end());
        }
        return *m_inSiblings;
    }

    bool namesImage(const CubElement& element) const
    {
        const QString file = fileOf(m_finder.imageAt(firstPathOf(element)));
        return imageExtensions().contains(QFileInfo(file).suffix().toLower()) && m_request.files.hasFile(file);
    }

    bool isUsualKey(std::string_view key) const
    {
        return source::isOneOf(key, kSubjectsKeys)
               || (m_document.game() == "cub3d-2020" && source::isOneOf(key, "R S"));
    }

    std::optional<Evidence> evidenceFor(char32_t symbol)
    {
        if (const auto fact = m_binding.facts.find(keyOfSymbol(symbol));
            fact != m_binding.facts.end() && fact->second.isGiven())
            return fact->second.value == kSlip ? std::nullopt : std::optional(Evidence{tr("you have said what it is")});
        if (m_binding.symbols.contains(symbol))
            return Evidence{tr("you have said what it is")};
        if (angleOfCompassLetter(symbol) || m_document.family == CubFamily::Ray)
            return std::nullopt;
        const auto meaning = symbol == 'D' ? std::optional(SymbolMeaning::Door) : std::nullopt;
        if (const CubElement* line = lineFor(symbol, {}, meaning); line && namesImage(*line))
            return Evidence{tr("the line %1 gives it an image").arg(stringOf(line->key)), placeOf(*line)};
        if (const auto found = inCode().find(symbol); found != inCode().end()) {
            const FilePlace& place = found->second.place;
            return Evidence{tr("the game's code has it (%1, line %2)").arg(place.path.section('/', -1)).arg(place.line),
                            place};
        }
        if (inSiblings().contains(symbol))
            return Evidence{tr("other maps in its folder have it too")};
        return std::nullopt;
    }

    std::optional<Evidence> evidenceInKeys() const
    {
        const auto has = [&](const char* key) { return m_document.find(key) != nullptr; };
        // A key of the subject's may have been mistyped.
        if (!std::ranges::all_of(std::array{"NO", "SO", "WE", "EA"}, has))
            return std::nullopt;
        std::set<std::string_view> animated;
        for (const CubElement& element : m_document.elements) {
            if (!namesImage(element))
                continue;
            const CubElement& first = *m_document.find(element.key);
            if (!isUsualKey(element.key) || element.key == "F" || element.key == "C")
                return Evidence{tr("the line %1 names an image").arg(stringOf(element.key)), placeOf(element)};
            if (pathsOf(element).size() > 1 || element.value != first.value)
                animated.insert(element.key);
            if (animated.size() > 1)
                return Evidence{tr("its walls have several images each"), placeOf(element)};
        }
        return std::nullopt;
    }

    void settlePart(const std::u32string& symbols)
    {
        std::optional<Evidence> evidence = isSettled(kPartFact) ? Evidence() : evidenceInKeys();
        // What is odd in it is then the very thing that it tests.
        const bool isTest = isNamedAsFailingTest(m_request.path)
                            && !m_request.path.section('/', -3).contains("bonus", Qt::CaseInsensitive);
        for (const char32_t symbol : symbols.substr(0, kMostAsked)) {
            if (evidence || (symbol == '2' && m_game == "cub3d-2020"))
                continue;
            evidence = evidenceFor(symbol);
            if (evidence)
                evidence->why = tr("it has %1, and %2").arg(symbolInWords(symbol), evidence->why);
        }
        if (isTest)
            evidence.reset();
        const Fact fact{
            evidence ? "bonus" : "mandatory",
            evidence ? tr("this is a bonus map, as %1").arg(evidence->why)
            : isTest ? tr("it is named as a map that the mandatory parser refuses")
                     : tr("nothing shows that this is a bonus map"),
            Fact::Standing::Found,
            evidence.value_or(Evidence()).place,
            {Topic::Map, tr("Part of the subject"), {{"mandatory", tr("Mandatory")}, {"bonus", tr("Bonus")}}}};
        if (m_binding.settle(kPartFact, fact) == "bonus")
            m_game = "cub3d-bonus";
    }

    /// Those that the user may want to paint with.
    std::u32string otherSymbols()
    {
        std::set<char32_t> symbols;
        for (const auto& [symbol, found] : inCode()) {
            if (found.meaning)
                symbols.insert(symbol);
        }
        symbols.insert(inSiblings().begin(), inSiblings().end());
        for (const auto& entry : m_binding.symbols)
            symbols.insert(entry.first);
        for (const CubElement& element : m_document.elements) {
            if (element.key.size() == 1 && !source::isOneOf(element.key, "F C R"))
                symbols.insert(char32_t(element.key[0]));
            symbols.insert(letterNamedBy(element));
        }
        std::erase_if(symbols, [&](char32_t symbol) {
            return symbol <= ' ' || symbol == '0' || symbol == '1' || angleOfCompassLetter(symbol)
                   || m_document.holds(symbol) || !evidenceFor(symbol);
        });
        return {symbols.begin(), symbols.end()};
    }

    /// The first line of each of the game's own keys that has a path.
    std::vector<const CubElement*> imageLines() const
    {
        std::vector<const CubElement*> lines;
        for (const CubElement& element :
             std::span(m_document.elements).first(std::min(kMostAsked, m_document.elements.size()))) {
            if (!source::isOneOf(element.key, kSubjectsKeys) && m_document.find(element.key) == &element
                && imageExtensions().contains(QFileInfo(stringOf(firstPathOf(element))).suffix().toLower()))
                lines.push_back(&element);
        }
        return lines;
    }

    void settleKey(const QString& key, Question question, const CubElement* guess, const QString& without)
    {
        const std::vector<const CubElement*> lines = imageLines();
        if (lines.empty() || isSettled(key))
            return;
        for (const CubElement* line : lines)
            question.choices.push_back({stringOf(line->key), {}, placeOf(*line)});
        question.choices.push_back({"", tr("None")});
        question.isOfGame = true;
        m_binding.settle(key, {guess ? stringOf(guess->key) : QString(),
                               guess ? tr("the line %1 gives its image").arg(stringOf(guess->key)) : without,
                               Fact::Standing::Found, guess ? placeOf(*guess) : FilePlace(), question});
    }

    const CubElement* lineWithWord(std::string_view words) const
    {
        for (const CubElement* line : imageLines()) {
            if (!declarationIn(*line) && source::hasWord(line->key, words))
                return line;
        }
        return nullptr;
    }

    void settlePlane(Plane plane)
    {
        const bool isFloor = plane == Plane::Floor;
        const CubElement* guess = lineWithWord(isFloor ? "ft fl floor" : "ct ce ceil ceiling");
        if (!guess && isFloor)
            guess = lineWithWord("ground");
        settleKey(keyOfPlane(plane), {Topic::Look, isFloor ? tr("Key of the floor") : tr("Key of the ceiling")}, guess,
                  tr("the line %1 gives it").arg(isFloor ? "F" : "C"));
    }

    /// The key with the most words, where the code for the symbol has them all: SPRITE_BOSS for `add_sprite_boss()`.
    const CubElement* lineNamedBy(const QStringList& branches) const
    {
        std::pair<qsizetype, const CubElement*> best;
        for (const CubElement* line : imageLines()) {
            const QStringList words = stringOf(line->key).toLower().split('_', Qt::SkipEmptyParts);
            const auto hasAll = [&](const QString& branch) {
                return std::ranges::all_of(words, [&](const QString& word) {
                    return word.size() > 2 && source::hasWord(branch.toStdString(), word.toStdString());
                });
            };
            if (words.size() > best.first && !words.contains("open") && std::ranges::any_of(branches, hasAll))
                best = {words.size(), line};
        }
        return best.second;
    }

    const CubElement* lineFor(char32_t symbol, const SymbolInCode& code, std::optional<SymbolMeaning> meaning) const
    {
        if (const CubElement* own = lineOfSymbol(m_document, symbol, {}))
            return own;
        if (const CubElement* named = lineNamedBy(code.branches))
            return named;
        for (const CubElement* line : imageLines()) {
            const std::string_view key = line->key;
            const bool fits =
                meaning == SymbolMeaning::Door
                    ? source::hasWord(key, "door do dr d") && !source::hasWord(key, "open opened")
                    : key.size() > 2 && char32_t(key[0]) == symbol && meaningInWords(key) == SymbolMeaning::Sprite;
            if (fits && !declarationIn(*line))
                return line;
        }
        return nullptr;
    }

    void settleSymbol(char32_t symbol)
    {
        const SymbolUse use = useOf(symbol);
        const auto evidence = isBonus() ? evidenceFor(symbol) : std::nullopt;
        const SymbolInCode code = evidence && inCode().contains(symbol) ? inCode().at(symbol) : SymbolInCode();
        SymbolMeaning meaning = guessedMeaningOf(symbol, use, m_game);
        std::optional<SymbolMeaning> shown = meaning == SymbolMeaning::Door ? meaning : code.meaning;
        const CubElement* line = evidence ? lineFor(symbol, code, shown) : nullptr;
        if (line && !shown)
            shown = meaningInWords(std::string(line->key).append(" ").append(firstPathOf(*line)));
        if (line && !shown && letterNamedBy(*line) == symbol)
            shown = SymbolMeaning::Sprite;
        // What closes the map is no sprite.
        if (shown == SymbolMeaning::Sprite && !use.exposed.empty() && symbol != '2')
            shown.reset();
        if (const auto told = m_binding.symbols.find(symbol); told != m_binding.symbols.end())
            shown = told->second.meaning;
        const bool isUsual =
            shown || meaning == SymbolMeaning::Sprite || !use.exposed.empty() || angleOfCompassLetter(symbol);
        if (!isUsual && !m_document.holds(symbol) && !m_binding.facts.contains(keyOfSymbol(symbol)))
            return;
        meaning = shown.value_or(evidence && meaning == SymbolMeaning::Floor ? SymbolMeaning::Sprite : meaning);
        recordSymbol(symbol, meaning, evidence, isUsual);
        if (evidence) {
            settleKey(keyOfImage(symbol), {Topic::Values, tr("Image of %1").arg(stringOf(utf8Of(symbol)))}, line,
                      tr("no line was found for it, so a stand-in shows"));
        }
    }

    void recordSymbol(char32_t symbol, SymbolMeaning meaning, const std::optional<Evidence>& evidence, bool isSure)
    {
        const QString word = stringOf(kMeaningNames[std::size_t(meaning)]);
        const SymbolUse use = useOf(symbol);
        const TextPlace first = use.cells.empty() ? TextPlace() : m_document.placeOf(use.cells[0]);
        Fact fact{
            word,
            tr("%1 is taken for a %2; %3")
                .arg(symbolInWords(symbol), word, evidence ? evidence->why : tr("the map does not say what it is")),
            isSure ? Fact::Standing::Found : Fact::Standing::Unsure,
            evidence && evidence->place.line > 0 ? evidence->place : FilePlace{{}, first.line, first.column},
            {.topic = Topic::Values,
             .title = tr("Symbol %1").arg(stringOf(utf8Of(symbol))),
             .choices = {{"floor"}, {"wall"}, {"door"}, {"sprite"}, {kSlip, tr("A typing mistake")}},
             .isOfGame = true}};
        // A game that the user has called a bonus one may have any symbol.
        const bool isTaken = (isBonus() && (!m_binding.game.isEmpty() || !m_document.declared.empty()))
                             || (symbol == '2' && m_game == "cub3d-2020");
        if (!evidence && !isTaken) {
            fact.value = kSlip;
            fact.evidence =
                tr("%1 is shown as a %2, but nothing says that the game has it").arg(symbolInWords(symbol), word);
        }
        m_binding.settle(keyOfSymbol(symbol), fact);
    }

    const CubDocument& m_document;
    const ReadRequest& m_request;
    Binding& m_binding;
    ImageFinder m_finder;
    std::vector<SymbolUse> m_census;
    std::string m_game;
    std::optional<std::map<char32_t, SymbolInCode>> m_inCode;
    std::optional<std::set<char32_t>> m_inSiblings;
};

} // namespace

CubGame settleCubGame(CubDocument& document, const ReadRequest& request, Binding& binding, bool isForCheck)
{
    if (document.family == CubFamily::Cub) {
        settleParserRules(document, request.path, binding, [&] {
            Binding trial = binding;
            return CubGameFinder(document, request, trial).settle(true).name == "cub3d-bonus";
        });
    }
    fillInnerSpaces(document, binding);
    return CubGameFinder(document, request, binding).settle(isForCheck);
}

std::u32string symbolsOfGame(const Binding& binding)
{
    std::u32string symbols;
    for (const auto& [key, fact] : binding.facts) {
        const std::u32string letters = key.toStdU32String();
        if (!letters.empty() && key == keyOfSymbol(letters.back()) && fact.order > 0 && fact.value != kSlip)
            symbols += letters.back();
    }
    return symbols;
}

} // namespace raywright
