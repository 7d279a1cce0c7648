#pragma once

#include "editor/preview/frame_log.h"
#include "editor/preview/preview_renderer.h"

#include <QElapsedTimer>
#include <QWidget>

class QComboBox;

namespace raywright {

/// A chart of recent frame times, one line a caster. It only listens: it never asks for a frame.
class FrameGraph : public QWidget {
    Q_OBJECT

public:
    FrameGraph();

    void record(const PreviewFrame& frame);
    const FrameLog& log() const { return m_log; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    FrameLog m_log;
    QElapsedTimer m_clock;
    QComboBox* m_span;
    QWidget* m_bar;
};

} // namespace raywright
