#pragma once

namespace wings {

class MainWindow;

/// Fills the window's menu bar.
void addMenus(MainWindow& window);

} // namespace wings
