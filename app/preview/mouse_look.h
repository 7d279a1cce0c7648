#pragma once

#include <QPointF>

#include <optional>
#include <utility>

namespace raywright {

/// Turns pointer positions into movements. Asking for the pointer to be warped may do nothing, as on Wayland, or take
/// effect some events later, so a warp is believed only once a position shows it.
class MouseLook {
public:
    explicit MouseLook(QPointF position) : m_last(position) {}

    QPointF moveTo(QPointF position)
    {
        if (m_warp && (position - *m_warp).manhattanLength() < (position - m_last).manhattanLength())
            m_last = *std::exchange(m_warp, std::nullopt);
        return position - std::exchange(m_last, position);
    }

    /// Whether to ask for a warp now. Only one is outstanding at a time.
    bool wantsWarpTo(QPointF home, double reach)
    {
        if (m_warp || (m_last - home).manhattanLength() < reach)
            return false;
        m_warp = home;
        return true;
    }

private:
    QPointF m_last;
    std::optional<QPointF> m_warp;
};

} // namespace raywright
