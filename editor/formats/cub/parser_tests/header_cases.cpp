#include "editor/formats/cub/parser_tests/case_list.h"

#include <QObject>

#include <algorithm>

namespace raywright {
namespace {

QStringList requiredKeys(const CaseList& list)
{
    QStringList keys = list.imageKeys();
    // A bonus game's own keys may stand in for the colours.
    if (!list.isBonus() || list.base.elements().size() == keys.size() + 2)
        keys << "F"
             << "C";
    if (list.is2020())
        keys << "R";
    return keys;
}

void addMissingKeys(CaseList& list)
{
    const Draft& base = list.base;
    for (const QString& key : requiredKeys(list)) {
        list.refuse("missing-" + key.toLower(), "missing-element", QObject::tr("There is no %1 line.").arg(key),
                    base.without(key));
    }
    for (const QString& key : list.imageKeys()) {
        list.refuse("no-path-after-" + key.toLower(), "missing-element",
                    QObject::tr("%1 has no path after it.").arg(key), base.with(key, {}));
    }
    list.refuse("only-the-map", "missing-element", QObject::tr("There is nothing above the map."), base.withHeader({}));
    list.refuse("no-twice-and-so-missing", "missing-element",
                QObject::tr("The number of lines is right, but NO is there twice and SO is missing."),
                base.without("SO").withLine("NO " + base.valueOf("NO")));
    for (const auto& [name, key] :
         {std::pair("key-too-long", "NOO"), {"key-too-short", "N"}, {"key-lower-case", "no"}}) {
        if (!list.isBonus()) {
            list.refuse(name, "unknown-element", QObject::tr("NO is written as %1.").arg(key),
                        base.without("NO").withLine(key + (' ' + base.valueOf("NO"))));
        }
    }
}

void addExtraText(CaseList& list)
{
    const Draft& base = list.base;
    for (const QString& key : requiredKeys(list)) {
        list.refuse("duplicate-" + key.toLower(), "duplicate-element", QObject::tr("%1 is given twice.").arg(key),
                    base.withHeader(QStringList(base.header[base.lineOf(key)]) + base.header));
    }
    list.refuse("duplicate-after-all-keys", "duplicate-element",
                QObject::tr("NO is given again, after all the other lines."),
                base.withLine("NO " + base.valueOf("SO")));
    list.refuse("duplicate-black-floor", "duplicate-element",
                QObject::tr("F is given twice. The first is 0,0,0, which a parser may take for “not set”."),
                base.withHeader(QStringList("F 0,0,0") + base.header));
    // These name no real image and differ, or the editor would take them for a bonus game's own keys.
    list.refuse("unknown-key-first", "unknown-element", QObject::tr("The first line has the key XX."),
                base.withHeader(QStringList("XX ./unknown." + list.imageExtension) + base.header));
    list.refuse("unknown-key-last", "unknown-element", QObject::tr("The last line above the map has the key YY."),
                base.withLine("YY 100,50,25"));
    QStringList lines = base.header;
    lines.insert(1, "hello world");
    list.refuse("words-between-keys", "unknown-element", QObject::tr("A line of words stands between two keys."),
                base.withHeader(lines));
    const QString path = base.valueOf("NO");
    list.refuse("word-after-path", "bad-path", QObject::tr("A word follows the path of NO."),
                base.with("NO", path + " extra"));
    list.refuse("two-paths", "bad-path", QObject::tr("NO has two paths."), base.with("NO", path + ' ' + path));
}

void addBadColours(CaseList& list)
{
    struct BadColour {
        const char* name;
        const char* value;
        /// A bonus game may give it a meaning.
        bool isOpenInBonus = false;
    };
    const std::initializer_list<BadColour> forBoth{
        {"empty", ""},
        {"red-256", "256,100,50"},
        {"green-256", "100,256,50"},
        {"blue-256", "100,50,256"},
        {"negative", "100,-1,50"},
        {"two-numbers", "100,50"},
        {"letter", "100,x,50"},
        {"four-numbers", "100,50,25,10", true},
    };
    const std::initializer_list<BadColour> forFloor{
        {"one-number", "100", true},
        {"only-commas", ",,"},
        {"number-left-out", "100,,50"},
        {"double-comma", "100,,50,25"},
        {"comma-first", ",100,50,25"},
        {"comma-last", "100,50,25,"},
        {"no-commas", "100 50 25", true},
        {"space-in-number", "100,5 0,25"},
        {"letter-after-number", "100,50,25x"},
        {"word-after", "100,50,25 extra", true},
        {"fraction", "100,50.5,25"},
        {"hexadecimal", "0xFF8800", true},
        // These wrap round to 100 in 32 and in 64 bits.
        {"int-overflow", "4294967396,50,25"},
        {"long-overflow", "18446744073709551716,50,25"},
    };
    const auto add = [&](const QString& prefix, const QString& key, std::initializer_list<BadColour> colours) {
        for (const auto& [name, value, isOpenInBonus] : colours) {
            if (isOpenInBonus && list.isBonus())
                continue;
            list.refuse(prefix + name, "bad-colour",
                        QObject::tr("“%1” is not three numbers from 0 to 255.").arg((key + ' ' + value).trimmed()),
                        list.base.with(key, value));
        }
    };
    add("floor-colour-", "F", forBoth);
    add("floor-colour-", "F", forFloor);
    add("ceiling-colour-", "C", forBoth);
}

void addBadResolutions(CaseList& list)
{
    for (const auto& [name, value] : {std::pair("empty", ""),
                                      {"one-number", "640"},
                                      {"three-numbers", "640 480 32"},
                                      {"zero", "0 480"},
                                      {"negative", "640 -480"},
                                      {"letter", "640 48x"}}) {
        list.refuse(QString("resolution-") + name, "bad-resolution",
                    QObject::tr("“%1” is not a width and a height above 0.").arg((QString("R ") + value).trimmed()),
                    list.base.with("R", value));
    }
}

void addBadOrders(CaseList& list)
{
    const Draft& base = list.base;
    const QString east = "EA " + base.valueOf("EA");
    list.refuse("empty-file", "no-map", QObject::tr("The file is empty."), {});
    list.refuse("only-blank-lines", "no-map", QObject::tr("The file has only blank lines."), {.header = {"", "", ""}});
    list.refuse("no-map", "no-map", QObject::tr("The file ends where the map should begin."), base.withRows({}));
    list.refuse("map-first", "map-not-last", QObject::tr("The map comes before all the keys."),
                base.withHeader({}).withFooter(QStringList("") + base.elements()));
    list.refuse("key-after-map", "map-not-last", QObject::tr("EA comes after the map."),
                base.without("EA").withFooter({"", east}));
    list.refuse("key-again-after-map", "map-not-last", QObject::tr("EA is given again, directly under the map."),
                base.withFooter({east}));
    list.refuse("words-after-map", "map-not-last", QObject::tr("A blank line and some words follow the map."),
                base.withFooter({"", "hello world"}));
    Draft cut = base.without("EA");
    cut.rows.insert(cut.rows.begin() + 1, east.toStdU32String());
    list.refuse("key-inside-map", "map-not-last", QObject::tr("EA stands between two rows of the map."), cut);
}

void addAwkwardHeaders(CaseList& list)
{
    const Draft& base = list.base;
    const QStringList elements = base.elements();
    // The order of a bonus game's own keys may matter, so only the subject's keys move.
    Draft reversed = base;
    QList<int> places;
    for (const QString& key : requiredKeys(list))
        places << base.lineOf(key);
    places.removeAll(-1);
    std::ranges::sort(places);
    QStringList spaced = base.header;
    for (qsizetype i = 0; i < places.size(); ++i) {
        reversed.header[places[i]] = base.header[places[places.size() - 1 - i]];
        spaced[places[i]].insert(spaced[places[i]].indexOf(' '), "     ");
    }
    list.accept("keys-in-reverse-order", QObject::tr("The keys may come in any order."), reversed);
    list.accept("north-key-last", QObject::tr("The keys may come in any order. Here NO is the last."),
                base.without("NO").withLine("NO " + base.valueOf("NO")));
    list.accept("many-spaces-after-keys", QObject::tr("Several spaces may follow a key."), base.withHeader(spaced));
    list.accept("no-blank-lines", QObject::tr("There is no blank line, not even above the map."),
                base.withHeader(elements));
    list.accept("many-blank-lines", QObject::tr("Three blank lines follow each key."),
                base.withHeader((elements.join("\n\n\n\n") + "\n\n\n").split('\n')));
    Draft same = base;
    for (const QString& key : list.imageKeys())
        same = same.with(key, base.valueOf("NO"));
    list.accept("one-texture-for-all", QObject::tr("Every wall has the same image."), same);
    if (parseCubColour(base.valueOf("F").toStdString()) && parseCubColour(base.valueOf("C").toStdString())) {
        list.accept("colours-0", QObject::tr("The floor is 0,0,0, which a parser may take for “not set”."),
                    base.with("F", "0,0,0").with("C", "0,0,1"));
        list.accept("colours-255", QObject::tr("255 is the largest number of a colour."),
                    base.with("F", "255,255,255").with("C", "255,0,255"));
    }
    if (list.is2020()) {
        list.accept("resolution-larger-than-screen", QObject::tr("The game must use the size of the screen instead."),
                    base.with("R", "20000 20000"));
    }
}

} // namespace

void addHeaderCases(CaseList& list)
{
    addMissingKeys(list);
    if (!list.isBonus())
        addExtraText(list);
    addBadColours(list);
    if (list.is2020())
        addBadResolutions(list);
    addBadOrders(list);
    addAwkwardHeaders(list);
}

} // namespace raywright
