#pragma once

#include "proof/deduction.h"

#include <QJsonArray>
#include <QJsonObject>

namespace wings::cli {

/// A list of cases, each with what it supposes and its steps.
QJsonArray toJson(const Proof& proof);
/// Adds `proof`, and `eureka` if the step is a chain.
void addProof(QJsonObject& object, const Deduction& step, const Proof& proof);

} // namespace wings::cli
