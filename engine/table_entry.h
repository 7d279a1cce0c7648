#pragma once

/// A function that is defined in a file of its own, named without a header, so that one line adds it to a table.
/// `Signature` is the name of its type.
#define RAYWRIGHT_ENTRY(Signature, function)                                                                           \
    [] {                                                                                                               \
        extern Signature function;                                                                                     \
        return &(function);                                                                                            \
    }()
