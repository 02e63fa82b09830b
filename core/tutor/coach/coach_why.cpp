#include "solve/easiest.h"
#include "text/tr.h"
#include "tutor/coach/coach.h"
#include "tutor/game/faults.h"
#include "tutor/game/work_scene.h"
#include "tutor/patterns/names.h"

namespace wings {

// The coach on a candidate or an entry of the learner's choosing.

namespace {

Remark noProofOf(Candidate target)
{
    return {.title = say(Tr::tr("I find no proof")), .text = noProofText(target)};
}

} // namespace

void Coach::askWhy()
{
    change(&Game::fillMarks);
    showWhyQuestion({}, {});
}

void Coach::showWhyQuestion(const std::optional<Remark>& remark, const CandidateSet& asked)
{
    Scene scene = workScene(m_game);
    scene.ring(asked & m_game.position().candidatesIn(allCells));
    const auto pick = [this](Candidate picked) {
        const Position& position = m_game.position();
        if (position.givens().contains(picked.cell)) {
            showWhyQuestion(
                Remark{.text = say(Tr::tr("%1 is one of the puzzle's clues."), picked.cell)}, {});
        } else if (position.valueAt(picked.cell)) {
            answerWhyEntry(picked);
        } else {
            answerWhy(picked);
        }
    };
    show({.title = say(Tr::tr("Ask why")),
          .heading = say(Tr::tr("Can it go, and why?")),
          .close = closing(),
          .remark = remark,
          .text = say(
              remark
                  ? Tr::tr("Click another to ask about that.")
                  : Tr::tr(
                        "Click any candidate, or a digit that you entered, and I will look for the "
                        "shortest argument against it.")),
          .scene = scene,
          .pick = pick});
}

void Coach::answerWhy(Candidate target)
{
    consult([target](const Game& game) { return stepAgainst(game.position(), target); },
            [this, target](const std::optional<Deduction>& step) {
                if (step) {
                    showRung({ladderAgainst(m_game.position(), *step, target)}, Topic::Target, 0);
                } else {
                    showWhyQuestion(noProofOf(target), {target});
                }
            });
}

// The argument must not rest on the entry itself, so it is sought on the board without it.
void Coach::answerWhyEntry(Candidate entry)
{
    m_runner([this, entry, position = m_game.position()]() -> Action {
        Position without = position;
        without.erase(entry.cell);
        if (!without.has(entry)) {
            const CellSet twins = position.values().cellsWith(entry.digit) & peers(entry.cell);
            return [=, this] {
                showWhyQuestion(
                    Remark{Mood::Bad, say(Tr::tr("The same digit twice")),
                           say(Tr::tr("%1 sees the %2 in %3, so they cannot both be right."),
                               entry.cell, entry.digit, twins)},
                    {});
            };
        }
        if (!isSound(diagnose(without))) {
            return [this, diagnosis = diagnose(position)] {
                takeUpFault(diagnosis, [this] { askWhy(); });
            };
        }
        return [=, this, step = stepAgainst(without, entry)] {
            if (!step) {
                showWhyQuestion(noProofOf(entry), {});
                return;
            }
            change(&Game::jumpTo, without);
            m_news = say(Tr::tr("Your %1 is now out of the cell. Undo puts it back."), entry.digit);
            showRung({ladderAgainst(without, *step, entry)}, Topic::Target, 0);
        };
    });
}

} // namespace wings
