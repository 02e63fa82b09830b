#include "tutor/hints.h"

#include "text/tr.h"
#include "tutor/argument/argument.h"
#include "tutor/patterns/names.h"

namespace wings {

Stage hintStage(const Position& position, const Deduction& deduction, HintRung rung)
{
    const Argument argument(position, deduction);
    const DigitSet digits =
        deduction.strikes.empty() ? deduction.digits : deduction.strikes.digits();
    Stage stage{.kind = Stage::Kind::Hint, .scene = {.position = position}};
    switch (rung) {
    case HintRung::Exists:
        stage.title = say(Tr::tr("Look for: %1"), Prose(nameOf(deduction)));
        stage.text = argument.teacher().lookFor();
        break;
    case HintRung::TwoCandidateCells:
        stage.title = say(Tr::tr("Cells with two candidates"));
        stage.text = say(Tr::tr("The cells with just two candidates are marked."))
                         .add(argument.teacher().lookFor());
        stage.scene.setRole(position.cellsOfSize(2), {});
        break;
    case HintRung::Digit:
        stage.title = say(Tr::tr("Watch the %1"), digits);
        stage.text =
            say(Tr::tr("What gets struck is %1, somewhere among the ringed candidates."), digits);
        stage.scene.ring(allCells, digits);
        break;
    case HintRung::Pivot:
    case HintRung::Wings: {
        const Stages opening = argument.teacher().opening(argument);
        stage = rung == HintRung::Pivot ? opening.front() : opening.back();
        stage.kind = Stage::Kind::Hint;
        stage.scene.dimsRest = false;
        break;
    }
    }
    return stage;
}

} // namespace wings
