#include "tutor/review/telling.h"

#include "techniques/catalogue.h"
#include "text/tr.h"
#include "tutor/exercise/tasks.h"
#include "tutor/game/game_board.h"
#include "tutor/patterns/names.h"
#include "tutor/patterns/walkthrough.h"
#include "tutor/progress/statistics.h"
#include "tutor/quiz/prompt.h"

#include <algorithm>
#include <tuple>

namespace wings {
namespace {

Prose timeText(PlayTime time)
{
    return Prose(clockText(time));
}

Scene writtenScene(const GameMove& move)
{
    return {.position = move.position, .veiled = move.blank};
}

/// "entered the 5 in r1c1", to follow who did it.
Prose clauseOf(const MoveEffect& effect)
{
    return effect.entry ? say(Tr::tr("entered the %1"), *effect.entry)
                        : say(Tr::tr("struck %1"), effect.strikes);
}

Prose hintsClause(int hints)
{
    return hints == 1 ? say(Tr::tr("took one hint"))
                      : Prose(Tr::tr("took %n hints", nullptr, hints));
}

/// "You searched for 3:10, took one hint, then struck the 7 in r7c4."
Prose learnersPart(const Impasse& impasse)
{
    using enum Impasse::Outcome;
    QStringList clauses;
    if (impasse.searched >= std::chrono::seconds(1)) {
        clauses << say(impasse.outcome == Shown ? Tr::tr("spent %1 here")
                                                : Tr::tr("searched for %1"),
                       timeText(*impasse.searched))
                       .markup();
    }
    if (impasse.hints > 0) {
        clauses << hintsClause(impasse.hints).markup();
    }
    if (impasse.actor == Actor::Coach) {
        return clauses.isEmpty() ? Prose() : say(Tr::tr("You %1."), allOf(clauses));
    }
    if (impasse.outcome == Shown) {
        clauses << Tr::tr("were shown the way on");
    } else if (impasse.outcome == Hinted && impasse.hints == 0) {
        clauses << Tr::tr("were shown another way on");
    }
    return clauses.isEmpty() ? say(Tr::tr("You %1."), clauseOf(impasse.effect))
                             : say(Tr::tr("You %1, then %2."), Prose(clauses.join(Tr::tr(", "))),
                                   clauseOf(impasse.effect));
}

Prose accountOf(const Impasse& impasse)
{
    const bool isLeap = impasse.effect == MoveEffect();
    if (impasse.actor == Actor::Unknown) {
        return isLeap ? say(Tr::tr("The game went past it in one move."))
                      : say(Tr::tr("You or the coach %1."), clauseOf(impasse.effect));
    }
    Prose text = learnersPart(impasse);
    if (impasse.actor == Actor::Coach) {
        text.add(isLeap ? say(Tr::tr("The coach played on past it."))
                        : say(Tr::tr("The coach %1."), clauseOf(impasse.effect)));
    }
    return text;
}

Prose gistOfImpasse(const Impasse& impasse)
{
    switch (impasse.outcome) {
    case Impasse::Outcome::Found:
        return say(impasse.effect.entry ? Tr::tr("You made the entry that follows")
                                        : Tr::tr("You made its strike, with no hint"));
    case Impasse::Outcome::Hinted:
        return impasse.hints == 0
                   ? say(Tr::tr("You used it, with some help"))
                   : Prose(Tr::tr("You used it, with %n hint(s)", nullptr, impasse.hints));
    case Impasse::Outcome::AfterMistake:
        return say(Tr::tr("You got there after a wrong try"));
    case Impasse::Outcome::Shown:
        return say(impasse.effect == MoveEffect() ? Tr::tr("The coach played past it")
                                                  : Tr::tr("You were shown it"));
    case Impasse::Outcome::Unexplained:
        return say(impasse.isTakenBack ? Tr::tr("Another move was tried, and taken back")
                                       : Tr::tr("The game went on another way"));
    case Impasse::Outcome::Unrecorded:
        return say(Tr::tr("The game went on from it"));
    case Impasse::Outcome::Open:
        break;
    }
    return say(Tr::tr("This is where you are now"));
}

Prose titleOfWay(const Deduction& step)
{
    if (step.placement) {
        return say(Tr::tr("The tutor knew no way on"));
    }
    return say(Tr::tr("The %1 on %2 was there to find"), Prose(nameOf(step)),
               step.strikes.digits());
}

/// How the move stands to the step that is shown with it.
Prose bearingOf(const Impasse& impasse, const Reasoning& reasoning)
{
    Prose text;
    if (impasse.outcome == Impasse::Outcome::Unexplained) {
        text = say(Tr::tr("The tutor finds no short reason for that move."));
        text.add(impasse.isAmidMistake ? say(Tr::tr("A mistake was on the board at the time."))
                                       : Prose());
        return text.add(impasse.isTakenBack ? say(Tr::tr("It was later taken back.")) : Prose());
    }
    if (impasse.effect.entry && impasse.outcome != Impasse::Outcome::Shown) {
        text = say(Tr::tr("That follows from striking %1."), reasoning.step.strikes);
        if (!reasoning.leadUp.empty()) {
            text.add(say(Tr::tr("First it takes %1."), tallyOf(reasoning.leadUp)));
        }
    }
    if (impasse.outcome == Impasse::Outcome::AfterMistake) {
        text.add(
            say(Tr::tr("You had tried the opposite first, so this does not count as a find.")));
    }
    return text;
}

MomentStory tell(const Impasse& impasse, const Moment& moment, const GameReview& review)
{
    MomentStory story{.mood = impasse.isUsed() ? Mood::Good : Mood::Neutral,
                      .title = say(Tr::tr("No more digits by simple steps")),
                      .gist = gistOfImpasse(impasse),
                      .scene = writtenScene(review.moves[moment.first])};
    if (impasse.outcome == Impasse::Outcome::Open) {
        story.text = say(Tr::tr("This is where you are now. The way on is still yours to find."));
        story.scene = writtenScene(review.moves.back());
        return story;
    }
    story.text = say(impasse.isEarly ? Tr::tr("There were still simple steps to take.")
                                     : Tr::tr("The simple steps gave no more digits."));
    story.text.add(accountOf(impasse)).add(bearingOf(impasse, moment.reasoning.value()));
    const auto& [position, step, leadUp] = *moment.reasoning;
    if (moment.isWithheld) {
        story.title = say(Tr::tr("A move beyond the simple steps"));
        return story;
    }
    if (impasse.isEarly && impasse.outcome == Impasse::Outcome::Unexplained) {
        story.text.add(say(Tr::tr("The board shows where they would have run out.")));
    }
    story.title = titleOfWay(step);
    story.scene = step.placement ? Scene{position} : previewScene(position, step);
    return story;
}

MomentStory tell(const LongPause& pause, const Moment& moment, const GameReview& review)
{
    MomentStory story{
        .title = say(Tr::tr("A simple step was waiting")),
        .gist = say(Tr::tr("%1 with no move"), timeText(pause.length)),
        .text = say(Tr::tr("For %1, no digit or candidate changed."), timeText(pause.length)),
        .scene = writtenScene(review.moves[moment.first])};
    if (moment.isWithheld) {
        story.text.add(say(Tr::tr("The step is still there for you to find.")));
    } else {
        const auto& [position, step, leadUp] = moment.reasoning.value();
        story.text.add(say(Tr::tr("This was on the board. %1."), summaryOf(step)));
        story.scene = previewScene(position, step);
    }
    return story;
}

Prose whatWentWrong(const Mistake& mistake)
{
    const Prose clause = clauseOf(mistake.isEntry ? MoveEffect{mistake.candidate}
                                                  : MoveEffect{.strikes = {mistake.candidate}});
    return say(mistake.actor == Actor::Learner ? Tr::tr("You %1.") : Tr::tr("A move %1."), clause);
}

Prose whyItFails(const Mistake& mistake, const std::optional<Reasoning>& reasoning)
{
    if (mistake.clash) {
        return say(Tr::tr("That cell sees the %1 in %2."), mistake.candidate.digit, *mistake.clash);
    }
    if (!reasoning) {
        return say(Tr::tr("The puzzle cannot be finished after that, but the tutor finds no short "
                          "reason why."));
    }
    const Deduction& step = reasoning->step;
    Prose text = say(mistake.isEntry ? Tr::tr("A simple step rules it out. %1.")
                                     : Tr::tr("A simple step shows that it belongs there. %1."),
                     summaryOf(step));
    if (hasArgument(step)) {
        text = tierOf(step.technique) == Tier::Wing
                   ? say(Tr::tr("The **%1** on %2 rules it out."), Prose(nameOf(step)),
                         mistake.candidate.digit)
                   : say(Tr::tr("Following each case of one choice rules it out."));
    }
    if (const auto before = std::ssize(reasoning->leadUp); before > 0) {
        text.add(Prose(Tr::tr("%n other step(s) (comes|come) first.", nullptr, before)));
    }
    return text;
}

Scene sceneOfMistake(const Mistake& mistake, const GameMove& move)
{
    Scene scene = writtenScene(move);
    const Cell cell = mistake.candidate.cell;
    scene.setRole({cell}, {Role::Look::Fault, say(Tr::tr("wrong"))});
    if (mistake.clash) {
        scene.setRole({*mistake.clash}, {Role::Look::Picked, say(Tr::tr("same digit"))});
    }
    if (!mistake.isEntry && !scene.position.valueAt(cell)) {
        scene.position.setCandidates(cell,
                                     scene.position.candidates(cell) | mistake.candidate.digit);
        scene.strike({mistake.candidate});
    }
    return scene;
}

MomentStory tell(const Mistake& mistake, const Moment& moment, const GameReview& review)
{
    const Prose kind = say(mistake.isEntry ? Tr::tr("A wrong entry") : Tr::tr("A wrong strike"));
    MomentStory story{.mood = Mood::Bad, .scene = writtenScene(review.moves.back())};
    if (!mistake.mender) {
        story.title = say(Tr::tr("A mistake is on the board"));
        story.gist = say(Tr::tr("Yours to find"));
        story.text = say(Tr::tr("Look for it yourself, or go back and ask to check your work."));
        story.isPlaced = false;
        return story;
    }
    story.title = say(mistake.mender == Actor::Coach ? Tr::tr("%1, mended by the coach")
                                                     : Tr::tr("%1, taken back"),
                      kind);
    if (moment.isWithheld) {
        story.gist = say(Tr::tr("More when the puzzle is solved"));
        story.text = say(Tr::tr("To show why it fails would give part of the puzzle away."));
        story.isPlaced = false;
        return story;
    }
    story.gist = say(Tr::tr("The %1"), mistake.candidate);
    story.text = whatWentWrong(mistake).add(whyItFails(mistake, moment.reasoning));
    if (mistake.furtherWrongEntries > 0) {
        story.text.add(Prose(Tr::tr("%n more wrong (entry|entries) followed from it.", nullptr,
                                    mistake.furtherWrongEntries)));
    }
    story.scene = sceneOfMistake(mistake, review.moves[moment.first]);
    return story;
}

MomentStory tell(const Finish& finish, const Moment& /*moment*/, const GameReview& review)
{
    Prose gist(Tr::tr("You filled the last %n cell(s)", nullptr, finish.cells));
    if (!review.isRecorded()) {
        gist = Prose(Tr::tr("%n cell(s) (was|were) left to fill", nullptr, finish.cells));
    } else if (finish.byCoach == finish.cells) {
        gist = Prose(Tr::tr("The coach filled the last %n cell(s)", nullptr, finish.cells));
    } else if (finish.byCoach > 0) {
        gist = Prose(Tr::tr("The coach filled %1 of the last %2 cells")
                         .arg(finish.byCoach)
                         .arg(finish.cells));
    }
    return {.title = say(finish.needsOnlySingles ? Tr::tr("Singles to the end")
                                                 : Tr::tr("Simple steps to the end")),
            .gist = gist,
            .text = say(finish.isWholeGame ? Tr::tr("No wing was needed. %1.")
                                           : Tr::tr("Nothing harder was needed from there. %1."),
                        gist),
            .scene = writtenScene(review.moves.back())};
}

/// Click what any basic step of one technique places, or strikes.
class BasicStepTask final : public Task {
public:
    BasicStepTask(const Position& position, const Deduction& step)
        : m_position(position), m_steps(findAll(step.technique, position))
    {
    }

