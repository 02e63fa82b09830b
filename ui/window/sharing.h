#pragma once

#include "formats/writer.h"
#include "tutor/scene/stage.h"

// The commands that take what is on show out of the program.
namespace wings {

class MainWindow;

bool showsBoard(const MainWindow& window);
bool showsArgument(const MainWindow& window);

/// The board on show, with the words of its stage if it has any. With no board, it says so.
std::optional<Stage> stageOrExcuse(MainWindow& window);

void copyPuzzle(MainWindow& window, OutputFormat format);
void savePuzzleAs(MainWindow& window, const QString& folder);
void copyPicture(MainWindow& window);
void savePicture(MainWindow& window, const QString& folder);
void copyArgument(MainWindow& window);
void copyForumAnswer(MainWindow& window);

} // namespace wings
