#pragma once

#include "formats/writer.h"

// The commands that take what is on show out of the program.
namespace wings {

class MainWindow;

bool showsBoard(const MainWindow& window);
bool showsArgument(const MainWindow& window);

void copyPuzzle(MainWindow& window, OutputFormat format);
void savePuzzleAs(MainWindow& window, const QString& folder);
void copyPicture(MainWindow& window);
void savePicture(MainWindow& window, const QString& folder);
void copyArgument(MainWindow& window);
void copyForumAnswer(MainWindow& window);
/// Asks for the set, the question and a note, and returns at once.
void addToSet(MainWindow& window);

enum class Printed {
    /// The board as it is on show, with the words of its stage.
    Position,
    /// The clues alone.
    Puzzle,
};
/// Asks for a printer, and returns at once.
void printBoard(MainWindow& window, Printed what);

} // namespace wings
