#include "editor/compare/diagnosis_words.h"

#include "engine/cast/caster.h"
#include "engine/render/materials.h"

#include <QObject>

#include <algorithm>
#include <array>

namespace raywright {
namespace {

QString compassWord(Face face)
{
    const std::array words{QObject::tr("north"), QObject::tr("south"), QObject::tr("east"), QObject::tr("west")};
    return words[std::size_t(face)];
}

QString listInWords(QStringList items)
{
    const QString last = items.takeLast();
    return items.isEmpty() ? last : QObject::tr("%1 and %2").arg(items.join(", "), last);
}

/// As the map names it, where it does; otherwise by the way that one looks to see it.
QString textureInWords(Face face, const Game& game)
{
    if (!game.namesFacesByView)
        return QObject::tr("the texture for looking %1").arg(compassWord(oppositeFace(face)));
    const Face named = game.look.northTexture == NorthTexture::NorthFace ? face : oppositeFace(face);
    return QString::fromUtf8(nameOf(named).data(), 2).toUpper();
}

DifferenceWords wordsOfSwap(const Difference& difference, const Game& game)
{
    QStringList places;
    for (const auto& [face, shows] : difference.faces) {
        places << QObject::tr("Looking %1, your game shows %2 and ours shows %3.")
                      .arg(compassWord(oppositeFace(face)), textureInWords(shows, game), textureInWords(face, game));
    }
    places << (difference.settings.empty()
                   ? QObject::tr(
                       "Check where you choose a texture from the side that was hit and the sign of the ray's "
                       "direction, and the order in which you load the textures.")
                   : QObject::tr("This may be your choice: NO can mean the wall that you see when you look north, or "
                                 "the north side of a wall. If not, check where you choose a texture."));
    return {QObject::tr("Swapped faces"), places.join(' ')};
}

DifferenceWords wordsOfMirroredTexture(const Difference& difference)
{
    QStringList ways;
    for (const FaceShowing& one : difference.faces)
        ways << compassWord(oppositeFace(one.face));
    const QString title = difference.isEverywhere && ways.size() > 2
                              ? QObject::tr("Mirrored textures on all walls in view")
                              : QObject::tr("Mirrored texture when you look %1").arg(listInWords(ways));
    return {title, QObject::tr("Check where you turn tex_x round (tex_x = width - tex_x - 1). With y going down the "
                               "map, do this only for rays that hit a wall going south or going west.")};
}

DifferenceWords wordsOfDistanceScale(double factor)
{
    return {QObject::tr("Distances are %1 times ours").arg(factor, 0, 'g', 3),
            QObject::tr("We count in cells. If your cell is %1 units wide, this is no bug. If not, check the length of "
                        "your direction vector, which must be 1.")
                .arg(factor, 0, 'g', 3)};
}

DifferenceWords wordsOfPose(const Difference& difference)
{
    const Pose pose = difference.pose.value_or(Pose());
    if (difference.cause == Cause::HalfCellOff) {
        return {QObject::tr("The player is half a cell off"),
                (difference.amount < 0 ? QObject::tr("Your player stands at %1, %2, on a corner of the cell. Add 0.5 "
                                                     "to x and to y where you set the start.")
                                       : QObject::tr("Your player stands at %1, %2, on a corner of the cell. Check "
                                                     "that you add 0.5 to x and to y only once."))
                    .arg(pose.position.x)
                    .arg(pose.position.y)};
    }
    return {QObject::tr("Another pose: about %1, %2, facing %3°")
                .arg(std::round(pose.position.x * 100) / 100)
                .arg(std::round(pose.position.y * 100) / 100)
                .arg(pose.angle),
            QObject::tr("If you did not move or turn, check where you set the player's position and direction. Here "
                        "y goes down the map, 0° is east and 90° is south.")};
}

QString wordsOfDoubt(Doubt doubt)
{
    switch (doubt) {
    case Doubt::Symmetrical:
        return QObject::tr("This view is symmetrical, so a mirrored view would look the same.");
    case Doubt::FewWalls:
        return QObject::tr("Only one flat wall is in view, so some bugs cannot show. Try a view with a corner in it.");
    case Doubt::TooNear:
        return QObject::tr("Walls fill the view, so their heights do not show. Start further from the wall.");
    case Doubt::UnknownTextures:
        return QObject::tr("The map's textures could not be recognised, so only the shape of the walls was compared.");
    case Doubt::NoTextures:
        return QObject::tr("The table has no u and no texture, so only the shape of the walls was compared.");
    case Doubt::NoHeights:
        return QObject::tr("Only distances were compared, so a bug in how you turn them into heights would not show.");
    case Doubt::UnknownFrameHeight:
        return QObject::tr("The table does not tell how high your window is. Print top and bottom, or set the width "
                           "and height in the Game tab.");
    case Doubt::OtherColumns:
        return QObject::tr("Some marked columns have no known cause. Something may cover the walls there, or your rays "
                           "meet another wall. The Ray Inspector shows what ours meet.");
    }
    return {};
}

} // namespace

DifferenceWords wordsOf(const Difference& difference, const Game& game)
{
    const double amount = difference.amount;
    switch (difference.cause) {
    case Cause::OtherPose:
    case Cause::HalfCellOff:
        return wordsOfPose(difference);
    case Cause::MirroredView:
        return {
            QObject::tr("Mirrored view"),
            QObject::tr("Left and right have changed places. Check the sign of your camera plane: with y going down "
                        "the map, plane_x = -dir_y * k and plane_y = dir_x * k. If you use angles, check which "
                        "way they grow from column to column.")};
    case Cause::Fisheye:
        return {QObject::tr("Fisheye"),
                QObject::tr("Straight walls bulge, because the height comes from the length of the ray. Use the "
                            "distance along the view: side_dist - delta_dist, or length * cos(ray_angle - "
                            "player_angle).")};
    case Cause::NoFisheye:
        return {QObject::tr("No fisheye"),
                QObject::tr("Your game corrects fisheye, but the Game tab says it does not.")};
    case Cause::OverCorrection:
        return {QObject::tr("Fisheye is corrected twice"),
                QObject::tr("Walls grow towards the sides of the screen. With a camera plane, side_dist - delta_dist "
                            "is already correct. Do not multiply it by a cosine too.")};
    case Cause::EqualAngles:
        return {QObject::tr("Rays at equal angles"),
                QObject::tr("Your rays turn by the same angle for each column, which bends walls a little. Many games "
                            "do this. For straight walls, use ray = dir + plane * (2.0 * x / width - 1).")};
    case Cause::CameraPlane:
        return {
            QObject::tr("Rays on a camera plane"),
            QObject::tr("Your rays go through evenly spaced points, and ours turn by equal angles. This is no bug.")};
    case Cause::FieldOfView:
        return {QObject::tr("Field of view: %1°, not %2°").arg(amount).arg(game.fov, 0, 'g', 4),
                QObject::tr("Your camera plane is %1 long, and ours is %2. If you did not choose this, check that the "
                            "length is tan(fov / 2), with the angle in radians.")
                    .arg(std::tan(radians(amount) / 2), 0, 'f', 2)
                    .arg(std::tan(radians(game.fov) / 2), 0, 'f', 2)};
    case Cause::HeightScale:
        return {QObject::tr("Walls are %1 times as high").arg(amount, 0, 'f', 2),
                QObject::tr("If you did not choose this, check what you divide by the distance to get a wall's height. "
                            "A common slip is the window's width in place of its height.")};
    case Cause::DistanceScale:
        return wordsOfDistanceScale(amount);
    case Cause::SwappedFaces:
        return wordsOfSwap(difference, game);
    case Cause::MirroredTexture:
        return wordsOfMirroredTexture(difference);
    }
    return {};
}

QString summaryOf(const Diagnosis& diagnosis)
{
    const auto marked = std::ranges::count(diagnosis.differs, true);
    QString count = QObject::tr("%1 of %2 columns differ.").arg(marked).arg(diagnosis.differs.size());
    switch (diagnosis.verdict) {
    case Diagnosis::Verdict::Same:
        if (marked > 0)
            return QObject::tr("Nearly the same: %1").arg(count);
        if (std::ranges::count(diagnosis.doubts, Doubt::UnknownTextures) > 0)
            return QObject::tr("The walls have the same shape. Their textures could not be checked.");
        return std::ranges::count(diagnosis.doubts, Doubt::TooNear) > 0
                   ? QObject::tr("No difference, but this view shows very little.")
                   : QObject::tr("No difference.");
    case Diagnosis::Verdict::OtherTextures:
        return QObject::tr("The walls have the same shape, but u or the texture is wrong. Look at how you find tex_x.");
    case Diagnosis::Verdict::Explained:
        return count;
    case Diagnosis::Verdict::Ambiguous:
        return QObject::tr("%1 Two causes look the same from here. Try another place or direction.").arg(count);
    case Diagnosis::Verdict::Unexplained:
        break;
    }
    return QObject::tr("Cannot tell: no known cause fits.");
}

QStringList notesOf(const Diagnosis& diagnosis)
{
    QStringList notes;
    if (diagnosis.verdict == Diagnosis::Verdict::Unexplained) {
        notes << QObject::tr("Check that both show the same map from the same pose. It is easiest at the start, before "
                             "you move. A screenshot should show only the game's window.");
    }
    for (const Doubt doubt : diagnosis.doubts)
        notes << wordsOfDoubt(doubt);
    return notes;
}

} // namespace raywright
