#include "tutor/patterns/three_links/three_links.h"

#include "text/tr.h"
#include "tutor/explain/chain_scene.h"
#include "tutor/explain/step_text.h"
#include "tutor/patterns/chain/chain.h"
#include "tutor/patterns/openings.h"

#include <algorithm>

namespace wings {
namespace {

/// All that tells one of the four from another, beside its shapes.
struct Description {
    Technique technique;
    const char* name;
    const char* lookFor;
    HardnessScale scale;
};

bool isRing(const Argument& argument)
{
    return argument.deduction().isRing();
}

/// Where two links of a ring meet: "r1c1 is 5 or 7".
Prose joinsText(const Chain& ring)
{
    Prose text;
    for (std::size_t at = 1; at < ring.size(); at += 2) {
        text.addLine(say(Tr::tr("%1."), statementOf(ring[at].candidates() |
                                                    ring[(at + 1) % ring.size()].candidates())));
    }
    return text;
}

class ThreeLinkPattern final : public Pattern {
public:
    explicit ThreeLinkPattern(const Description& description) : m_description(description) {}

    Technique technique() const override { return m_description.technique; }
    Technique topic() const override { return Technique::MWing; }
    QString topicTitle() const override { return Tr::tr("Three links"); }
    QString name(int count) const override { return Tr::tr(m_description.name, nullptr, count); }
    Prose lookFor() const override { return say(Tr::tr(m_description.lookFor)); }
    HardnessScale scale() const override { return m_description.scale; }
    std::vector<Rule> rules() const override { return three_links::rules(technique()); }
    SearchMethod searchMethod() const override { return three_links::searchMethod(technique()); }

    Shape shape() const override
    {
        const techniques::ThreeLinkShape form = three_links::shapesOf(technique()).front();
        const bool startsInCell = form.staysInCell(1);
        return {.fewestCells = 4,
                .mostCells = startsInCell ? 4 : 5,
                .startsFromPivot = false,
                .description = say(startsInCell ? Tr::tr("three links, in four cells")
                                                : Tr::tr("three links, in four or five cells")),
                .hasKillZone = form.endsAgree(),
                .hasPair = three_links::hasCellLink(technique())};
    }

    std::vector<Judgement> traps() const override
    {
        return shape().hasKillZone ? std::vector<Judgement>() : std::vector{Judgement::OneEndOnly};
    }

    Figure read(const Position& position, CellSet cells) const override
    {
        const Figure bare{technique(), {cells.begin(), cells.end()}};
        const Chain chain = three_links::trace(position, bare);
        return chain.empty() ? bare : three_links::figureOf(technique(), chain);
    }

    bool resembles(const Position& position, const Figure& figure) const override
    {
        return !figure.chain.empty() && three_links::faultCount(position, figure.chain) == 1 &&
               three_links::seemsToStrike(position, figure.chain);
    }

    Roles rolesOf(const Position& /*position*/, const Figure& figure) const override
    {
        Scene scene;
        scene.setRole(figure.pivotCells(), {Role::Look::Pivot, say(Tr::tr("step"))});
        scene.setRole(figure.wingCells(), {Role::Look::Wing, say(Tr::tr("end"))});
        return scene.roles;
    }

    Figure figureOf(const Position& /*position*/, const Deduction& wing) const override
    {
        return three_links::figureOf(technique(), wing.chain);
    }

    CellSet pairsToHide(const Position& /*position*/, const Deduction& wing) const override
    {
        CellSet pairs;
        for (std::size_t at = 0; at < wing.chain.size(); at += 2) {
            pairs |= CellSet{wing.chain[at].cell()} & CellSet{wing.chain[at + 1].cell()};
        }
        return pairs;
    }

    std::vector<Figure> fakes(const Position& position, const Deduction& /*wing*/, Judgement broken,
                              Random& /*random*/) const override
    {
        return three_links::fakes(position, technique(), broken);
    }

    CellSet startsOf(const Position& position, const Deduction& wing) const override
    {
        return three_links::startsOf(position, wing);
    }

    Leads leads(const Position& position, const std::vector<Cell>& path) const override
    {
        return three_links::leads(position, technique(), path);
    }

    Stages opening(const Argument& argument) const override
    {
        const Chain& chain = argument.deduction().chain;
        Prose route = say(Tr::tr("Three [links](link) lead from the %1 to the %2."),
                          chain.front().candidate(), chain.back().candidate())
                          .addParagraph(linksText(argument.position(), chain));
        if (isRing(argument)) {
            route.addParagraph(say(Tr::tr("The two ends cannot both be true either, so the links "
                                          "close into a **[ring]**.")));
        }
        return chainOpening(argument, route);
    }

    Prose landingName(const Argument& argument) const override
    {
        return chainNarrator(Technique::Chain).landingName(argument);
    }

