#include "editor/formats/source/layer_meanings.h"

#include "editor/formats/common/plane_layers.h"
#include "editor/formats/source/layer_labels.h"

#include <QObject>

namespace raywright::source {
namespace {

/// What the code does with the cells that it reads.
struct CellHandling {
    bool isRead = false;
    bool testsForZero = false;
    bool takesOneOff = false;
    /// Named by the variables that take a cell, and by the tables that one is looked up in.
    std::set<Plane> planes;
};

void noteHandling(const Code& code, int first, int last, CellHandling& handling)
{
    // JavaScript's === is two tokens.
    const int other = last + (code.is(last + 2, "=") ? 3 : 2);
    const bool isCompared = (code.is(last + 1, "== != > <=") && code.is(other, "0"))
                            || (code.is(last + 1, ">= <") && code.is(other, "1"))
                            || (code.is(first - 1, "== !=") && code.is(first - 2, "0"));
    const bool isAsked =
        code.is(first - 1, "! && || not and or if elif") || (code.is(first - 1, "(") && code.is(first - 2, "if"));
    if (isCompared || code.is(last + 1, "? && and") || (isAsked && code.is(last + 1, ") : || or then")))
        handling.testsForZero = true;
    if ((code.is(last + 1, "- -=") && code.is(last + 2, "1 -")) || (code.is(first - 1, "-") && code.is(first - 2, "-")))
        handling.takesOneOff = true;
    if (const auto plane = code.is(first - 1, "[") ? planeNamedBy(code[first - 2].text) : std::nullopt)
        handling.planes.insert(*plane);
}

/// Until the variable is given something else: one may serve for the floor and then for the ceiling.
void followVariable(const Code& code, int variable, int from, CellHandling& handling)
{
    const Scope* function = code.functionAt(variable);
    for (const int at : code.usesOf(code[variable].text)) {
        if (at <= from)
            continue;
        if (code.is(at + 1, "=") || (function && !function->contains(at)))
            return;
        noteHandling(code, code.startOfPath(at), at, handling);
    }
}

CellHandling handlingOf(const Code& code, const MapArray& array)
{
    constexpr std::size_t kMostReads = 64;
    const ArrayUse use = useOfArray(code, array);
    CellHandling handling{.isRead = !use.reads.empty()};
    for (const int read : std::span(use.reads).first(std::min(use.reads.size(), kMostReads))) {
        const int first = code.startOfPath(read);
        const int last = endOfSubscripts(code, read);
        noteHandling(code, first, last, handling);
        handling.testsForZero |= code.is(first - 1, "return") && std::ranges::count(use.tests, 0, &CellTest::value) > 0;
        // A variable that takes what is looked up with a cell does not hold the cell.
        const int variable = code.is(code.holderOf(read), "[") ? -1 : code.targetOf(first);
        if (variable < 0)
            continue;
        followVariable(code, variable, last, handling);
        if (const auto plane = planeNamedBy(code[variable].text); plane && !hasWord(code[variable].text, "is on has"))
            handling.planes.insert(*plane);
    }
    return handling;
}

class MeaningFinder {
public:
    MeaningFinder(const SourceFile& file, const std::vector<OtherArray>& layers, const Inquiry& inquiry,
                  const ImageFinder& images, bool isGenerated)
        : m_file(file), m_layers(layers), m_inquiry(inquiry), m_images(images), m_isGenerated(isGenerated)
    {
    }

