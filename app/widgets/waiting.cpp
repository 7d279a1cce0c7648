#include "app/widgets/waiting.h"

#include "engine/level/stopping.h"

#include <QLabel>
#include <QMessageBox>
#include <QProgressDialog>
#include <QPushButton>
#include <QTimer>

#include <future>

namespace raywright {
namespace {

using namespace std::chrono_literals;

/// A dialog for less than this would only flicker.
constexpr auto kUnannouncedWait = 150ms;
constexpr auto kWaitPoll = 10ms;

/// The last copy to go waits for the work.
using RunningWork = std::shared_future<void>;

bool hasEnded(const RunningWork& work, std::chrono::milliseconds within = 0ms)
{
    return work.wait_for(within) == std::future_status::ready;
}

/// False if the user closed the dialog before the work ended. `cancel` is null for no button.
bool showWait(QWidget& parent, const QString& doing, const QString& cancel, const RunningWork& work)
{
    QProgressDialog dialog({}, cancel, 0, 0, &parent);
    dialog.setWindowTitle("Raywright");
    dialog.setMinimumWidth(360);
    auto* label = new QLabel(doing);
    label->setTextFormat(Qt::PlainText);
    dialog.setLabel(label);
    // A Space or Enter that was meant for the window must not cancel a save.
    for (QPushButton* button : dialog.findChildren<QPushButton*>()) {
        button->setFocusPolicy(Qt::NoFocus);
        button->setAutoDefault(false);
    }
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, &dialog, [&] {
        if (hasEnded(work))
            dialog.accept();
    });
    poll.start(kWaitPoll);
    return dialog.exec() == QDialog::Accepted;
}

/// Until it next asks whether to stop. The main window holds it, so that the program does not end under it.
void abandon(QWidget& parent, const RunningWork& work)
{
    QWidget* root = &parent;
    while (root->parentWidget())
        root = root->parentWidget();
    auto* holder = new QTimer(root);
    QObject::connect(holder, &QTimer::timeout, holder, [holder, work] {
        if (hasEnded(work))
            holder->deleteLater();
    });
    holder->start(kUnannouncedWait);
}

} // namespace

bool runUnlessCancelled(QWidget& parent, const QString& doing, std::function<void()> work)
{
    std::stop_source stop;
    const RunningWork running = std::async(std::launch::async, [token = stop.get_token(), work = std::move(work)] {
        const StopScope scope(token);
        work();
    });
    if (!hasEnded(running, kUnannouncedWait) && !showWait(parent, doing, QObject::tr("Cancel"), running)) {
        stop.request_stop();
        abandon(parent, running); // With the Stopped that it throws.
        return false;
    }
    try {
        running.get();
    } catch (const std::bad_alloc&) {
        QMessageBox::warning(&parent, "Raywright",
                             QObject::tr("There is not enough memory for this. Nothing was changed."));
        return false;
    }
    return true;
}

void runToEnd(QWidget& parent, const QString& doing, std::function<void()> work)
{
    const RunningWork running = std::async(std::launch::async, std::move(work));
    for (auto wait = kUnannouncedWait; !hasEnded(running, wait); wait = 0ms)
        showWait(parent, doing, {}, running);
    running.get();
}

} // namespace raywright
