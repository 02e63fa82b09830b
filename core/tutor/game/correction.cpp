#include "tutor/game/correction.h"

#include <utility>

namespace wings {

Correction::Correction(const Draft& draft, Doubts doubts) : m_history(State{draft, {}, {}})
{
    std::erase_if(doubts, [](const auto& doubt) { return isSpoiler(doubt.second); });
    raise(std::move(doubts));
}

void Correction::raise(Doubts more)
{
    m_history.amend().doubts.merge(more);
    if (!doubts().empty()) {
        moveTo(doubts().begin()->first);
    }
}

void Correction::confirm()
{
    if (doubts().contains(cursor())) {
        replaceCell(draft()[cursor()]);
    }
    if (!doubts().empty()) {
        const auto next = doubts().upper_bound(cursor());
        moveTo((next == doubts().end() ? doubts().begin() : next)->first);
    }
}

void Correction::setValue(Digit digit)
{
    replaceCell({.value = digit, .isEntry = draft()[cursor()].isEntry});
}

void Correction::toggleMark(Digit digit)
{
    DigitSet marks = draft()[cursor()].marks;
    marks.toggle(digit);
    replaceCell({.marks = marks});
}

void Correction::erase()
{
    replaceCell({});
}

void Correction::toggleGiven()
{
    if (const DraftCell& cell = draft()[cursor()]; cell.value) {
        replaceCell({.value = cell.value, .isEntry = !cell.isEntry});
    }
}

void Correction::makeAllGivens()
{
    State next = m_history.current();
    for (const Cell cell : allCells) {
        next.draft[cell].isEntry = false;
    }
    m_history.record(std::move(next));
}

void Correction::replaceCell(const DraftCell& cell)
{
    State next = m_history.current();
    next.draft[cursor()] = cell;
    next.doubts.erase(cursor());
    dropAnsweredDoubts(next.draft, next.doubts);
    m_history.record(std::move(next));
}

} // namespace wings
