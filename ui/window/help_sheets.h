#pragma once

namespace wings {

class MainWindow;

/// Lists the keys of the board and the walk-through, and every shortcut in the menus.
void showShortcutSheet(MainWindow& window);
void showAboutSheet(MainWindow& window);

} // namespace wings
