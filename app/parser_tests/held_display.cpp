#include "app/parser_tests/held_display.h"

#include <QLibrary>

namespace raywright {

std::shared_ptr<void> heldDisplay()
{
    if (qEnvironmentVariableIsEmpty("DISPLAY"))
        return {};
    // Loaded here and not linked: any computer that can run such a game has it, and no other needs it.
    QLibrary xcb("xcb", 1);
    const auto connect = reinterpret_cast<void* (*)(const char*, int*)>(xcb.resolve("xcb_connect"));
    const auto disconnect = reinterpret_cast<void (*)(void*)>(xcb.resolve("xcb_disconnect"));
    if (!connect || !disconnect)
        return {};
    return {connect(nullptr, nullptr), disconnect};
}

} // namespace raywright
