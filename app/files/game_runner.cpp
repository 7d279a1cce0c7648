#include "app/files/game_runner.h"

#include <QDir>

#ifdef Q_OS_UNIX
#include <unistd.h>

#include <csignal>
#endif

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
    m_patience.setSingleShot(true);
    m_patience.setInterval(kPatienceMilliseconds);
    m_process.setProcessChannelMode(QProcess::MergedChannels);
    m_process.setStandardInputFile(QProcess::nullDevice());
#ifdef Q_OS_UNIX
    // In a group of its own, so that Stop reaches the game under `make run` or a script too.
    m_process.setChildProcessModifier([] { setsid(); });
#endif
    connect(&m_patience, &QTimer::timeout, this, [this] { endProcesses(Ending::Force); });
    connect(&m_process, &QProcess::readyRead, this, [this] { Q_EMIT printed(m_decoder(m_process.readAll())); });
    connect(&m_process, &QProcess::finished, this, &GameRunner::endStep);
    connect(&m_process, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            endRun(Outcome::Failed,
                   tr("%1 could not be started: %2").arg(m_program, m_process.errorString().section(": ", -1)));
    });
}

GameRunner::~GameRunner()
{
    m_process.disconnect();
    if (m_isRunning) {
        endProcesses(Ending::Force);
        m_process.waitForFinished();
    }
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
    endProcesses(Ending::Ask);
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
    m_process.setWorkingDirectory(m_run.folder);
    const bool isPath = QDir::fromNativeSeparators(m_program).contains('/');
    m_process.start(isPath ? QDir(m_run.folder).absoluteFilePath(m_program) : m_program, step.mid(1));
    m_group = m_process.processId();
}

void GameRunner::endStep(int code, QProcess::ExitStatus status)
{
    if (m_isStopping) {
        endProcesses(Ending::Force);
        endRun(Outcome::Stopped, tr("Stopped"));
    } else if (status == QProcess::CrashExit) {
        endRun(Outcome::Failed, m_program + ' ' + crashText(code));
    } else if (code != 0) {
        endRun(Outcome::Failed, tr("%1 failed with exit code %2").arg(m_program, QString::number(code)));
    } else {
        beginStep();
    }
}

void GameRunner::endRun(Outcome outcome, const QString& summary)
{
    m_patience.stop();
    m_isRunning = m_isStopping = false;
    m_group = 0;
    Q_EMIT ended(outcome, summary);
    beginWaitingRun();
}

void GameRunner::endProcesses(Ending ending)
{
#ifdef Q_OS_UNIX
    // Just after it starts, the process may not yet lead its group.
    if (m_group > 0 && ::kill(-pid_t(m_group), ending == Ending::Ask ? SIGTERM : SIGKILL) == 0)
        return;
#endif
    ending == Ending::Ask ? m_process.terminate() : m_process.kill();
}

} // namespace raywright
