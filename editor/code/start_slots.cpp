#include "editor/code/slots.h"
#include "editor/code/start_search.h"
#include "editor/files/repository.h"
#include "editor/syntax/text.h"

#include <QDir>

namespace raywright::source {
namespace {

/// As `hracX` and `hracY` are.
bool areXAndY(std::string_view x, std::string_view y)
{
    const auto [first, second] = std::ranges::mismatch(x, y);
    return x.size() == y.size() && first != x.end() && (*first | 0x20) == 'x' && (*second | 0x20) == 'y'
           && std::equal(first + 1, x.end(), second + 1);
}

/// One file's slots, as givens of the player's.
class SlotGivens {
public:
    SlotGivens(StartSearch& search, const CodeFile& file)
        : m_search(search), m_file(file), m_code(file.code()), m_slots(slotsOf(m_code)),
          m_prefix(QDir(search.game.repository()).relativeFilePath(file.path).toStdString() + ": ")
    {
    }

    const std::vector<Slot>& all() const { return m_slots; }
    const Slot* after(const Slot* slot) const { return slot ? slotAfter(m_slots, *slot) : nullptr; }

    std::optional<double> numberIn(const Slot* slot) const
    {
        return slot ? m_file.outline().valueOf(m_code.spanOf(slot->value.first, slot->value.last)) : std::nullopt;
    }

    /// By what follows the file's name in a fact.
    const Slot* named(const QString& rest) const
    {
        if (rest.startsWith(": ")) {
            const auto found = std::ranges::find(m_slots, rest.mid(2).toStdString(), &Slot::id);
            return found == m_slots.end() ? nullptr : &*found;
        }
        const std::pair wanted(rest.section(':', 1, 1).toInt(), rest.section(':', 2, 2).toInt());
        const auto placeOf = [&](int token) {
            const FilePlace place = m_file.placeOf(m_code[token].begin);
            return std::pair(place.line, place.column);
        };
        int token = -1;
        for (int step = 1 << 18; step > 0; step /= 2)
            token += token + step < m_code.size() && placeOf(token + step) <= wanted ? step : 0;
        // A click just after a number lands on the sign that follows it.
        token -= int(m_code[token].closes() || m_code.is(token, ", ;"));
        return token >= 0 && placeOf(token).first == wanted.first ? slotAt(m_code, m_slots, token) : nullptr;
    }

    Given givenOf(const Slot& slot, NameMeaning meaning, const Slot& first) const
    {
        const auto number = numberIn(&slot);
        const bool isItem = slot.list >= 0 || !m_code[slot.name].isName();
        Given given{.file = &m_file,
                    .token = std::max(slot.name, 0),
                    .value = m_code.spanOf(slot.value.first, slot.value.last),
                    .number = number.value_or(0),
                    .name = isItem ? "?" : std::string(m_code[slot.name].text),
                    .label = slot.label,
                    .id = m_prefix + slot.id,
                    .pair = m_prefix + first.id,
                    .holder = "player",
                    .meaning = meaning,
                    .owner = Owner::Player,
                    .site = m_code.functionAt(slot.value.first),
                    .isArgument = isItem,
                    .isUnknown = !number};
        if (isItem && m_code[slot.list - 1].isName()) {
            const Parameters parameters =
                parametersOf(m_search.game, m_code[slot.list - 1].text, expressionsFrom(m_code, slot.list + 1).size());
            if (const auto place = std::size_t(m_code.placeInList(slot.value.first)); place < parameters.names.size())
                std::tie(given.declaringFile, given.declaration) = std::pair(parameters.file, parameters.names[place]);
        }
        return given;
    }

    /// One that the names have found for the player is as good, and knows more, but it has no new partner.
    Given& add(const Slot& slot, NameMeaning meaning, const Slot& first)
    {
        Given given = givenOf(slot, meaning, first);
        const bool hasNewPartner = std::ranges::count(m_search.givens, given.pair, &Given::id) > 0;
        const auto known = std::ranges::find_if(m_search.givens, [&](const Given& one) {
            const bool isAlike = one.meaning.role == meaning.role && one.meaning.axis == meaning.axis
                                 && (one.owner >= Owner::Camera || meaning.role != Role::Position);
            return one.expression() == given.expression() && (one.id == given.id || (isAlike && !hasNewPartner));
        });
        return known != m_search.givens.end() ? *known : m_search.givens.emplace_back(std::move(given));
    }

