#include "app/preview/walk_keys.h"

#include <QKeyEvent>

#include <array>
#include <map>

namespace raywright {
namespace {

struct PlacedKey {
    WalkKey meaning;
    Qt::Key letter;
    /// The PC's scan code, and the Mac's key code.
    quint32 pc;
    quint32 mac;
};

constexpr std::array<PlacedKey, 6> kPlacedKeys{{{WalkKey::Forward, Qt::Key_W, 17, 13},
                                                {WalkKey::Left, Qt::Key_A, 30, 0},
                                                {WalkKey::Back, Qt::Key_S, 31, 1},
                                                {WalkKey::Right, Qt::Key_D, 32, 2},
                                                {WalkKey::Lower, Qt::Key_Q, 16, 12},
                                                {WalkKey::Raise, Qt::Key_E, 18, 14}}};

bool isAt(const QKeyEvent& event, const PlacedKey& key)
{
    // An event that no keyboard made has no place.
    if (event.nativeScanCode() == 0 && event.nativeVirtualKey() == 0)
        return event.key() == key.letter;
#if defined(Q_OS_MACOS)
    return event.nativeVirtualKey() == key.mac;
#elif defined(Q_OS_WIN)
    return event.nativeScanCode() == key.pc;
#else
    return event.nativeScanCode() == key.pc + 8; // X11 and Wayland count from 8.
#endif
}

} // namespace

std::optional<WalkKey> walkKeyOf(const QKeyEvent& event)
{
    static const std::map<int, WalkKey> named{{Qt::Key_Up, WalkKey::Forward},    {Qt::Key_Down, WalkKey::Back},
                                              {Qt::Key_Left, WalkKey::TurnLeft}, {Qt::Key_Right, WalkKey::TurnRight},
                                              {Qt::Key_Shift, WalkKey::Run},     {Qt::Key_Space, WalkKey::Use},
                                              {Qt::Key_Home, WalkKey::Home}};
    if (named.contains(event.key()))
        return named.at(event.key());
    for (const PlacedKey& key : kPlacedKeys) {
        if (isAt(event, key))
            return key.meaning;
    }
    return std::nullopt;
}

} // namespace raywright
