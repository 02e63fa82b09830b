#pragma once

#include "formats/draft.h"

#include <QJsonArray>
#include <QJsonValue>

// A grid in JSON, and what tells a classic puzzle from a variant there.
namespace wings {

/// The grid that a list is: nine rows or 81 cells. Nothing if it has no such shape. Throws a
/// ReadError if it nearly has, or has a cell that cannot be read, or is a variant.
std::optional<Draft> readJsonGrid(const QJsonArray& list);

/// Whether it is true, not zero, or not empty, at any depth of an object.
bool holdsSomething(const QJsonValue& value);

/// Throws the ReadError for a variant, as the two below may.
[[noreturn]] void refuseVariant();
/// `regions` is absent, or gives a region for each cell or the cells of each region.
void requireOrdinaryBoxes(const QJsonValue& regions);
/// For a puzzle with drawings on it. If its clues alone allow several solutions, the drawings
/// stand for rules.
void requireMereDecoration(const Draft& puzzle);

} // namespace wings
