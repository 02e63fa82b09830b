#include "tutor/patterns/walkthrough.h"

#include "techniques/catalogue.h"
#include "text/tr.h"
#include "tutor/argument/argument.h"
#include "tutor/argument/closing_stages.h"
#include "tutor/argument/fate.h"
#include "tutor/words/basic_words.h"

namespace wings {
namespace {

bool hasArgument(const Deduction& deduction)
{
    const Tier tier = tierOf(deduction.technique);
    return tier == Tier::Wing || tier == Tier::Chain;
}

} // namespace

Stages walkthrough(const Position& position, const Deduction& deduction)
{
    if (!hasArgument(deduction)) {
        return {basicStage(position, deduction)};
    }
    const Argument argument(position, deduction);
    Stages stages = argument.teacher().opening(argument);
    for (Stage& stage : stages) {
        stage.fork = argument.fork(0);
        stage.invitation =
            say(Tr::tr("Click %1 to suppose it, and see what is forced."), argument.suppositions());
    }
    for (int index = 0; index < argument.caseCount(); ++index) {
        for (Stage& stage : argument.caseStages(index)) {
            stages.push_back(std::move(stage));
        }
    }
    stages.push_back(eitherStage(argument));
    stages.push_back(strikeStage(argument));
    if (!deduction.strikes.empty()) {
        stages.push_back(resultStage(argument));
    }
    return stages;
}

Scene patternScene(const Position& position, const Deduction& deduction)
{
    Scene scene = Argument(position, deduction).scene();
    scene.dimsRest = false;
    return scene;
}

Scene previewScene(const Position& position, const Deduction& deduction)
{
    return hasArgument(deduction) ? strikeStage(Argument(position, deduction)).scene
                                  : basicStage(position, deduction).scene;
}

Stage askAbout(const Position& position, const Deduction& deduction, Candidate candidate)
{
    const Argument argument(position, deduction);
    if (deduction.strikes.contains(candidate)) {
        return whyStruckStage(argument, candidate);
    }
    Stage stage = survivalStage(argument, candidate);
    stage.text = objectionTo(argument, candidate).reason.addParagraph(stage.text);
    stage.title = say(Tr::tr("Why the %1 stays"), candidate);
    return stage;
}

QString transcript(const Stages& stages, const Wording& wording)
{
    QStringList parts;
    for (const Stage& stage : stages) {
        parts << Tr::tr("%1. %2\n%3")
                     .arg(parts.size() + 1)
                     .arg(wording.plain(stage.title),
                          wording.plain(stage.text).replace("\n\n", "\n"));
    }
    return parts.join("\n\n") + '\n';
}

} // namespace wings
