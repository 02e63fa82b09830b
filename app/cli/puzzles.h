#pragma once

#include "app/cli/batch.h"
#include "diagnosis/diagnosis.h"
#include "formats/record.h"
#include "picture/reading/picture_reader.h"

#include <QJsonObject>

#include <memory>

namespace wings::cli {

/// One record of the input, and the ways to answer for it.
class Puzzle {
public:
    Puzzle(PuzzleRecord record, qint64 number, bool wantsJson);

    Puzzle(PictureReading picture, bool wantsJson);

    bool wantsJson() const { return m_wantsJson; }
    bool isReadable() const { return m_record.position.has_value(); }
    const Position& position() const { return *m_record.position; }
    /// What was seen, if the input was a picture; else null.
    const PictureReading* picture() const { return m_picture.get(); }
    /// Unreadable, if there is no position.
    Diagnosis diagnosis() const;

    /// Adds `line`, and `name` if the puzzle has one and the answer has not.
    Report report(QJsonObject answer, bool failed = false) const;
    /// Adds a heading.
    Report report(const QString& text, bool failed = false) const;
    /// What stands in the place of a puzzle that cannot be used.
    Report refusal(const Diagnosis& fault) const;
    /// Its message, after the number of its line.
    QString located(const Diagnosis& fault) const;

private:
    PuzzleRecord m_record;
    std::shared_ptr<const PictureReading> m_picture;
    qint64 m_number;
    bool m_wantsJson;
};

/// A wing's argument needs sound marks, but not a single solution.
bool allowsWings(const Diagnosis& diagnosis);

/// Answers for each record of FILE, readable or not. `answer` runs on several threads at once.
Exit runOnFile(const Arguments& arguments, const std::function<Report(const Puzzle&)>& answer);

} // namespace wings::cli
