#pragma once

#include "store/database/background.h"
#include "store/database/database.h"

#include <QFuture>
#include <QObject>

namespace wings {

/// Copies of the whole database, each one file, made and brought back while it is in use.
class Backups : public QObject {
public:
    explicit Backups(Database& database) : m_database(database) {}

    /// A name for a new backup, beside the database.
    QString suggestedPath() const;
    /// Replaces the file, whole or not at all.
    QFuture<Outcome> backUp(const QString& path);
    /// Puts what the backup holds in place of all that is stored, which becomes a backup in turn.
    /// The backup itself is not changed. An import that is running is cancelled first.
    QFuture<Outcome> restore(const QString& path);

private:
    Database& m_database;
};

} // namespace wings
