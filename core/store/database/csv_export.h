#pragma once

#include "store/database/background.h"
#include "store/database/database.h"

#include <QStringList>

namespace wings {

/// One RFC 4180 record with its line end. A field that a spreadsheet would run as a formula gets
/// an apostrophe in front, so that it stays text.
QByteArray csvRecord(const QStringList& fields);

using RecordWriter = std::function<void(const QStringList& fields)>;

/// Replaces the file, whole or not at all, with `header` and the records that `fill` writes.
Outcome writeCsv(Database& database, const QString& path, const QStringList& header,
                 const std::function<void(Connection&, const RecordWriter&)>& fill);

} // namespace wings
