#include "tutor/quiz/fakes.h"

#include "solve/fillings.h"
#include "tutor/judge/judge.h"

namespace wings {
namespace {

/// The judge is far slower than the finders, and a question needs only a few to choose from.
constexpr std::size_t mostFakesJudged = 6;

} // namespace

std::vector<Judgement> faultsOf(Technique technique)
{
    std::vector<Judgement> faults;
    for (const Rule& rule : patternOf(technique).rules()) {
        if (rule.hasFakes) {
            faults.push_back(rule.broken);
        }
    }
    return faults;
}

std::vector<Figure> fakesLike(const Deduction& wing, const Position& position, Judgement fault,
                              Random& random)
{
    std::vector<Figure> fakes = patternOf(wing.technique).fakes(position, wing, fault, random);
    random.shuffle(fakes);
    fakes.resize(std::min(fakes.size(), mostFakesJudged));
    std::erase_if(fakes, [&](const Figure& fake) {
        const bool isOfUse = !Fillings(position, fake.cells()).provedStrikes().empty() ||
                             patternFormedBy(position, fake.cells());
        return (isOfUse && !isMisnaming(fault)) || judge(position, fake).judgement != fault;
    });
    return fakes;
}

} // namespace wings
