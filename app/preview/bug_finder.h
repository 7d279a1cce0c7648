#pragma once

#include "app/preview/frame_view.h"
#include "editor/checks/latest_job.h"
#include "editor/document/workspace.h"
#include "editor/files/file_watcher.h"
#include "engine/diagnosis/diagnosis.h"

#include <QTimer>

#include <memory>
#include <optional>

class QLabel;
class QMimeData;

namespace raywright {

class DiagnosisList;
class TheirView;

/// The side of Compare that takes a frame of the user's own game, and says why it differs from the preview's.
/// It reads and diagnoses off the window's thread, and again whenever the file, the camera or the level changes.
class BugFinder : public QWidget {
    Q_OBJECT

public:
    BugFinder(Workspace& workspace, FrameView& ours);

    /// For the owner to place beside ours.
    TheirView& theirView() const { return *m_theirView; }
    const Diagnosis& diagnosis() const { return m_diagnosis; }

    void open(const QString& path);
    /// A file, an image or a table's text, as dropped or pasted.
    void take(const QMimeData& data);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void askForFile();
    void paste();
    void forgetFrame(const QString& nextName);
    void setFrame(std::shared_ptr<const TheirFrame> theirs);
    void read(std::function<Result<TheirFrame>()> reader);
    void followPreview();
    void startDiagnosis();
    void showDiagnosis(Diagnosis diagnosis, QImage picture);

    FrameView& m_ours;
    TheirView* m_theirView;
    DiagnosisList* m_list;
    QLabel* m_name;
    QString m_path;
    std::shared_ptr<const TheirFrame> m_theirs;
    /// What the diagnosis on show, or the one under way, is of.
    std::optional<Shot> m_shot;
    Diagnosis m_diagnosis;
    /// Walking and painting change the shot many times a second.
    QTimer m_pause;
    FileWatcher m_watcher;
    LatestJob m_reading;
    LatestJob m_diagnosing;
};

} // namespace raywright
