#pragma once

#include "app/preview/frame_view.h"
#include "editor/document/workspace.h"
#include "engine/render/comparison.h"

class QComboBox;
class QLabel;

namespace raywright {

class PreviewPane;

/// Puts a second view beside the preview, from the same camera with another game or caster, and marks and counts the
/// columns in which the two differ.
class CompareBar : public QWidget {
    Q_OBJECT

public:
    CompareBar(Workspace& workspace, PreviewPane& pane);

    bool isComparing() const { return !isHidden(); }
    void setComparing(bool compares);
    FrameView& otherView() const { return *m_other; }
    const Comparison& comparison() const { return m_comparison; }

private:
    Shot otherShot(Shot shot) const;
    void compare();
    void drawMarks(QPainter& painter, Size frame) const;

    Workspace& m_workspace;
    FrameView& m_first;
    FrameView* m_other;
    QComboBox* m_game;
    QComboBox* m_caster;
    QLabel* m_count;
    Comparison m_comparison;
    int m_columns = 1;
};

} // namespace raywright
