#pragma once

#include <atomic>
#include <utility>

namespace raywright {

/// A value whose copies share storage until one of them is edited. Copies may live on different threads.
/// (std::shared_ptr cannot say safely whether it is the only owner: its use_count orders no memory.)
template <typename T>
class Shared {
public:
    Shared() = default;
    Shared(T value) : m_block(new Block{.value = std::move(value)}) {}
    Shared(const Shared& other) noexcept : m_block(other.m_block)
    {
        if (m_block)
            m_block->owners.fetch_add(1, std::memory_order_relaxed);
    }
    Shared(Shared&& other) noexcept : m_block(std::exchange(other.m_block, nullptr)) {}
    Shared& operator=(Shared other) noexcept
    {
        std::swap(m_block, other.m_block);
        return *this;
    }
    ~Shared()
    {
        if (m_block && m_block->owners.fetch_sub(1, std::memory_order_acq_rel) == 1)
            delete m_block;
    }

    const T& operator*() const { return m_block ? m_block->value : kBlank; }
    const T* operator->() const { return &**this; }

    /// The value for writing. Do not keep the reference past the next copy of this object.
    T& edit()
    {
        if (!m_block || m_block->owners.load(std::memory_order_acquire) > 1)
            *this = Shared(**this);
        return m_block->value;
    }

    /// True if neither was edited since one was copied from the other: the cheap way to see that nothing changed.
    bool isSameAs(const Shared& other) const { return m_block == other.m_block; }
    bool operator==(const Shared& other) const { return isSameAs(other) || **this == *other; }

private:
    struct Block {
        std::atomic<int> owners = 1;
        T value;
    };

    static inline const T kBlank{};
    Block* m_block = nullptr;
};

} // namespace raywright
