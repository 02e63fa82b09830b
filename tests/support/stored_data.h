#pragma once

#include "grid/notation.h"
#include "store/history/attempt_log.h"
#include "store/store.h"
#include "tests/support/eventually.h"

#include <QFile>
#include <QTest>

#include <gtest/gtest.h>

// Data to put in a store, and ways to look at what came out.
namespace wings {

/// Runs the event loop until the future has its result.
template <class Result>
Result awaited(const QFuture<Result>& future)
{
    waitUntil([&] { return future.isFinished(); });
    QCoreApplication::processEvents();
    return future.result();
}

/// Runs the event loop until every import has ended, and gives the last report.
inline ImportReport awaitImport(Importer& importer)
{
    ImportReport report;
    const QObject context;
    QObject::connect(&importer, &Importer::finished, &context,
                     [&](const ImportReport& done) { report = done; });
    EXPECT_TRUE(QTest::qWaitFor([&] { return !importer.isRunning(); }, 600'000));
    return report;
}

inline std::vector<LibraryEntry> listed(Library& library, const LibraryFilter& filter = {})
{
    return library.entries(awaited(library.find(filter)));
}

inline QByteArray contentOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

inline void writeBytes(const QString& path, const QByteArray& content)
{
    QFile file(path);
    ASSERT_TRUE(file.open(QIODevice::WriteOnly));
    ASSERT_EQ(file.write(content), content.size());
}

/// A puzzle that singles solve: a full grid less the cells of the bits of `number`, which is from
/// 1 to 262,143. Each number gives other givens.
inline QString easyLine(int number)
{
    QString line;
    for (const Cell cell : allCells) {
        line += QChar('1' + (cell.row() * 3 + cell.row() / 3 + cell.column()) % 9);
    }
    for (int bit = 0; bit < 18; ++bit) {
        // The blanks are spread thinly, so that the solution stays unique.
        if ((number >> bit & 1) != 0) {
            line[Cell::at(bit % 9, (bit % 9 * 4 + bit / 9 * 3) % 9).index()] = '.';
        }
    }
    return line;
}

inline Position positionOf(const QString& line)
{
    return parsePosition(line.toStdString()).value();
}

inline QString lineOf(const Position& position)
{
    return QString::fromStdString(toLine(position));
}

/// Fills the log far faster than one durable answer at a time.
inline void logMany(const QString& folder, const std::vector<Attempt>& attempts)
{
    Database database(folder, QDateTime::currentDateTimeUtc);
    database.write([&](Connection& connection) {
        for (const Attempt& attempt : attempts) {
            insertAttempt(connection, attempt);
        }
    });
}

} // namespace wings
