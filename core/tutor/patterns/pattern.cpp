#include "tutor/patterns/pattern.h"

#include "text/tr.h"
#include "tutor/patterns/chain/chain_family.h"
#include "tutor/patterns/pivot/pivot_family.h"
#include "tutor/patterns/set/set_family.h"
#include "tutor/patterns/twins/twins_family.h"

#include <algorithm>
#include <map>
#include <string_view>

namespace wings {
namespace {

/// Gives a row the code of its family.
struct PatternMaker {
    const WingRow& row;

    auto operator()(const PivotColumns& /*columns*/) const
    {
        return pivot_family::makePattern(row);
    }
    auto operator()(const TwinsColumns& /*columns*/) const
    {
        return twins_family::makePattern(row);
    }
    auto operator()(const CellChainColumns& /*columns*/) const
    {
        return cell_chain::makePattern(row);
    }
    auto operator()(const ThreeLinksColumns& /*columns*/) const
    {
        return three_links::makePattern(row);
    }
    auto operator()(const SetColumns& /*columns*/) const { return set_family::makePattern(row); }
};

} // namespace

Starts Starts::ofSize(int candidates)
{
    return {[candidates](const Position& position) { return position.cellsOfSize(candidates); },
            say(Tr::tr("a cell with exactly %1 candidates"), candidates)};
}

Prose Narrator::lookFor() const
{
    return say(Tr::tr(m_lookFor));
}

QString Pattern::name(int count) const
{
    return Tr::tr(m_row.name, nullptr, count);
}

Technique Pattern::topic() const
{
    return m_row.topic;
}

const Pattern& patternOf(Technique technique)
{
    static const auto patterns = [] {
        std::map<Technique, std::unique_ptr<const Pattern>> all;
        for (const WingRow& row : wingTable()) {
            all[row.technique] = std::visit(PatternMaker{row}, row.family);
        }
        return all;
    }();
    return *patterns.at(technique);
}

const Narrator& narratorOf(Technique technique)
{
    if (tierOf(technique) != Tier::Chain) {
        return patternOf(technique);
    }
    return technique == Technique::Net ? chain_family::netNarrator()
                                       : chain_family::chainNarrator(technique);
}

Scene sceneOf(const Position& position, const Figure& figure)
{
    return {.position = position, .roles = patternOf(figure.technique).rolesOf(position, figure)};
}

Rule::Otherwise otherwiseOf(Technique technique, Verdict fault)
{
    const std::vector<Rule> rules = patternOf(technique).rules();
    const auto rule = std::ranges::find(rules, fault, &Rule::broken);
    return rule == rules.end() ? Rule::Otherwise::NoWing : rule->otherwise;
}

std::optional<Feedback> brokenRule(const Position& position, const Figure& figure)
{
    for (const Rule& rule : patternOf(figure.technique).rules()) {
        if (Feedback feedback = rule.test(sceneOf(position, figure), figure); !feedback.isRight()) {
            assert(feedback.verdict == rule.broken);
            return feedback;
        }
    }
    return std::nullopt;
}

} // namespace wings