    LayerMeaning meaningOf(const OtherArray& other) const
    {
        const MapArray& array = other.array;
        const CellHandling handling = handlingOf(m_inquiry.code, array);
        LayerMeaning meaning{.name = array.name};
        if (const auto label = labelOfArray(m_file, other)) {
            meaning = {.name = label->name, .role = label->role, .isLabelled = true};
        } else if (const auto plane = planeOf(array, handling)) {
            const std::string role(kPlaneRoles[std::size_t(*plane)]);
            meaning.role = settle("role ", array, role, QObject::tr("%1 is the %2, by its name or its use"));
        }
        if (const auto plane = Layer::planeOfRole(meaning.role))
            settleTextures(meaning, *plane, array, handling);
        return meaning;
    }

private:
    std::string settle(const char* key, const MapArray& array, const std::string& value, const QString& evidence) const
    {
        return m_inquiry.settle((key + array.name).c_str(),
                                {value, evidence.arg(stringOf(array.name), stringOf(value))});
    }

    std::optional<Plane> planeOf(const MapArray& array, const CellHandling& handling) const
    {
        const auto isInitial = [](const MapArray& one, const char* letter) {
            const std::string key = keyOf(one.variableName());
            return isCompoundOf(key, "map", letter) || isCompoundOf(key, letter, "map");
        };
        // Beside walls that are called floor1, floor2 is the next storey.
        if (array.takesFractions || planeNamedBy(m_file.map.name))
            return std::nullopt;
        if (const auto plane = planeNamedBy(array.name))
            return plane;
        if (isInitial(array, "f"))
            return Plane::Floor;
        // Alone, a C may be for collisions.
        if (isInitial(array, "c")
            && std::ranges::any_of(m_layers, [&](const OtherArray& other) { return isInitial(other.array, "f"); }))
            return Plane::Ceiling;
        const std::string word = layerWordOf(array.name);
        const bool isVague = word.empty() || isOneOf(word, "layer texture tex mapc top upper lower");
        return isVague && handling.planes.size() == 1 ? std::optional(*handling.planes.begin()) : std::nullopt;
    }

    void settleTextures(LayerMeaning& meaning, Plane plane, const MapArray& array, const CellHandling& handling) const
    {
        meaning.images = m_images.ofTable(textureTableOf(array.name));
        if (!meaning.images.empty() || (meaning.isLabelled && m_isGenerated)) {
            meaning.hasOwnTextures = true;
            meaning.drawsZero = meaning.images.contains(0);
            return;
        }
        meaning.images = m_images.ofPlane(plane);
        meaning.hasOwnTextures = !meaning.images.empty();
        meaning.firstNumber = int(settle("first-texture ", array, handling.takesOneOff ? "1" : "0",
                                         QObject::tr("in %1, the first texture has the number %2"))
                                  == "1");
        // Where another file reads the cells: a floor is always something, and a ceiling is if there is an image for
        // it.
        const bool drawsZero = handling.isRead ? !handling.testsForZero
                                               : plane == Plane::Floor || meaning.images.contains(0)
                                                     || (!meaning.hasOwnTextures && m_images.ofWalls().contains(0));
        meaning.drawsZero = settle("zero ", array, drawsZero && meaning.firstNumber == 0 ? "texture" : "nothing",
                                   QObject::tr("in %1, 0 stands for: %2"))
                            == "texture";
    }

    const SourceFile& m_file;
    const std::vector<OtherArray>& m_layers;
    const Inquiry& m_inquiry;
    const ImageFinder& m_images;
    bool m_isGenerated;
};

} // namespace

std::vector<LayerMeaning> settleLayerMeanings(const SourceFile& file, const std::vector<OtherArray>& layers,
                                              const Inquiry& inquiry, const ImageFinder& images, bool isGenerated)
{
    const MeaningFinder finder(file, layers, inquiry, images, isGenerated);
    std::vector<LayerMeaning> meanings;
    for (const OtherArray& layer : layers) {
        LayerMeaning meaning = finder.meaningOf(layer);
        // An array may have been copied with its label.
        while (std::ranges::count(meanings, meaning.name, &LayerMeaning::name) > 0)
            meaning.name = meaning.name == layer.array.name ? meaning.name + '#' : layer.array.name;
        meanings.push_back(std::move(meaning));
    }
    return meanings;
}

} // namespace raywright::source
