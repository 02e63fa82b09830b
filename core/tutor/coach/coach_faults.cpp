#include "text/tr.h"
#include "tutor/coach/coach.h"
#include "tutor/game/faults.h"
#include "tutor/game/notes.h"

namespace wings {

// The coach on a position that is at fault, or whose marks may be notes.

void Coach::takeUpFault(const Diagnosis& diagnosis, const Action& resume)
{
    const std::optional<NoteGuess> guess =
        m_trustsMarks ? std::nullopt : guessNotes(m_game, diagnosis);
    if (!guess) {
        showFault(diagnosis, resume, Spoilers::Hidden);
    } else if (guess->isSure) {
        keepAsNotes(guess->cells, resume);
    } else {
        const auto trust = [=, this] {
            m_trustsMarks = true;
            takeUpFault(diagnosis, resume);
        };
        show({.heading = say(Tr::tr("Notes or candidates?")),
              .close = closing(),
              .remark =
                  Remark{.text = say(Tr::tr(
                             "I read a cell's marks as **all** that it can be. If yours are just "
                             "notes, I will move them to the corners and leave them alone."))},
              .secondary = {{say(Tr::tr("They are candidates")), trust}},
              .primary = Offer{say(Tr::tr("They are notes")),
                               [=, this] { keepAsNotes(guess->cells, resume); }}});
    }
}

void Coach::keepAsNotes(CellSet cells, const Action& resume)
{
    change(&Game::turnIntoNotes, cells);
    const Prose news =
        say(Tr::tr("I took your marks for notes. They are now corner notes, which I never read."));
    showMenu(Remark{.text = news});
    if (resume) {
        m_news = news;
        resume();
    } else {
        review(Remark{.text = news});
    }
}

void Coach::showFault(const Diagnosis& diagnosis, const Action& resume, Spoilers spoilers)
{
    const std::optional<Diagnosis> discreet =
        spoilers == Spoilers::Hidden ? withoutSpoilers(m_game.position(), diagnosis) : std::nullopt;
    const Diagnosis told = discreet.value_or(diagnosis);
    const Stage stage = faultStage(m_game, told);
    const bool isFault = !isSound(told);
    Advice advice{.heading = say(isFault ? Tr::tr("Something is wrong") : Tr::tr("Take care")),
                  .close = closing(),
                  .remark = Remark{isFault ? Mood::Bad : Mood::Neutral, stage.title, stage.text},
                  .text = resume
                              ? say(Tr::tr("Mend this first: a hint built on it could be false."))
                              : Prose(),
                  .scene = stage.scene};
    // The last of these is the main one.
    std::vector<Offer>& offers = advice.secondary;
    if (doubtsClues(m_game.position(), told) && !blamesMarks(m_game.position(), told)) {
        offers.push_back(
            {say(Tr::tr("Edit the clues")), [this, told] { emit cluesDoubted(told); }});
    }
    // The marks of a diagram are all that it has.
    if (told.repair && !(m_game.isDiagram() && blamesMarks(m_game.position(), told))) {
        offers.push_back(mending(told, resume));
    }
    if (discreet) {
        offers.push_back({say(told.status == Status::Duplicate ? Tr::tr("Show me which is wrong")
                                                               : Tr::tr("Show me where")),
                          [=, this] { showFault(diagnosis, resume, Spoilers::Shown); }});
    }
    if (!isFault) {
        offers.push_back(questions().back());
    }
    if (!offers.empty()) {
        advice.primary = offers.back();
        offers.pop_back();
    }
    // To be told of a mistake that is not in plain sight is help, and the review must say so.
    if (spoilers == Spoilers::Shown || (discreet && isFault && told.status != Status::Duplicate)) {
        logHelp(GameMove{.kind = GameMove::Kind::Hint, .actor = Actor::Coach, .rung = 1});
    }
    // A clash is shown unasked, and must not lead on to judging the digit that replaces it.
    if (isFault && told.status != Status::Duplicate) {
        advice.afterEdit = [this] {
            showMenu();
            review();
        };
    }
    show(std::move(advice));
}

Offer Coach::mending(const Diagnosis& diagnosis, const Action& resume)
{
    return {repairLabel(m_game.position(), diagnosis), [=, this] {
                change(diagnosis.partialNotes ? &Game::jumpTo : &Game::mend,
                       diagnosis.repair->position);
                showMenu();
                if (resume) {
                    resume();
                } else {
                    review(
                        Remark{Mood::Good, {}, say(Tr::tr("That is mended. Undo takes it back."))});
                }
            }};
}

} // namespace wings
