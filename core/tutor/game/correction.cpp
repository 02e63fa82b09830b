#include "tutor/game/correction.h"

#include "diagnosis/diagnosis.h"
#include "text/tr.h"
#include "tutor/game/game_board.h"

#include <utility>

namespace wings {
namespace {

Prose describeContent(Cell cell, const DraftCell& read)
{
    if (read.value) {
        return say(read.isEntry ? Tr::tr("%1 has your own **%2**.")
                                : Tr::tr("%1 has the clue **%2**."),
                   cell, *read.value);
    }
    return read.marks.empty() ? say(Tr::tr("%1 is empty."), cell)
                              : say(Tr::tr("%1 is marked **%2**."), cell, read.marks);
}

QString reasonOfDoubt(Doubt doubt)
{
    switch (doubt) {
    case Doubt::Hidden:
        return Tr::tr("It seems to be covered or cut off.");
    case Doubt::Handwritten:
        return Tr::tr("It looks handwritten, so that is a guess.");
    case Doubt::UnclearValue:
        return Tr::tr("It was hard to read.");
    case Doubt::UnclearMarks:
        return Tr::tr("Its small digits were hard to read.");
    case Doubt::ValueOrMark:
        return Tr::tr("Its size does not show whether it is placed or only a mark.");
    case Doubt::Clash:
        return Tr::tr(
            "Its row, column or box has that digit twice. If the picture does too, keep it.");
    case Doubt::DeadEnd:
        return Tr::tr(
            "The puzzle cannot be solved as it was read. If the picture agrees, keep it.");
    case Doubt::OddMarks:
    case Doubt::LacksDigit:
        return Tr::tr("That does not fit the other cells. If the picture agrees, keep it.");
    }
    Q_UNREACHABLE();
}

} // namespace

Correction::Correction(const Draft& draft, Doubts doubts) : m_history(State{draft, {}, {}})
{
    std::erase_if(doubts, [](const auto& doubt) { return isSpoiler(doubt.second); });
    raise(std::move(doubts));
}

void Correction::raise(Doubts more)
{
    m_history.amend().doubts.merge(more);
    if (!doubts().empty()) {
        moveTo(disputed().empty() ? doubts().begin()->first : disputed().first());
    }
}

void Correction::confirm()
{
    if (!disputed().empty()) {
        settleDispute(draft());
        return;
    }
    if (doubts().contains(cursor())) {
        replaceCell(draft()[cursor()]);
    }
    if (!doubts().empty()) {
        const auto next = doubts().upper_bound(cursor());
        moveTo((next == doubts().end() ? doubts().begin() : next)->first);
    }
}

void Correction::takeOtherReading()
{
    Draft other = draft();
    const bool hasClues = makesPuzzle(other);
    for (const Cell cell : disputed()) {
        const DraftCell& read = draft()[cell];
        other[cell] = read.value ? DraftCell{.marks = {*read.value}}
                                 : DraftCell{.value = read.marks.first(), .isEntry = hasClues};
    }
    settleDispute(other);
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

void Correction::settleDispute(const Draft& draft)
{
    State next{draft, doubts(), cursor()};
    std::erase_if(next.doubts,
                  [](const auto& doubt) { return doubt.second == Doubt::ValueOrMark; });
    dropAnsweredDoubts(next.draft, next.doubts);
    m_history.record(std::move(next));
    raise({});
}

void Correction::replaceCell(const DraftCell& cell)
{
    State next = m_history.current();
    next.draft[cursor()] = cell;
    next.doubts.erase(cursor());
    dropAnsweredDoubts(next.draft, next.doubts);
    m_history.record(std::move(next));
}

Scene sceneOf(const Correction& correction)
{
    Scene scene{correction.draft().toPosition()};
    for (const Cell cell : scene.position.emptyCells()) {
        const DigitSet marks = correction.draft()[cell].marks;
        if (!marks.intersects(scene.position.candidates(cell))) {
            scene.veiled.insert(cell);
        }
        for (const Digit digit : marks - scene.position.candidates(cell)) {
            scene.emphases.push_back({{cell, digit}, Emphasis::Style::Lost});
        }
    }
    markClashes(scene);
    for (const auto& [cell, doubt] : correction.doubts()) {
        if (correction.disputed().empty() || doubt == Doubt::ValueOrMark) {
            scene.setRole({cell}, {Role::Look::Pivot, say(Tr::tr("check"))});
        }
    }
    scene.blame(clashingCells(scene.position));
    // The cursor has the colour that it has on the picture.
    scene.roles[correction.cursor()].look = Role::Look::Wing;
    return scene;
}

Prose describeCursor(const Correction& correction, const SeenCells& cells)
{
    const Cell cell = correction.cursor();
    const Draft& draft = correction.draft();
    Prose text = describeContent(cell, draft[cell]);
    if (const auto doubt = correction.doubts().find(cell); doubt != correction.doubts().end()) {
        text.add(say(reasonOfDoubt(doubt->second)));
        if (const std::optional<Digit> other = secondGuess(draft, cells, cell)) {
            text.add(say(Tr::tr("It may be **%1**."), *other));
        }
    } else if (clashingCells(draft.toPosition()).contains(cell)) {
        text.add(say(reasonOfDoubt(Doubt::Clash)));
    } else if (!draft[cell].value &&
               !draft.toPosition().allowed(cell).containsAll(draft[cell].marks)) {
        text.add(say(Tr::tr("A slashed mark is already placed in its row, column or box.")));
    }
    return text;
}

} // namespace wings
