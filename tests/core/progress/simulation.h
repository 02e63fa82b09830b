#pragma once

#include "tutor/progress/scheduler.h"

#include <functional>

namespace wings {

/// A simulated learner in front of the real scheduler, with a clock of its own.
struct Simulation {
    using Answerer = std::function<Verdict(const QuestionPlan&, Random&)>;

    explicit Simulation(std::uint64_t seed) : random(seed) {}

    Attempt ask(const Answerer& answer)
    {
        const QuestionPlan plan = planQuestion(learner, now, random, limits);
        now = now.addSecs(30);
        Attempt attempt{.time = now,
                        .skill = plan.skill,
                        .difficulty = plan.difficulty,
                        .verdict = answer(plan, random),
                        .hints = hints,
                        .aids = plan.aids,
                        .drill = plan.drill};
        learner.record(attempt);
        return attempt;
    }

    /// Twenty questions a day.
    std::vector<Attempt> practise(int questions, const Answerer& answer)
    {
        std::vector<Attempt> attempts;
        for (int number = 1; number <= questions; ++number) {
            attempts.push_back(ask(answer));
            if (number % 20 == 0) {
                now = now.addDays(1);
            }
        }
        return attempts;
    }

    Learner learner;
    Random random;
    PlanLimits limits;
    int hints = 0;
    QDateTime now = QDateTime::fromSecsSinceEpoch(1'800'000'000).toUTC();
};

inline Verdict alwaysRight(const QuestionPlan& /*plan*/, Random& /*random*/)
{
    return Verdict::Correct;
}

inline Verdict rightWithChance(double chance, Random& random)
{
    return random.chance(chance) ? Verdict::Correct : Verdict::MissedTarget;
}

} // namespace wings
