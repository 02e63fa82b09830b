#pragma once

#include "store/library/listing.h"
#include "ui/pages/page.h"

// The form in which an entry of a set gets its wing, its question and its note. Both functions
// return at once, and the form opens over `parent` when the board's wings have been found.
namespace wings {

/// The wing that is offered first is the one `shown`, or else one whose cells are all `marked`.
/// With neither, the form shows none until it is asked to.
void askForNewEntry(const Context& context, QWidget& parent, const Position& position,
                    const std::optional<Deduction>& shown, CellSet marked);
void askToChangeEntry(const Context& context, QWidget& parent, const LibraryEntry& entry);

} // namespace wings
