#include "tutor/course/tasks/notes_task.h"

#include "text/tr.h"

namespace wings::course {

std::vector<Option> NotesTask::options() const
{
    std::vector<Option> options;
    for (const Digit digit : allDigits) {
        options.push_back({Prose(markupOf(digit)), m_chosen.contains(digit), Option::Place::Short});
    }
    return options;
}

std::vector<Move> NotesTask::solution() const
{
    const DigitSet right = m_position.allowed(m_cell);
    std::vector<Choice> choices;
    for (const Digit digit : (right - m_chosen) | (m_chosen - right)) {
        choices.push_back({digit.index()});
    }
    return toggling(choices);
}

Reply NotesTask::answer(Choice choice, const Scene& /*scene*/)
{
    m_chosen.toggle(Digit::fromIndex(choice.index));
    return {};
}

Reply NotesTask::answer(Submit /*submit*/, const Scene& scene)
{
    const DigitSet right = m_position.allowed(m_cell);
    if (const DigitSet barred = m_chosen - right; !barred.empty()) {
        const Cell holder = (peers(m_cell) & m_position.values().cellsWith(barred.first())).first();
        Scene shown = scene;
        shown.setRole({holder}, {});
        return {Mood::Bad,
                say(Tr::tr("%1 cannot be %2: %3 already has one, in %4."), m_cell, barred.first(),
                    *sharedHouse({m_cell, holder}), holder),
                shown};
    }
    setDone(m_chosen == right);
    const int missing = (right - m_chosen).size();
    return isDone() ? Reply{Mood::Good}
                    : Reply{Mood::Bad, say(Tr::tr("Those can all be there, but so can %1 more "
                                                  "digit(s). Go through all nine.",
                                                  nullptr, missing),
                                           missing)};
}

} // namespace wings::course
