// In a folder of its own, so that CLI11 is not compiled again whenever a command changes.
#include "app/cli/parser/command_line.h"

#include "app/cli/command.h"
#include "app/cli/console.h"

#include <QApplication>
#include <QFileInfo>

#include <CLI/CLI.hpp>

#include <clocale>
#include <csignal>

namespace raywright {
namespace {

std::string helpOf(const Option& option)
{
    return (option.help + (option.choices.isEmpty() ? "" : ": ") + option.choices.join(", ")).toStdString();
}

/// Empty where the value will do.
std::string faultOf(const std::string& value, const Option& option)
{
    if (value.empty())
        return QObject::tr("the value is empty").toStdString();
    if (option.choices.isEmpty() || option.choices.contains(QString::fromStdString(value)))
        return {};
    return QObject::tr("\"%1\" is not one of %2")
        .arg(QString::fromStdString(value), option.choices.join(", "))
        .toStdString();
}

void declare(CLI::App& parser, const Option& option, Arguments& arguments)
{
    const std::string names =
        (option.letter ? std::string{'-', option.letter, ','} : "") + "--" + option.name.toStdString();
    const auto store = [&arguments, name = option.name](const std::string& value) {
        arguments.options.insert(name, QString::fromStdString(value));
    };
    if (option.valueName.isEmpty()) {
        parser.add_flag_callback(
            names, [store] { store(""); }, option.help.toStdString());
        return;
    }
    parser.add_option_function<std::string>(names, store, helpOf(option))
        ->type_name(option.valueName.toStdString())
        ->required(option.need == Option::Need::Required)
        ->check([option](const std::string& value) { return faultOf(value, option); });
}

void declareOperand(CLI::App& parser, const Option& option, Command::Count count, Arguments& arguments)
{
    const auto store = [&arguments](const std::vector<std::string>& operands) {
        for (const std::string& operand : operands)
            arguments.operands.append(QString::fromStdString(operand));
    };
    const std::string name = option.name.toStdString();
    const std::string help = helpOf(option);
    CLI::Option* operand = count == Command::Count::One
                               ? parser.add_option_function<std::string>(
                                   name, [store](const std::string& one) { store({one}); }, help)
                               : parser.add_option_function<std::vector<std::string>>(name, store, help);
    operand->type_name("")->required(count != Command::Count::Any);
    operand->check([&option](const std::string& value) { return faultOf(value, option); });
}

void declare(CLI::App& parser, const Command& command, Arguments& arguments)
{
    declareOperand(parser, command.operand, command.operandCount, arguments);
    if (command.rest)
        declareOperand(parser, *command.rest, command.restCount, arguments);
    for (const Option& option : command.options)
        declare(parser, option, arguments);
}

bool hasDisplay()
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")
           || !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

std::unique_ptr<QCoreApplication> applicationFor(Command::Needs needs, int& argc, char** argv)
{
    if (needs == Command::Needs::Display)
        return std::make_unique<QApplication>(argc, argv);
    if (needs == Command::Needs::Nothing)
        return std::make_unique<QCoreApplication>(argc, argv);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    return std::make_unique<QGuiApplication>(argc, argv);
}

Exit run(const Command& command, const Arguments& arguments, char** argv)
{
    if (command.needs == Command::Needs::Display && !hasDisplay())
        return failUsage(
            QObject::tr("there is no display to open a window on; --help lists the commands that need none"));
    // Qt would take options such as -style for its own.
    int argc = 1;
    const auto application = applicationFor(command.needs, argc, argv);
    QCoreApplication::setOrganizationName("raywright");
    QCoreApplication::setApplicationName("raywright");
    QCoreApplication::setApplicationVersion(RAYWRIGHT_VERSION);
    // Qt has just adopted the user's locale, in which C libraries may spell 1.5 as 1,5.
    std::setlocale(LC_NUMERIC, "C");
#ifdef SIGXFSZ
    // A limit on file size is then a failed write, which is reported, and not the end of the program.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    const Exit exit = command.run(arguments);
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
        return failUsage(QObject::tr("the results could not be written to standard output"));
    return exit;
}

/// A word that is no file and looks like none is more likely a mistyped command than a map to open.
bool isMistypedCommand(const QString& word)
{
    return !word.contains('.') && !word.contains('/') && !QFileInfo::exists(word);
}

} // namespace

int runCommandLine(int argc, char** argv)
{
    const Command editor = editorCommand();
    const auto named = std::ranges::find(commands(), QString(argc > 1 ? argv[1] : ""), &Command::name);
    const bool isEditor = named == commands().end();
    const Command& command = isEditor ? editor : *named;
    const QString invocation = ("raywright " + command.name).trimmed();

    Arguments arguments;
    CLI::App parser(command.summary.toStdString(), invocation.toStdString());
    declare(parser, command, arguments);
    if (isEditor) {
        parser.set_version_flag("--version", "raywright " RAYWRIGHT_VERSION);
        QString list = QObject::tr("Commands (raywright COMMAND --help describes each):");
        for (const Command& other : commands())
            list += "\n  " + other.name.leftJustified(14) + other.summary;
        parser.footer(list.toStdString());
    }
    if (isEditor && argc > 1 && argv[1][0] != '-' && isMistypedCommand(argv[1]))
        return int(failUsage(QObject::tr("there is no command or file \"%1\"; see raywright --help").arg(argv[1])));
    try {
        parser.parse(isEditor ? argc : argc - 1, isEditor ? argv : argv + 1);
    } catch (const CLI::Success& request) {
        return parser.exit(request);
    } catch (const CLI::ParseError& fault) {
        return int(failUsage(QObject::tr("%1; see %2 --help").arg(fault.what(), invocation)));
    }
    // Not caught for the editor: closing its window in order would remove the copies of unsaved work.
    if (isEditor)
        return int(run(command, arguments, argv));
    try {
        return int(run(command, arguments, argv));
    } catch (const std::bad_alloc&) {
        return int(failUsage(QObject::tr("there is not enough memory")));
    }
}

} // namespace raywright
