#pragma once

#include "app/parser_tests/game_trial.h"
#include "editor/formats/parser_suite.h"

#include <QFile>

#include <chrono>
#include <map>
#include <memory>
#include <optional>
#include <vector>

namespace raywright {

struct TrialOptions {
    /// The user's command, as for F9. The map is added at the end if it has no {map}.
    QString command;
    std::chrono::milliseconds limit = std::chrono::seconds(2);
    bool usesValgrind = false;
    /// How many games run at once; 0 to go by the computer.
    int jobs = 0;
};

/// How much longer a game is given under valgrind.
constexpr int kValgrindSlowness = 5;

bool hasValgrind();

/// Runs a game on each case of a suite that is on the disk. The control goes first and alone, and ends the run if the
/// game does not accept it: the other results would then say nothing about the parser.
class ParserRun : public QObject {
    Q_OBJECT

public:
    ParserRun(ParserSuite suite, TrialOptions options);
    /// Kills the games that still run.
    ~ParserRun() override;

    /// The signals come later, from the event loop.
    void start();
    void stop();
    bool isRunning() const { return m_isRunning; }

    const ParserSuite& suite() const { return m_suite; }
    /// In the order in which they ended.
    const std::vector<CaseResult>& results() const { return m_results; }
    /// Why the run ended at the control, and what to try; empty if it did not.
    QString obstacle() const;
    /// What makes the results less than they seem; empty if nothing does.
    QString doubt() const;
    bool couldNotStart() const { return m_control && m_control->end == Observation::End::NotStarted; }
    QString pathOf(const ParserCase& test) const;
    QStringList commandFor(const ParserCase& test) const;

Q_SIGNALS:
    /// It is the last of results().
    void resultAdded();
    void ended();

private:
    void startTrials();
    void startTrial(std::size_t index);
    void takeObservation(std::size_t index, const Observation& seen);
    /// False where it can be read all the same, as by root.
    bool lock(const QString& name);
    void unlock(const QString& name);
    void unlockAll();

    ParserSuite m_suite;
    TrialOptions m_options;
    std::vector<CaseResult> m_results;
    std::optional<Observation> m_control;
    /// By case.
    std::map<std::size_t, std::unique_ptr<GameTrial>> m_trials;
    /// With the permissions to give back.
    std::map<QString, QFile::Permissions> m_locked;
    std::size_t m_next = 0;
    bool m_isRunning = false;
};

} // namespace raywright
