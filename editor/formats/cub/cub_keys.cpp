#include "editor/formats/cub/cub_keys.h"

#include "editor/formats/common/notes.h"
#include "engine/level/limits.h"

#include <algorithm>

namespace raywright {
namespace {

constexpr std::string_view kPathGaps = " \t,;|";

bool endsAsImage(std::string_view word)
{
    static const QStringList extensions{"xpm", "xpm42", "png", "bmp", "jpg", "jpeg", "gif", "tga"};
    const std::size_t dot = word.rfind('.');
    return dot != std::string_view::npos && extensions.contains(stringOf(word.substr(dot + 1)), Qt::CaseInsensitive);
}

bool startsWithLetterAndPath(std::string_view value)
{
    const std::string_view path = trimmed(value.substr(std::min<std::size_t>(value.size(), 1)));
    return value.size() > 2 && QChar::isLetter(uchar(value[0])) && (value[1] == ' ' || value[1] == '\t')
           && (path.starts_with("./") || path.starts_with("../"));
}

const CubElement* lineOfFact(const CubDocument& document, const QString& fact, const Binding& binding)
{
    const auto key = binding.facts.find(fact);
    const bool isTied = key != binding.facts.end() && key->second.order > 0 && !key->second.value.isEmpty();
    return isTied ? document.find(key->second.value.toStdString()) : nullptr;
}

} // namespace

std::vector<std::string_view> pathsOf(const CubElement& element)
{
    std::string_view rest = element.value;
    if (const auto declaration = declarationIn(element))
        rest = declaration->look;
    else if (startsWithLetterAndPath(rest))
        rest = trimmed(rest.substr(1));
    else if (const std::size_t number = rest.find_first_not_of("0123456789");
             number != std::string_view::npos && trimmed(rest.substr(number)).starts_with("./") && rest[number] != '.')
        rest = trimmed(rest.substr(number)); // As in "SP 0 ./red.xpm".

    std::vector<std::string_view> paths;
    for (std::size_t first = 0, word = 0; word < rest.size();) {
        const std::size_t end = std::min(rest.find_first_of(kPathGaps, word), rest.size());
        const bool endsPath = endsAsImage(rest.substr(word, end - word));
        if (endsPath)
            paths.push_back(rest.substr(first, end - first));
        word = rest.find_first_not_of(kPathGaps, end);
        first = endsPath ? word : first;
    }
    if (paths.empty() && !rest.empty())
        paths.push_back(rest);
    return paths;
}

std::string_view firstPathOf(const CubElement& element)
{
    const std::vector<std::string_view> paths = pathsOf(element);
    return paths.empty() ? element.value.substr(element.value.size()) : paths[0];
}

std::vector<CubFrame> framesOfLine(const CubDocument& document, const CubElement& first)
{
    if (!looksLikePath(firstPathOf(first)))
        return {{&first, firstPathOf(first)}};
    // `SP X a.xpm` and `SP Y b.xpm` are two things.
    const auto startOf = [](const CubElement& element) {
        return trimmed(element.value.substr(0, firstPathOf(element).data() - element.value.data()));
    };
    std::vector<CubFrame> frames;
    for (const CubElement& element : document.elements) {
        if (element.line < first.line || element.key != first.key || startOf(element) != startOf(first))
            continue;
        for (const std::string_view path : pathsOf(element)) {
            if (looksLikePath(path) && frames.size() < kMaxFrames)
                frames.push_back({&element, path});
        }
    }
    return frames;
}

std::optional<CubDeclaration> declarationIn(const CubElement& element)
{
    const auto* key = std::ranges::find(kMeaningKeys, element.key);
    if (key == kMeaningKeys.end() || element.value.empty())
        return std::nullopt;
    std::string_view rest = element.value;
    const char32_t symbol = takeSymbol(rest);
    if (symbol == '0' || symbol == '1' || (!rest.empty() && rest[0] != ' ' && rest[0] != '\t'))
        return std::nullopt;
    rest = rest.substr(std::min(rest.find_first_not_of(" \t"), rest.size()));
    // "FLOOR 5 5 5" and "DOOR 3" are a game's own settings.
    if (rest.empty() ? symbol <= '9' && symbol >= '0' : !looksLikePath(rest) && !parseCubColour(rest))
        return std::nullopt;
    return CubDeclaration{symbol, SymbolMeaning(key - kMeaningKeys.begin()), rest};
}

char32_t letterNamedBy(const CubElement& element)
{
    const std::string_view key = element.key;
    // Keys such as TEX_F and TEX_C are the floor's and the ceiling's.
    const bool endsInLetter = key.size() > 2 && key[key.size() - 2] == '_' && key.back() != 'F' && key.back() != 'C';
    const char32_t letter = uchar(startsWithLetterAndPath(element.value) ? element.value[0]
                                  : endsInLetter                         ? key.back()
                                                                         : 0);
    return letter < 0x80 && QChar::isLetter(letter) && !angleOfCompassLetter(letter)
                   && endsAsImage(firstPathOf(element))
               ? letter
               : 0;
}

QString keyOfSymbol(char32_t symbol)
{
    return "symbol " + stringOf(utf8Of(symbol));
}

QString keyOfImage(char32_t symbol)
{
    return "image " + stringOf(utf8Of(symbol));
}

QString keyOfPlane(Plane plane)
{
    return plane == Plane::Floor ? "floor-key" : "ceiling-key";
}

const CubElement* lineOfPlane(const CubDocument& document, Plane plane, const Binding& binding)
{
    const CubElement* own = lineOfFact(document, keyOfPlane(plane), binding);
    return own ? own : document.find(plane == Plane::Floor ? "F" : "C");
}

const CubElement* lineOfSky(const CubDocument& document, const Binding& binding)
{
    const CubElement* sky = lineOfFact(document, kSkyFact, binding);
    return sky == lineOfPlane(document, Plane::Ceiling, binding) ? nullptr : sky;
}

bool showsSky(const CubDocument& document, const Binding& binding)
{
    const CubElement* ceiling = lineOfPlane(document, Plane::Ceiling, binding);
    return lineOfSky(document, binding) && !(ceiling && looksLikePath(firstPathOf(*ceiling)));
}

const CubElement* lineOfSymbol(const CubDocument& document, char32_t symbol, const Binding& binding)
{
    if (const auto declared = document.declared.find(symbol); declared != document.declared.end())
        return &document.elements[declared->second];
    const auto own = std::ranges::find(document.elements, symbol, letterNamedBy);
    const CubElement* named = own == document.elements.end() ? nullptr : &*own;
    if (const auto key = binding.facts.find(keyOfImage(symbol)); key != binding.facts.end()) {
        if (named && stringOf(named->key) == key->second.value)
            return named;
        // What was said for the whole game may name a key that this map lacks.
        const CubElement* line = document.find(key->second.value.toStdString());
        if (line || key->second.value.isEmpty())
            return key->second.value.isEmpty() ? nullptr : line;
    }
    std::vector<std::string> keys;
    if (symbol != 'F' && symbol != 'C' && !angleOfCompassLetter(symbol))
        keys.push_back(utf8Of(symbol));
    if (symbol == 'D' || symbol == 'd')
        keys.insert(keys.end(), {"DO", "DR", "DOOR", "D"});
    if (symbol == '2')
        keys.insert(keys.end(), {"S", "SP", "SPRITE"});
    for (const std::string& key : keys) {
        const CubElement* element = document.find(key);
        if (element && !declarationIn(*element) && (key == "S" || looksLikePath(firstPathOf(*element))))
            return element;
    }
    return named;
}

} // namespace raywright
