#include "app/files/game_runner.h"

#include "app/files/ending_signals.h"

#include <QDir>

#include <csignal>
#include <utility>

namespace raywright {
namespace {

QString crashText([[maybe_unused]] int code)
{
#ifdef Q_OS_UNIX
    if (code == SIGSEGV)
        return GameRunner::tr("crashed with a segmentation fault");
    return GameRunner::tr("was ended by signal %1").arg(code);
#else
    return GameRunner::tr("crashed");
#endif
}

} // namespace

GameRunner::GameRunner(QObject* parent) : QObject(parent)
{
    constexpr int kPatienceMilliseconds = 1500;
    constexpr int kPollMilliseconds = 100;
    m_patience.setInterval(kPatienceMilliseconds);
    m_poll.setInterval(kPollMilliseconds);
    const auto kill = [this] { m_processes.end(ProcessFamily::Ending::Force); };
    beforeEndingBySignal(*this, kill);
    connect(&m_patience, &QTimer::timeout, this, kill);
    connect(&m_poll, &QTimer::timeout, this, &GameRunner::endRunIfAllEnded);
    connect(&m_processes, &ProcessFamily::printed, this,
            [this](const QByteArray& bytes) { Q_EMIT printed(m_decoder(bytes)); });
    connect(&m_processes, &ProcessFamily::finished, this, &GameRunner::endStep);
    connect(&m_processes, &ProcessFamily::failedToStart, this, [this](const QString& reason) {
        endRun(Outcome::Failed, tr("%1 could not be started: %2").arg(m_program, reason));
    });
}

void GameRunner::run(const QString& folder, const QList<QStringList>& steps)
{
    stop();
    m_waiting = Run{folder, steps};
    if (!m_isRunning)
        beginWaitingRun();
}

void GameRunner::stop()
{
    m_waiting.reset();
    if (!m_isRunning || std::exchange(m_isStopping, true))
        return;
    m_processes.end(ProcessFamily::Ending::Ask);
    m_patience.start();
}

void GameRunner::beginWaitingRun()
{
    if (!m_waiting)
        return;
    m_run = *std::exchange(m_waiting, std::nullopt);
    m_run.steps.removeAll(QStringList());
    m_isRunning = true;
    Q_EMIT began();
    if (QDir(m_run.folder).exists())
        beginStep();
    else
        endRun(Outcome::Failed, tr("There is no folder %1").arg(QDir::toNativeSeparators(m_run.folder)));
}

void GameRunner::beginStep()
{
    if (m_run.steps.isEmpty())
        return endRun(Outcome::Done, tr("Finished"));
    const QStringList step = m_run.steps.takeFirst();
    m_program = step.first();
    Q_EMIT stepBegan(step);
    m_decoder.resetState();
    m_processes.start(m_run.folder, m_program, step.mid(1));
}

void GameRunner::endStep(int code, QProcess::ExitStatus status)
{
    if (status == QProcess::CrashExit)
        m_run.failure = m_program + ' ' + crashText(code);
    else if (code != 0)
        m_run.failure = tr("%1 failed with exit code %2").arg(m_program, QString::number(code));
    else if (!m_isStopping && !m_run.steps.isEmpty())
        return beginStep();
    m_poll.start();
    endRunIfAllEnded();
}

void GameRunner::endRunIfAllEnded()
{
    if (m_processes.isAlive())
        return;
    if (m_isStopping)
        endRun(Outcome::Stopped, tr("Stopped"));
    else if (m_run.failure.isEmpty())
        endRun(Outcome::Done, tr("Finished"));
    else
        endRun(Outcome::Failed, m_run.failure);
}

void GameRunner::endRun(Outcome outcome, const QString& summary)
{
    m_patience.stop();
    m_poll.stop();
    m_isRunning = m_isStopping = false;
    Q_EMIT ended(outcome, summary);
    beginWaitingRun();
}

} // namespace raywright
