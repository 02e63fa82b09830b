#pragma once

#include "formats/reader.h"
#include "tests/support/read_text.h"
#include "tests/support/sample_puzzle.h"

#include <QBuffer>
#include <QFile>
#include <gmock/gmock.h>

#include <string>

namespace wings {

inline QByteArray sampleBytes(const QString& name)
{
    QFile file(sample::folder + u'/' + name);
    EXPECT_TRUE(file.open(QIODevice::ReadOnly)) << name.toStdString();
    return file.readAll();
}

inline QString sampleText(const QString& name)
{
    return QString::fromUtf8(sampleBytes(name));
}

/// Each record as its library line or its message.
using Reading = std::vector<std::string>;

inline Reading readingOf(QIODevice& device)
{
    PuzzleReader reader(device);
    Reading reading;
    while (const std::optional<PuzzleRecord> record = reader.next()) {
        reading.push_back(record->position ? toLibraryLine(*record->position)
                                           : record->message.toStdString());
    }
    return reading;
}

inline Reading readingOf(QByteArray bytes)
{
    QBuffer buffer(&bytes);
    EXPECT_TRUE(buffer.open(QIODevice::ReadOnly));
    return readingOf(buffer);
}

inline Reading readingOf(const QString& text)
{
    return readingOf(text.toUtf8());
}

inline std::string lineOf(const QString& position)
{
    return toLibraryLine(sample::positionOf(position));
}

/// The same, as a format that does not tell givens from entries holds it.
inline Position withAllGiven(const Position& position)
{
    Position given = parsePosition(toLine(position)).value();
    for (const Cell cell : position.emptyCells()) {
        given.setCandidates(cell, position.candidates(cell));
    }
    return given;
}

} // namespace wings
