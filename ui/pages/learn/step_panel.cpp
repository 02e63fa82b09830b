#include "ui/pages/learn/step_panel.h"

#include "text/tr.h"
#include "ui/panels/notice.h"

#include <cassert>

namespace wings {

StepPanel::StepPanel(const Appearance& appearance, BoardWidget& board)
    : ExercisePanel(appearance, board)
{
    bar().setClickable(true);
    connect(&bar(), &StageBar::segmentClicked, this, &StepPanel::goTo);
    connect(this, &StepPanel::wentBack, this, [this] { goTo(run().index() - 1); });
    connect(this, &StepPanel::finished, this, [this] { goTo(run().index() + 1); });
}

void StepPanel::start(course::LessonRun run)
{
    m_run = std::move(run);
    goTo(m_run->index());
}

void StepPanel::goTo(int index)
{
    assert(index >= 0 && index <= run().stepCount());
    if (index < run().stepCount()) {
        m_run->goTo(index);
        Frame frame{.counter = Prose(Tr::tr("Step %1 of %2").arg(index + 1).arg(run().stepCount())),
                    .backLabel = say(Tr::tr("Back")),
                    .canGoBack = index > 0,
                    .nextLabel = say(Tr::tr("Next"))};
        for (const Problem& step : run().lesson().steps) {
            frame.segments.push_back({std::ssize(frame.segments) <= index ? StageBar::State::Reached
                                                                          : StageBar::State::Ahead,
                                      step.title});
        }
        if (index + 1 == run().stepCount()) {
            frame.nextLabel =
                say(run().lesson().outline.check.empty() ? Tr::tr("Finish")
                                                         : Tr::tr("Next: a short check"));
        }
        // A stuck puzzle stands alone, and the bar's tips would name its wing.
        if (index == 0 && run().lesson().opensStuck) {
            frame = {.nextLabel = say(Tr::tr("Next: what it is called"))};
        }
        ask(run().exercise(), std::move(frame));
        if (exercise().problem().makeTask && exercise().isDone()) {
            notice().offer(say(Tr::tr("Do this step again")), [this] {
                m_run->restartStep();
                goTo(run().index());
            });
        }
    }
    emit stepReached(index);
}

} // namespace wings
