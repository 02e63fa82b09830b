#pragma once

#include "tutor/quiz/round.h"

#include <map>

// Today's five: a Round of finds that depend on nothing but the date.
namespace wings {

inline constexpr int dailyLength = 5;

/// The questions run from an easy Y-Wing to a hard one of the first three wings.
QuestionOrder dailyOrder(QDate day, int index);
/// A few lines to pass to a friend. They name no wing and no cell. All five must be answered.
QString sharedResultOf(const Round& five);

/// Each day that has been begun, with how many were found once all five are answered.
using DaysPlayed = std::map<QDate, std::optional<int>>;

/// Today; or tomorrow, for one who began it before their clock went back, as on a flight west.
QDate lastOpenDay(QDate today, const DaysPlayed& played);

} // namespace wings
