#pragma once

#include "app/files/process_family.h"

#include <QStringDecoder>
#include <QTimer>

#include <optional>

namespace raywright {

/// Runs programs one after another, with no shell, until one fails. The run lasts as long as anything that the
/// last one started.
class GameRunner : public QObject {
    Q_OBJECT

public:
    enum class Outcome : std::uint8_t { Done, Failed, Stopped };

    explicit GameRunner(QObject* parent);

    /// Each step is a program and its arguments. A run in progress is stopped first.
    void run(const QString& folder, const QList<QStringList>& steps);
    /// Asks the program, and whatever it has started, to end. What has not done so soon after is killed.
    void stop();
    bool isRunning() const { return m_isRunning; }

Q_SIGNALS:
    void began();
    void stepBegan(const QStringList& arguments);
    /// Standard output and standard error, in the order written.
    void printed(const QString& text);
    void ended(raywright::GameRunner::Outcome outcome, const QString& summary);

private:
    struct Run {
        QString folder;
        QList<QStringList> steps;
        /// Why the last step failed; empty if it did not.
        QString failure;
    };

    void beginWaitingRun();
    void beginStep();
    void endStep(int code, QProcess::ExitStatus status);
    void endRunIfAllEnded();
    void endRun(Outcome outcome, const QString& summary);

    ProcessFamily m_processes;
    QStringDecoder m_decoder{QStringDecoder::System};
    QTimer m_patience;
    /// Nothing tells us when a program that is not our own child ends.
    QTimer m_poll;
    Run m_run;
    std::optional<Run> m_waiting;
    QString m_program;
    bool m_isRunning = false;
    bool m_isStopping = false;
};

} // namespace raywright
