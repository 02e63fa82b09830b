#pragma once

#include "tutor/progress/attempt.h"
#include "tutor/quiz/question_maker.h"

#include <array>

namespace wings {

/// All that it takes to set a round's next question. It is a value, to hand to another thread.
struct QuestionOrder {
    QuestionPlan plan;
    PlanLimits limits;
    Naming naming = Naming::Named;
    std::uint64_t seed = 0;
    /// The learner's own, if the round is on those.
    std::vector<Position> puzzles;
    std::vector<Question> asked;

    bool operator==(const QuestionOrder&) const = default;
};

/// Where the learner's puzzles do not suit the plan, another skill within the limits is taken.
/// Nothing once they have no question left.
std::optional<Question> fill(const QuestionOrder& order);

struct RoundChoice {
    PlanLimits limits;
    /// The learner's own puzzles; if none, new ones are generated.
    std::vector<Position> puzzles;
    /// Draws on every wing, not only on those that the learner is ready for.
    bool mixesAll = false;

    bool operator==(const RoundChoice&) const = default;
};

/// Ten questions, and how each went.
class Round {
public:
    static constexpr int fullLength = 10;

    struct Entry {
        Question question;
        /// The first answer's finding, once there is one.
        std::optional<Judgement> judgement;
        bool hinted = false;
        /// The whole argument was shown before the first answer, which makes it a miss.
        bool wasShown = false;
        /// A miss that was answered rightly afterwards.
        bool mended = false;

        bool isMiss() const { return wasShown || (judgement && judgement != Judgement::Correct); }
    };

    Round(RoundChoice choice, std::uint64_t seed);

    const RoundChoice& choice() const { return m_choice; }
    const std::vector<Entry>& entries() const { return m_entries; }
    /// Ten, unless it was cut short.
    int length() const { return m_length; }
    bool isFullySet() const { return std::ssize(m_entries) == m_length; }
    int answered() const;
    int rightCount() const;

    QuestionOrder nextOrder(Learner learner, const QDateTime& now);
    void add(Question question);
    /// Notes an answer to the question at `index`, be it the first or a later one.
    void record(int index, const Attempt& attempt);
    /// Ends the round with the questions that it has.
    void cutShort() { m_length = static_cast<int>(m_entries.size()); }

private:
    RoundChoice m_choice;
    Random m_random;
    /// Whether each `real-or-fake` is real: a shuffled deck, half and half. It is longer than the
    /// round, so that counting does not tell the last answer.
    std::array<bool, fullLength + 2> m_deck{};
    std::vector<Entry> m_entries;
    int m_length = fullLength;
};

} // namespace wings
