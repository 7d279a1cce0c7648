#pragma once

#include "editor/formats/format.h"
#include "editor/syntax/tree/node.h"

#include <set>

namespace raywright {

constexpr int kJsonFormatVersion = 1;

struct JsonLevel {
    Reading loaded;
    /// The top-level members that have keys inside them which we do not know.
    std::set<std::string_view> membersWithUnknownKeys;
};

/// Throws a Fault.
JsonLevel levelOfJson(const Node& root, const QString& folder);

/// The rows: the whole file, or its "grid", or in other people's files their "map".
const Node& gridOfJson(const Node& root);

} // namespace raywright
