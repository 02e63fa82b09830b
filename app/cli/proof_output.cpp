#include "app/cli/proof_output.h"

#include "app/cli/json.h"
#include "app/cli/text.h"
#include "text/eureka.h"
#include "tutor/explain/case_steps.h"

namespace wings::cli {
namespace {

QJsonObject inferenceInJson(const Inference& inference)
{
    QJsonObject step{{inference.makesTrue() ? "is" : "not", toJson(inference.candidate)}};
    if (const std::optional<Candidate> cause = inference.cause()) {
        step.insert(u"because", toJson(*cause));
    } else if (const auto* count = std::get_if<DigitsUsedUp>(&inference.reason)) {
        step.insert(u"cells", toJson(count->cells));
    }
    return step;
}

} // namespace

QJsonArray toJson(const Proof& proof)
{
    QJsonArray cases;
    for (const Case& each : proof.cases) {
        QJsonArray steps;
        for (const Inference& inference : each.inferences) {
            steps.append(inferenceInJson(inference));
        }
        QJsonObject object{{"suppose", toJson(each.suppositions())}, {"steps", steps}};
        if (each.contradiction) {
            object.insert(u"contradiction", plain(lackIn(*each.contradiction)));
        }
        cases.append(object);
    }
    return cases;
}

void addProof(QJsonObject& object, const Deduction& step, const Proof& proof)
{
    object.insert(u"proof", toJson(proof));
    if (const QString line = eurekaOf(step, proof); !line.isEmpty()) {
        object.insert(u"eureka", line);
    }
}

} // namespace wings::cli
