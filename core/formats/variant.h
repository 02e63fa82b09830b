#pragma once

#include "formats/draft.h"

#include <QJsonValue>

// What tells a classic puzzle from a variant, in the formats that are JSON.
namespace wings {

/// Whether it is true, not zero, or not empty, at any depth of an object.
bool holdsSomething(const QJsonValue& value);

/// These throw a ReadError, the first always.
[[noreturn]] void refuseVariant();
void requireSizeNine(int size);
/// `regions` is absent, or gives a region for each cell or the cells of each region.
void requireOrdinaryBoxes(const QJsonValue& regions);
/// For a puzzle with drawings on it. If its clues alone allow several solutions, the drawings
/// stand for rules.
void requireMereDecoration(const Draft& puzzle);

} // namespace wings
