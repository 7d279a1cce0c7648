#pragma once

#include "engine/level/geometry.h"

#include <QString>

#include <variant>
#include <vector>

namespace raywright {

enum class Severity : std::uint8_t { Error, Warning, Note };

/// What is wrong and how to mend it, with its place in a file or on the map where it has one.
struct Diagnostic {
    Severity severity = Severity::Error;
    /// From 1; 0 where there is none.
    int line = 0;
    int column = 0;
    QString message;
    /// A stable name for scripts, such as "bad-colour".
    QString code;
    std::vector<Cell> cells;
    /// The key or the image's path that it is about, where a fix or another check needs to know.
    QString subject;
};

using Diagnostics = std::vector<Diagnostic>;
using Error = Diagnostic;

/// A value, or the reason why there is none.
template <typename T>
class [[nodiscard]] Result {
public:
    Result(T value) : m_content(std::move(value)) {}
    Result(Error error) : m_content(std::move(error)) {}

    explicit operator bool() const { return m_content.index() == 0; }
    T& operator*() { return std::get<0>(m_content); }
    const T& operator*() const { return std::get<0>(m_content); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }
    const Error& error() const { return std::get<1>(m_content); }

private:
    std::variant<T, Error> m_content;
};

/// "error", "warning" or "note".
QString nameOf(Severity severity);
bool hasAny(const Diagnostics& diagnostics, Severity severity);

/// "file:line:column: error: message"
QString describe(const Diagnostic& diagnostic, const QString& file);

} // namespace raywright
