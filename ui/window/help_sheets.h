#pragma once

namespace wings {

class MainWindow;

/// Lists every key.
void showShortcutSheet(MainWindow& window);
void showAboutSheet(MainWindow& window);

} // namespace wings
