#include "tutor/quiz/marking.h"

#include "techniques/catalogue.h"
#include "text/tr.h"
#include "tutor/patterns/names.h"
#include "tutor/quiz/follow.h"
#include "tutor/quiz/marks/marks.h"
#include "tutor/quiz/marks/verdict_parts.h"
#include "tutor/quiz/reach.h"

#include <algorithm>

namespace wings {
namespace {

constexpr int fewestWingCells = 3;

Verdict judgePicked(const Question& question, CellSet picked, const CandidateSet& strikes)
{
    const Position& position = question.position;
    if (question.kind() == QuestionKind::FindWings) {
        return judge(
            position,
            {question.technique(), question.shown.pivot, {picked.first(), picked.last()}, strikes});
    }
    Verdict verdict = judgeCells(position, picked, strikes);
    return verdict.wing || !question.namesTechnique
               ? verdict
               : judgeCellsAs(question.technique(), position, picked, strikes);
}

/// Owns up where a strike that this wing cannot make is another wing's.
Verdict withOtherWing(Verdict verdict, const Position& position, const CandidateSet& wrong)
{
    for (const Deduction& other : findWings(position)) {
        if ((wrong - other.strikes).empty()) {
            return withRemark(std::move(verdict),
                              say(Tr::tr("A separate %1 on this board does strike %2, but this "
                                         "question is about the marked cells."),
                                  Prose(nameOf(other)), wrong));
        }
    }
    return verdict;
}

Verdict markStrikes(const Position& position, const Deduction& wing, const CandidateSet& strikes)
{
    const CandidateSet wrong = strikes - ruledOutBy(position, wing) - wing.strikes;
    const CandidateSet extra = strikes - wing.strikes - wrong;
    if (!wrong.empty()) {
        return withOtherWing(judgeStrikes(position, wing, strikes - extra), position, wrong);
    }
    Verdict verdict = judgeStrikes(position, wing, strikes - extra);
    return extra.empty() ? verdict
                         : withRemark(std::move(verdict),
                                      say(Tr::tr("You were right to strike %1: a second argument "
                                                 "on the same cells proves it."),
                                          extra));
}

Verdict markFound(const Question& question, const Answer& answer)
{
    Verdict verdict = judgePicked(question, answer.cells, answer.strikes);
    return verdict.wing ? markStrikes(question.position, *verdict.wing, answer.strikes) : verdict;
}

} // namespace

bool isComplete(const Question& question, const Answer& answer)
{
    switch (question.kind()) {
    case QuestionKind::Strike:
        return !answer.strikes.empty();
    case QuestionKind::Follow:
        return answer.forced.has_value();
    case QuestionKind::Zone:
        return !answer.cells.empty();
    case QuestionKind::RealOrFake:
        return answer.call.has_value();
    case QuestionKind::FindWings:
    case QuestionKind::Find:
        break;
    }
    return canMarkCells(question, answer.cells) && !answer.strikes.empty();
}

Verdict mark(const Question& question, const Answer& answer)
{
    assert(isComplete(question, answer));
    switch (question.kind()) {
    case QuestionKind::Strike:
        return markStrikes(question.position, question.wing, answer.strikes);
    case QuestionKind::Follow:
        return markFollow(question, *answer.forced);
    case QuestionKind::Zone:
        return markZone(question, answer.cells);
    case QuestionKind::RealOrFake:
        return markCall(question, *answer.call);
    case QuestionKind::FindWings:
    case QuestionKind::Find:
        break;
    }
    return markFound(question, answer);
}

bool canMarkCells(const Question& question, CellSet picked)
{
    return question.kind() == QuestionKind::Find
               ? picked.size() >= fewestWingCells
               : picked.hasTwo() && !picked.intersects(question.shown.cells());
}

Verdict markCells(const Question& question, CellSet picked)
{
    assert(canMarkCells(question, picked));
    Verdict verdict = judgePicked(question, picked, {});
    return verdict.judgement == Judgement::Correct ? verdict
                                                   : withRealWing(std::move(verdict), question);
}

} // namespace wings
