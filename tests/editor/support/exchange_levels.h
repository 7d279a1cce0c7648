#pragma once

#include "tests/editor/support/scratch_folder.h"

namespace raywright {

/// A closed level with a player. Every other seed, 0 among them, is plain enough for any game. Seeds 3, 7, 11... have
/// floors, ceilings, a data layer and cells with properties.
Level randomLevel(unsigned seed);
/// With quotes, comment marks, markup, line ends and accents in every name, key, value and path.
Level hostileLevel(const ScratchFolder& folder);

/// All that a level says, apart from its file, as text that a failed comparison can show.
QString contentOf(const Level& level);
/// Rows of `#` wall, `.` floor, `D` door and spaces, joined as by picture().
QString kindsOf(const Level& level);
/// A line for each row, with spaces between the cells' numbers.
QByteArray numbersOf(const Level& level);

/// Writes the files unless there is an error.
SavePlan exportInto(const ScratchFolder& folder, const Level& level, const QString& format, const QString& name,
                    WriteOptions options = {});
/// A file of tests/fuzz/samples.
QByteArray sampleFile(const QString& name);
/// "line: message" where the file is refused, and otherwise empty.
QString refusalOf(const QString& name, const QByteArray& bytes);

struct ToolRun {
    bool succeeded = false;
    /// Of both channels.
    QByteArray output;
};

ToolRun runTool(const QString& program, const QStringList& arguments);

} // namespace raywright
