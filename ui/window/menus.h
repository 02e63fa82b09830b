#pragma once

#include "ui/pages/request.h"

class QMimeData;

namespace wings {

class MainWindow;

/// Fills the window's menu bar.
void addMenus(MainWindow& window);

/// What to open for something pasted or dropped: its local files, or else its text.
Request requestFor(const QMimeData& data);

} // namespace wings
