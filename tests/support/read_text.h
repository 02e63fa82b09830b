#pragma once

#include "formats/reader.h"

#include <QBuffer>

#include <vector>

namespace wings {

/// The records of a file; at least one.
inline std::vector<PuzzleRecord> recordsIn(QByteArray bytes)
{
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    PuzzleReader reader(buffer);
    std::vector<PuzzleRecord> records;
    while (std::optional<PuzzleRecord> record = reader.next()) {
        records.push_back(std::move(*record));
    }
    return records;
}

inline std::vector<PuzzleRecord> readPuzzles(const QString& text)
{
    return recordsIn(text.toUtf8());
}

/// The first record.
inline PuzzleRecord readPuzzle(const QString& text)
{
    return readPuzzles(text).front();
}

} // namespace wings