    Prose zoneName(const Argument& argument) const override
    {
        return shape().hasKillZone && !isRing(argument) ? Narrator::zoneName(argument) : Prose();
    }

    Prose conclusion(const Argument& argument) const override
    {
        return isRing(argument) ? say(Tr::tr("one side of each dashed line is true"))
                                : chainNarrator(Technique::Chain).conclusion(argument);
    }

    Prose either(const Argument& argument) const override
    {
        if (!isRing(argument)) {
            return argument.hasKillZone() ? Narrator::either(argument)
                                          : chainNarrator(Technique::Chain).either(argument);
        }
        return say(Tr::tr("Each case goes all the way round, and makes every second candidate "
                          "true. So whichever it is, **%1**:"),
                   conclusion(argument))
            .addParagraph(joinsText(argument.deduction().chain));
    }

    Prose strike(const Argument& argument) const override
    {
        if (isRing(argument)) {
            return say(
                Tr::tr("In a ring, **each dashed line strikes**. Between two cells, it takes "
                       "its digit from what sees them both. Within a cell, it takes the "
                       "cell's other candidates."));
        }
        if (argument.hasKillZone()) {
            return Narrator::strike(argument);
        }
        return say(Tr::tr("The ends have different digits. If they see each other, **neither can "
                          "take the other's digit**: that would make both ends false at once."));
    }

    std::optional<Objection> objectionTo(const Argument& argument, Candidate wrong) const override
    {
        if (argument.hasKillZone()) {
            return std::nullopt;
        }
        const Chain& chain = argument.deduction().chain;
        if (std::ranges::count(chain, ChainNode(wrong)) > 0) {
            return Objection{Judgement::PatternCell,
                             say(Tr::tr("The %1 is one side of a link, and it may be the true one. "
                                        "The wing does not say which."),
                                 wrong)};
        }
        if (isRing(argument)) {
            return Objection{
                Judgement::OutsideKillZone,
                say(Tr::tr("None of the things that this ring proves rules out the %1:"), wrong)
                    .addParagraph(joinsText(chain))};
        }
        const bool isByFirst = clash(wrong, chain.front().candidate());
        if (!isByFirst && !clash(wrong, chain.back().candidate())) {
            return Objection{Judgement::OutsideKillZone,
                             say(Tr::tr("All that we know is that %1. Neither of those rules out "
                                        "the %2."),
                                 conclusion(argument), wrong)};
        }
        return Objection{Judgement::OneEndOnly,
                         say(Tr::tr("The %1 would rule out the %2. But the true end may be the %3, "
                                    "which does not. A strike needs **both** ends."),
                             isByFirst ? chain.front().candidate() : chain.back().candidate(),
                             wrong,
                             isByFirst ? chain.back().candidate() : chain.front().candidate())};
    }

private:
    Description m_description;
};

} // namespace

const Pattern& threeLinkPattern(Technique technique)
{
    static const std::array all{
        ThreeLinkPattern(
            {Technique::MWing,
             QT_TRANSLATE_N_NOOP("Tr", "M-Wing(s)"),
             QT_TRANSLATE_NOOP("Tr",
                               "An M-Wing is three joined links: a two-candidate cell, then two "
                               "places for one of its digits, then two places for its other digit. "
                               "The last two links meet in a cell, and both ends have the same "
                               "digit."),
             {{6, 8}, {26, 30}}}),
        ThreeLinkPattern(
            {Technique::SWing,
             QT_TRANSLATE_N_NOOP("Tr", "S-Wing(s)"),
             QT_TRANSLATE_NOOP(
                 "Tr",
                 "An S-Wing is three joined links. The middle one is a two-candidate cell. On each "
                 "side of it is a link in a row, column or box, one for each of its digits."),
             {{9, 11}, {29, 32}}}),
        ThreeLinkPattern(
            {Technique::LWing,
             QT_TRANSLATE_N_NOOP("Tr", "L-Wing(s)"),
             QT_TRANSLATE_NOOP("Tr",
                               "An L-Wing is three joined links, each a digit's only two places "
                               "in a row, column or box. Links on different digits meet in a cell, "
                               "and the two ends have different digits."),
             {{7, 10}, {27, 32}}}),
        ThreeLinkPattern(
            {Technique::HWing,
             QT_TRANSLATE_N_NOOP("Tr", "H-Wing(s)"),
             QT_TRANSLATE_NOOP("Tr",
                               "An H-Wing is three joined links. The first is a two-candidate "
                               "cell, and the last is two places for a digit that this cell lacks. "
                               "The link between them may be of either kind."),
             {{8, 11}, {27, 31}}})};
    assert(std::ranges::count(all, technique, &Pattern::technique) == 1);
    return *std::ranges::find(all, technique, &Pattern::technique);
}

} // namespace wings
