#include "techniques/catalogue.h"
#include "tutor/patterns/pattern.h"
#include "tutor/quiz/prompt.h"
#include "tutor/quiz/question_maker.h"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>

namespace wings {
namespace {

constexpr int questionsTimed = 200;

template <class Work>
double millisecondsOf(const Work& work)
{
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
        .count();
}

double percentile99(std::vector<double> times)
{
    std::ranges::sort(times);
    return times[(times.size() * 99 + 99) / 100 - 1];
}

/// Making a question is done ahead on another thread. Posing it is what Next has left to do.
void newQuestion(benchmark::State& state)
{
    const Skill skill{static_cast<Technique>(state.range(0)),
                      static_cast<QuestionKind>(state.range(1))};
    Random random(1);
    std::vector<double> making;
    std::vector<double> posing;
    while (state.KeepRunning()) {
        const QuestionPlan plan{.skill = skill, .difficulty = random.pick(difficulties)};
        Question question;
        making.push_back(millisecondsOf([&] { question = makeQuestion(plan, random); }));
        posing.push_back(millisecondsOf(
            [&] { benchmark::DoNotOptimize(Exercise(problemOf(question)).scene()); }));
    }
    state.counters["make_p99_ms"] = percentile99(making);
    state.counters["pose_p99_ms"] = percentile99(posing);
    state.SetLabel(std::string(idOf(skill.technique)) + ' ' + idOf(skill.kind).toStdString());
}

void everySkill(benchmark::internal::Benchmark* cases)
{
    for (const Technique technique : wingTechniques()) {
        for (const QuestionKind kind : kindsFor(technique)) {
            cases->Args({static_cast<int>(technique), static_cast<int>(kind)});
        }
    }
}

BENCHMARK(newQuestion)
    ->Apply(everySkill)
    ->Iterations(questionsTimed)
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace wings
