#pragma once

#include <QObject>

#include <memory>

namespace raywright {

using TestFactory = std::unique_ptr<QObject> (*)();

bool registerTest(const char* sourceFile, TestFactory factory) noexcept;

} // namespace raywright

/// Makes a QtTest class run under the name of its source file.
#define RAYWRIGHT_TEST(Class)                                                                                          \
    const bool kRegistered##Class =                                                                                    \
        raywright::registerTest(__FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });
