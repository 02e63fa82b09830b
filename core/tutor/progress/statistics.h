#pragma once

#include "tutor/progress/attempt.h"
#include "tutor/progress/wing_progress.h"

#include <map>
#include <vector>

namespace wings {

/// A count of first answers.
struct Tally {
    int answers = 0;
    int right = 0;
    std::chrono::milliseconds time{0};

    /// From 0 to 1; 0 with no answers.
    double accuracy() const;
    double meanSeconds() const;
};

struct MistakeCount {
    Verdict verdict = Verdict::Correct;
    /// Where it was last made.
    Skill skill;
    int count = 0;
};

/// "0:31"
QString clockText(std::chrono::milliseconds time);

/// To the second and at least one, so that a claim agrees with the times that are shown beside it.
/// There must be a time.
std::chrono::milliseconds medianOf(std::vector<std::chrono::milliseconds> times);
/// The Mann-Whitney test. Of the pairs of one of `times` and one of `others`, chance alone would
/// make the first the slower in half. Whether it is so in more, by this many standard deviations.
bool areSlowerBeyondChance(const std::vector<std::chrono::milliseconds>& times,
                           const std::vector<std::chrono::milliseconds>& others, double deviations);

/// The figures of the Progress page, gathered one attempt at a time.
class Statistics {
public:
    void record(const Attempt& attempt);

    const Tally& total() const { return m_total; }
    /// The wings found on a full board at the first try, with no aid or hint.
    const Tally& finds() const { return m_finds; }
    /// The wings that games called for, and of those the ones that the learner used.
    const Tally& play() const { return m_play; }
    std::optional<std::chrono::milliseconds> quickestFind() const { return m_quickestFind; }
    /// For each wing that has been asked about.
    const std::map<Technique, FindHistory>& histories() const { return m_histories; }
    /// The local days that have an answer.
    const std::map<QDate, Tally>& days() const { return m_days; }
    /// The days in a row with an answer, up to `today` or the day before.
    int streak(QDate today) const;
    /// Commonest first.
    std::vector<MistakeCount> mistakes() const;

private:
    Tally m_total;
    Tally m_finds;
    Tally m_play;
    std::optional<std::chrono::milliseconds> m_quickestFind;
    std::map<Technique, FindHistory> m_histories;
    std::map<QDate, Tally> m_days;
    std::map<Verdict, MistakeCount> m_mistakes;
};

} // namespace wings
