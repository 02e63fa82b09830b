#pragma once

#include <QWidget>

namespace wings {

/// The stop for Tab after the focused widget, or before it, in the order of the layouts. Qt's own
/// order is that of creation, and jumps past controls wherever a panel has a focus proxy.
QWidget* nextTabStop(const QWidget& window, bool forwards);

} // namespace wings
