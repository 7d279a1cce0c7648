#pragma once

#include "editor/formats/c_header/c_header_writer.h"

namespace raywright {

struct CHeader {
    Level level;
    CHeaderStyle style;
};

/// Reads the tables of a header that we generated, as they stand now. Throws a Fault.
CHeader readCHeader(std::string_view text, const QString& folder);

} // namespace raywright
