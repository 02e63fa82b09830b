#include "tutor/exercise/solve_task.h"

#include "solve/path.h"
#include "text/tr.h"
#include "tutor/patterns/basic_stage.h"
#include "tutor/patterns/names.h"
#include "tutor/patterns/walkthrough.h"

namespace wings {
namespace {

constexpr Choice oneStep{0};
constexpr Choice everyStep{1};

std::optional<Deduction> nextRoutineStep(const Position& position)
{
    return nextStep(position, Technique::Jellyfish);
}

} // namespace

std::vector<Option> SolveTask::options() const
{
    if (!m_goesOn) {
        return {};
    }
    return {{say(Tr::tr("Play one step for me"))}, {say(Tr::tr("Play all the routine steps"))}};
}

Scene SolveTask::drawnOn(Scene scene) const
{
    scene.position = m_position;
    return scene;
}

std::vector<Move> SolveTask::solution() const
{
    return {m_goesOn ? Move(everyStep) : singlesOf(m_position).list().front()};
}

void SolveTask::noteProgress()
{
    setDone(!m_goesOn || !nextRoutineStep(m_position));
}

Reply SolveTask::answer(Candidate picked, const Scene& scene)
{
    const auto [cell, digit] = picked;

    if (singlesOf(m_position).contains(picked)) {
        m_position.place(picked);
        noteProgress();
        return {Mood::Good, say(Tr::tr("Yes, %1 is %2."), cell, digit)};
    }
    Scene shown = drawnOn(scene);
    shown.ring(peers(cell), {digit});
    shown.ring({picked}, Tone::Strike);
    return {Mood::Bad,
            say(Tr::tr("That would be a guess. %1 could also be %2, and the %3 has another place "
                       "in this row, this column and this box."),
                cell, oneOf(m_position.candidates(cell) - digit), digit),
            shown};
}

Reply SolveTask::answer(Choice choice, const Scene& /*scene*/)
{
    const std::optional<Deduction> step = nextRoutineStep(m_position);
    if (!m_goesOn || !step) {
        return {};
    }
    Reply reply;
    if (choice.index == oneStep.index) {
        Stage stage = walkthrough(m_position, *step).front();
        apply(*step, m_position);
        stage.scene.position = m_position;
        stage.scene.emphases.clear();
        stage.scene.dimsRest = false;
        reply = {.text = summaryOf(*step), .scene = stage.scene};
    } else {
        m_position = routineSteps(m_position).end;
    }
    noteProgress();
    return reply;
}

} // namespace wings
