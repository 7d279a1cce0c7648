#pragma once

#include "app/preview/animator.h"
#include "app/preview/frame_view.h"
#include "app/preview/mouse_look.h"
#include "app/preview/play_hud.h"
#include "app/preview/walk_control.h"

namespace raywright {

/// The current level through its camera, which the keys and the mouse move.
class WalkView : public FrameView {
    Q_OBJECT

public:
    enum class PlayFrom : std::uint8_t { Start, Camera };

    explicit WalkView(Workspace& workspace);

    WalkControl& walking() { return m_walking; }
    Animator& animator() { return m_animator; }

    /// While playing, the mouse always looks and no key edits. Escape stops.
    bool isPlaying() const { return m_isPlaying; }
    void play(PlayFrom from);
    void stopPlaying();
    /// Frames, time and frames a second since play began.
    QString playSummary() const { return m_hud.summary(); }

Q_SIGNALS:
    void playingChanged();

protected:
    void beginLook(QPointF position);
    void endLook();
    bool isLooking() const { return m_look.has_value(); }

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    bool takesKey(const QKeyEvent& event) const;
    void capturePointer();

    Workspace& m_workspace;
    WalkControl m_walking;
    PlayHud m_hud;
    Animator m_animator{m_workspace, *this};
    std::optional<MouseLook> m_look;
    bool m_isPlaying = false;
};

} // namespace raywright
