#include "techniques/catalogue.h"
#include "text/tr.h"
#include "tutor/patterns/names.h"
#include "tutor/progress/statistics.h"
#include "tutor/review/telling.h"

#include <algorithm>
#include <tuple>

namespace wings {

Scene sceneAfter(int move, const GameReview& review)
{
    const GameMove& after = review.moves.at(move);
    Scene scene{.position = after.position, .veiled = after.blank};
    if (move == 0) {
        return scene;
    }
    const GameMove& before = review.moves[move - 1];
    CellSet changed = (after.position.values() - before.position.values()).cells() |
                      (before.position.filledCells() - after.position.filledCells());
    for (const Cell cell : changed.empty() ? allCells : CellSet()) {
        if (after.position.candidates(cell) != before.position.candidates(cell)) {
            changed.insert(cell);
        }
    }
    scene.regions.push_back({changed, Tone::First, say(Tr::tr("Changed by this move")), true});
    return scene;
}

std::optional<int> chiefMomentOf(const GameReview& review)
{
    const auto chief = std::ranges::max_element(review.moments, {}, [](const Moment& moment) {
        const auto* impasse = std::get_if<Impasse>(&moment.event);
        return std::tuple(hasStepToShow(moment), impasse != nullptr, impasse && !impasse->isUsed());
    });
    return chief == review.moments.end()
               ? std::nullopt
               : std::optional(static_cast<int>(chief - review.moments.begin()));
}

Prose headlineOf(const GameReview& review)
{
    if (!review.isSolved()) {
        return say(Tr::tr("Your game so far"));
    }
    if (review.isFinishedByCoach()) {
        return say(Tr::tr("Finished by the coach"));
    }
    if (!review.isRecorded() || review.moves.size() == 1) {
        return say(Tr::tr("The puzzle is solved"));
    }
    return say(review.isUnaided() ? Tr::tr("Solved on your own") : Tr::tr("Solved, with help"));
}

std::vector<Score> scoresOf(const GameReview& review)
{
    std::vector<Score> scores;
    if (review.duration) {
        scores.push_back({clockText(*review.duration), Tr::tr("time")});
    }
    if (!review.isRecorded()) {
        return scores;
    }
    if (const std::vector<Moment> passed = review.impassesPassed(); !passed.empty()) {
        const auto used = std::ranges::count_if(
            passed, [](const Moment& moment) { return std::get<Impasse>(moment.event).isUsed(); });
        const bool areWings = std::ranges::all_of(passed, [](const Moment& moment) {
            return !moment.isWithheld &&
                   tierOf(moment.reasoning.value().step.technique) == Tier::Wing;
        });
        scores.push_back({Tr::tr("%1 of %2").arg(used).arg(passed.size()),
                          areWings ? Tr::tr("wings used") : Tr::tr("hard steps made")});
    }
    scores.push_back({QString::number(review.hints()), Tr::tr("hint(s)", nullptr, review.hints())});
    return scores;
}

Prose caveatsOf(const GameReview& review)
{
    Prose text;
    if (!review.filledByCoach.empty()) {
        text.add(
            Prose(Tr::tr("The coach filled %n cell(s).", nullptr, review.filledByCoach.size())));
    }
    if (!review.isRecorded()) {
        text.add(say(review.duration
                         ? Tr::tr("Some moves came from elsewhere, so who made them is not known.")
                         : Tr::tr("This game was saved without its times, its hints or who made "
                                  "each move. This is what its undo history shows.")));
    }
    if (!review.isJudged) {
        text.add(say(Tr::tr("The puzzle does not have just one solution, so its moves cannot be "
                            "judged.")));
    } else if (review.moments.empty()) {
        text.add(say(Tr::tr("No move stands out.")));
    }
    return text;
}

Prose upshotOf(const GameReview& review)
{
    if (review.wasSolvedBefore) {
        return say(
            Tr::tr("This puzzle was solved before, so this game does not count in Progress."));
    }
    const auto attempts = attemptsIn(review, {});
    QStringList missed;
    for (const auto& [move, attempt] : attempts) {
        if (!attempt.isRight()) {
            missed << Tr::tr("the %1").arg(nameOf(attempt.skill.technique));
        }
    }
    Prose text(attempts.empty() ? QString()
                                : Tr::tr("%n wing(s) from this game (counts|count) in Progress.",
                                         nullptr, std::ssize(attempts)));
    if (!missed.isEmpty()) {
        text.add(review.isSolved()
                     ? say(Tr::tr("Practice will bring back %1, on new boards."), allOf(missed))
                     : say(Tr::tr("Practice will bring back what you missed, on new boards.")));
    }
    return text;
}

} // namespace wings
