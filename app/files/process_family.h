#pragma once

#include <QProcess>

#include <array>

namespace raywright {

/// A program with all that it starts. On Unix these can be heard and ended even after the program itself has gone, as
/// a launcher does.
class ProcessFamily : public QObject {
    Q_OBJECT

public:
    enum class Ending : std::uint8_t { Ask, Force };

    ProcessFamily();
    /// Kills those that are left.
    ~ProcessFamily() override;

    /// A path to the program starts from the folder. What an earlier program left behind is no longer of the family.
    void start(const QString& folder, const QString& program, const QStringList& arguments);
    void end(Ending ending);
    /// Once this is false it stays so, until the next start.
    bool isAlive();
    /// The ids of those that live. Only Linux can list them.
    QList<qint64> members() const;

Q_SIGNALS:
    /// Standard output and standard error, in the order written.
    void printed(const QByteArray& bytes);
    void failedToStart(const QString& reason);
    /// The first program, and not yet the others.
    void finished(int code, QProcess::ExitStatus status);

private:
    void readOutput();

    QProcess m_first;
    qint64 m_session = 0;
    /// QProcess closes its own pipe when the first program ends, which kills any other that prints.
    std::array<int, 2> m_output{-1, -1};
};

/// A program's output without its colours, and with a new line where it wrote over the last.
QString withoutTerminalCodes(QString output);

} // namespace raywright
