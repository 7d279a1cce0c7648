#include "editor/code/roles.h"

#include "editor/syntax/source/tokens.h"

#include <algorithm>
#include <array>

namespace raywright::source {
namespace {

constexpr std::string_view kPlayerWords = "player plr hero viewer";
constexpr std::string_view kCameraWords = "camera cam eye";
constexpr std::string_view kGameWords = "game state gs world app engine raycaster raycast data info var window "
                                        "setting config constant global level scene";
constexpr std::string_view kThingWords =
    "enemy enemies item sprite pickup light sun monster npc bullet door ray mouse cursor "
    "minimap hud menu button particle weapon gun target boss guard text sky cloud";
constexpr std::string_view kStartWords = "start starting init initial spawn default begin";
constexpr std::string_view kFillerWords = "m g f n d s k p my the cur current main set";
constexpr std::string_view kPlaceWords = "pos position pose loc location coord coords";
constexpr std::string_view kDirectionWords = "dir direction facing forward";
constexpr std::string_view kAngleWords = "a angle ang rot rotation heading yaw theta arc orientation";

std::vector<std::string> wordsOf(std::string_view name)
{
    const auto isLower = [](char c) { return c >= 'a' && c <= 'z'; };
    const auto isUpper = [](char c) { return c >= 'A' && c <= 'Z'; };
    std::vector<std::string> words(1);
    for (std::size_t i = 0; i < name.size(); ++i) {
        const bool isLetter = isLower(name[i]) || isUpper(name[i]);
        if (!isLetter
            || (i > 0 && isUpper(name[i]) && (isLower(name[i - 1]) || (i + 1 < name.size() && isLower(name[i + 1])))))
            words.emplace_back();
        if (isLetter)
            words.back() += char(name[i] | 0x20);
    }
    std::erase(words, "");
    // A `RayCaster` is the game, and no ray.
    const auto isCaster = [](const std::string& a, const std::string& b) {
        return a == "ray" && b.starts_with("cast");
    };
    if (const auto ray = std::ranges::adjacent_find(words, isCaster); ray != words.end())
        *words.erase(ray) = "raycaster";
    return words;
}

bool isKnownWord(std::string_view word)
{
    return std::ranges::any_of(std::array{kPlayerWords, kCameraWords, kStartWords, kPlaceWords, kDirectionWords,
                                          kAngleWords, std::string_view("p plane x y")},
                               [&](std::string_view words) { return isOneOf(word, words); });
}

bool isWordOfPlacing(const std::string& word)
{
    return std::ranges::any_of(
        std::array{kFillerWords, kStartWords, kPlaceWords, kPlayerWords, kCameraWords,
                   std::string_view("new create make setup place reset initialize initialise at t st")},
        [&](std::string_view words) { return isOneOf(word, words); });
}

/// Also parts `posx` and `playerangle`.
std::vector<std::string> partedWordsOf(std::string_view name)
{
    std::vector<std::string> parted;
    for (const std::string& word : wordsOf(name)) {
        std::size_t cut = isKnownWord(word) ? word.size() : 1;
        while (cut < word.size() && !(isKnownWord(word.substr(0, cut)) && isKnownWord(word.substr(cut))))
            ++cut;
        parted.push_back(word.substr(0, cut));
        if (cut < word.size())
            parted.push_back(word.substr(cut));
    }
    return parted;
}

} // namespace

NameMeaning meaningOf(std::string_view name)
{
    constexpr std::size_t kLongestName = 48;
    if (name.size() > kLongestName)
        return {};
    std::vector<std::string> words = partedWordsOf(name);
    const auto take = [&](std::string_view these) {
        return std::erase_if(words, [&](const std::string& word) { return isOneOf(word, these); }) > 0;
    };
    const auto meaning = [&](NameMeaning found) { return words.empty() ? found : NameMeaning(); };
    const std::string key = keyOf(name);
    // A C library's functions start with its name.
    const auto who = std::ranges::find_if(
        words, [](const std::string& word) { return isOneOf(word, kPlayerWords) || isOneOf(word, kCameraWords); });
    if (std::find(who, words.end(), "set") != words.end() && ownerNamed(name) != Owner::Thing)
        words.erase(words.begin(), who);
    const bool saysCell = words.size() > 2 && isOneOf(words.back(), "x y")
                          && (ownerNamed(words[0]) == Owner::Player || isOneOf(words[0], kStartWords))
                          && take("tile cell grid square index");
    if (take("tile cell block cube square") || isOneOf(key, "maps mapscale gridsize wallsize unitsize worldscale")) {
        take("size width w s side length px pixels map world m g k maps scale mapscale grid wall unit");
        return meaning({Role::CellSize});
    }
    if (isCompoundOf(key, "tile cell block", "size width"))
        return {Role::CellSize};

    NameMeaning found{.hasStem = words.size() > 1, .saysStart = take(kStartWords), .saysCell = saysCell};
    take(kFillerWords);
    take(found.saysStart ? "level stage" : "");
    take(kPlayerWords);
    take(kCameraWords);
    if (take("fov") || key.ends_with("fieldofview")) {
        take("field of view fieldofview angle deg degrees rad radians h horizontal");
        return meaning({Role::Fov});
    }
    for (const auto& [axis, letter] : {std::pair(0, "x"), {1, "y"}, {2, "z"}}) {
        if (found.axis < 0 && take(letter))
            found.axis = axis;
    }
    const bool isPlace = take(kPlaceWords);
    const bool isDirection = take(kDirectionWords);
    found.hasStem = found.hasStem || key.size() > 1;
    if (found.axis < 0 && (take(kAngleWords) || key == "radians")) {
        take("view viewing look looking to hor horizontal in deg degree degrees rad radian radians");
        // `ANGLE60` is a number's name.
        found.role = isDigit(name.back()) ? Role::None : Role::Angle;
    } else if (take("plane")) {
        found.role = Role::Plane;
    } else if (isDirection) {
        take("view viewing look looking vector vec" + std::string(found.axis < 0 ? " in deg degrees rad radians" : ""));
        found.role = Role::Direction;
    } else if (isPlace || found.axis >= 0 || found.saysStart) {
        take("world point");
        found.role = Role::Position;
    }
    return meaning(found);
}

bool scalesCells(std::string_view name)
{
    return meaningOf(name).role == Role::CellSize || hasWord(name, "scale tile cell unit");
}

Owner ownerNamed(std::string_view name)
{
    std::string words;
    for (const std::string& word : partedWordsOf(name))
        words += word + ' ';
    return hasWord(words, kThingWords)    ? Owner::Thing
           : hasWord(words, kPlayerWords) ? Owner::Player
           : hasWord(words, kCameraWords) ? Owner::Camera
           : hasWord(words, kGameWords)   ? Owner::Game
                                          : Owner::Unknown;
}

bool onlyPlaces(std::string_view name)
{
    return std::ranges::all_of(partedWordsOf(name), isWordOfPlacing);
}

bool endsByPlacing(std::string_view name)
{
    const std::vector<std::string> words = partedWordsOf(name);
    const auto first = std::find_if_not(words.rbegin(), words.rend(), isWordOfPlacing).base();
    const auto makes = [](const std::string& word) { return isOneOf(word, "new create make setup place init spawn"); };
    return first == words.begin() || (std::any_of(first, words.end(), makes) && words.end() - first > 1);
}

} // namespace raywright::source
