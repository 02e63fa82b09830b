#pragma once

#include "store/connection.h"

#include <QDateTime>

#include <memory>
#include <optional>

// What can be done with a database as a file.
namespace wings {

/// Opens it for work, making or migrating it first. One that is newer, or plainly not a database,
/// throws before any byte of it changes.
std::unique_ptr<Connection> openForWork(const QString& path);

/// Reads all of it, which is slow.
bool isDamaged(const QString& path);
/// Renames it, with its journal. Gives the new path, or nothing if it cannot be moved.
std::optional<QString> setAside(const QString& path, const QDateTime& now);
/// Copies every row that can still be read into an empty database, and says how many there were.
int salvage(const QString& damagedPath, Connection& fresh);
/// Copies it whole into the empty database at `uri`, if it can be read.
void copyIfReadable(const QString& path, const QString& uri);

/// A path beside it that is not in use, such as `wingtutor-backup-2026-03-01-093000.db`.
QString siblingPath(const QString& path, const QString& purpose, const QDateTime& now);

} // namespace wings
