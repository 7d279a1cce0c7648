#include "app/cli/command.h"
#include "app/cli/console.h"

#include <QCoreApplication>

namespace raywright {
namespace {

QStringList spellingsOf(const Option& option)
{
    QStringList spellings{"--" + option.name};
    if (option.letter)
        spellings.prepend(QString('-') + option.letter);
    return spellings;
}

QString roff(QString text)
{
    return "\\&" + text.replace('\\', "\\e").replace('-', "\\-");
}

QString manualEntries(const Command& command)
{
    QString text;
    const auto add = [&](const QString& term, const Option& option) {
        const QString choices = option.choices.isEmpty() ? "" : ": " + option.choices.join(", ");
        text += ".TP\n" + term + '\n' + roff(option.help + choices) + '\n';
    };
    add(".I " + command.operand.name, command.operand);
    if (command.rest)
        add(".I " + command.rest->name, *command.rest);
    for (const Option& option : command.options)
        add("\\fB" + roff(spellingsOf(option).join(", ")) + "\\fR \\fI" + roff(option.valueName) + "\\fR", option);
    return text;
}

QString synopsisOf(const Option& operand, Command::Count count)
{
    const QString text = operand.name + (count == Command::Count::One ? "" : "...");
    return count == Command::Count::Any ? '[' + text + ']' : text;
}

QString synopsisOf(const Command& command)
{
    QString operand = synopsisOf(command.operand, command.operandCount);
    if (command.rest)
        operand += ' ' + synopsisOf(*command.rest, command.restCount);
    for (const Option& option : command.options) {
        if (option.need == Option::Need::Required)
            operand += ' ' + spellingsOf(option).first() + ' ' + option.valueName;
    }
    return ".B raywright " + command.name + '\n' + roff(operand + " [OPTION...]") + "\n.br\n";
}

QString manualPage()
{
    const Command editor = editorCommand();
    QString text = ".TH RAYWRIGHT 1 \"\" \"Raywright " + QCoreApplication::applicationVersion()
                   + "\"\n.SH NAME\nraywright \\- level editor for grid raycasters\n.SH SYNOPSIS\n"
                   + synopsisOf(editor);
    for (const Command& command : commands())
        text += synopsisOf(command);
    text += ".SH DESCRIPTION\n" + roff(editor.summary) + '\n' + manualEntries(editor) + ".SH COMMANDS\n";
    for (const Command& command : commands())
        text += ".SS " + command.name + '\n' + roff(command.summary) + '\n' + manualEntries(command);
    return text + R"(.SH EXIT STATUS
0 when done, 1 when a check found errors or an export refused, and 2 for wrong usage or a file that cannot be read or
written.
.SH FILES
.TP
.I ~/.config/raywright
Settings.
.TP
.I ~/.local/state/raywright
Unsaved work, kept in case of a crash.
.SH SEE ALSO
The manual, in
.I share/doc/raywright
under the prefix that the program is installed in.
)";
}

/// Sets the options and operands that the command takes, or the values of the option that was typed last.
QString bashCase(const Command& command, const QString& pattern, const QStringList& operands)
{
    QStringList options{"--help"};
    QString text = "    " + pattern + ")\n        words='" + operands.join(' ') + "'\n        case $last in\n";
    for (const Option& option : command.options) {
        options << spellingsOf(option);
        if (!option.valueName.isEmpty())
            text += "        " + spellingsOf(option).join('|') + ") words='" + option.choices.join(' ') + "' ;;\n";
    }
    return text + "        esac\n        options='" + options.join(' ') + "'\n        ;;\n";
}

QString bashCompletion()
{
    QString text = "_raywright() {\n    local word=$2 last=$3 words options\n"
                   "    case $((COMP_CWORD > 1)):${COMP_WORDS[1]} in\n";
    QStringList names;
    for (const Command& command : commands()) {
        names << command.name;
        text += bashCase(command, "1:" + command.name, command.operand.choices);
    }
    return text + bashCase(editorCommand(), "0:*", names) + bashCase(editorCommand(), "*", {}) + R"(    esac
    [[ $word == -* ]] && words=$options
    COMPREPLY=($(compgen -W "$words" -- "$word"))
}
complete -o default -F _raywright raywright
)";
}

QString fishCompletion()
{
    const auto quoted = [](QString text) { return '\'' + text.replace('\\', "\\\\").replace('\'', "\\'") + '\''; };
    QString text;
    for (const Command& command : commands()) {
        text += "complete -c raywright -n __fish_use_subcommand -a " + command.name + " -d " + quoted(command.summary)
                + '\n';
        const QString start = "complete -c raywright -n '__fish_seen_subcommand_from " + command.name + '\'';
        if (!command.operand.choices.isEmpty())
            text += start + " -f -a " + quoted(command.operand.choices.join(' ')) + '\n';
        for (const Option& option : command.options) {
            text += start + " -l " + option.name + (option.letter ? QString(" -s ") + option.letter : "");
            if (!option.valueName.isEmpty())
                text += option.choices.isEmpty() ? " -r" : " -x -a " + quoted(option.choices.join(' '));
            text += " -d " + quoted(option.help) + '\n';
        }
    }
    return text;
}

} // namespace

Command describeCommand()
{
    static const QMap<QString, QString (*)()> writers{
        {"man", manualPage}, {"bash", bashCompletion}, {"fish", fishCompletion}};
    return {.name = "describe",
            .summary = QObject::tr("Print the man page, or completion for a shell"),
            .operand = {"WHAT", "", QObject::tr("What to print"), writers.keys()},
            .run = [](const Arguments& arguments) {
                printResult(writers[arguments.file()]().toUtf8());
                return Exit::Done;
            }};
}

} // namespace raywright
