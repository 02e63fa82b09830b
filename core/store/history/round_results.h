#pragma once

#include "store/database/database.h"
#include "tutor/quiz/daily.h"

namespace wings {

/// What is kept of a round after it ends: each day's five, and the best sprint of each choice.
class RoundResults {
public:
    explicit RoundResults(Database& database) : m_database(database) {}

    /// As it was left, finished or not.
    std::optional<Round> five(QDate day) const;
    DaysPlayed daysPlayed() const;
    void keepFive(const Round& five);

    /// With no wing, that of the mix. 0 if there has been none.
    int bestSprint(std::optional<Technique> wing) const;
    void keepIfBest(const Round& sprint);

private:
    void keep(const QString& id, std::optional<int> score, const QString& content);

    Database& m_database;
};

} // namespace wings
