#include "tutor/review/retry.h"

#include "techniques/catalogue.h"
#include "text/tr.h"
#include "tutor/exercise/judged_tasks.h"
#include "tutor/patterns/names.h"
#include "tutor/patterns/walkthrough.h"
#include "tutor/quiz/prompt.h"

#include <algorithm>

namespace wings {
namespace {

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
                       .makeTask = copiesOf(ClaimTask(position)),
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
