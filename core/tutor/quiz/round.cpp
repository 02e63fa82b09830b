#include "tutor/quiz/round.h"

#include "techniques/catalogue.h"

#include <algorithm>

namespace wings {
namespace {

/// The plan's skill, then its kind for other techniques, then the other kinds.
std::vector<Skill> skillsToTry(const QuestionOrder& order)
{
    const Skill planned = order.plan.skill;
    std::vector<Skill> skills;
    for (const Technique technique : wingTechniques()) {
        for (const QuestionKind kind : kindsFor(technique)) {
            if (order.limits.technique.value_or(technique) == technique &&
                (order.limits.kind.value_or(kind) == kind || Skill{technique, kind} == planned)) {
                skills.push_back({technique, kind});
            }
        }
    }
    std::ranges::stable_sort(skills, {}, [&](Skill skill) {
        return std::pair(skill.kind != planned.kind, skill.technique != planned.technique);
    });
    return skills;
}

/// Practice is mixed once the tutor has more than one technique to choose from.
Naming namingFor(const PlanLimits& limits, const Learner& learner)
{
    const auto met = std::ranges::count_if(
        wingTechniques(), [&](Technique technique) { return learner.hasMet(technique); });
    return limits.technique || met < 2 ? Naming::Named : Naming::Unnamed;
}

} // namespace

std::optional<Question> fill(const QuestionOrder& order)
{
    Random random(order.seed);
    if (order.puzzles.empty()) {
        return makeQuestion(order.plan, random, order.naming);
    }
    for (const Skill skill : skillsToTry(order)) {
        QuestionPlan plan = order.plan;
        plan.skill = skill;
        if (auto question =
                makeQuestionOn(order.puzzles, plan, random, order.naming, order.asked)) {
            return question;
        }
    }
    return std::nullopt;
}

Round::Round(RoundChoice choice, std::uint64_t seed) : m_choice(std::move(choice)), m_random(seed)
{
    std::fill_n(m_deck.begin(), m_deck.size() / 2, true);
    Random(~seed).shuffle(m_deck);
}

int Round::answered() const
{
    return static_cast<int>(std::ranges::count_if(
        m_entries, [](const Entry& entry) { return entry.judgement.has_value(); }));
}

int Round::rightCount() const
{
    return answered() - static_cast<int>(std::ranges::count_if(m_entries, &Entry::isMiss));
}

QuestionOrder Round::nextOrder(Learner learner, const QDateTime& now)
{
    if (m_choice.mixesAll) {
        for (const Technique technique : wingTechniques()) {
            learner.meet(technique);
        }
    }
    QuestionOrder order{.plan = planQuestion(learner, now, m_random, m_choice.limits),
                        .limits = m_choice.limits,
                        .naming = namingFor(m_choice.limits, learner),
                        .seed = m_random.next(),
                        .puzzles = m_choice.puzzles};
    // A technique that is new to the learner is introduced by name.
    if (!learner.hasMet(order.plan.skill.technique)) {
        order.naming = Naming::Named;
    }
    for (const Entry& entry : m_entries) {
        order.asked.push_back(entry.question);
    }
    order.plan.isReal =
        m_deck.at(std::ranges::count(order.asked, QuestionKind::RealOrFake, &Question::kind));
    return order;
}

void Round::add(Question question)
{
    assert(!isFullySet());
    m_entries.push_back({.question = std::move(question)});
}

void Round::record(int index, const Attempt& attempt)
{
    Entry& entry = m_entries.at(index);
    if (!entry.judgement) {
        entry.judgement = attempt.judgement;
        entry.hinted = attempt.hints > 0;
        entry.wasShown = attempt.wasShown();
    } else if (entry.isMiss() && attempt.isSolved()) {
        entry.mended = true;
    }
}

} // namespace wings
