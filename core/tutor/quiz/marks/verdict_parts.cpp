#include "tutor/quiz/marks/verdict_parts.h"

#include "text/tr.h"
#include "tutor/patterns/names.h"
#include "tutor/patterns/walkthrough.h"
#include "tutor/words/teacher.h"

#include <algorithm>

namespace wings {

Verdict withArgument(Verdict verdict, const Question& question)
{
    Stages argument = walkthrough(question.position, question.wing);
    argument.front().teaser = say(Tr::tr("the argument"));
    std::ranges::move(argument, std::back_inserter(verdict.stages));
    verdict.wing = question.wing;
    return verdict;
}

Verdict withRealWing(Verdict verdict, const Question& question)
{
    if (verdict.stages.size() == 1) {
        Stage failure = verdict.stages.front();
        failure.title = say(Tr::tr("Why these cells fail"));
        verdict.stages.push_back(std::move(failure));
    }
    const Deduction& wing = question.wing;
    const Prose effect =
        say(Tr::tr("Now compare another set of cells on the same board. This %1 %2."),
            Prose(nameOf(wing)), effectOf(wing));
    verdict.stages.push_back(
        {.kind = Stage::Kind::Verdict,
         .title = say(Tr::tr("One that works")),
         .text = Prose(effect).addParagraph(teacherOf(wing.technique).lookFor()),
         .scene = previewScene(question.position, wing),
         .teaser = say(Tr::tr("one that works"))});
    return verdict;
}

Verdict prefaced(const Prose& sentence, Verdict verdict)
{
    verdict.message = Prose(sentence).add(verdict.message);
    verdict.stages.front().text = verdict.message;
    return verdict;
}

Verdict withRemark(Verdict verdict, const Prose& paragraph)
{
    verdict.stages.front().text = verdict.message.addParagraph(paragraph);
    return verdict;
}

} // namespace wings
