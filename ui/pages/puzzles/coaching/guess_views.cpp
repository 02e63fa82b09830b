#include "text/tr.h"
#include "tutor/game/guess.h"
#include "tutor/game/taking.h"
#include "tutor/judge/judge.h"
#include "tutor/patterns/names.h"
#include "ui/pages/puzzles/coaching/common.h"

namespace wings {
namespace {

/// What a left click picks.
enum class Picking { Cells, Strikes };

void showPicking(Workbench& bench, const Guess& guess, Picking picking);

Prose answerOf(const Verdict& verdict)
{
    if (!verdict.wing) {
        return say(Tr::tr("No, not a wing"));
    }
    const Prose name(nameOf(*verdict.wing));
    return say(verdict.judgement == Judgement::Correct ? Tr::tr("Yes: %1") : Tr::tr("%1, but…"),
               name);
}

void showVerdict(Workbench& bench, const Guess& guess, const Verdict& verdict)
{
    StagePlayer::Script script{verdict.stages, verdict.wing, say(Tr::tr("Change my pick")),
                               say(Tr::tr("Close"))};
    Workbench::Action finished = [&bench, guess] { showPicking(bench, guess, Picking::Cells); };
    if (verdict.judgement == Judgement::Correct && verdict.wing && !verdict.wing->strikes.empty()) {
        script.finishLabel = takingLabel(*verdict.wing);
        finished = [&bench, wing = *verdict.wing] { takeStep(bench, wing); };
    }
    bench.showStages(answerOf(verdict), script, finished, closing(bench).action);
}

Advice pickingAdvice(Workbench& bench, const Guess& guess, Picking picking)
{
    const bool picksCells = picking == Picking::Cells;
    Prose text = say(picksCells ? Tr::tr("Click the cells of your wing in any order, or press "
                                         "Space on them. You need not say which is the {pivot}.")
                                : Tr::tr("Click each candidate that your wing strikes, or type "
                                         "its digit in its cell."));
    Advice advice{
        .heading = say(picksCells ? Tr::tr("Pick its cells") : Tr::tr("Pick the strike")),
        .close = closing(bench),
        .text = text.addParagraph(guess.summary()),
        .secondary = {{say(picksCells ? Tr::tr("Add a strike") : Tr::tr("Back to the cells")),
                       [&bench, guess, picksCells] {
                           showPicking(bench, guess,
                                       picksCells ? Picking::Strikes : Picking::Cells);
                       }}},
        .primary = Offer{say(Tr::tr("Judge it")), nullptr, Qt::Key_J}};
    if (guess.canBeJudged()) {
        advice.primary->action = [&bench, guess] {
            bench.task().run(
                [position = bench.game().position(), guess] {
                    return judgeCells(position, guess.cells, guess.strikes);
                },
                [&bench, guess](const Verdict& verdict) { showVerdict(bench, guess, verdict); });
        };
    }
    return advice;
}

void showPicking(Workbench& bench, const Guess& guess, Picking picking)
{
    bench.showStill(say(Tr::tr("Is this a wing?")), pickingAdvice(bench, guess, picking),
                    guess.scene(bench.game().position()), Workbench::Focus::Board);
    announce(bench, bench.appearance().plain(guess.summary()));

    const auto toggle = [&bench, guess, picking](auto picked) {
        Guess next = guess;
        next.toggle(bench.game().position(), picked);
        showPicking(bench, next, picking);
    };
    const auto toggleStrike = [toggle](Candidate strike) { toggle(strike); };
    BoardWidget& board = bench.board();
    QObject::connect(&board, &BoardWidget::placeRightClicked, bench.view(), toggleStrike);
    if (picking == Picking::Cells) {
        board.setTarget(BoardWidget::Target::Cells);
        QObject::connect(&board, &BoardWidget::cellPicked, bench.view(),
                         [toggle](Cell cell) { toggle(cell); });
        QObject::connect(&board, &BoardWidget::digitTyped, bench.view(), toggleStrike);
    } else {
        board.setTarget(BoardWidget::Target::Candidates);
        QObject::connect(&board, &BoardWidget::candidatePicked, bench.view(), toggleStrike);
    }
}

} // namespace

void judgeGuess(Workbench& bench)
{
    consult(
        bench, [](const Game& /*game*/) { return Guess(); },
        [&bench](const Guess& guess) {
            bench.desk().change(&Game::fillMarks);
            showPicking(bench, guess, Picking::Cells);
        });
}

} // namespace wings
