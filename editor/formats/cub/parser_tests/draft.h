#pragma once

#include "editor/formats/cub/cub_document.h"

#include <QStringList>

#include <string>
#include <vector>

namespace raywright {

using DraftRows = std::vector<std::u32string>;

/// A .cub's text in the parts that a test case changes.
struct Draft {
    /// With its blank lines. A key and its value have one space between them.
    QStringList header;
    DraftRows rows;
    /// Below the rows.
    QStringList footer;
    /// As in the user's map: both ways are valid, and a game that takes only one should fail one test, not all.
    bool endsWithNewline = true;

    QByteArray bytes() const;
    /// The first with that key, from 0; -1 where there is none.
    int lineOf(const QString& key) const;
    QString valueOf(const QString& key) const;
    /// The header without its blank lines.
    QStringList elements() const;
    /// A space outside the rows.
    char32_t at(Cell cell) const;
    /// In reading order.
    std::vector<Cell> cellsOf(char32_t symbol) const;

    Draft with(const QString& key, const QString& value) const;
    /// A row that is too short is filled with spaces.
    Draft with(Cell cell, char32_t symbol) const;
    Draft without(const QString& key) const;
    Draft withHeader(QStringList lines) const;
    /// As the header's last element.
    Draft withLine(const QString& line) const;
    Draft withRows(DraftRows others) const;
    Draft withFooter(QStringList lines) const;
};

/// The same map without what the subject leaves open: carriage returns, tabs, spaces at the ends of lines and inside
/// colours, blank lines at either end and among the rows, and corners that have no wall.
Draft plainDraftOf(const CubDocument& document);

/// Walls round a floor, at least 5 × 5, with the player near the top left corner.
DraftRows roomRows(Size size, char32_t player);

} // namespace raywright
