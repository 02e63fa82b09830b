#include "tutor/judge/chain_check.h"

#include "solve/fillings.h"
#include "techniques/catalogue.h"
#include "techniques/chains.h"
#include "text/tr.h"
#include "tutor/explain/case_steps.h"
#include "tutor/explain/chain_scene.h"
#include "tutor/patterns/names.h"

#include <algorithm>

namespace wings {
namespace {

/// Why a link fails, and the candidates that show it.
struct Flaw {
    Prose text;
    CandidateSet evidence;
};

Flaw flawInEitherOr(const Position& position, const ChainNode& a, const ChainNode& b)
{
    const CellSet cells = a.cells | b.cells;
    const CandidateSet both = a.candidates() | b.candidates();
    if (a.digit != b.digit && cells.hasOne()) {
        const CandidateSet others = position.candidatesIn(cells) - both;
        return {say(Tr::tr("%1 can also be %2, so both could be false."), cells,
                    oneOf(others.digits())),
                others};
    }
    if (a.digit != b.digit || a.cells.intersects(b.cells)) {
        return {say(Tr::tr("An either-or is the two candidates of one cell, or all the places for "
                           "one digit in a house."))};
    }
    std::optional<Flaw> nearest;
    for (const House house : housesOf(cells.first())) {
        const CandidateSet others = position.candidatesIn(house.cells(), {a.digit}) - both;
        if (house.cells().containsAll(cells) &&
            (!nearest || others.size() < nearest->evidence.size())) {
            nearest = {say(Tr::tr("The %1 of %2 can also be in %3, so both could be false."),
                           a.digit, house, oneOf(others.cells())),
                       others};
            if (fitInGroup(b.cells | others.cells())) {
                nearest->text.add(
                    say(Tr::tr("To take those places as one group, click the rest of them too.")));
            }
        }
    }
    return nearest.value_or(Flaw{
        say(Tr::tr("They share no row, column or box, so losing one does not force the other."))});
}

Flaw flawInNotBoth(const ChainNode& a, const ChainNode& b)
{
    if (a.digit != b.digit) {
        return {say(Tr::tr("Two different digits rule each other out only within one cell."))};
    }
    if (a.cells.intersects(b.cells)) {
        return {say(Tr::tr("A candidate does not rule out itself."))};
    }
    const Cell blind = (a.cells - commonPeers(b.cells)).first();
    return {say(Tr::tr("%1 does not see %2, so the one %3 does not rule out the other."), blind,
                (b.cells - peers(blind)).first(), a.digit)};
}

/// What is wrong with the way to the node at this index, if anything.
std::optional<Flaw> flawBefore(const Position& position, const WrittenChain& chain, std::size_t at)
{
    const ChainNode& from = chain.nodes[at - 1];
    const ChainNode& to = chain.nodes[at];
    const bool needsEitherOr = endsLink(at);
    const bool claimsEitherOr = chain.eitherOrs[at - 1];
    // A link will do where only a "not both" is due, but what is written must be so.
    const bool holds = claimsEitherOr == needsEitherOr
                           ? firstBrokenLink(position, chain.nodes, at) != at
                           : claimsEitherOr && splitInto(position, from, to).has_value();
    if (holds) {
        return std::nullopt;
    }
    Flaw flaw{say(Tr::tr("The first of them is false here, and “not both” then says nothing "
                         "about the second."))};
    if (claimsEitherOr) {
        flaw = flawInEitherOr(position, from, to);
    } else if (!clash(from, to)) {
        flaw = flawInNotBoth(from, to);
    }
    flaw.text =
        say(needsEitherOr || claimsEitherOr ? Tr::tr("From %1 to %2 must be an **either-or**.")
                                            : Tr::tr("From %1 to %2 must be a **not both**."),
            from.candidates(), to.candidates())
            .add(flaw.text);
    return flaw;
}

/// Some write the target at the start and the end, joined on by "not both".
void dropTargets(WrittenChain& chain)
{
    if (chain.nodes.size() > 2 && !chain.eitherOrs.front() &&
        clash(chain.nodes[0], chain.nodes[1])) {
        chain.nodes.erase(chain.nodes.begin());
        chain.eitherOrs.erase(chain.eitherOrs.begin());
        if (chain.nodes.size() % 2 == 1 && !chain.eitherOrs.back()) {
            chain.nodes.pop_back();
        }
    } else if (chain.nodes.size() % 2 == 1 && chain.nodes.size() > 2 &&
               chain.nodes.front() == chain.nodes.back() &&
               clash(chain.nodes.back(), chain.nodes[chain.nodes.size() - 2])) {
        chain.nodes.pop_back();
    }
}

/// A ring is a chain from each of its either-ors, and each of those strikes.
void addStrikes(ChainCheck& found, const Position& position, Chain nodes)
{
    const std::size_t readings = clash(nodes.front(), nodes.back()) ? nodes.size() / 2 : 1;
    for (std::size_t turn = 0; turn < readings;
         ++turn, std::ranges::rotate(nodes, nodes.begin() + 2)) {
        const Deduction step = techniques::chainStep(position, nodes);
        if (!step.strikes.empty() && isProved(position, step)) {
            found.strikes |= step.strikes;
            if (!found.step) {
                const std::optional<Deduction> named = nameProof(position, prove(position, step));
                found.step = named && tierOf(named->technique) == Tier::Wing ? *named : step;
                found.strikes |= found.step->strikes;
            }
        }
    }
}

void conclude(ChainCheck& found, const Position& position, const WrittenChain& chain)
{
    const ChainNode& first = chain.nodes.front();
    const ChainNode& last = chain.nodes.back();
    addStrikes(found, position, chain.nodes);
    found.title = say(Tr::tr("Every link holds"));
    found.text = say(Tr::tr("So %1, or %2."), statementOf(first.candidates()),
                     statementOf(last.candidates()));
    if (found.step) {
        found.mood = Mood::Good;
        if (chain.nodes.size() > 2 && clash(first, last)) {
            found.text.add(say(Tr::tr("Its ends cannot both be true, so it closes in a ring, and "
                                      "each “not both” is an either-or too.")));
        }
        found.text.addParagraph(say(Tr::tr("That strikes **%1**."), found.strikes));
        if (hasOwnName(*found.step)) {
            found.text.add(
                say(Tr::tr("The pattern has a name: **%1**."), Prose(nameOf(*found.step))));
        }
        found.scene.strike(found.strikes);
    } else {
        found.text.add(say(Tr::tr("No candidate is ruled out by both ends yet.")));
    }
    if (const CandidateSet wrong =
            (chain.strikes & position.candidatesIn(allCells)) - found.strikes;
        !wrong.empty()) {
        const Candidate each = wrong.list().front();
        found.mood = Mood::Bad;
        found.title = say(Tr::tr("The links hold, but not the strike"));
        found.text.addParagraph(say(Tr::tr("It does not strike the %1, which stands if only %2."),
                                    each,
                                    statementOf((clash(each, first) ? last : first).candidates())));
        found.scene.ring(wrong, Tone::Strike);
    }
}

} // namespace

Chain withPick(const Position& position, Chain chain, Candidate picked)
{
    const std::size_t count = chain.size();
    if (count > 0 && chain.back() == picked) {
        chain.pop_back();
        return chain;
    }
    const bool canJoin = count > 0 && chain.back().digit == picked.digit &&
                         fitInGroup(chain.back().cells | picked.cell);
    chain.emplace_back(picked);
    if (canJoin && firstBrokenLink(position, chain, std::max<std::size_t>(count - 1, 1))) {
        chain.pop_back();
        chain.back().cells.insert(picked.cell);
    }
    return chain;
}

ChainCheck checkChain(const Position& position, WrittenChain chain)
{
    assert(!chain.nodes.empty() && chain.eitherOrs.size() + 1 == chain.nodes.size());
    dropTargets(chain);
    ChainCheck found{.scene = {.position = position}};
    const std::span<const ChainNode> nodes = chain.nodes;
    for (std::size_t at = 0; at < nodes.size(); ++at) {
        const CellSet lacking = nodes[at].cells - position.cellsWith(nodes[at].digit);
        std::optional<Flaw> flaw;
        if (!lacking.empty()) {
            flaw = {say(Tr::tr("%1 has no candidate %2."), lacking.first(), nodes[at].digit)};
        } else if (at > 0) {
            flaw = flawBefore(position, chain, at);
        }
        if (flaw) {
            drawChain(found.scene, nodes.first(at));
            found.scene.ring(nodes[at].cells, {nodes[at].digit}, Tone::Strike);
            found.scene.ring(flaw->evidence, Tone::Second);
            found.scene.setRole(nodes[at].cells, {Role::Look::Fault, say(Tr::tr("breaks"))});
            return {Mood::Bad, say(Tr::tr("The chain breaks here")), flaw->text, found.scene};
        }
    }
    drawChain(found.scene, nodes);
    if (nodes.size() % 2 == 0) {
        conclude(found, position, chain);
    } else {
        found.title = say(nodes.size() == 1 ? Tr::tr("A start") : Tr::tr("So far, so good"));
        found.text = say(Tr::tr("Next comes an **either-or**: what must be true if %1 is false?"),
                         nodes.back().candidates());
    }
    return found;
}

ChainCheck checkChain(const Position& position, const QString& text)
{
    const std::variant<WrittenChain, QString> read = readEureka(text);
    const auto* chain = std::get_if<WrittenChain>(&read);
    if (chain != nullptr && !chain->nodes.empty()) {
        return checkChain(position, *chain);
    }
    return {Mood::Bad,
            say(Tr::tr("That is not a chain that I can read")),
            chain != nullptr ? Prose() : Prose(std::get<QString>(read)),
            {.position = position}};
}

} // namespace wings
