#include "tutor/course/tasks/pick_task.h"

#include "text/tr.h"

namespace wings::course {

void showWrong(Scene& scene, Cell cell)
{
    scene.blame({cell});
}

void showWrong(Scene& scene, Candidate candidate)
{
    scene.ring({candidate}, Tone::Strike);
}

template <class Element>
PickTask<Element>::PickTask(std::vector<Element> right, std::map<Element, Miss> misses,
                            Wanted wanted, Emphasis::Style style)
    : m_left(std::move(right)), m_misses(std::move(misses)), m_wanted(wanted), m_style(style)
{
}

template <class Element>
Task::Input PickTask<Element>::input() const
{
    return std::is_same_v<Element, Cell> ? Input::Cells : Input::Candidates;
}

template <class Element>
Scene PickTask<Element>::drawnOn(Scene scene) const
{
    for (const Element found : m_found) {
        if constexpr (std::is_same_v<Element, Cell>) {
            scene.roles[found] = {Role::Look::Picked, say(Tr::tr("found"))};
        } else {
            scene.emphases.push_back(
                {found, m_style, m_style == Emphasis::Style::Struck ? Tone::Strike : Tone::First});
        }
    }
    return scene;
}

template <class Element>
std::vector<Move> PickTask<Element>::solution() const
{
    return {m_left.begin(), m_wanted == Wanted::All ? m_left.end() : m_left.begin() + 1};
}

template <class Element>
Reply PickTask<Element>::answer(Element picked, const Scene& scene)
{
    if (const auto miss = m_misses.find(picked); miss != m_misses.end()) {
        Scene shown = drawnOn(scene);
        showWrong(shown, picked);
        if (!miss->second.region.cells.empty()) {
            shown.regions = {miss->second.region};
        }
        return {Mood::Bad, miss->second.reason, shown};
    }
    if (std::erase(m_left, picked) > 0) {
        m_found.push_back(picked);
    }
    setDone(m_wanted == Wanted::All ? m_left.empty() : !m_found.empty());
    if (m_found.empty()) {
        return {};
    }
    return {Mood::Good, say(Tr::tr("Yes. Find %1 more."), static_cast<int>(m_left.size()))};
}

template class PickTask<Cell>;
template class PickTask<Candidate>;

} // namespace wings::course
