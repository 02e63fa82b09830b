#pragma once

#include "store/connection.h"

#include <QStringList>

#include <vector>

namespace wings {

/// Entry n holds the statements that take version n to n + 1.
using Migrations = std::vector<QStringList>;

Migrations migrations();
/// The version that this program writes: the number of its migrations.
int schemaVersion();
QStringList schemaTables();

/// How many answers, lessons and puzzles it holds, in words.
QString contentsOf(Connection& connection);

/// 0 for an empty database. Throws if it is from a newer version.
int versionOf(Connection& connection);
/// Brings an empty or older database up to date, whole or not at all.
void migrate(Connection& connection, const Migrations& steps = migrations());

} // namespace wings
