#pragma once

#include "tutor/exercise/task.h"

namespace wings::course {

/// Why a pick is wrong.
struct Miss {
    Prose reason;
    /// What to shade while saying so. May be empty.
    Region region;
};

enum class Wanted { All, AnyOne };

inline Cell cellOf(Cell cell)
{
    return cell;
}

inline Cell cellOf(Candidate candidate)
{
    return candidate.cell;
}

/// Pick cells, or candidates. Each pick is answered at once.
template <class Element>
class PickTask final : public Task {
public:
    /// `style` is how a right candidate is marked.
    PickTask(std::vector<Element> right, std::map<Element, Miss> misses, Wanted wanted,
             Emphasis::Style style = Emphasis::Style::Ringed);

    Input input() const override;

    Scene drawnOn(Scene scene) const override;
    std::vector<Move> solution() const override;

private:
    using Task::answer;
    Reply answer(Element picked, const Scene& scene) override;

    std::vector<Element> m_left;
    std::vector<Element> m_found;
    std::map<Element, Miss> m_misses;
    Wanted m_wanted;
    Emphasis::Style m_style;
};

/// Points at the cell of a wrong answer, and rings it if it is a candidate.
void showWrong(Scene& scene, Cell cell);
void showWrong(Scene& scene, Candidate candidate);

} // namespace wings::course
