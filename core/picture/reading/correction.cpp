#include "picture/reading/correction.h"

#include <utility>

namespace wings {

Correction::Correction(const Draft& draft, Doubts doubts) : m_now{draft, {}, {}}
{
    std::erase_if(doubts, [](const auto& doubt) { return isSpoiler(doubt.second); });
    raise(std::move(doubts));
}

void Correction::raise(Doubts more)
{
    m_now.doubts.merge(more);
    if (!m_now.doubts.empty()) {
        m_now.cursor = m_now.doubts.begin()->first;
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
    keepForUndo();
    for (const Cell cell : allCells) {
        m_now.draft[cell].isEntry = false;
    }
}

void Correction::keepForUndo()
{
    m_past.push_back(m_now);
    m_future.clear();
}

void Correction::replaceCell(const DraftCell& cell)
{
    keepForUndo();
    m_now.draft[cursor()] = cell;
    m_now.doubts.erase(cursor());
    dropAnsweredDoubts(draft(), m_now.doubts);
}

void Correction::travel(std::vector<Moment>& from, std::vector<Moment>& to)
{
    if (!from.empty()) {
        to.push_back(std::exchange(m_now, from.back()));
        from.pop_back();
    }
}

} // namespace wings
