#include "tutor/quiz/question.h"

#include "text/tr.h"
#include "tutor/patterns/names.h"

namespace wings {

Prose descriptionOf(QuestionKind kind)
{
    switch (kind) {
    case QuestionKind::Strike:
        return say(Tr::tr("A pattern is shown, and you strike what it removes."));
    case QuestionKind::Follow:
        return say(Tr::tr("One digit is supposed, and you say what that forces."));
    case QuestionKind::Zone:
        return say(Tr::tr("A pattern is shown, and you mark the cells where it can strike."));
    case QuestionKind::FindWings:
        return say(Tr::tr("The {pivot} is shown. You find its {wings}, and then strike."));
    case QuestionKind::RealOrFake:
        return say(
            Tr::tr("Some cells are shown. You say if the pattern is real, and if not, why."));
    case QuestionKind::FindAll:
        return say(Tr::tr("You find every one that is on the board."));
    case QuestionKind::AnyWing:
        return say(Tr::tr("You find one, or say that there is none."));
    case QuestionKind::Complete:
        return say(Tr::tr("A quick drill: you choose the pair that completes a pattern."));
    case QuestionKind::Find:
        break;
    }
    return say(Tr::tr("Nothing is shown. You find a pattern, and then strike."));
}

Prose topicOf(const Question& question)
{
    const QString pattern =
        question.namesTechnique ? nameOf(question.technique()) : Tr::tr("Mixed");
    return Prose(Tr::tr("%1 · %2").arg(pattern, titleOf(question.kind())));
}

} // namespace wings
