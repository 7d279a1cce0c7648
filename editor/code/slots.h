#pragma once

#include "editor/code/phrases.h"

namespace raywright::source {

/// A place where a file gives a value, whatever its name says: after `=` or `:`, in a list or a call, or as a bare
/// number.
struct Slot {
    Phrase value;
    /// The token of the name that it is given to, or else of what its list begins with.
    int name = -1;
    /// The bracket that holds it, where it is an item; otherwise -1.
    int list = -1;
    /// By the names and the lists round it, such as `player(2)`. It has nothing of the value, which a save may replace.
    std::string label;
    /// Its label, with its function and a count where those are needed. No other in its file has it.
    std::string id;
};

/// In the order of the file, so each comes before those within it.
std::vector<Slot> slotsOf(const Code& code);

/// The one that a click on a token means; null where there is none.
const Slot* slotAt(const Code& code, std::span<const Slot> slots, int token);
/// The one after it in its list, or else the next that is not within it; null where there is none.
const Slot* slotAfter(std::span<const Slot> slots, const Slot& slot);

/// A fact names a slot as "FILE: ID" or as "FILE:LINE:COLUMN". Empty for any other value.
QString fileOfSlot(const QString& value);

} // namespace raywright::source
