#pragma once

#include <QMap>
#include <QStringList>

#include <optional>
#include <span>
#include <vector>

namespace raywright {

enum class Exit : std::uint8_t {
    Done = 0,
    /// A check found errors, or an export refused.
    Refused = 1,
    /// Wrong usage, or a file that cannot be read or written.
    Failed = 2,
};

struct Option {
    enum class Need : std::uint8_t { Optional, Required };

    /// Without the dashes.
    QString name;
    /// What the help calls its value; empty for a flag.
    QString valueName;
    QString help;
    /// Where there are any, the only values that it takes.
    QStringList choices;
    Need need = Need::Optional;
    /// Its one-letter form.
    char letter = 0;
};

/// What was typed after a command's name.
struct Arguments {
    QStringList operands;
    QMap<QString, QString> options;

    const QString& file() const { return operands.first(); }
    bool has(const QString& option) const { return options.contains(option); }
    /// Empty where it was not given.
    QString value(const QString& option) const { return options.value(option); }
};

struct Command {
    enum class Count : std::uint8_t { One, OneOrMore, Any };
    /// Which application object it runs under: the first two need no display.
    enum class Needs : std::uint8_t { Nothing, Fonts, Display };

    QString name;
    QString summary;
    /// What it takes apart from options.
    Option operand{"FILE", "", "A map in any format"};
    Count operandCount = Count::One;
    /// What it takes after that.
    std::optional<Option> rest;
    Count restCount = Count::OneOrMore;
    std::vector<Option> options;
    Needs needs = Needs::Nothing;
    Exit (*run)(const Arguments& arguments) = nullptr;
};

/// What runs when no command is named.
Command editorCommand();
std::span<const Command> commands();

} // namespace raywright
