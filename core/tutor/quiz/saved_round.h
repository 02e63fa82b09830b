#pragma once

#include "tutor/quiz/round.h"

namespace wings {

// A round as JSON, so that it can go on after a restart.

QString saveRound(const Round& round);
/// Nothing if the text is not a round that can go on.
std::optional<Round> restoreRound(const QString& text, const QDateTime& now);
/// Migrates a round from the settings, which held each wing by its index. Empty if it is no round.
QString withWingsByCells(const QString& text);

} // namespace wings