    Input input() const override { return Input::Candidates; }
    std::vector<Move> solution() const override
    {
        const Deduction& step = m_steps.at(0);
        return {step.placement ? *step.placement : step.strikes.list().front()};
    }

private:
    using Task::answer;
    Reply answer(Candidate picked, const Scene& scene) override
    {
        const auto found = std::ranges::find_if(m_steps, [&](const Deduction& step) {
            return step.placement == picked || step.strikes.contains(picked);
        });
        if (found != m_steps.end()) {
            const Stage stage = walkthrough(m_position, *found).front();
            setDone(true);
            return {Mood::Good, stage.text, stage.scene};
        }
        const Deduction& example = m_steps.at(0);
        Scene shown = scene;
        shown.ring({picked}, Tone::Strike);
        return {Mood::Bad,
                say(example.placement ? Tr::tr("This technique does not place the %1.")
                                      : Tr::tr("This technique does not strike the %1."),
                    picked),
                shown};
    }

    Position m_position;
    std::vector<Deduction> m_steps;
};

} // namespace

MomentStory storyOf(const Moment& moment, const GameReview& review)
{
    return std::visit([&](const auto& event) { return tell(event, moment, review); }, moment.event);
}

bool canWalkThrough(const Moment& moment)
{
    const auto* mistake = std::get_if<Mistake>(&moment.event);
    return hasStepToShow(moment) || (mistake != nullptr && mistake->clash && !moment.isWithheld);
}

Stages stagesOf(const Moment& moment, const GameReview& review)
{
    assert(canWalkThrough(moment));
    Stages stages;
    if (const auto* mistake = std::get_if<Mistake>(&moment.event)) {
        const MomentStory story = storyOf(moment, review);
        stages.push_back({.kind = Stage::Kind::Verdict,
                          .title = story.title,
                          .text = story.text,
                          .scene = story.scene});
        if (mistake->clash) {
            stages.back().scene.showSight(*mistake->clash);
        }
    }
    if (!hasStepToShow(moment)) {
        return stages;
    }
    const auto& [position, step, leadUp] = *moment.reasoning;
    if (!leadUp.empty()) {
        stages.push_back({.title = say(Tr::tr("The steps that come first")),
                          .text = say(Tr::tr("This is the board after %1."), tallyOf(leadUp)),
                          .scene = {position}});
    }
    std::ranges::move(walkthrough(position, step), std::back_inserter(stages));
    return stages;
}

Scene sceneAfter(int move, const GameReview& review)
{
    const GameMove& after = review.moves.at(move);
    Scene scene = writtenScene(after);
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

Problem retryOf(const Moment& moment)
{
    assert(hasStepToShow(moment));
    const auto& [position, step, leadUp] = *moment.reasoning;
    if (tierOf(step.technique) == Tier::Wing) {
        return problemOf({.plan = {{step.technique, QuestionKind::Find}},
                          .position = position,
                          .wing = step,
                          .shown = {step.technique}});
    }
    const Prose name(nameOf(step));
    const Hints hints{{wholeArgumentRungs, walkthrough(position, step)}};
    if (hasArgument(step)) {
        return Problem{.title = say(Tr::tr("Find the argument")),
                       .opening = {say(Tr::tr("Pick cells that prove a strike. Some of them rule "
                                              "out %1."),
                                       step.strikes),
                                   {position}},
                       .makeTask = claimTask(position),
                       .hints = hints};
    }
    return Problem{.title = say(Tr::tr("Look for: %1"), name),
                   .opening = {{}, {position}},
                   .makeTask = copiesOf(BasicStepTask(position, step)),
                   .question = say(step.placement ? Tr::tr("Click a candidate that it places.")
                                                  : Tr::tr("Click a candidate that it strikes.")),
                   .hints = hints};
}

} // namespace wings
