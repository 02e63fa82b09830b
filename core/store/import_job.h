#pragma once

#include "store/importer.h"

#include <QIODevice>

#include <functional>

namespace wings {

/// One import, for a background thread.
struct ImportJob {
    /// Open for reading.
    QIODevice& input;
    QString source;
    std::optional<Position> opened;
    /// Asked often, and from several threads.
    std::function<bool()> isCancelled;
    std::function<void(int percent, int added)> onProgress;

    ImportReport run(Access& access) const;
};

} // namespace wings