    /// It is a number, or else a sum or a call that the running game works out.
    bool mayBeNumber(const Slot& slot) const
    {
        const auto [first, last] = slot.value;
        bool isSum = languageOfPath(m_file.path).has_value() && !m_code[first].is('[');
        for (int at = first; at <= last; ++at)
            isSum = isSum && m_code[at].kind != Token::Kind::Quoted
                    && !m_code.is(at, "{ , : => function lambda new true false null None");
        return isSum || numberIn(&slot);
    }

    /// The near one whose name has a y for its x, or the next of its list. Null where there is none.
    const Slot* partnerOf(const Slot& x) const
    {
        constexpr std::ptrdiff_t kReach = 8;
        const std::ptrdiff_t place = &x - m_slots.data();
        for (std::ptrdiff_t step = 1; step <= kReach && x.list < 0; ++step) {
            for (const std::ptrdiff_t at : {place + step, place - step}) {
                if (at >= 0 && at < std::ssize(m_slots) && areXAndY(x.id, m_slots[at].id))
                    return &m_slots[at];
            }
        }
        const Slot* next = after(&x);
        return next && next->name == x.name && next->label.ends_with(')') ? next : nullptr;
    }

    /// With its y, and the direction and the plane that may follow that.
    const Given& addPlace(const Slot& x)
    {
        const Given& given = add(x, {Role::Position, 0, true}, x);
        const Slot* partner = partnerOf(x);
        const Slot* y = partner ? partner : after(&x);
        if (!y || !(numberIn(y) || (partner && mayBeNumber(*y))))
            return given;
        add(*y, {Role::Position, 1, true}, x).isOnlyNext = !partner;
        if (const Slot* next = after(y); next && next->list == x.list && isUnit(*next) && hasPlane(*next))
            addFacing(*next);
        return given;
    }

    const Given& addFacing(const Slot& slot)
    {
        if (!isDirection(slot))
            return add(slot, {Role::Angle}, slot);
        const Slot* y = after(&slot);
        const Given& given = add(slot, {Role::Direction, 0, true}, slot);
        add(*y, {Role::Direction, 1, true}, slot);
        if (hasPlane(slot)) {
            add(*after(y), {Role::Plane, 0, true}, *after(y));
            add(*after(after(y)), {Role::Plane, 1, true}, *after(y));
        }
        return given;
    }

private:
    Vec2 vectorFrom(const Slot* x) const { return {numberIn(x).value_or(0), numberIn(after(x)).value_or(0)}; }

    bool isUnit(const Slot& x) const
    {
        return numberIn(&x) && numberIn(after(&x)) && std::abs(length(vectorFrom(&x)) - 1) < 0.01;
    }

    /// By its shape too, as an angle may come to be 0 where a 1 follows it.
    bool isDirection(const Slot& x)
    {
        const Slot* y = after(&x);
        if (!numberIn(y) || y != partnerOf(x))
            return false;
        const bool isPair = x.list < 0 ? areXAndY(x.label, y->label)
                                       : x.value.first == x.list + 1 && expressionsFrom(m_code, x.list + 1).size() == 2;
        const bool isPlain = isUnit(x) && (isPair || hasPlane(x));
        const Fact fact{isPlain ? "direction" : "angle",
                        (isPlain ? QObject::tr("%1 and the number after it are a direction")
                                 : QObject::tr("%1 is taken for an angle, and not for a direction's x"))
                            .arg(stringOf(x.label)),
                        standingOf(isPlain || length(vectorFrom(&x)) == 0 || length(vectorFrom(&x)) > 1.5),
                        m_file.placeOf(m_code[x.value.first].begin),
                        {Topic::Start,
                         QObject::tr("That number is"),
                         {{"angle", QObject::tr("An angle")}, {"direction", QObject::tr("A direction's x")}}}};
        const auto isValid = [](const QString& value) { return value == "angle" || value == "direction"; };
        return m_search.settle(kFacingKindFact, fact, isValid) == "direction";
    }

    bool hasPlane(const Slot& x) const
    {
        const Slot* first = after(after(&x));
        const Vec2 plane = vectorFrom(first);
        return numberIn(first) && numberIn(after(first)) && length(plane) > 0.2 && length(plane) < 2
               && std::abs(dot(plane, vectorFrom(&x))) < 0.01;
    }

