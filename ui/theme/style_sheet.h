#pragma once

#include "ui/theme/appearance.h"

namespace wings {

/// Dresses the stock widgets in the theme. A widget chooses its dress by its `look` property.
QString styleSheetFor(const Appearance& appearance);

/// Sets that property, and has the style read it again.
void setLook(QWidget& widget, const char* look);

} // namespace wings
