#include "tests/engine/render/allocation_count.h"

#include <atomic>
#include <cstdlib>
#include <new>

namespace raywright {
namespace {

std::atomic<std::size_t> allocations = 0;

} // namespace

std::size_t allocationCount()
{
    return allocations;
}

} // namespace raywright

void* operator new(std::size_t size, const std::nothrow_t&) noexcept
{
    ++raywright::allocations;
    return std::malloc(size == 0 ? 1 : size);
}

void* operator new(std::size_t size)
{
    if (void* memory = operator new(size, std::nothrow))
        return memory;
    throw std::bad_alloc();
}

void operator delete(void* memory) noexcept
{
    std::free(memory);
}

void operator delete(void* memory, std::size_t) noexcept
{
    std::free(memory);
}
