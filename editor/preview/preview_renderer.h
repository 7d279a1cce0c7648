#pragma once

#include "engine/render/shot.h"

#include <QImage>
#include <QObject>

#include <memory>
#include <optional>

namespace raywright {

struct PreviewFrame {
    QImage image;
    Shot shot;
    /// Nothing where the last frame's image was still right, as all that changed is out of sight.
    std::optional<double> milliseconds;
    /// Since the last frame nothing has changed but the time, as when water moves before a camera that stands still.
    bool isOnlyLater = false;
};

/// Draws shots off the GUI thread. One frame renders and at most one waits: a newer request replaces the waiting one,
/// and every finished frame is delivered.
class PreviewRenderer : public QObject {
    Q_OBJECT

public:
    explicit PreviewRenderer(QObject* parent = nullptr);
    ~PreviewRenderer() override;

    void request(Shot shot, QSize size);

Q_SIGNALS:
    /// Emitted on this object's thread.
    void frameReady(const raywright::PreviewFrame& frame);

private:
    class Worker;
    std::unique_ptr<Worker> m_worker;
};

/// One frame, at once, by the same code.
QImage renderImage(const Shot& shot, QSize size);

} // namespace raywright
