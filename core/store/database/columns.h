#pragma once

#include "proof/deduction.h"

#include <QDateTime>
#include <QString>

#include <optional>
#include <vector>

// The stored forms of values that several tables hold.
namespace wings::columns {

QString fromPosition(const Position& position);
std::optional<Position> toPosition(const QString& text);

QString fromTechnique(Technique technique);
std::optional<Technique> toTechnique(const QString& text);

/// `y-wing w-wing`
QString fromTechniques(const std::vector<Technique>& techniques);
std::vector<Technique> toTechniques(const QString& text);

QDateTime toTime(qint64 millisecondsSinceEpoch);

} // namespace wings::columns
