#pragma once

#include "app/preview/frame_view.h"
#include "editor/document/workspace.h"
#include "engine/render/comparison.h"

class QComboBox;
class QLabel;

namespace raywright {

class BugFinder;
class PreviewPane;

/// Puts a second view beside the preview, from the same camera with another game or caster, and marks and counts the
/// columns in which the two differ. The second may also be a frame of the user's own game.
class CompareBar : public QWidget {
    Q_OBJECT

public:
    CompareBar(Workspace& workspace, PreviewPane& pane);

    bool isComparing() const { return !isHidden(); }
    void setComparing(bool compares);
    bool isFindingBug() const;
    void findBug();
    /// For the owner to place.
    BugFinder& bugFinder() const { return *m_finder; }
    FrameView& otherView() const { return *m_other; }
    const Comparison& comparison() const { return m_comparison; }

Q_SIGNALS:
    void choiceChanged();

private:
    Shot otherShot(Shot shot) const;
    bool hasTheirsChosen() const;
    void showChoice();
    void compare();

    Workspace& m_workspace;
    FrameView& m_first;
    FrameView* m_other;
    QComboBox* m_game;
    QComboBox* m_caster;
    QLabel* m_count;
    BugFinder* m_finder;
    Comparison m_comparison;
    std::vector<bool> m_differs;
};

} // namespace raywright
