#include "app/parser_tests/parser_run.h"

#include "app/files/ending_signals.h"
#include "app/files/game_commands.h"

#include <QDir>
#include <QStandardPaths>
#include <QThread>

#include <algorithm>
#include <utility>

namespace raywright {

bool hasValgrind()
{
    return !QStandardPaths::findExecutable("valgrind").isEmpty();
}

ParserRun::ParserRun(ParserSuite suite, TrialOptions options) : m_suite(std::move(suite)), m_options(std::move(options))
{
    constexpr int kMostJobs = 4;
    if (m_options.jobs == 0)
        m_options.jobs = std::clamp(QThread::idealThreadCount(), 1, kMostJobs);
    if (!m_options.command.contains("{map}"))
        m_options.command += " {map}";
    beforeEndingBySignal(*this, [this] {
        m_trials.clear();
        unlockAll();
    });
}

ParserRun::~ParserRun()
{
    unlockAll();
}

void ParserRun::start()
{
    m_isRunning = true;
    QTimer::singleShot(0, this, &ParserRun::startTrials);
}

void ParserRun::stop()
{
    m_trials.clear();
    unlockAll();
    if (std::exchange(m_isRunning, false))
        Q_EMIT ended();
}

QString ParserRun::obstacle() const
{
    if (m_results.empty() || m_results[0].verdict == Verdict::Accepted)
        return {};
    const QString folder = QDir::toNativeSeparators(m_suite.folders.game);
    if (couldNotStart()) {
        return tr("%1 could not be started in %2: %3")
            .arg(QProcess::splitCommand(m_options.command).first(), folder, m_control->output);
    }
    const QString text = tr("The game did not accept your own map, so the other maps were not tried.") + ' ';
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY"))
        return text + tr("There is no display for its window: put xvfb-run -a before raywright.");
#endif
    return text + tr("Check that it works when you start it in %1.").arg(folder);
}

QString ParserRun::doubt() const
{
    if (m_results.size() < m_suite.cases.size())
        return {};
    const auto isRefusal = [](const CaseResult& result) {
        return result.verdict == Verdict::Refused || result.verdict == Verdict::RefusedWithoutError;
    };
    if (std::ranges::none_of(m_results, isRefusal))
        return tr("The game refused no map at all. Check that the command gives it the map, and the time to start.");
    if (m_options.usesValgrind
        && std::ranges::none_of(m_results, [](const CaseResult& one) { return one.memory.has_value(); }))
        return tr("Valgrind counted nothing. The command must start the game itself, not another program.");
    return {};
}

QString ParserRun::pathOf(const ParserCase& test) const
{
    return QDir(m_suite.folders.output).filePath(test.name);
}

QStringList ParserRun::commandFor(const ParserCase& test) const
{
    const QStringList command = argumentsOf(m_options.command, pathOf(test));
    // Only when it is started itself does a missing game show as that.
    const QString& program = command.first();
    const bool isThere = program.contains('/') ? QFileInfo(QDir(m_suite.folders.game), program).isExecutable()
                                               : !QStandardPaths::findExecutable(program).isEmpty();
    // With vgdb, a valgrind that is killed leaves its pipes in /tmp.
    return m_options.usesValgrind && isThere ? QStringList{"valgrind", "--leak-check=full", "--vgdb=no"} + command
                                             : command;
}

void ParserRun::startTrials()
{
    const int jobs = m_control ? m_options.jobs : 1;
    while (m_isRunning && std::ssize(m_trials) < jobs && m_next < m_suite.cases.size())
        startTrial(m_next++);
    if (m_trials.empty())
        stop();
}

void ParserRun::startTrial(std::size_t index)
{
    const ParserCase& test = m_suite.cases[index];
    if (!test.lockedFile.isEmpty() && !lock(test.lockedFile)) {
        unlock(test.lockedFile);
        m_results.push_back({.test = test, .reason = tr("No file can be made unreadable here, as when you are root.")});
        Q_EMIT resultAdded();
        return;
    }
    const auto& trial = m_trials[index] = std::make_unique<GameTrial>(m_options.limit, m_control);
    // Queued, so that the trial can be deleted.
    connect(
        trial.get(), &GameTrial::observed, this,
        [this, index](const Observation& seen) { takeObservation(index, seen); }, Qt::QueuedConnection);
    trial->start(m_suite.folders.game, commandFor(test));
}

void ParserRun::takeObservation(std::size_t index, const Observation& seen)
{
    if (m_trials.erase(index) == 0)
        return;
    unlock(m_suite.cases[index].lockedFile);
    m_results.push_back(judged(m_suite.cases[index], seen, m_control ? &*m_control : nullptr));
    if (!m_control)
        m_control = seen;
    Q_EMIT resultAdded();
    obstacle().isEmpty() ? startTrials() : stop();
}

bool ParserRun::lock(const QString& name)
{
    QFile file(QDir(m_suite.folders.output).filePath(name));
    m_locked[name] = file.permissions();
    return file.setPermissions({}) && !file.open(QIODevice::ReadOnly);
}

void ParserRun::unlock(const QString& name)
{
    if (const auto locked = m_locked.extract(name))
        QFile::setPermissions(QDir(m_suite.folders.output).filePath(name), locked.mapped());
}

void ParserRun::unlockAll()
{
    while (!m_locked.empty())
        unlock(QString(m_locked.begin()->first));
}

} // namespace raywright
