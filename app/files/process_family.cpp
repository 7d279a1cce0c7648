#include "app/files/process_family.h"

#include <QDir>
#include <QRegularExpression>
#include <QSocketNotifier>
#include <QThread>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <unistd.h>

#include <csignal>
#endif
#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif

namespace raywright {
namespace {

#ifdef Q_OS_LINUX
/// Shells and `timeout` make new process groups, but stay in the session.
QList<qint64> membersOfSession(pid_t session)
{
    QList<qint64> members;
    for (const QString& name : QDir("/proc").entryList({"[1-9]*"}, QDir::Dirs, QDir::NoSort)) {
        if (::getsid(name.toInt()) != session)
            continue;
        // One that has ended is listed until its parent collects it, which in a container may be never.
        QFile status("/proc/" + name + "/status");
        if (status.open(QIODevice::ReadOnly) && !status.readAll().contains("\nState:\tZ"))
            members << name.toInt();
    }
    return members;
}

/// False if there was nobody to send it to.
bool signalSession(pid_t session, int number)
{
    bool isSent = false;
    for (const qint64 member : membersOfSession(session))
        isSent = ::kill(pid_t(member), number) == 0 || isSent;
    return isSent;
}
#elif defined(Q_OS_UNIX)
bool signalSession(pid_t session, int number)
{
    return ::kill(-session, number) == 0;
}
#endif

} // namespace

ProcessFamily::ProcessFamily()
{
    m_first.setProcessChannelMode(QProcess::MergedChannels);
    m_first.setStandardInputFile(QProcess::nullDevice());
#ifdef Q_OS_UNIX
    if (::pipe(m_output.data()) == 0) {
        for (const int end : m_output)
            ::fcntl(end, F_SETFD, FD_CLOEXEC);
        ::fcntl(m_output[0], F_SETFL, O_NONBLOCK);
        connect(new QSocketNotifier(m_output[0], QSocketNotifier::Read, &m_first), &QSocketNotifier::activated, this,
                &ProcessFamily::readOutput);
    }
    m_first.setChildProcessModifier([output = m_output[1]] {
        ::setsid();
#ifdef Q_OS_LINUX
        ::prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
        ::dup2(output, STDOUT_FILENO);
        ::dup2(output, STDERR_FILENO);
    });
#endif
    connect(&m_first, &QProcess::readyRead, this, [this] { Q_EMIT printed(m_first.readAll()); });
    connect(&m_first, &QProcess::finished, this, [this](int code, QProcess::ExitStatus status) {
        readOutput();
        Q_EMIT finished(code, status);
    });
    connect(&m_first, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error != QProcess::FailedToStart)
            return;
        m_session = 0;
        Q_EMIT failedToStart(m_first.errorString().section(": ", -1));
    });
}

ProcessFamily::~ProcessFamily()
{
    m_first.disconnect();
    end(Ending::Force);
    m_first.waitForFinished();
#ifdef Q_OS_UNIX
    // A child may have been born while the others were being listed.
    constexpr int kMostRounds = 100;
    for (int round = 0; round < kMostRounds && m_session > 0 && signalSession(pid_t(m_session), SIGKILL); ++round)
        QThread::msleep(1);
    for (const int end : m_output)
        ::close(end);
#endif
}

void ProcessFamily::start(const QString& folder, const QString& program, const QStringList& arguments)
{
    m_first.setWorkingDirectory(folder);
    const bool isPath = QDir::fromNativeSeparators(program).contains('/');
    m_first.start(isPath ? QDir(folder).absoluteFilePath(program) : program, arguments);
    m_session = m_first.processId();
}

void ProcessFamily::end(Ending ending)
{
#ifdef Q_OS_UNIX
    // Just after it starts, the program may not yet lead its session.
    if (m_session > 0 && signalSession(pid_t(m_session), ending == Ending::Ask ? SIGTERM : SIGKILL))
        return;
#endif
    ending == Ending::Ask ? m_first.terminate() : m_first.kill();
}

bool ProcessFamily::isAlive()
{
    if (m_first.state() != QProcess::NotRunning)
        return true;
#ifdef Q_OS_UNIX
    if (m_session > 0 && signalSession(pid_t(m_session), 0))
        return true;
#endif
    // The system may now give the number to another program.
    m_session = 0;
    readOutput();
    return false;
}

QList<qint64> ProcessFamily::members() const
{
#ifdef Q_OS_LINUX
    if (m_session > 0)
        return membersOfSession(pid_t(m_session));
#endif
    return {};
}

void ProcessFamily::readOutput()
{
#ifdef Q_OS_UNIX
    constexpr int kPipeBytes = 65536;
    QByteArray bytes(kPipeBytes, Qt::Uninitialized);
    if (const auto count = ::read(m_output[0], bytes.data(), bytes.size()); count > 0)
        Q_EMIT printed(bytes.first(count));
#endif
}

QString withoutTerminalCodes(QString output)
{
    static const QRegularExpression controls(R"(\e\[[0-?]*[ -/]*[@-~]|\e\([A-Z]|[\x00-\x08\x0b\x0c\x0e-\x1f])");
    static const QRegularExpression lineEnds(R"(\r+\n?)");
    return output.remove(controls).replace(lineEnds, "\n");
}

} // namespace raywright
