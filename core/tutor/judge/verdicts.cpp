#include "tutor/judge/verdicts.h"

#include "text/tr.h"

namespace wings {

Verdict verdictOf(Judgement judgement, const Prose& message, Scene scene)
{
    scene.dimsRest = true;
    return {.judgement = judgement,
            .message = message,
            .stages = {{.kind = Stage::Kind::Verdict,
                        .title = Prose(titleOf(judgement)),
                        .text = message,
                        .scene = std::move(scene)}}};
}

Verdict wrongSize(Scene scene, Cell cell, int wanted)
{
    const Position& position = scene.position;
    const DigitSet digits = position.candidates(cell);
    Prose message;
    if (const std::optional<Digit> value = position.valueAt(cell)) {
        message = say(Tr::tr("%1 is already filled with %2."), cell, *value);
    } else if (digits.size() < 2) {
        message = say(Tr::tr("%1 has %2 candidate left."), cell, digits.size());
    } else {
        message = say(Tr::tr("%1 has %2 candidates: %3."), cell, digits.size(), digits);
    }
    message.add(say(Tr::tr("For this pattern it needs exactly %1."), wanted));

    const DigitSet extra = digits - position.candidates(scene.involved() - cell);
    const bool explainsExcess = extra.size() == digits.size() - wanted && !extra.empty();
    scene.ring({cell}, explainsExcess ? extra : digits, Tone::Strike);
    scene.blame({cell});
    return verdictOf(Judgement::NotBivalue, message, std::move(scene));
}

Stage failedCaseStage(Scene scene, const CaseStory& story, const Prose& lack)
{
    scene.dimsRest = true;
    story.play(scene);
    const auto [cell, digit] = story.supposed();
    return {.kind = Stage::Kind::Case,
            .title = say(Tr::tr("If %1 is %2"), cell, digit),
            .text = story.text().addParagraph(lack),
            .scene = std::move(scene),
            .teaser = say(Tr::tr("try %1"), digit),
            .supposed = story.supposed()};
}

} // namespace wings
