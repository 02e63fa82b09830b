#pragma once

#include <QString>

class QWidget;

namespace wings {

/// Shows a few words at the top of the window for a moment, to say that a command was done.
void showToast(QWidget& window, const QString& message);

} // namespace wings
