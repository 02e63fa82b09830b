#pragma once

#include "store/database.h"
#include "store/outcome.h"

#include <QFuture>
#include <QObject>

namespace wings {

/// Copies of the whole database, each one file, made and brought back while it is in use.
class Backups : public QObject {
    Q_OBJECT

public:
    Backups(Database& database, Clock clock);

    /// A name for a new backup, beside the database.
    QString suggestedPath() const;
    /// Replaces the file, whole or not at all.
    QFuture<Outcome> backUp(const QString& path);
    /// Puts what the backup holds in place of all that is stored, after backing that up in turn.
    /// The backup itself is not changed.
    QFuture<Outcome> restore(const QString& path);

signals:
    /// Whatever was read from the database before is stale.
    void restored();

private:
    Database& m_database;
    Clock m_clock;
};

} // namespace wings
