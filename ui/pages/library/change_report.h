#pragma once

#include "store/organiser.h"

#include <QSettings>
#include <QString>

namespace wings {

/// What was deleted or moved, as plain text.
QString reportOf(const LibraryChange& change, const QSettings& settings);

} // namespace wings
