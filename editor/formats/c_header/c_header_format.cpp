#include "editor/formats/c_header/c_header_patch.h"
#include "editor/formats/c_header/c_header_reader.h"
#include "editor/formats/c_header/c_header_writer.h"
#include "editor/formats/c_header/c_scenery.h"
#include "editor/formats/common/notes.h"
#include "editor/formats/common/pairing.h"
#include "editor/formats/common/texels.h"
#include "editor/formats/format.h"
#include "editor/images/texture_library.h"
#include "editor/syntax/fault.h"
#include "engine/level/palette.h"

#include <QRegularExpression>

namespace raywright {
namespace {

bool looksLikeCHeader(const QByteArray& bytes)
{
    static const QRegularExpression mark(R"((*ANYCRLF)^#\s*define\s+RAYWRIGHT_LEVEL_TYPES\b)",
                                         QRegularExpression::MultilineOption);
    return mark.match(headOf(bytes)).hasMatch();
}

Result<Reading> readCHeaderFile(const ReadRequest& request)
{
    return withDecodedText<Reading>(request.bytes, [&](const DecodedText& text) -> Result<Reading> {
        const COutline header = outlineOfHeader(viewOf(text.utf8));
        if (header.prefix.empty())
            return Error{.line = 1, .message = QObject::tr("there is no map in this source file"), .code = "no-map"};
        Reading reading = readCHeader(header, folderOf(request.path));
        reading.binding = request.known;
        return reading;
    });
}

Result<Written> generatedHeader(const WriteRequest& request, const CHeaderStyle& style)
{
    if (const auto refusal = style.hasTexels ? texelSizeError(request) : std::nullopt)
        return *refusal;
    if (const auto refusal = style.hasBakedLight ? bakedLightSizeError(request.level) : std::nullopt)
        return *refusal;
    Written written{.map = {.bytes = encodeText(cHeaderText(request, style))}};
    for (const Surface& surface : style.hasTexels ? surfacesOf(request.level) : std::vector<Surface>()) {
        written.pictures.push_back({surface, request.path});
        if (!style.formerImages.contains(surface))
            noteIfMissing(written.notes, surface, request.textures);
    }
    return written;
}

CHeaderStyle styleOf(const COutline& file, const WriteRequest& request)
{
    CHeaderStyle style{file.prefix, file.find("texels_0") || request.options.withTexels,
                       file.find("baked_light") || request.options.withLight, namesUsedIn(file)};
    if (!file.find(kCSceneryMark))
        std::erase_if(style.usedNames, isSceneryName);
    const std::vector<Surface> used = surfacesOf(request.level);
    std::set<Surface> surfaces(used.begin(), used.end());
    forEachSurface(request.level, [&](const Surface& surface) {
        for (const Surface& view : viewsOf(surface))
            surfaces.insert({surface, view});
    });
    // An export gives the same header whatever it held before, as a clean build does.
    style.keptRows =
        keptRowsIn(file, folderOf(request.basis->path), request.basis->isOwn ? surfaces : std::set<Surface>());
    surfaces.insert(style.keptRows.surfaces.begin(), style.keptRows.surfaces.end());
    // A header may be used where its images are not, and then holds the only copy.
    for (const Surface& surface : surfaces) {
        if (!surface.isStill() || request.textures.whyMissing(surface).isEmpty())
            continue;
        const QImage image = imageInCHeader(file, folderOf(request.basis->path), surface);
        if (!image.isNull() && (image.hasAlphaChannel() || !style.hasTexels))
            style.formerImages[surface] = image;
    }
    return style;
}

/// Each zone's points follow the last one's, and then come the spare ones.
std::vector<Tie> tiesOfPoints(const Level& level, const Basis& basis, std::size_t spare)
{
    std::vector<int> starts{0};
    for (const Zone& zone : zonesIn(ZoneList::Outlines, basis.reading.level))
        starts.push_back(starts.back() + int(zone.points.size()));
    const std::vector<Tie> zones = tiesIn(ZoneList::Outlines, level, basis);
    std::vector<Tie> ties;
    for (std::size_t i = 0; const Zone& zone : zonesIn(ZoneList::Outlines, level)) {
        const auto own = zones[i++].place;
        for (int point = 0; point < std::ssize(zone.points); ++point)
            ties.push_back(
                {own && starts[*own] + point < starts[*own + 1] ? std::optional(starts[*own] + point) : std::nullopt});
    }
    for (int point = 0; point < int(spare); ++point)
        ties.push_back({starts.back() + point});
    return ties;
}

CRowTies rowTiesOf(const Level& level, const Basis& basis, const COutline& file, const CKeptRows& kept)
{
    const Level& own = basis.reading.level;
    CRowTies ties{{"sprites", basis.sprites},
                  {"sprite_names", basis.sprites},
                  {"sprite_types", tiesBetween(*level.spriteTypes, *own.spriteTypes)},
                  {"layers", tiesBetween(level.layers, own.layers)},
                  {"zones", tiesIn(ZoneList::Outlines, level, basis)},
                  {"points", tiesOfPoints(level, basis, kept.points.size())},
                  {"cell_properties", tiesIn(ZoneList::Cells, level, basis)}};
    // Without the row for void, a tile's place in the level is not its place in the table.
    if (const CDeclaration* tiles = file.find("tiles"); tiles && tiles->value.find(kCKindNames[0]) != std::string::npos)
        ties["tile_shapes"] = ties["tiles"] = tiesBetween(*level.tiles, *own.tiles);
    ties["sprite_type_lights"] = ties["sprite_types"];
    // A sprite's former row is no light's.
    for (const Tie& tie : basis.sprites)
        ties["sprite_lights"].push_back({tie.place});
    return ties;
}

/// The refusal where the scenery comes into a header whose user has taken one of its names.
std::optional<Error> takenNameError(const COutline& file, const COutline& generated)
{
    if (file.find(kCSceneryMark) || !generated.find(kCSceneryMark))
        return std::nullopt;
    const std::set<std::string> used = namesUsedIn(file);
    const auto taken = std::ranges::find_if(used, isSceneryName);
    if (taken == used.end())
        return std::nullopt;
    const std::string prefix = *taken == upperCaseOf(*taken) ? upperCaseOf(file.prefix) : file.prefix;
    return Error{.message =
                     QObject::tr("the level now needs the name %1, which your code in the header has; rename yours")
                         .arg(stringOf(prefix + '_' + *taken))};
}

/// An array that the user has filled in, with the level's width or height, cannot follow the level's cells.
void noteOwnGrids(Diagnostics& notes, const Level& level, const Level& before, const COutline& file)
{
    if (level.grid.size() == before.grid.size() && *level.frame == *before.frame)
        return;
    const QRegularExpression grid(QString(R"((\w+)\s*\[[^\]]*\b%1_(?:WIDTH|HEIGHT)\b[^;=()]*=\s*\{(?!\s*0?\s*\}))")
                                      .arg(QRegularExpression::escape(stringOf(upperCaseOf(file.prefix)))));
    for (const QRegularExpressionMatch& match : grid.globalMatch(usersCodeIn(file))) {
        notes.push_back(loss("unmoved", QObject::tr("your array %1 does not move or change its size with the level; "
                                                    "change it by hand, or make it a layer")
                                            .arg(match.captured(1))));
    }
}

Result<Written> editedHeader(const WriteRequest& request, const DecodedText& decoded)
{
    const Basis& basis = *request.basis;
    std::string text = decoded.utf8.toStdString();
    COutline file = outlineOfHeader(text);
    if (const std::string prefix = cPrefixFor(request.path); prefix != cPrefixFor(basis.path)) {
        text = withPrefix(text, file.prefix, prefix);
        file = outlineOfHeader(text);
    }
    const bool isUnedited = basis.isOwn && basis.path == request.path && request.level == basis.reading.level;
    if (isUnedited && request.options.purpose == WritePurpose::Save && !request.options.withTexels
        && !request.options.withLight)
        return Written{.map = {.bytes = basis.bytes}};

    HeldPictures held(request);
    readCHeaderTexels(file, folderOf(basis.path), held);
    const Level level = held.namedIn(request.level);
    const WriteRequest named{level, request.path, &basis, request.files, request.textures, request.options};
    const CHeaderStyle style = styleOf(file, named);
    auto written = generatedHeader(named, style);
    if (!written)
        return written;
    held.addCopies(*written, request.path);
    noteOwnGrids(written->notes, level, basis.reading.level, file);
    const std::string generated = withLineStarts(viewOf(written->map.bytes), lineEndingOf(text));
    const COutline fresh = outlineOfHeader(generated);
    if (const auto refusal = takenNameError(file, fresh))
        return *refusal;
    std::string edited = patchedHeader(file, fresh, rowTiesOf(level, basis, file, style.keptRows));
    constexpr std::string_view kOldPromise = "Exporting again replaces this file.";
    if (const std::size_t at = edited.find(kOldPromise); !basis.isOwn && at < edited.find("*/"))
        edited.replace(at, kOldPromise.size(), kCPromise);
    written->map.bytes = encodeText(edited, decoded.marked);
    return written;
}

Result<Written> writeCHeaderFile(const WriteRequest& request)
{
    if (!request.basis)
        return generatedHeader(request,
                               {cPrefixFor(request.path), request.options.withTexels, request.options.withLight});
    return withDecodedText<Written>(request.basis->bytes,
                                    [&](const DecodedText& text) { return editedHeader(request, text); });
}

} // namespace

/// A self-contained header for C99 and C++, whose tables we generate and keep up to date.
Format cHeaderFormat()
{
    return {.name = "c-header",
            .title = QObject::tr("C header"),
            .extensions = {"h", "hpp", "hh", "c", "cpp"},
            .recognises = looksLikeCHeader,
            .read = readCHeaderFile,
            .write = writeCHeaderFile,
            .holdsCode = true,
            .holdsTexels = true,
            .holdsLight = true,
            .holdsAnyLevel = true};
}

} // namespace raywright
