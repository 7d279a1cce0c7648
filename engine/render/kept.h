#pragma once

#include <map>

namespace raywright {

/// Values that are costly to make, kept for as long as each round of use asks for them again. They never move.
template <typename Key, typename Value>
class Kept {
public:
    template <typename Make>
    Value& get(const Key& key, const Make& make)
    {
        if (const auto found = m_asked.find(key); found != m_asked.end())
            return found->second;
        if (auto earlier = m_earlier.extract(key))
            return m_asked.insert(std::move(earlier)).position->second;
        return m_asked.emplace(key, make()).first->second;
    }

    /// Drops those that this round did not ask for.
    void endRound()
    {
        m_earlier.swap(m_asked);
        m_asked.clear();
    }

private:
    std::map<Key, Value> m_asked;
    std::map<Key, Value> m_earlier;
};

} // namespace raywright
