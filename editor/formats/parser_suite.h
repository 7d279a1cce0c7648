#pragma once

#include "editor/files/diagnostic.h"
#include "editor/formats/binding.h"

#include <QByteArray>
#include <QString>

#include <vector>

namespace raywright {

/// Both are absolute.
struct SuiteFolders {
    /// Where the suite's files go.
    QString output;
    /// Where the game runs; empty for the folder that the map's image paths start from.
    QString game;
};

struct SuiteFile {
    enum class Kind : std::uint8_t {
        File,
        /// No case needs it, so it is left out where its name is taken.
        Extra,
        Folder,
        /// Nothing may have this name.
        Absent,
    };

    /// From the output folder.
    QString name;
    QByteArray bytes;
    Kind kind = Kind::File;
};

/// One file to give the game, and what the game must do with it.
struct ParserCase {
    /// From the output folder, such as "invalid/missing-no.cub".
    QString name;
    /// A sentence on what is special about it.
    QString about;
    bool isValid = false;
    /// The code that `check` gives, and its place. Empty where the fault is not in the map's text.
    Diagnostic fault;
    /// A file of the suite that nobody may read while the game runs. It is readable otherwise, or git and cp would
    /// fail.
    QString lockedFile;
};

struct ParserSuite {
    /// With `game` filled in.
    SuiteFolders folders;
    /// What its maps are to be read by.
    Binding binding;
    /// The first is the control: the map that the others are made from.
    std::vector<ParserCase> cases;
    std::vector<SuiteFile> files;
    Diagnostics notes;
};

} // namespace raywright
