#pragma once

#include <QString>

#include <functional>
#include <memory>
#include <optional>

class QWidget;

namespace raywright {

// These run work on another thread. Quick work is simply waited for; over longer work the window goes on painting,
// under a dialog that says what it is `doing`.

/// False if the user cancelled, or was told that memory ran out. Cancelled work runs on until its next
/// throwIfStopped(), so it must own all that it uses, and write nothing.
bool runUnlessCancelled(QWidget& parent, const QString& doing, std::function<void()> work);
/// With no Cancel.
void runToEnd(QWidget& parent, const QString& doing, std::function<void()> work);

template <typename Work>
std::optional<std::invoke_result_t<Work>> resultUnlessCancelled(QWidget& parent, const QString& doing, Work work)
{
    const auto result = std::make_shared<std::optional<std::invoke_result_t<Work>>>();
    if (!runUnlessCancelled(parent, doing, [result, work = std::move(work)] { result->emplace(work()); }))
        return std::nullopt;
    return std::move(*result);
}

} // namespace raywright
