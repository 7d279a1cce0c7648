#include "app/files/ending_signals.h"

#include <QCoreApplication>

#ifdef Q_OS_UNIX
#include <QPointer>
#include <QSocketNotifier>

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <vector>

namespace raywright {
namespace {

/// A handler may do almost nothing, so it passes the signal's number to the event loop through this.
std::array<int, 2> signalPipe{-1, -1};
std::vector<std::pair<QPointer<QObject>, std::function<void()>>> lastTasks;

void passSignalOn(int number)
{
    // A window that hangs must still end.
    constexpr unsigned kPatienceSeconds = 10;
    ::alarm(kPatienceSeconds);
    std::ignore = ::write(signalPipe[1], &number, sizeof number);
}

void endBySignal()
{
    int number = SIGTERM;
    std::ignore = ::read(signalPipe[0], &number, sizeof number);
    for (const auto& [owner, task] : lastTasks) {
        if (owner)
            task();
    }
    std::signal(number, SIG_DFL);
    std::raise(number);
}

void catchEndingSignals()
{
    if (::pipe(signalPipe.data()) != 0)
        return;
    for (const int end : signalPipe)
        ::fcntl(end, F_SETFD, FD_CLOEXEC);
    auto* notifier = new QSocketNotifier(signalPipe[0], QSocketNotifier::Read, QCoreApplication::instance());
    QObject::connect(notifier, &QSocketNotifier::activated, endBySignal);
    for (const int number : {SIGTERM, SIGHUP, SIGINT, SIGQUIT}) {
        // As under nohup.
        if (std::signal(number, passSignalOn) == SIG_IGN)
            std::signal(number, SIG_IGN);
    }
}

} // namespace

void beforeEndingBySignal(QObject& owner, std::function<void()> task)
{
    if (signalPipe[0] < 0)
        catchEndingSignals();
    lastTasks.emplace_back(&owner, std::move(task));
}

} // namespace raywright
#else
void raywright::beforeEndingBySignal(QObject&, std::function<void()>) {}
#endif
