#include "app/preview/bug_finder.h"

#include "app/preview/diagnosis_list.h"
#include "app/preview/their_view.h"
#include "app/widgets/controls.h"
#include "app/widgets/texture_choosers.h"
#include "editor/compare/their_input.h"
#include "engine/level/stopping.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QDropEvent>
#include <QFileDialog>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMimeData>
#include <QPainter>
#include <QPushButton>

#include <array>

namespace raywright {
namespace {

/// Work that gives up, and delivers nothing, once it is no longer wanted.
void startStoppable(LatestJob& job, std::function<LatestJob::Delivery()> work)
{
    job.start([work = std::move(work)](const std::stop_token& stop) -> LatestJob::Delivery {
        try {
            const StopScope scope(stop);
            return work();
        } catch (const Stopped&) {
            return [] {};
        }
    });
}

} // namespace

BugFinder::BugFinder(Workspace& workspace, FrameView& ours)
    : m_ours(ours), m_theirView(new TheirView), m_list(new DiagnosisList(workspace)), m_name(new ElidedLabel)
{
    auto* sources = new QVBoxLayout;
    for (const auto& [text, run] :
         {std::pair(tr("&Open…"), &BugFinder::askForFile), {tr("Paste"), &BugFinder::paste}}) {
        auto* button = new QPushButton(text);
        connect(button, &QPushButton::clicked, this, run);
        sources->addWidget(button);
    }
    sources->addWidget(m_name);
    sources->addStretch(1);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 6, 0, 0);
    row->setSpacing(10);
    row->addLayout(sources);
    row->addWidget(m_list, 1);
    m_list->showNote(tr("Start your game on this map, and take a screenshot before you move. Then drop it here, open "
                        "it or paste it. The manual's page “Find a bug in your raycaster” shows how to print a CSV."));

    for (QWidget* target : std::array<QWidget*, 3>{this, m_theirView, &ours}) {
        target->setAcceptDrops(target != &ours);
        target->installEventFilter(this);
    }
    ours.addOverlay([this](QPainter& painter) {
        if (m_theirView->isVisible())
            markColumns(painter, m_ours.frame().image.rect(), m_diagnosis.differs);
    });
    m_pause.setSingleShot(true);
    m_pause.setInterval(120);
    connect(&m_pause, &QTimer::timeout, this, &BugFinder::startDiagnosis);
    connect(&ours, &FrameView::frameShown, this, &BugFinder::followPreview);
    connect(&m_watcher, &FileWatcher::changed, this,
            [this](const QString& path) { read([path] { return readTheirFrame(path); }); });
}

void BugFinder::askForFile()
{
    const QString path = QFileDialog::getOpenFileName(this, tr("A Screenshot or a CSV from Your Game"), m_path);
    if (!path.isEmpty())
        open(path);
}

void BugFinder::paste()
{
    if (const QMimeData* data = QGuiApplication::clipboard()->mimeData())
        take(*data);
}

void BugFinder::open(const QString& path)
{
    forgetFrame(QFileInfo(path).fileName());
    m_path = path;
    m_watcher.watch(path);
    read([path] { return readTheirFrame(path); });
}

void BugFinder::take(const QMimeData& data)
{
    if (const QStringList paths = localPathsIn(data); !paths.isEmpty())
        return open(paths.first());
    if (!data.hasImage() && data.text().isEmpty())
        return;
    forgetFrame(data.hasImage() ? tr("Pasted image") : tr("Pasted text"));
    if (data.hasImage())
        read([image = data.imageData().value<QImage>()] { return theirFrameIn(image); });
    else
        read([text = data.text().toUtf8()] { return theirFrameIn(text); });
}

void BugFinder::forgetFrame(const QString& nextName)
{
    m_watcher.unwatch(m_path);
    m_name->setText(nextName);
    m_name->setToolTip(plainToolTip(nextName));
    setFrame(nullptr);
}

void BugFinder::setFrame(std::shared_ptr<const TheirFrame> theirs)
{
    m_theirs = std::move(theirs);
    m_shot.reset();
    m_diagnosing.cancel();
    showDiagnosis({}, {});
    m_list->showNote(tr("Comparing…"));
    followPreview();
}

void BugFinder::read(std::function<Result<TheirFrame>()> reader)
{
    startStoppable(m_reading, [this, known = m_theirs, reader = std::move(reader)]() -> LatestJob::Delivery {
        Result<TheirFrame> frame = reader();
        if (!frame) {
            return [this, error = frame.error()] {
                setFrame(nullptr);
                m_list->showError(sentenceOf(error, m_name->text()));
            };
        }
        // A running game keeps adding frames after the one that counts.
        if (known && *known == *frame)
            return [] {};
        return [this, theirs = std::make_shared<const TheirFrame>(std::move(*frame))] { setFrame(theirs); };
    });
}

void BugFinder::followPreview()
{
    const Shot& shot = m_ours.frame().shot;
    const bool isKnown = m_shot && m_shot->camera.pose == shot.camera.pose && m_shot->game == shot.game
                         && m_shot->images.isSameAs(shot.images) && m_shot->level == shot.level;
    if (!m_theirs || !m_theirView->isVisible() || m_ours.frame().image.isNull() || isKnown)
        return;
    m_shot = shot;
    m_diagnosing.cancel();
    showDiagnosis({}, m_theirView->picture());
    m_list->showNote(tr("Comparing…"));
    m_pause.start();
}

void BugFinder::startDiagnosis()
{
    if (!m_theirs || !m_shot)
        return;
    startStoppable(m_diagnosing, [this, theirs = m_theirs, shot = *m_shot]() -> LatestJob::Delivery {
        const Diagnosis diagnosis = diagnose(*theirs, shot);
        return [this, shot, diagnosis, picture = pictureOfTheirs(*theirs, diagnosis)] {
            showDiagnosis(diagnosis, picture);
            m_list->showDiagnosis(diagnosis, shot);
        };
    });
}

void BugFinder::showDiagnosis(Diagnosis diagnosis, QImage picture)
{
    m_diagnosis = std::move(diagnosis);
    m_theirView->setPicture(std::move(picture), m_diagnosis.differs);
    m_ours.update();
}

bool BugFinder::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    // At other times, an image that is dropped on the preview is a texture.
    if (watched == m_theirView && (type == QEvent::Show || type == QEvent::Hide))
        m_ours.setAcceptDrops(type == QEvent::Show);
    if (type == QEvent::DragEnter || type == QEvent::Drop) {
        auto* drop = static_cast<QDropEvent*>(event);
        if (type == QEvent::Drop)
            take(*drop->mimeData());
        drop->setDropAction(Qt::CopyAction);
        drop->accept();
        return true;
    }
    const bool isKey = type == QEvent::ShortcutOverride || type == QEvent::KeyPress;
    if (!isKey || !static_cast<QKeyEvent*>(event)->matches(QKeySequence::Paste) || !m_theirView->isVisible())
        return false;
    if (type == QEvent::KeyPress)
        paste();
    event->accept();
    return true;
}

} // namespace raywright
