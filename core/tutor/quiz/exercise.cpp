#include "tutor/quiz/exercise.h"

#include "text/tr.h"
#include "tutor/quiz/marking.h"
#include "tutor/quiz/reasons.h"

#include <algorithm>
#include <span>

namespace wings {
namespace {

bool isSearch(QuestionKind kind)
{
    return kind == QuestionKind::FindWings || kind == QuestionKind::Find;
}

void overlay(Scene& scene, const Scene& hint)
{
    scene.roles.insert(hint.roles.begin(), hint.roles.end());
    scene.emphases.insert(scene.emphases.end(), hint.emphases.begin(), hint.emphases.end());
    if (!hint.arrows.empty()) {
        scene.arrows = hint.arrows;
    }
    if (!hint.regions.empty()) {
        scene.regions = hint.regions;
    }
}

} // namespace

Exercise::Exercise(Question question, bool seenBefore)
    : m_question(std::move(question)), m_hints(hintsFor(m_question)), m_isRetry(seenBefore)
{
}

Exercise::Input Exercise::input() const
{
    switch (present().kind()) {
    case QuestionKind::Strike:
    case QuestionKind::Follow:
        return Input::Candidates;
    case QuestionKind::RealOrFake:
        return Input::Call;
    default:
        return Input::Cells;
    }
}

Prompt Exercise::prompt() const
{
    Prompt prompt = promptOf(present());
    if (m_secondHalf) {
        prompt.text = say(Tr::tr("**Well found.**")).add(prompt.text);
    }
    for (int index = 0; index < m_hintsTaken; ++index) {
        if (m_hints[index].rungs < wholeArgumentRungs) {
            overlay(prompt.scene, m_hints[index].stages.front().scene);
        }
    }
    drawAnswer(prompt.scene);
    return prompt;
}

void Exercise::drawAnswer(Scene& scene) const
{
    scene.strike(m_answer.strikes);
    if (m_answer.forced) {
        scene.emphases.push_back({*m_answer.forced, Emphasis::Style::True, Tone::Second});
    }
    if (present().kind() == QuestionKind::Zone) {
        scene.zone = m_answer.cells;
    } else if (isSearch(present().kind())) {
        scene.setRole(m_answer.cells, {Role::Look::Picked, say(Tr::tr("picked"))});
    }
}

Prose Exercise::answerText() const
{
    if (!m_answer.strikes.empty()) {
        return say(Tr::tr("You strike %1."), m_answer.strikes);
    }
    if (m_answer.forced) {
        return say(Tr::tr("You say that %1 is %2."), m_answer.forced->cell, m_answer.forced->digit);
    }
    if (m_answer.call && m_verdict) {
        return m_answer.call == Judgement::Correct ? say(Tr::tr("You say that it is real."))
                                                   : say(Tr::tr("You say that it is a fake: “%1”."),
                                                         labelOf(*m_answer.call, m_question));
    }
    if (input() != Input::Cells || m_answer.cells.empty()) {
        return {};
    }
    Prose text = say(Tr::tr("You have picked %1."), m_answer.cells);
    if (isSearch(present().kind()) && !canMarkCells(m_question, m_answer.cells)) {
        text.add(say(present().kind() == QuestionKind::Find
                         ? Tr::tr("A pattern has at least three cells.")
                         : Tr::tr("Pick exactly two cells.")));
    }
    return text;
}

Prose Exercise::replyToTyping(Candidate typed) const
{
    const Position& position = m_question.position;
    if (input() == Input::Cells) {
        return say(Tr::tr("Pick whole cells here, with Space."));
    }
    if (input() == Input::Call || position.has(typed)) {
        return {};
    }
    return position.valueAt(typed.cell)
               ? say(Tr::tr("%1 is already filled."), typed.cell)
               : say(Tr::tr("%1 has no candidate %2."), typed.cell, typed.digit);
}

void Exercise::pick(Cell cell)
{
    const CellSet open = isSearch(present().kind())
                             ? m_question.position.emptyCells() - m_question.shown.cells()
                             : allCells;
    if (!m_verdict && input() == Input::Cells && open.contains(cell)) {
        m_answer.cells.toggle(cell);
    }
}

void Exercise::pick(Candidate candidate)
{
    if (m_verdict || input() != Input::Candidates || !m_question.position.has(candidate)) {
        return;
    }
    if (present().kind() == QuestionKind::Follow) {
        m_answer.forced = m_answer.forced == candidate ? std::nullopt : std::optional(candidate);
    } else {
        m_answer.strikes.toggle(candidate);
    }
}

void Exercise::call(std::optional<Judgement> judgement)
{
    if (!m_verdict && input() == Input::Call) {
        m_answer.call = judgement;
    }
}

int Exercise::hintsLeft() const
{
    return static_cast<int>(m_hints.size()) - m_hintsTaken;
}

const Hint& Exercise::takeHint()
{
    assert(hintsLeft() > 0);
    const Hint& taken = m_hints[m_hintsTaken++];
    m_rungs = std::max(m_rungs, taken.rungs);
    return taken;
}

const Hint* Exercise::hint() const
{
    return m_hintsTaken == 0 ? nullptr : &m_hints[m_hintsTaken - 1];
}

bool Exercise::canSubmit() const
{
    return !m_verdict && (isSearch(present().kind()) ? canMarkCells(m_question, m_answer.cells)
                                                     : isComplete(m_question, m_answer));
}

void Exercise::submit()
{
    assert(canSubmit());
    if (!isSearch(present().kind())) {
        m_verdict = mark(m_question, m_answer);
        return;
    }
    Verdict onCells = markCells(m_question, m_answer.cells);
    if (onCells.judgement != Judgement::Correct) {
        m_verdict = std::move(onCells);
        return;
    }
    m_secondHalf = strikeAfter(m_question, *onCells.wing);
    std::vector<Hint> hints = hintsFor(*m_secondHalf);
    for (const Hint& taken : std::span(m_hints).first(m_hintsTaken)) {
        std::erase_if(hints, [&](const Hint& hint) {
            return hint.rungs < wholeArgumentRungs &&
                   hint.stages.front().text == taken.stages.front().text;
        });
    }
    m_hints = std::move(hints);
    m_hintsTaken = 0;
}

Attempt Exercise::attempt(const QDateTime& time, std::chrono::milliseconds duration,
                          AttemptSource source) const
{
    const QuestionPlan& plan = m_question.plan;
    return {.time = time,
            .skill = plan.skill,
            .difficulty = plan.difficulty,
            .judgement = m_verdict.value().judgement,
            .hints = m_rungs,
            .aids = plan.aids,
            .duration = duration,
            .source = source,
            .drill = plan.drill,
            .retry = m_isRetry,
            .position = m_question.position};
}

void Exercise::tryAgain()
{
    m_isRetry = m_isRetry || m_verdict.has_value();
    m_verdict.reset();
    m_answer.call.reset();
}

} // namespace wings
