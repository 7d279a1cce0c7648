#include "app/preview/walk_control.h"

#include <QGuiApplication>
#include <QScreen>

#include <algorithm>

namespace raywright {
namespace {

constexpr double kMostPitch = 50;
/// Cells a second, and faster in proportion above a height of 1.
constexpr double kEyeSpeed = 0.6;
/// After a stall, such as a dialog or a sleeping laptop, do not leap.
constexpr double kLongestTick = 0.25;

} // namespace

WalkControl::WalkControl(Workspace& workspace) : m_workspace(workspace)
{
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &WalkControl::tick);
    connect(&workspace, &Workspace::currentChanged, this, [this] {
        m_held.clear();
        shutDoors();
    });
    connect(&workspace, &Workspace::drifted, this, &WalkControl::shutDoors);
}

void WalkControl::press(WalkKey key)
{
    // The time until now belongs to the keys that were held until now.
    tick();
    if (key == WalkKey::Home) {
        m_workspace.current().setCamera(std::nullopt);
    } else if (key == WalkKey::Use) {
        m_walker = usingDoor(walker(), m_workspace.level());
        m_workspace.current().setDoors(m_walker.doors);
    } else {
        m_held.insert(key);
    }
    wake();
}

void WalkControl::release(WalkKey key)
{
    tick();
    m_held.erase(key);
}

void WalkControl::releaseAll()
{
    m_held.clear();
    m_steering = 0;
}

void WalkControl::look(double right, double up)
{
    Viewpoint camera = m_workspace.current().camera();
    camera.pose.angle = normalisedAngle(camera.pose.angle + (gameOf(m_workspace.level()).mirrored ? -right : right));
    if (up != 0)
        camera.pitch = std::clamp(camera.pitch + up, -kMostPitch, kMostPitch);
    m_workspace.current().setCamera(camera);
}

void WalkControl::stepForward(double cells)
{
    advance({.forward = std::copysign(1.0, cells)}, std::abs(cells) / gameOf(m_workspace.level()).movement.walkSpeed);
    if (m_walker.feet)
        wake();
}

void WalkControl::setCollision(Collision collision)
{
    m_collision = collision;
    m_camera.reset();
}

void WalkControl::setSteering(double steering)
{
    m_steering = steering;
    wake();
}

void WalkControl::setPlaying(bool isPlaying)
{
    m_isPlaying = isPlaying;
    if (!m_walker.feet)
        m_camera.reset();
    releaseAll();
    wake();
}

void WalkControl::shutDoors()
{
    m_walker = {};
    m_camera.reset();
    m_workspace.current().setDoors({});
}

Input WalkControl::input() const
{
    return {.forward = axis(WalkKey::Back, WalkKey::Forward),
            .right = axis(WalkKey::Left, WalkKey::Right),
            .turn = std::clamp(axis(WalkKey::TurnLeft, WalkKey::TurnRight) + m_steering, -1.0, 1.0),
            .run = m_held.contains(WalkKey::Run)};
}

void WalkControl::wake()
{
    if (m_timer.isActive())
        return;
    m_clock.start();
    m_timer.start(int(1000 / std::clamp(QGuiApplication::primaryScreen()->refreshRate(), 30.0, 240.0)));
}

void WalkControl::tick()
{
    if (!m_timer.isActive())
        return;
    const double seconds = std::min(double(m_clock.nsecsElapsed()) / 1e9, kLongestTick);
    m_clock.start();
    advance(input(), seconds, m_isPlaying ? 0 : axis(WalkKey::Lower, WalkKey::Raise));

    const bool isHeld = m_held.size() > m_held.count(WalkKey::Run) || m_steering != 0;
    if (!m_isPlaying && !isHeld && !m_walker.areDoorsMoving() && !m_walker.feet)
        m_timer.stop();
    Q_EMIT ticked();
}

void WalkControl::advance(Input input, double seconds, double lift)
{
    Document& document = m_workspace.current();
    const Level& level = document.level();
    const Game game = gameOf(level);
    const Collision collision = collisionInForce();
    m_walker = advanced(walker(), level, game, input, seconds, collision);
    if (lift != 0) {
        const double rise = lift * kEyeSpeed * std::max(m_walker.eyeHeight, 1.0) * seconds;
        m_walker = withEyeRaised(m_walker, level, game, rise, collision);
    }
    const Viewpoint camera{m_walker.pose, document.camera().pitch, eyeOf(m_walker, level, game, collision)};
    m_camera = camera;
    document.setDoors(m_walker.doors);
    if (camera != document.camera())
        document.setCamera(camera);
}

Walker WalkControl::walker() const
{
    const Viewpoint camera = m_workspace.current().camera();
    if (!m_camera || m_camera->pose.position != camera.pose.position || m_camera->eye != camera.eye)
        return placedAt(m_walker, camera, m_workspace.level(), gameOf(m_workspace.level()), collisionInForce());
    Walker walker = m_walker;
    walker.pose = camera.pose;
    return walker;
}

} // namespace raywright
