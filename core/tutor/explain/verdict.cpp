#include "tutor/explain/verdict.h"

#include <algorithm>
#include <iterator>

namespace wings {

Verdict& Verdict::preface(const Prose& sentence)
{
    stages.at(0).text = message = Prose(sentence).add(message);
    return *this;
}

Verdict& Verdict::remark(const Prose& paragraph)
{
    stages.at(0).text = message.addParagraph(paragraph);
    return *this;
}

Verdict& Verdict::append(Stages more, const Prose& teaser)
{
    if (!teaser.isEmpty()) {
        more.at(0).teaser = teaser;
    }
    std::ranges::move(more, std::back_inserter(stages));
    return *this;
}

Verdict verdictOf(Judgement judgement, const Prose& message, Scene scene)
{
    scene.dimsRest = true;
    return {judgement,
            message,
            {{Stage::Kind::Verdict, Prose(titleOf(judgement)), message, std::move(scene)}}};
}

} // namespace wings
