#include "tutor/patterns/walkthrough.h"

#include "techniques/catalogue.h"
#include "text/tr.h"
#include "tutor/patterns/argument.h"
#include "tutor/patterns/basic_stage.h"

#include <algorithm>
#include <iterator>

namespace wings {

bool hasArgument(const Deduction& deduction)
{
    const Tier tier = tierOf(deduction.technique);
    return tier == Tier::Wing || tier == Tier::Chain;
}

Stages walkthrough(const Position& position, const Deduction& deduction)
{
    if (!hasArgument(deduction)) {
        return {basicStage(position, deduction)};
    }
    const Argument argument(position, deduction);
    Stages stages = argument.opening();
    for (Stage& stage : stages) {
        stage.fork = argument.fork(0);
        if (argument.suppositions().size() == argument.caseCount() &&
            !hasContradiction(argument.proof())) {
            stage.invitation = say(
                Tr::tr("Click the %1 in %2 to suppose it, and see what is forced."),
                oneOf(argument.suppositions().digits()), oneOf(argument.suppositions().cells()));
        }
    }
    if (argument.isComplete()) {
        std::ranges::move(argument.caseStages(), std::back_inserter(stages));
    }
    if (argument.isComplete() && !argument.isAimed()) {
        stages.push_back(eitherStage(argument));
    }
    stages.push_back(strikeStage(argument));
    if (!deduction.strikes.empty()) {
        stages.push_back(resultStage(argument));
    }
    return stages;
}

Scene patternScene(const Position& position, const Deduction& deduction)
{
    Scene scene = Argument(position, deduction).sceneOfShape();
    scene.dimsRest = false;
    return scene;
}

Scene previewScene(const Position& position, const Deduction& deduction)
{
    return hasArgument(deduction) ? strikeStage(Argument(position, deduction)).scene
                                  : basicStage(position, deduction).scene;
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
