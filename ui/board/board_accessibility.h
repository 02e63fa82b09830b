#pragma once

namespace wings {

class BoardWidget;

/// Presents every BoardWidget to assistive technology as a 9×9 table. Safe to call again.
void installBoardAccessibility();

/// Moves a screen reader's focus to the board's current cell.
void reportCurrentCell(BoardWidget& board);

} // namespace wings
