#include "engine/level/stopping.h"

#include <utility>

namespace raywright {
namespace {

thread_local const std::stop_token* currentToken = nullptr;

} // namespace

StopScope::StopScope(std::stop_token token) : m_token(std::move(token)), m_outer(std::exchange(currentToken, &m_token))
{
}

StopScope::~StopScope()
{
    currentToken = m_outer;
}

void throwIfStopped()
{
    if (currentToken && currentToken->stop_requested())
        throw Stopped();
}

} // namespace raywright
