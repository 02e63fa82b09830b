#include "tutor/progress/skill.h"

#include "text/tr.h"
#include "tutor/patterns/pattern.h"

#include <algorithm>

namespace wings {
namespace {

struct Names {
    const char* id;
    const char* title;
};

// Both tables are in the order of their enumerations.
constexpr std::array<Names, questionKinds.size()> kindNames{{
    {"strike", QT_TRANSLATE_NOOP("Tr", "Strike")},
    {"follow", QT_TRANSLATE_NOOP("Tr", "Follow a case")},
    {"zone", QT_TRANSLATE_NOOP("Tr", "Mark the kill zone")},
    {"find-wings", QT_TRANSLATE_NOOP("Tr", "Find the {wings}")},
    {"real-or-fake", QT_TRANSLATE_NOOP("Tr", "Real or fake?")},
    {"find", QT_TRANSLATE_NOOP("Tr", "Find it yourself")},
    {"find-all", QT_TRANSLATE_NOOP("Tr", "Find them all")},
    {"any-wing", QT_TRANSLATE_NOOP("Tr", "Is there one?")},
    {"complete", QT_TRANSLATE_NOOP("Tr", "Complete it")},
}};

constexpr std::array<Names, difficulties.size()> difficultyNames{{
    {"easy", QT_TRANSLATE_NOOP("Tr", "Easy")},
    {"medium", QT_TRANSLATE_NOOP("Tr", "Medium")},
    {"hard", QT_TRANSLATE_NOOP("Tr", "Hard")},
}};

template <class Value, std::size_t Count>
std::optional<Value> valueWithId(const std::array<Value, Count>& values, const QString& id)
{
    const auto found = std::ranges::find(values, id, [](Value value) { return idOf(value); });
    return found == values.end() ? std::nullopt : std::optional(*found);
}

} // namespace

QString idOf(QuestionKind kind)
{
    return kindNames.at(static_cast<std::size_t>(kind)).id;
}

std::optional<QuestionKind> questionKindWithId(const QString& id)
{
    return valueWithId(questionKinds, id);
}

QString titleOf(QuestionKind kind)
{
    return Tr::tr(kindNames.at(static_cast<std::size_t>(kind)).title);
}

std::vector<QuestionKind> kindsFor(Technique technique)
{
    std::vector kinds(questionKinds.begin(), questionKinds.end());
    const Shape shape = patternOf(technique).shape();
    std::erase_if(kinds, [&](QuestionKind kind) {
        return (kind == QuestionKind::FindWings && !shape.startsFromPivot) ||
               (kind == QuestionKind::Follow && !shape.forcesCell) ||
               (kind == QuestionKind::Zone && !shape.hasKillZone) ||
               (kind == QuestionKind::Complete && !shape.hasPair);
    });
    return kinds;
}

QString idOf(Difficulty difficulty)
{
    return difficultyNames.at(static_cast<std::size_t>(difficulty)).id;
}

std::optional<Difficulty> difficultyWithId(const QString& id)
{
    return valueWithId(difficulties, id);
}

QString titleOf(Difficulty difficulty)
{
    return Tr::tr(difficultyNames.at(static_cast<std::size_t>(difficulty)).title);
}

} // namespace wings
