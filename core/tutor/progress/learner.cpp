#include "tutor/progress/learner.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace wings {
namespace {

// Ability and difficulty share one scale, in log-odds: where they are equal, the learner knows
// the answer half of the time.
constexpr double lowestAbility = -2.5;
constexpr double learntAbility = 1.0;
constexpr double masteredAbility = 2.3;
constexpr double highestAbility = 3.5;
constexpr double helpOfAids = 0.3;

constexpr int answersToLearn = 4;

double levelOf(Difficulty difficulty)
{
    constexpr std::array levels{-0.8, 0.2, 1.2};
    return levels.at(static_cast<std::size_t>(difficulty));
}

/// How often the best blind guess is right.
double luckIn(QuestionKind kind)
{
    switch (kind) {
    case QuestionKind::RealOrFake:
    case QuestionKind::AnyWing:
        return 0.5;
    case QuestionKind::Follow:
    case QuestionKind::Complete:
        return 0.25;
    case QuestionKind::Strike:
        return 0.15;
    case QuestionKind::Zone:
    case QuestionKind::FindWings:
    case QuestionKind::Find:
    case QuestionKind::FindAll:
        break;
    }
    return 0.02;
}

double logistic(double logOdds)
{
    return 1 / (1 + std::exp(-logOdds));
}

struct Wait {
    int answers;
    int hours;
};

// The wait before each drill. The days are short by four hours, so that a learner who comes at
// about the same time each day finds them due.
constexpr std::array<Wait, 6> waits{{{2, 0}, {6, 0}, {10, 20}, {10, 68}, {10, 164}, {10, 500}}};

void scheduleDrill(ScheduledDrill& drill, int answers, const QDateTime& now)
{
    const Wait wait = waits.at(drill.passes);
    drill.dueAnswer = answers + wait.answers;
    drill.dueTime = now.addSecs(qint64{wait.hours} * 3600);
}

auto drillOf(std::vector<ScheduledDrill>& drills, Technique technique, Verdict verdict)
{
    return std::ranges::find_if(drills, [&](const ScheduledDrill& drill) {
        return drill.skill.technique == technique && drill.verdict == verdict;
    });
}

} // namespace

Rating::Rating(QuestionKind kind) : m_luck(luckIn(kind)) {}

void Rating::record(const Attempt& attempt)
{
    // Early answers move the rating far. It never settles, since the learner keeps changing.
    const double stride = std::max(0.4, 1.2 / (1 + m_attempts / 20.0));
    const double surprise = creditFor(attempt) - chance(attempt.difficulty, attempt.aids);
    m_ability = std::clamp(m_ability + stride * surprise, lowestAbility, highestAbility);
    ++m_attempts;
    m_lastHadAids = attempt.aids;
    m_pace.record(attempt);
    m_solved += attempt.isSolved() ? 1 : 0;
}

double Rating::chanceAt(Difficulty difficulty) const
{
    return chance(difficulty, needsAids() && difficulty != Difficulty::Hard);
}

double Rating::mastery() const
{
    const double hard = levelOf(Difficulty::Hard);
    const double knowledge = logistic(m_ability - hard) / logistic(masteredAbility - hard);
    const double evidence = static_cast<double>(m_solved) / solvedToMaster;
    return std::min(1.0, knowledge) * std::min(1.0, evidence);
}

bool Rating::isLearnt() const
{
    return m_ability >= learntAbility && m_attempts >= answersToLearn;
}

double Rating::chance(Difficulty difficulty, bool aids) const
{
    const double known = logistic(m_ability + (aids ? helpOfAids : 0) - levelOf(difficulty));
    return known + (1 - known) * m_luck;
}

void Learner::record(const Attempt& attempt)
{
    if (!attempt.retry) {
        m_ratings.try_emplace(attempt.skill, attempt.skill.kind).first->second.record(attempt);
        if (attempt.drill && attempt.isRight() && attempt.hints == 0) {
            passDrill(attempt, *attempt.drill);
        }
        if (attempt.isTimedFind() && attempt.shape != FindShape()) {
            recordFind(attempt);
        }
        ++m_answers;
    }
    if (!attempt.isRight()) {
        startDrill(attempt);
    }
}

void Learner::recordFind(const Attempt& attempt)
{
    RecentFinds& finds = m_finds[attempt.skill.technique];
    if (finds.isSlow(attempt.timeSpent())) {
        startDrill(attempt);
    } else {
        passDrill(attempt, Verdict::Correct);
    }
    finds.record(attempt.timeSpent(), attempt.shape);
}

std::optional<SlowTrait> Learner::slowTrait(Technique technique) const
{
    const auto found = m_finds.find(technique);
    return found == m_finds.end() ? std::nullopt : found->second.slowTrait();
}

Rating Learner::ratingOf(Skill skill) const
{
    const auto found = m_ratings.find(skill);
    return found == m_ratings.end() ? Rating(skill.kind) : found->second;
}

bool Learner::isDue(const ScheduledDrill& drill, const QDateTime& now) const
{
    return m_answers >= drill.dueAnswer && now >= drill.dueTime;
}

void Learner::startDrill(const Attempt& attempt)
{
    ScheduledDrill fresh{
        .verdict = attempt.verdict, .skill = attempt.skill, .shape = attempt.shape};
    scheduleDrill(fresh, m_answers, attempt.time);
    const auto old = drillOf(m_drills, attempt.skill.technique, attempt.verdict);
    if (old == m_drills.end()) {
        m_drills.push_back(fresh);
    } else {
        *old = fresh;
    }
}

void Learner::passDrill(const Attempt& attempt, Verdict verdict)
{
    const auto drill = drillOf(m_drills, attempt.skill.technique, verdict);
    if (drill == m_drills.end() || !isDue(*drill, attempt.time) ||
        (attempt.shape & drill->shape) != drill->shape) {
        return;
    }
    if (++drill->passes == std::ssize(waits)) {
        m_drills.erase(drill);
    } else {
        scheduleDrill(*drill, m_answers + 1, attempt.time);
    }
}

} // namespace wings
