#include "app/parser_tests/process_sample.h"

#include <QFile>

#include <filesystem>
#include <set>
#include <string>

namespace raywright {
namespace {

std::set<std::string> socketsOf(const std::string& process)
{
    namespace fs = std::filesystem;
    std::set<std::string> sockets;
    std::error_code ended;
    for (fs::directory_iterator file("/proc/" + process + "/fd", ended); !ended && file != fs::directory_iterator();
         file.increment(ended)) {
        std::error_code closed;
        if (const std::string target = fs::read_symlink(file->path(), closed).string(); target.starts_with("socket:"))
            sockets.insert(target);
    }
    return sockets;
}

} // namespace

ProcessSample sampleOfProcess(qint64 id)
{
    QFile file(QString("/proc/%1/status").arg(id));
    if (!file.open(QIODevice::ReadOnly))
        return {};
    const QString status = QString::fromLatin1(file.readAll());
    const auto field = [&](const char* name) { return status.section(name, 1).simplified().section(' ', 0, 0); };
    std::set<std::string> sockets = socketsOf(std::to_string(id));
    // Those that it has only inherited from us.
    for (const std::string& ours : socketsOf("self"))
        sockets.erase(ours);
    return {.isComputing = field("\nState:") == "R",
            .waits = field("\nvoluntary_ctxt_switches:").toLongLong(),
            .residentBytes = field("\nVmRSS:").toLongLong() * 1024,
            .hasSocket = !sockets.empty()};
}

} // namespace raywright
