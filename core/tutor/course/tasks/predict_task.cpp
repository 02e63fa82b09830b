#include "tutor/course/tasks/predict_task.h"

#include "text/tr.h"
#include "tutor/course/tasks/pick_task.h"

#include <algorithm>

namespace wings::course {

PredictTask::PredictTask(CaseStory story, CellSet cells)
    : m_story(std::move(story)), m_truths(m_story.truths()), m_cells(cells)
{
}

Scene PredictTask::drawnOn(Scene scene) const
{
    m_story.play(scene, m_links + 1, m_links);
    return scene;
}

std::vector<Move> PredictTask::solution() const
{
    return {m_truths.begin() + m_links + 1, m_truths.end()};
}

Reply PredictTask::answer(Candidate picked, const Scene& scene)
{
    const auto place = std::ranges::find(m_truths, picked) - m_truths.begin();
    const auto [cell, digit] = m_truths[m_links];
    if (place == std::ssize(m_truths)) {
        Scene shown = drawnOn(scene);
        showWrong(shown, picked);
        return {Reply::Mood::Wrong, objectionTo(picked, scene.position), shown};
    }
    if (place != m_links + 1) {
        return {.text = say(Tr::tr("That holds in this case, but it is not the next link. What "
                                   "does the %1 in %2 force?"),
                            digit, cell)};
    }
    ++m_links;
    return {Reply::Mood::Right,
            say(Tr::tr("Yes, %1 is %2. What does that force next?"), picked.cell, picked.digit)};
}

Prose PredictTask::objectionTo(Candidate picked, const Position& position) const
{
    const auto [cell, digit] = m_truths[m_links];
    const Cell next = m_truths[m_links + 1].cell;
    const auto known = std::span(m_truths).first(m_links + 1);
    if (const auto taken = std::ranges::find(known, picked.cell, &Candidate::cell);
        taken != known.end()) {
        return say(Tr::tr("In this case %1 is %2, so it is not %3."), picked.cell, taken->digit,
                   picked.digit);
    }
    if (!m_cells.contains(picked.cell)) {
        return say(Tr::tr("%1 is not part of the pattern. Stay with the coloured cells."),
                   picked.cell);
    }
    if (!sees(cell, picked.cell)) {
        return say(Tr::tr("%1 does not see %2, so the %3 there takes nothing from it."),
                   picked.cell, cell, digit);
    }
    if (picked == Candidate{next, digit}) {
        return say(Tr::tr("%1 shares %2 with %3, so it **loses** its %4. What is it left with?"),
                   picked.cell, *sharedHouse({cell, picked.cell}), cell, digit);
    }
    if (!position.has({picked.cell, digit})) {
        return say(Tr::tr("%1 has no %2 to lose, so the %2 in %3 does not force it."), picked.cell,
                   digit, cell);
    }
    return say(Tr::tr("%1 does lose its %2, but this case goes on through %3."), picked.cell, digit,
               next);
}

} // namespace wings::course
