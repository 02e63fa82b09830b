#pragma once

#include "store/connection.h"

#include <QStringList>

namespace wings {

/// The version that this program writes: the number of its migrations.
int schemaVersion();
QStringList schemaTables();

/// Throws if the database is from a newer version.
void refuseNewer(Connection& connection);
/// Brings an empty or older database up to date, whole or not at all.
void migrate(Connection& connection);

} // namespace wings
