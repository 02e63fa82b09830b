#pragma once

namespace wings {

class MainWindow;

enum class Printed {
    /// The clues alone, to be solved on paper.
    Puzzle,
    /// All that the board shows, with the words of its stage.
    Position,
};

/// Asks for a printer, and prints the board on show on one page.
void printBoard(MainWindow& window, Printed what);

} // namespace wings
