#include "tutor/quiz/marks/verdict_parts.h"

#include "formats/tr.h"
#include "tutor/walkthrough.h"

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
