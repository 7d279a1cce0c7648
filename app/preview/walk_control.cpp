#include "app/preview/walk_control.h"

#include <QGuiApplication>
#include <QScreen>

namespace raywright {
namespace {

constexpr double kMostPitch = 50;
constexpr double kEyeSpeed = 0.6;
constexpr double kEyeMargin = 0.05;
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
}

void WalkControl::setSteering(double steering)
{
    m_steering = steering;
    wake();
}

void WalkControl::setPlaying(bool isPlaying)
{
    m_isPlaying = isPlaying;
    releaseAll();
    wake();
}

void WalkControl::shutDoors()
{
    m_walker = {};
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
    advance(input(), seconds);

    const double lift = m_isPlaying ? 0 : axis(WalkKey::Lower, WalkKey::Raise);
    if (lift != 0) {
        Viewpoint camera = m_workspace.current().camera();
        camera.eye = std::clamp(camera.eye + lift * kEyeSpeed * seconds, kEyeMargin, 1 - kEyeMargin);
        m_workspace.current().setCamera(camera);
    }
    if (!m_isPlaying && m_held.size() == m_held.count(WalkKey::Run) && m_steering == 0 && !m_walker.areDoorsMoving())
        m_timer.stop();
    Q_EMIT ticked();
}

void WalkControl::advance(Input input, double seconds)
{
    Document& document = m_workspace.current();
    Viewpoint camera = document.camera();
    m_walker = advanced(walker(), document.level(), gameOf(document.level()), input, seconds,
                        m_isPlaying ? Collision::On : m_collision);
    document.setDoors(m_walker.doors);
    if (std::exchange(camera.pose, m_walker.pose) != m_walker.pose)
        document.setCamera(camera);
}

Walker WalkControl::walker() const
{
    Walker walker = m_walker;
    walker.pose = m_workspace.current().camera().pose;
    return walker;
}

} // namespace raywright
