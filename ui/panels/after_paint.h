#pragma once

#include <functional>

class QWidget;

namespace wings {

/// Does `work` once, just after the widget is next on the screen. It is for what the learner
/// should not have to wait for.
void afterPaint(QWidget& widget, std::function<void()> work);

} // namespace wings
