#pragma once

#include "store/connection.h"
#include "store/schema.h"

#include <QDateTime>

#include <memory>
#include <optional>

// What can be done with a database as a file.
namespace wings {

/// Opens it for work, making it first, or backing it up and migrating it. One that is newer, or
/// plainly not a database, throws before any byte of it changes.
std::unique_ptr<Connection> openForWork(const QString& path, const QDateTime& now,
                                        const Migrations& steps = migrations());
/// Opens it so that nothing can be written, even where the folder has no room for SQLite's side
/// files. Nothing if that is not possible; throws if it is damaged or newer.
std::unique_ptr<Connection> peekAt(const QString& path);
/// The same, even if it has been cut short. Nothing in place of a throw.
std::unique_ptr<Connection> peekDespiteDamage(const QString& path);

/// Reads all of it, which is slow.
bool isDamaged(const QString& path);
/// Renames it, with its journal. Gives the new path, or nothing if it cannot be moved.
std::optional<QString> setAside(const QString& path, const QDateTime& now);
/// Replaces the file at `path`, whole or not at all, with a copy of the database that needs no
/// journal. Throws if it cannot.
void writeCopy(Connection& source, const QString& path);
/// Copies it whole into the empty database at `uri`, if it can be read.
void copyIfReadable(const QString& path, const QString& uri);

/// A path beside it that is not in use, such as `wingtutor-backup-2026-03-01-093000.db`.
QString siblingPath(const QString& path, const QString& purpose, const QDateTime& now);

} // namespace wings
