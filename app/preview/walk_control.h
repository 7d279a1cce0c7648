#pragma once

#include "app/preview/walk_keys.h"
#include "editor/document/workspace.h"
#include "engine/play/walker.h"

#include <QElapsedTimer>
#include <QTimer>

#include <optional>
#include <set>

namespace raywright {

/// Moves the current document's camera by the keys that are held. Its timer runs only while something moves.
class WalkControl : public QObject {
    Q_OBJECT

public:
    explicit WalkControl(Workspace& workspace);

    void press(WalkKey key);
    void release(WalkKey key);
    void releaseAll();

    /// By degrees to the right and upwards, as seen on the screen.
    void look(double right, double up);
    void stepForward(double cells);
    /// A steady turn from -1 to 1, for a pointer that rests against an edge.
    void setSteering(double steering);

    Collision collision() const { return m_collision; }
    void setCollision(Collision collision);
    /// Keeps the timer running, and the eye at the player's height.
    void setPlaying(bool isPlaying);
    void shutDoors();

Q_SIGNALS:
    void ticked();

private:
    double axis(WalkKey less, WalkKey more) const { return int(m_held.contains(more)) - int(m_held.contains(less)); }
    Input input() const;
    void wake();
    void tick();
    void advance(Input input, double seconds, double lift = 0);
    Collision collisionInForce() const { return m_isPlaying ? Collision::On : m_collision; }
    Walker walker() const;

    Workspace& m_workspace;
    std::set<WalkKey> m_held;
    double m_steering = 0;
    Collision m_collision = Collision::On;
    bool m_isPlaying = false;
    Walker m_walker;
    /// As the walker last left it. Any other camera was put there by something else.
    std::optional<Viewpoint> m_camera;
    QTimer m_timer;
    QElapsedTimer m_clock;
};

} // namespace raywright
