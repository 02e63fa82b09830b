#pragma once

#include "diagnosis/diagnosis.h"
#include "proof/deduction.h"
#include "tutor/scene/stage.h"

#include <QJsonArray>
#include <QJsonObject>
#include <vector>

// The JSON forms that docs/command-line.md describes.

namespace wings::cli {

QJsonValue toJson(Technique technique);
QJsonValue toJson(Cell cell);
QJsonValue toJson(Candidate candidate);
QJsonArray toJson(CellSet cells);
QJsonArray toJson(const CandidateSet& candidates);
/// A library line.
QJsonValue toJson(const Position& position);
QJsonObject toJson(const Deduction& deduction);
QJsonObject toJson(const Stage& stage);
/// `status`, `message` and `cells`.
QJsonObject toJson(const Diagnosis& diagnosis);

template <class Item>
QJsonArray toJson(const std::vector<Item>& items)
{
    QJsonArray array;
    for (const Item& item : items) {
        array.append(toJson(item));
    }
    return array;
}

QByteArray jsonLine(const QJsonObject& object);

/// A list of cases, each with what it supposes and its steps.
QJsonArray toJson(const Proof& proof);
/// Adds `proof`, and `eureka` if the step is a chain.
void addProof(QJsonObject& object, const Deduction& step, const Proof& proof);

} // namespace wings::cli
