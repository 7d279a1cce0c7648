#include "editor/code/start_search.h"
#include "editor/syntax/text.h"
#include "engine/games/camera_plane.h"
#include "engine/level/limits.h"

#include <QObject>

#include <numbers>

namespace raywright::source {
namespace {

std::optional<double> degreesOfFov(const Given& given)
{
    const double fov = given.number < std::numbers::pi ? degrees(given.number) : given.number;
    return fov >= kMinFov && fov <= kMaxFov ? std::optional(fov) : std::nullopt;
}

} // namespace

std::optional<double> settleFov(StartSearch& search, const std::optional<PlayerStart>& start)
{
    std::vector<const Given*> named;
    for (const Given& given : search.givens) {
        if (given.meaning.role == Role::Fov && degreesOfFov(given) && given.file->isLinked
            && given.owner != Owner::Thing && !isAnothers(*given.file, search.setting))
            named.push_back(&given);
    }
    std::ranges::stable_sort(named, {}, [](const Given* given) { return !isSetAtFirst(*given); });
    const bool hasPlane = start && start->plane && length(start->direction->value()) > 0;
    // With a camera plane, a number called fov may be its length.
    const bool usesPlane = std::ranges::any_of(search.game.files(), [](const CodeFile& file) {
        return !file.code().usesOf("planeX").empty() || !file.code().usesOf("plane_x").empty();
    });
    const Given* guess = hasPlane || named.empty() || (usesPlane && named[0]->number < 2) ? nullptr : named[0];
    Fact fact{
        .value = guess      ? stringOf(guess->id)
                 : hasPlane ? "plane"
                            : "",
        .evidence = guess      ? QObject::tr("%1 (%2) is the field of view").arg(stringOf(guess->label), guess->where())
                    : hasPlane ? QObject::tr("the camera plane gives the field of view")
                               : QObject::tr("no field of view was found"),
        .question = search.questionOf(Topic::Look, QObject::tr("Field of view"), QObject::tr("Degrees, or a name"))};
    if (guess)
        fact.place = guess->place();
    if (hasPlane) {
        const CodeSpan& plane = start->plane->x.expressions[0];
        fact.place = plane.file->placeOf(plane.span.begin);
        fact.question.choices.push_back({"plane", QObject::tr("From the camera plane"), fact.place});
    }
    for (const Given* given : named)
        fact.question.choices.push_back({stringOf(given->id), {}, given->place()});
    fact.question.choices.push_back({kNoGiven, QObject::tr("None")});
    const auto fovOf = [&](const QString& value) -> std::optional<double> {
        if (const Given* given = search.givenCalled(value))
            return degreesOfFov(*given);
        const double fov = value == "plane" && hasPlane
                               ? fovOfPlane(length(start->plane->value()) / length(start->direction->value()))
                               : value.toDouble();
        return fov >= kMinFov && fov <= kMaxFov ? std::optional(fov) : std::nullopt;
    };
    const QString value =
        search.settle(kFovFact, fact, [&](const QString& told) { return told == kNoGiven || fovOf(told); });
    if (const Given* given = search.givenCalled(value))
        search.game.relyOn(given->expression());
    return fovOf(value);
}

} // namespace raywright::source
