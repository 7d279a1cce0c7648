#pragma once

#include <stop_token>

namespace raywright {

/// Thrown through work that nobody waits for any more.
struct Stopped {};

/// While one lives, long work on its thread ends soon after the token is stopped, by throwing Stopped.
class StopScope {
public:
    explicit StopScope(std::stop_token token);
    StopScope(const StopScope&) = delete;
    StopScope& operator=(const StopScope&) = delete;
    ~StopScope();

private:
    std::stop_token m_token;
    const std::stop_token* m_outer;
};

/// Cheap enough for each row or each node. A Grid calls it for every row that it reads or writes.
void throwIfStopped();

} // namespace raywright
