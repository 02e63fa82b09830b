#include "tutor/coach/coach.h"

#include "solve/easiest.h"
#include "techniques/catalogue.h"
#include "text/tr.h"
#include "tutor/coach/hinting.h"
#include "tutor/coach/idea.h"
#include "tutor/coach/route.h"
#include "tutor/game/game_board.h"
#include "tutor/patterns/names.h"
#include "tutor/patterns/walkthrough.h"

#include <algorithm>
#include <utility>

namespace wings {

Coach::Coach(Game game, MoveLog log, std::optional<Deal> deal, PlayTime now)
    : m_game(std::move(game)), m_log(std::move(log)), m_deal(std::move(deal)), m_now(now)
{
    m_log.catchUp(m_game, now);
    rest();
}

Scene Coach::scene() const
{
    if (m_advice.list) {
        return previewScene(m_advice.list->position(), m_advice.list->step());
    }
    return m_advice.scene ? *m_advice.scene : workScene(m_game);
}

bool Coach::isQuick(const Command& command)
{
    if (const auto* ask = std::get_if<Ask>(&command)) {
        return *ask < Ask::Hint;
    }
    if (const auto* idea = std::get_if<Idea>(&command)) {
        return !idea->isHandedIn;
    }
    if (const auto* leave = std::get_if<Leave>(&command)) {
        return *leave != Leave::ToReview;
    }
    return !std::holds_alternative<FollowMoves>(command) &&
           !std::holds_alternative<CheckWork>(command) &&
           !std::holds_alternative<TakeStep>(command);
}

Command Coach::hintCommand() const
{
    return m_advice.nextHint.value_or(m_lastHint ? Command(*m_lastHint) : Ask::Hint);
}

void Coach::run(const Command& command, PlayTime now)
{
    m_now = now;
    if (m_advice.exercise) {
        logHelp();
    }
    // An answer to a question must not give way to news of an earlier move.
    if (!std::holds_alternative<Write>(command) && !std::holds_alternative<FollowMoves>(command)) {
        m_unfollowed.reset();
    }
    carryOut(command);
}

void Coach::carryOut(const Command& command)
{
    // A copy, since it may belong to the advice that it replaces.
    std::visit([this](const auto& each) { answer(each); }, Command(command));
}

// ---- Advice, and the log.

void Coach::show(Advice advice)
{
    m_earlier.clear();
    m_advice = std::move(advice);
    m_advice.text = std::exchange(m_news, {}).addParagraph(m_advice.text);
    ++m_adviceCount;
    logHelp();
}

void Coach::showOver(Advice advice)
{
    std::vector<Advice> earlier = std::move(m_earlier);
    earlier.push_back(std::move(m_advice));
    show(std::move(advice));
    m_earlier = std::move(earlier);
}

void Coach::goBack()
{
    if (m_earlier.empty()) {
        rest();
        return;
    }
    m_advice = std::move(m_earlier.back());
    m_earlier.pop_back();
    ++m_adviceCount;
}

void Coach::rest(const std::optional<Remark>& remark)
{
    if (m_game.isSolved()) {
        show(solvedAdvice(m_game, m_deal, nullptr));
        m_unfollowed = m_unfollowed.value_or(std::ssize(moves()));
        return;
    }
    Advice advice = restingAdvice(m_game, m_deal, remark ? std::nullopt : m_breakthrough);
    if (remark) {
        advice.remark = remark;
    }
    show(std::move(advice));
}

void Coach::logHelp()
{
    for (const GameMove& help : helpIn(m_advice, m_game.position())) {
        m_log.add(help, m_game, m_now);
    }
}

void Coach::log(const GameMove& move)
{
    const Position before = moves().back().position;
    m_log.add(move, m_game, m_now);
    if (m_game.position() == before) {
        return;
    }
    m_lastHint.reset();
    m_search.reset();
    if (move.kind != GameMove::Kind::Edit) {
        m_breakthrough.reset();
    } else if (m_breakthrough) {
        // To make the rest of its strikes is still to make that step.
        const CandidateSet gone =
            before.candidatesIn(allCells) - m_game.position().candidatesIn(allCells);
        m_breakthrough->isFresh = m_breakthrough->isFresh && !gone.empty() &&
                                  m_breakthrough->reasoning.step.strikes.containsAll(gone);
    }
}

void Coach::fillMarks()
{
    m_game.fillMarks();
    log({.actor = Actor::Learner});
}

void Coach::jumpTo(const Position& position)
{
    if (position != m_game.position()) {
        m_breakthrough.reset();
    }
    m_game.jumpTo(position);
    log({.actor = Actor::Coach});
}

// ---- The learner's moves.

void Coach::answer(const Write& write)
{
    const bool isMove = write.game.position() != m_game.position() ||
                        write.game.blankCells() != m_game.blankCells();
    m_game = write.game;
    // A note or a colour leaves the advice standing, as it may be made to follow a hint.
    if (isMove) {
        edit(GameMove::Kind::Edit);
    }
}

void Coach::edit(GameMove::Kind kind)
{
    m_rechecks = m_advice.isRechecked || (m_unfollowed && m_rechecks);
    m_unfollowed = m_unfollowed.value_or(std::ssize(moves()));
    log({.kind = kind, .actor = Actor::Learner});
    rest();
}

void Coach::answer(const FollowMoves& follow)
{
    const int first = std::exchange(m_unfollowed, std::nullopt).value_or(std::ssize(moves()));
    if (m_game.isSolved()) {
        conclude();
    } else if (!clashingCells(m_game.position()).empty()) {
        answer(CheckWork{});
    } else {
        if (follow.noticesWings) {
            noticeWing(first);
        }
        if (std::exchange(m_rechecks, false)) {
            answer(CheckWork{});
        }
    }
}

void Coach::noticeWing(int firstMove)
{
    for (auto count = std::ssize(moves()); count > firstMove; --count) {
        if (const std::optional<Moment> found = wingJustFound(moves().first(count))) {
            m_breakthrough = breakthroughIn(*found);
            m_breakthrough->isFresh =
                moves()[count - 1].position.values() == m_game.position().values();
            makeReview();
            rest();
            return;
        }
        if (moves()[count - 1].kind != GameMove::Kind::Edit) {
            return;
        }
    }
}

void Coach::makeReview()
{
    m_review = std::make_shared<GameReview>(reviewGame(moves(), m_now));
}

void Coach::conclude()
{
    m_unfollowed.reset();
    makeReview();
    show(solvedAdvice(m_game, m_deal, m_review.get()));
}

// ---- A position that is at fault, or whose marks may be notes.

void Coach::answer(const CheckWork& check)
{
    if (m_game.isSolved()) {
        conclude();
        return;
    }
    const Diagnosis diagnosis = diagnose(m_game.position());
    // A diagram is not meant to have one solution.
    if (diagnosis.status == Status::Ok || (m_game.isDiagram() && isSound(diagnosis)) ||
        (check.sparesNotes && guessNotes(m_game, diagnosis))) {
        rest(check.allIsWell);
    } else {
        takeUpFault(diagnosis, std::nullopt);
    }
}

bool Coach::isSoundFor(const Position& position, const Command& pending)
{
    if (isSound(diagnose(position))) {
        return true;
    }
    takeUpFault(diagnose(m_game.position()), pending);
    return false;
}

void Coach::takeUpFault(const Diagnosis& diagnosis, const std::optional<Command>& pending)
{
    const std::optional<NoteGuess> guess =
        m_trustsMarks ? std::nullopt : guessNotes(m_game, diagnosis);
    if (!guess) {
        show(faultAdvice(m_game, diagnosis, pending, Spoilers::Hidden));
    } else if (guess->isSure) {
        keepAsNotes(diagnosis, pending);
    } else {
        show(notesOrCandidatesAdvice(diagnosis, pending));
    }
}

void Coach::keepAsNotes(const Diagnosis& diagnosis, const std::optional<Command>& pending)
{
    m_game.turnIntoNotes(guessNotes(m_game, diagnosis).value().cells);
    log({.actor = Actor::Learner});
    m_news =
        say(Tr::tr("I took your marks for notes. They are now corner notes, which I never read."));
    carryOut(pending.value_or(CheckWork{}));
}

void Coach::mend()
{
    const Diagnosis& told = m_advice.fault.value().told;
    if (told.partialNotes) {
        m_game.jumpTo(told.repair.value().position);
    } else {
        m_game.mend(told.repair.value().position);
    }
    m_breakthrough.reset();
    log({.actor = Actor::Coach});
    carryOut(m_advice.pending.value_or(
        CheckWork{Remark{Mood::Good, {}, say(Tr::tr("That is mended. Undo takes it back."))}}));
}

// ---- Questions.

void Coach::answer(Ask ask)
{
    switch (ask) {
    case Ask::Undo:
        m_game.undo();
        edit(GameMove::Kind::Undo);
        break;
    case Ask::Redo:
        m_game.redo();
        edit(GameMove::Kind::Redo);
        break;
    case Ask::Restart:
        m_game.restart();
        m_news = say(Tr::tr("**Undo** brings your work back."));
        edit(GameMove::Kind::Restart);
        break;
    case Ask::FillMarks:
    case Ask::ResetMarks:
        ask == Ask::FillMarks ? m_game.fillMarks() : m_game.resetMarks();
        edit(GameMove::Kind::Edit);
        break;
    case Ask::Back:
        goBack();
        break;
    case Ask::ExplainChosen:
        explainChosen();
        break;
    case Ask::UseChosen:
        carryOut(m_advice.list.value().isSequence ? Command(GoTo{m_advice.list->position()})
                                                  : TakeStep{m_advice.list->step()});
        break;
    case Ask::EndSearch:
        answer(Idea{.cells = m_advice.exercise->reply().feedback.value().wing.value().cells,
                    .isHandedIn = true});
        break;
    case Ask::ShowFault:
        show(faultAdvice(m_game, m_advice.fault.value().whole, m_advice.pending, Spoilers::Shown));
        break;
    case Ask::Mend:
        mend();
        break;
    case Ask::KeepAsNotes:
        keepAsNotes(m_advice.fault.value().whole, m_advice.pending);
        break;
    case Ask::TrustMarks:
        m_trustsMarks = true;
        takeUpFault(m_advice.fault.value().whole, m_advice.pending);
        break;
    default:
        if (m_game.isSolved()) {
            conclude();
        } else if (isSoundFor(m_game.position(), ask)) {
            consult(ask);
        }
    }
}

void Coach::answer(Leave leave)
{
    if (leave == Leave::ToReview) {
        makeReview();
    }
}

void Coach::consult(Ask ask)
{
    const Position position = m_game.position();
    switch (ask) {
    case Ask::PlayOut:
        playOut();
        return;
    case Ask::ListWays:
    case Ask::ListWaysAndBasics:
        show(waysAdvice(position, ask == Ask::ListWays ? Listed::WaysOn : Listed::BasicsToo));
        return;
    case Ask::WalkThrough:
    case Ask::Search:
        approachWing(ask);
        return;
    case Ask::Hint:
        if (const std::shared_ptr<const Ladder> ladder = ladderToWayOn(m_game)) {
            answer(ShowHint{ladder});
            return;
        }
        break;
    case Ask::SolvingPath:
        if (const Path path = easiestPath(position, m_game.madeFor()); !path.steps.empty()) {
            show(solvingPathAdvice(position, path));
            return;
        }
        break;
    default:
        break;
    }
    // This is Skip, and it also says so where there is no step at all.
    arrive(routeToNextWing(m_game));
}

void Coach::approachWing(Ask ask)
{
    const Route route = routeToNearestWing(m_game);
    const auto wing = std::ranges::find(
        route.choices, Tier::Wing, [](const Deduction& step) { return tierOf(step.technique); });
    if (ask == Ask::WalkThrough && route.endsAtArgument()) {
        jumpTo(route.routine.end);
        show(explanationAtEnd(route));
    } else if (wing != route.choices.end()) {
        jumpTo(route.routine.end);
        search(*wing);
    } else {
        arrive(route);
    }
}

// To play steps that finish the puzzle would give the solution away, so that is asked first.
void Coach::arrive(const Route& route)
{
    if (route.solves()) {
        show(noWingNeededAdvice(route));
    } else {
        jumpTo(route.routine.end);
        show(arrivalAdvice(route, m_game.madeFor()));
    }
}

void Coach::playOut()
{
    // The learner who has made one strike of a step has made them all.
    if (m_breakthrough) {
        Position struck = m_game.position();
        struck.strike(m_breakthrough->reasoning.step.strikes);
        jumpTo(struck);
    }
    const Route route = routeToNextWing(m_game);
    if (!route.solves()) {
        arrive(route);
        return;
    }
    jumpTo(route.routine.end);
    conclude();
    for (const Deduction& step : route.routine.steps) {
        if (step.placement) {
            m_advice.scene->unlocked.push_back(step.placement->cell);
        }
    }
}

void Coach::answer(const ShowHint& hint)
{
    const Deduction& step = hint.ladder->step;
    if (hint.ladder->hints.at(hint.index).startsSearch) {
        search(step);
    } else {
        // A pattern of candidates cannot be hunted for, or struck from, in blank cells.
        if (!step.placement && !m_game.blankCells().empty() && !m_game.isDiagram()) {
            fillMarks();
            m_news.add(say(Tr::tr("This step needs marks, so they are now filled in.")));
        }
        show(hintAdvice(hint));
    }
    if (hint.ladder->isWayOn) {
        m_lastHint = hint;
    }
}

void Coach::search(const Deduction& wing)
{
    fillMarks();
    if (!m_search || m_search->step != wing || m_search->exercise->isDone()) {
        m_search = searchAdvice(m_game.position(), wing);
    }
    show(*m_search);
}

void Coach::answer(const Idea& idea)
{
    if (m_game.isSolved()) {
        rest();
        return;
    }
    fillMarks();
    if (idea.isHandedIn && idea.kind == Idea::Kind::Candidate) {
        askWhy(idea);
    } else if (!idea.isHandedIn || isSoundFor(m_game.position(), idea)) {
        const std::variant<Advice, TakeStep> reply = replyTo(m_game, idea);
        if (const auto* take = std::get_if<TakeStep>(&reply)) {
            answer(*take);
        } else {
            show(std::get<Advice>(reply));
        }
    }
}

// The argument against an entry must not rest on it, so it is sought on the board without it.
void Coach::askWhy(const Idea& idea)
{
    const Candidate asked = idea.strikes.list().at(0);
    const bool isEntry = m_game.position().values().contains(asked) &&
                         !m_game.position().givens().contains(asked.cell);
    Position without = m_game.position();
    if (isEntry) {
        without.erase(asked.cell);
    }
    if (without.has(asked) && !isSoundFor(without, ideaOf(idea.kind))) {
        return;
    }
    const std::optional<Deduction> step =
        without.has(asked) ? stepAgainst(without, asked) : std::nullopt;
    if (!step) {
        show(std::get<Advice>(replyTo(m_game, idea)));
        return;
    }
    if (isEntry) {
        jumpTo(without);
        m_news = say(Tr::tr("Your %1 is now out of the cell. Undo puts it back."), asked.digit);
    }
    answer(ShowHint{ladderAgainst(without, *step, asked)});
}

// ---- Single steps, and lists of them.

void Coach::answer(const Explain& explain)
{
    showOver(explanationOf(m_game.position(), explain.step));
}

void Coach::answer(const ShowStages& stages)
{
    showOver({.title = stages.step ? Prose(nameOf(*stages.step)) : m_advice.title,
              .primary = Offer{say(Tr::tr("Done")), Ask::Back},
              .isRecap = m_advice.isRecap,
              .stages = stages.stages,
              .step = stages.step});
}

void Coach::explainChosen()
{
    const StepList& list = m_advice.list.value();
    carryOut(list.isSequence
                 ? Command(ShowStages{walkthrough(list.position(), list.step()), list.step()})
                 : Explain{list.step()});
}

void Coach::answer(const TakeStep& take)
{
    const auto& [step, actor, isByUniqueness] = take;
    const Position before = m_game.position();
    const auto move = static_cast<int>(moves().size());
    m_game.take(step);
    log({.actor = actor, .technique = step.technique});
    Remark report = reportOfTaking(step);
    if (m_game.isSolved()) {
        conclude();
    } else if (step.placement || tierOf(step.technique) == Tier::Basic) {
        rest(report);
    } else {
        report.mood = actor == Actor::Learner ? Mood::Good : Mood::Neutral;
        m_breakthrough = Breakthrough{{before, step}, report};
        rest();
        if (!isByUniqueness) {
            noticeWing(move);
        }
    }
}

void Coach::answer(const GoTo& go)
{
    jumpTo(go.position);
    rest(Remark{.text = say(Tr::tr("Undo returns to where you were."))});
}

void Coach::answer(const ListSteps& taken)
{
    showOver(stepsTakenAdvice(taken));
}

void Coach::answer(const ChooseStep& choice)
{
    m_advice.list.value().chosen = choice.index;
}

} // namespace wings
