#pragma once

#include "text/prose.h"

#include <vector>

namespace wings {

enum class CellNames { RowColumn, Lettered, Spoken };
enum class RoleNames { PivotWing, HingePincer };

/// A stretch of finished text, with what it refers to.
struct Span {
    QString text;
    bool bold = false;
    /// The cell or house that it names.
    CellSet cells;
    /// The glossary term that it links to.
    QString term;
};

/// The learner's choice of words, which turns Prose into text.
struct Wording {
    CellNames cellNames = CellNames::RowColumn;
    RoleNames roleNames = RoleNames::PivotWing;

    /// `r3c6`, `C6` or "row 3, column 6".
    QString nameOf(Cell cell) const;
    QString nameOf(House house) const;
    /// What stands beside a row or above a column of the board.
    QString rowLabel(int row) const;
    QString columnLabel(int column) const;

    std::vector<Span> spans(const Prose& prose) const;
    QString plain(const Prose& prose) const;

    bool operator==(const Wording&) const = default;
};

QString capitalised(QString text);

} // namespace wings
