#pragma once

#include "app/files/process_family.h"
#include "editor/parser_tests/verdict.h"

#include <QElapsedTimer>
#include <QTimer>

#include <chrono>
#include <map>
#include <optional>

namespace raywright {

/// Starts a game once, watches it until it ends or its time is up, and then ends all that it started.
class GameTrial : public QObject {
    Q_OBJECT

public:
    /// A game that looks hung beside the control gets more than the limit, as it may only be slow.
    GameTrial(std::chrono::milliseconds limit, std::optional<Observation> control);

    void start(const QString& folder, const QStringList& command);
    void kill() { m_processes.end(ProcessFamily::Ending::Force); }

Q_SIGNALS:
    /// Nothing of the game is left by then.
    void observed(const raywright::Observation& seen);

private:
    /// When a process was last seen to wait, and how often it had by then.
    struct Rest {
        qint64 time = 0;
        qint64 waits = -1;
    };

    void keepOutput(const QByteArray& bytes);
    void takeExit(int code, QProcess::ExitStatus status);
    void poll();
    void watch();
    void conclude(Observation::End end);

    ProcessFamily m_processes;
    std::optional<Observation> m_control;
    Observation m_seen;
    QByteArray m_head;
    QByteArray m_tail;
    QTimer m_poll;
    QElapsedTimer m_clock;
    /// Times are in milliseconds, by m_clock.
    qint64 m_limit;
    qint64 m_deadline;
    std::optional<qint64> m_concludedAt;
    std::map<qint64, Rest> m_rests;
};

} // namespace raywright
