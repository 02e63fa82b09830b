#pragma once

#include "store/connection.h"
#include "tutor/progress/attempt.h"

// Attempts as rows of their table.
namespace wings {

void insertAttempt(Connection& connection, const Attempt& attempt);

/// Rows with their id in column 0. `clauses` is the SQL that follows the table's name.
Statement selectAttempts(Connection& connection, const QString& clauses,
                         const QVariantList& values = {});
/// The attempt without its position, which is slow to read. Nothing if the row makes no sense.
std::optional<Attempt> attemptIn(const Statement& row);
/// The position of the row, as a library line.
QString attemptPositionIn(const Statement& row);

QString idOf(AttemptSource source);

} // namespace wings
