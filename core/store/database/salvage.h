#pragma once

#include <QTemporaryDir>

#include <memory>

namespace wings {

/// A new database in a scratch folder, which goes with the last copy of this.
struct Salvaged {
    std::shared_ptr<QTemporaryDir> folder;
    /// What it holds, in words. Empty if nothing could be read.
    QString contents;

    QString path() const { return folder->filePath("salvaged.db"); }
};

/// Gathers every row that can still be read from a damaged file, which is not changed.
Salvaged salvage(const QString& damagedPath);

} // namespace wings
