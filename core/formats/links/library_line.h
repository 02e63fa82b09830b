#pragma once

#include "formats/draft.h"

#include <QString>

// HoDoKu's `:technique:digits:cells:deleted:…`, and the short form `cells:deleted`.
namespace wings {

/// Nothing if the line holds neither form. Throws a ReadError at a damaged one.
std::optional<Draft> readLibraryLine(const QString& symbols);

/// Adds what HoDoKu's line has no field for, after its last colon, where other programs do not
/// look.
QString withBoardDetails(const QString& line, const QString& words);

/// Whether `next` is more of the list that ends `symbols`. The short form has no closing colon,
/// so a piece of it reads as well as the whole.
bool continuesLibraryLine(const QString& symbols, const QString& next);
/// Whether the line ends with a whole item of that list, or within a board's details, so that a
/// space belongs after it.
bool endsBetweenItems(const QString& symbols);

} // namespace wings
