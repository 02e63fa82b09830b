#include "text/tr.h"
#include "ui/pages/puzzles/coaching/common.h"

namespace wings {
namespace {

Offer clueEditing(Workbench& bench, const Diagnosis& diagnosis)
{
    return {say(Tr::tr("Edit the clues")),
            [&bench, diagnosis] { emit bench.cluesDoubted(diagnosis); }};
}

Offer mending(Workbench& bench, const Diagnosis& diagnosis, const Workbench::Action& resume)
{
    return {repairLabel(bench.game().position(), diagnosis), [&bench, diagnosis, resume] {
                const Position& repaired = diagnosis.repair->position;
                bench.desk().change(diagnosis.partialNotes ? &Game::jumpTo : &Game::mend, repaired);
                const Remark mended{
                    Notice::Mood::Good, {}, say(Tr::tr("That is mended. Undo takes it back."))};
                showMenu(bench);
                if (resume) {
                    resume();
                } else {
                    review(bench, mended);
                }
            }};
}

} // namespace

void showFault(Workbench& bench, const Diagnosis& diagnosis, const Workbench::Action& resume)
{
    const Stage stage = faultStage(bench.game(), diagnosis);
    const bool isFault = !isSound(diagnosis);
    Advice advice{.heading = say(isFault ? Tr::tr("Something is wrong") : Tr::tr("Take care")),
                  .close = closing(bench),
                  .remark = Remark{isFault ? Notice::Mood::Bad : Notice::Mood::Neutral, stage.title,
                                   stage.text}};
    if (resume) {
        advice.text = say(Tr::tr("Mend this first: a hint built on it could be false."));
    }
    if (doubtsClues(bench.game().position(), diagnosis)) {
        advice.secondary = {clueEditing(bench, diagnosis)};
    }
    if (diagnosis.repair) {
        advice.primary = mending(bench, diagnosis, resume);
    } else if (!isFault) {
        advice.primary = Offer{say(Tr::tr("Walk me through a wing")),
                               [&bench] { walkThroughWing(bench); }, Qt::Key_W};
    }
    bench.showEditable(advice, stage.scene);
    if (isFault) {
        bench.setAfterEdit([&bench] {
            showMenu(bench);
            review(bench);
        });
    }
}

void review(Workbench& bench, const std::optional<Remark>& allIsWell)
{
    bench.task().run([position = bench.game().position()] { return diagnose(position); },
                     [&bench, allIsWell](const Diagnosis& diagnosis) {
                         if (diagnosis.status == Status::Ok) {
                             showMenu(bench, allIsWell);
                         } else {
                             showFault(bench, diagnosis);
                         }
                     });
}

} // namespace wings