    StartSearch& m_search;
    const CodeFile& m_file;
    const Code& m_code;
    std::vector<Slot> m_slots;
    std::string m_prefix;
};

/// Names that have a role have been judged by their use already.
bool areNamedAsPlace(const Code& code, const Slot& x, const Slot& y)
{
    return areXAndY(x.label, y.label) && meaningOf(code[x.name].text).role == Role::None;
}

bool isRowOfTable(const Code& code, int list)
{
    const int end = code.partnerOf(list);
    const auto isRow = [&](int opener) { return code[opener].text == code[list].text && !code[opener - 1].isName(); };
    return isRow(list)
           && ((code.is(list - 1, ",") && isRow(code.partnerOf(list - 2)))
               || (code[list - 1].opens() && code.is(end + 1, ",") && isRow(end + 2)));
}

/// The first two numbers of a short list that is no row of a table.
bool areListedAsPlace(const Code& code, const Slot& x, const Slot& y)
{
    constexpr std::size_t kMostItems = 10;
    const bool isNamed = code[x.name].isName() || code[x.name].kind == Token::Kind::Quoted;
    return x.list == y.list && y.value.first == x.value.last + 2 && isNamed && !isRowOfTable(code, x.list)
           && (x.value.first == x.list + 1 || code[x.value.first - 2].kind != Token::Kind::Number)
           && expressionsFrom(code, x.list + 1).size() <= kMostItems;
}

/// How much the words of its statement, and the name of its function, say that this is the start.
int scoreOfWords(const Code& code, const Slot& x, const StartSetting& setting)
{
    constexpr int kLongestHead = 60;
    const int name = std::max(x.name, x.value.first - kLongestHead);
    int first = name;
    while (first > std::max(0, name - kLongestHead) && !code[first].startsLine && !code.is(first - 1, ";"))
        --first;
    const std::string_view before = code.spanOf(first, x.value.first).of(code.outline().code());
    const Scope* function = code.functionAt(x.value.first);
    const Owner owner = ownerNamed(before.substr(0, 200));
    if (owner == Owner::Thing || (function && drawsSomething(*function))
        || hasWord(before, "enum draw size color colour rect rectangle window screen texture scale speed velocity vel "
                           "offset range random rand clamp min max for if while assert move line circle origin"))
        return 0;
    // As in `Level(1.5, 1.5, "01.txt")`.
    const std::string map = setting.variable.empty() ? setting.map.toStdString() : setting.variable;
    const auto namesMap = [&](Phrase item) {
        return setting.variable.empty() ? code[item.last].text.find(map) != std::string_view::npos
                                        : code[item.last].text == map;
    };
    const bool isWithMap = code.is(x.list, "(") && std::ranges::any_of(expressionsFrom(code, x.list + 1), namesMap);
    return 2 * int(owner >= Owner::Camera) + 2 * int(owner == Owner::Player) + 4 * int(isWithMap)
           + 2 * int(hasWord(before, "pos position location")) + 2 * int(hasWord(before, "start spawn init initial"))
           + 2 * int(function && ownerNamed(function->name) == Owner::Player);
}

/// Of this map or of any other.
bool isCell(const CodeFile& file, const Slot& slot, Size map)
{
    const Code& code = file.code();
    if (file.isDataOfMap && !isJsonPath(file.path)) {
        int first = slot.value.first;
        int cells = 0;
        while (first > 0 && !code[first].startsLine)
            --first;
        for (int at = first; code[at] && (at == first || !code[at].startsLine); ++at)
            cells += int(code[at].kind == Token::Kind::Number);
        const std::string_view text = code[slot.value.first].text;
        return cells >= map.width || (std::ssize(text) >= map.width && std::ranges::all_of(text, isDigit));
    }
    constexpr std::size_t kLongList = 16;
    const std::vector<Phrase> items = slot.list < 0 ? std::vector<Phrase>() : expressionsFrom(code, slot.list + 1);
    const auto isWhole = [&](Phrase item) { return code[item.last].text.find('.') == std::string_view::npos; };
    return items.size() >= 3 && std::ranges::all_of(items, isWhole)
           && (items.size() >= kLongList || isRowOfTable(code, slot.list)
               || std::ssize(items) == std::int64_t{map.width} * map.height);
}

} // namespace

std::vector<OutputFile> filesNamedIn(const Binding& binding, const QString& mapPath)
{
    std::set<QString> wanted;
    for (const char* key : kNumberFacts) {
        if (const auto fact = binding.facts.find(key); fact != binding.facts.end())
            wanted.insert(fileOfSlot(fact->second.value));
    }
    wanted.erase(QString());
    if (wanted.empty())
        return {};
    // A project file must not lead a save to a file outside the repository, or to a hidden one.
    const QDir repository(repositoryOf(mapPath));
    std::vector<OutputFile> files;
    for (const QFileInfo& file : filesUnder(repository.path())) {
        if (file.fileName() != kProjectFileName
            && (wanted.contains(file.filePath()) || wanted.contains(repository.relativeFilePath(file.filePath()))))
            files.push_back({file.filePath()});
    }
    return files;
}

void addNamedSlots(StartSearch& search)
{
    for (const std::string_view key : kNumberFacts) {
        const auto fact = search.binding.facts.find(stringOf(key));
        const QString name = fact == search.binding.facts.end() ? QString() : fileOfSlot(fact->second.value);
        const auto& files = search.game.files();
        const auto file = std::ranges::find(files, QDir(search.game.repository()).filePath(name), &CodeFile::path);
        if (name.isEmpty() || file == files.end())
            continue;
        SlotGivens slots(search, *file);
        const Slot* slot = slots.named(fact->second.value.mid(name.size()));
        if (!slot || !slots.mayBeNumber(*slot) || isCell(*file, *slot, search.setting.size))
            continue;
        const NameMeaning meaning = key == kPlayerYFact ? NameMeaning{Role::Position, 1, true}
                                    : key == kFovFact   ? NameMeaning{Role::Fov}
                                                        : NameMeaning{Role::CellSize};
        const Given& given = key == kPlayerXFact  ? slots.addPlace(*slot)
                             : key == kFacingFact ? slots.addFacing(*slot)
                                                  : slots.add(*slot, meaning, *slot);
        fact->second.value = stringOf(given.id);
    }
}

std::optional<Point> likeliestSlots(StartSearch& search)
{
    constexpr int kLeastScore = 4;
    std::size_t tries = 0;
    int bestScore = kLeastScore - 1;
    std::pair<const CodeFile*, std::size_t> best;
    for (const CodeFile& file : search.game.files()) {
        if (!file.isLinked || file.isLibrary() || isAnothers(file, search.setting))
            continue;
        const SlotGivens slots(search, file);
        for (const Slot& slot : slots.all()) {
            const Slot* next = slots.after(&slot);
            if (!next
                || !(slot.list < 0 ? areNamedAsPlace(file.code(), slot, *next)
                                   : areListedAsPlace(file.code(), slot, *next))
                || isCell(file, slot, search.setting.size) || file.code().isUnderCondition(slot.value.first))
                continue;
            int score = scoreOfWords(file.code(), slot, search.setting);
            if ((score == 0 && slot.list >= 0) || slots.numberIn(&slot) < 1 || slots.numberIn(next) < 1
                || ++tries > kMostRanked)
                continue;
            const Given x = slots.givenOf(slot, {Role::Position, 0, true}, slot);
            const Given y = slots.givenOf(*next, {Role::Position, 1, true}, slot);
            if (const Size size = search.setting.size; Vec2{x.number, y.number} == cornerOf({size.width, size.height}))
                continue;
            const PositionUse use = useOfPosition(x, search.setting);
            score += 2 * int(use.isMoved) + 2 * int(use.picksCells || use.divisor);
            const auto size = score > bestScore ? guessCellSize(search, x, y) : std::nullopt;
            if (size && search.isOnFloor(Vec2{x.number, y.number} * (1 / size->units))) {
                bestScore = score;
                best = {&file, &slot - slots.all().data()};
            }
        }
    }
    if (!best.first)
        return std::nullopt;
    SlotGivens slots(search, *best.first);
    const Slot& x = slots.all()[best.second];
    return Point{&slots.addPlace(x), &slots.add(*slots.after(&x), {Role::Position, 1, true}, x)};
}

} // namespace raywright::source
