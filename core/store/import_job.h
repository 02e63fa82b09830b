#pragma once

#include "store/importer.h"

#include <QIODevice>

#include <functional>

namespace wings {

/// The import of one file or text, for a background thread.
struct ImportJob {
    /// Open for reading.
    QIODevice& input;
    QString source;
    /// For the puzzles that do not name one.
    QString collection;
    std::optional<Position> opened;
    /// Asked often, and from several threads.
    std::function<bool()> isCancelled;
    std::function<void(int percent, int added)> onProgress;

    /// Counts what it does into `report`.
    void run(Access& access, ImportReport& report) const;
};

} // namespace wings
