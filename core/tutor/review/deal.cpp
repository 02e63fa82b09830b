#include "tutor/review/deal.h"

#include "solve/generator.h"
#include "techniques/catalogue.h"
#include "tutor/progress/scheduler.h"
#include "tutor/review/replay.h"

#include <algorithm>
#include <iterator>

namespace wings {
namespace {

constexpr QStringView idOfSeveralWings = u"several";

/// One try at a puzzle. Most give none.
using PuzzleTry = std::function<std::optional<Position>(Random&)>;

std::vector<Technique> wingsKnownTo(const Learner& learner)
{
    std::vector<Technique> known;
    std::ranges::copy_if(wingTechniques(), std::back_inserter(known), [&](Technique wing) {
        return wing == wingTechniques().front() || learner.hasMet(wing) ||
               learner.ratingOf({wing, QuestionKind::Strike}).isLearnt();
    });
    return known;
}

PuzzleTry tryFor(const Deal& deal, const Learner& learner, const QDateTime& now, Random& random)
{
    if (deal.hasSeveralWings) {
        return
            [kinds = wingsKnownTo(learner)](Random& own) { return tryGameOfSeveral(kinds, own); };
    }
    const Technique wing =
        deal.wing
            ? *deal.wing
            : planQuestion(learner, now, random, {.kind = QuestionKind::Find}).skill.technique;
    return [wing](Random& own) {
        const std::optional<GeneratedPuzzle> game = tryGame(wing, own);
        return game ? std::optional(game->puzzle) : std::nullopt;
    };
}

} // namespace

QString Deal::wingsId() const
{
    if (hasSeveralWings) {
        return idOfSeveralWings.toString();
    }
    return wing ? QString::fromStdString(std::string(idOf(*wing))) : QString();
}

void Deal::setWingsId(const QString& id)
{
    wing = techniqueWithId(id.toStdString());
    hasSeveralWings = id == idOfSeveralWings;
}

PuzzleMaker makerFor(const Deal& deal, const Learner& learner, const QDateTime& now, Random random)
{
    const PuzzleTry tryOnce = tryFor(deal, learner, now, random);
    return [tryOnce, start = deal.start,
            random](const KeepGoing& keepGoing) -> std::optional<Position> {
        Random own = random;
        for (int tried = 0; !keepGoing || keepGoing(tried); ++tried) {
            if (const std::optional<Position> puzzle = tryOnce(own)) {
                return start == Deal::Start::EndOfBasics ? afterBasics(*puzzle) : *puzzle;
            }
        }
        return std::nullopt;
    };
}

} // namespace wings
