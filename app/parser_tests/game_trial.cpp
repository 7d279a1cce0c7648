#include "app/parser_tests/game_trial.h"

#include "app/parser_tests/process_sample.h"

#include <algorithm>
#include <utility>

namespace raywright {
namespace {

/// Of the output's beginning, and again of its end.
constexpr qsizetype kKeptOutputBytes = 64 << 10;
/// A parser that allocates in an endless loop would otherwise take the whole computer with it.
constexpr qint64 kMostResidentBytes = qint64{2} << 30;
constexpr int kLimitsForASlowGame = 4;

} // namespace

GameTrial::GameTrial(std::chrono::milliseconds limit, std::optional<Observation> control)
    : m_control(std::move(control)), m_limit(limit.count()), m_deadline(m_limit)
{
    m_poll.setInterval(50);
    connect(&m_poll, &QTimer::timeout, this, &GameTrial::poll);
    connect(&m_processes, &ProcessFamily::printed, this, &GameTrial::keepOutput);
    connect(&m_processes, &ProcessFamily::finished, this, &GameTrial::takeExit);
    connect(&m_processes, &ProcessFamily::failedToStart, this, [this](const QString& reason) {
        keepOutput(reason.toLocal8Bit());
        conclude(Observation::End::NotStarted);
    });
}

void GameTrial::start(const QString& folder, const QStringList& command)
{
    m_clock.start();
    m_poll.start();
    m_processes.start(folder, command.first(), command.mid(1));
}

void GameTrial::keepOutput(const QByteArray& bytes)
{
    m_seen.printedBytes += bytes.size();
    const qsizetype room = kKeptOutputBytes - m_head.size();
    m_head += bytes.left(room);
    m_tail = (m_tail + bytes.mid(room)).right(kKeptOutputBytes);
}

void GameTrial::takeExit(int code, QProcess::ExitStatus status)
{
    if (!m_concludedAt) {
        m_seen.code = code;
        // After a good exit the game itself may go on, if that was its launcher.
        if (status == QProcess::CrashExit || code != 0)
            conclude(status == QProcess::CrashExit ? Observation::End::Signalled : Observation::End::Exited);
    }
    poll();
}

void GameTrial::poll()
{
    constexpr int kPatienceMilliseconds = 500;
    if (!m_poll.isActive())
        return;
    if (!m_processes.isAlive()) {
        if (!m_concludedAt)
            conclude(Observation::End::Exited);
        m_poll.stop();
        Q_EMIT observed(m_seen);
    } else if (!m_concludedAt) {
        watch();
    } else if (m_clock.elapsed() > *m_concludedAt + kPatienceMilliseconds) {
        kill();
    }
}

void GameTrial::watch()
{
    const qint64 now = m_clock.elapsed();
    qint64 residentBytes = 0;
    m_seen.hasDisplay = m_seen.isBusy = false;
    for (const qint64 id : m_processes.members()) {
        const ProcessSample sample = sampleOfProcess(id);
        Rest& rest = m_rests[id];
        if (!sample.isComputing || sample.waits != rest.waits)
            rest = {now, sample.waits};
        m_seen.isBusy = m_seen.isBusy || now - rest.time > m_limit / 2;
        m_seen.hasDisplay = m_seen.hasDisplay || sample.hasSocket;
        residentBytes += sample.residentBytes;
    }
    const bool looksHung = !whyHung(m_seen, m_control ? &*m_control : nullptr).isEmpty();
    // The user's own map may only be slow to load.
    if (looksHung || (!m_control && (m_seen.isBusy || !m_seen.hasDisplay)))
        m_deadline = std::clamp(now + m_limit / 2, m_deadline, kLimitsForASlowGame * m_limit);
    if (residentBytes > kMostResidentBytes)
        conclude(Observation::End::OutOfMemory);
    else if (now >= m_deadline)
        conclude(Observation::End::StillRunning);
}

void GameTrial::conclude(Observation::End end)
{
    const bool isCut = m_seen.printedBytes > m_head.size() + m_tail.size();
    m_seen.end = end;
    m_seen.output = withoutTerminalCodes(QString::fromLocal8Bit(m_head + (isCut ? "\n[...]\n" : "") + m_tail));
    m_concludedAt = m_clock.elapsed();
    m_processes.end(end == Observation::End::OutOfMemory ? ProcessFamily::Ending::Force : ProcessFamily::Ending::Ask);
}

} // namespace raywright
