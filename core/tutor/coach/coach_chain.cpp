#include "text/tr.h"
#include "tutor/coach/coach.h"
#include "tutor/coach/taking.h"
#include "tutor/judge/chain_check.h"

namespace wings {

// The coach on a chain of the learner's, picked or typed. Its one state is the line of Eureka.

void Coach::askForChain()
{
    consult(std::mem_fn(&Game::position), [this](const Position& /*sound*/) {
        change(&Game::fillMarks);
        showChain({});
    });
}

void Coach::showChain(const QString& text)
{
    Advice advice{.title = say(Tr::tr("Check my chain")),
                  .heading = say(Tr::tr("Link by link")),
                  .close = closing(),
                  .field =
                      Field{Tr::tr("The chain in Eureka notation"), "(5=3)r1c2 - (3)r1c5 = (3)r4c5",
                            text, [this](const QString& typed) { showChain(typed); }},
                  .scene = Scene{m_game.position()}};
    const std::variant<WrittenChain, QString> read = readEureka(text);
    std::vector<ChainNode> nodes;
    if (const auto* complaint = std::get_if<QString>(&read)) {
        advice.remark = Remark{Mood::Bad, say(Tr::tr("That is not a chain that I can read")),
                               Prose(*complaint)};
    } else if (nodes = std::get<WrittenChain>(read).nodes; nodes.empty()) {
        advice.text = say(Tr::tr(
            "Click its candidates in order. The first two must be an "
            "**either-or**: one of them is true. "
            "Then comes a **not both**, then an either-or, and so on.\n\nOr "
            "type or paste it, with = for an either-or and - for a not both, and press Enter."));
    } else {
        const ChainCheck found = checkChain(m_game.position(), std::get<WrittenChain>(read));
        advice.remark = Remark{found.mood, found.title, found.text};
        advice.scene = found.scene;
        advice.rows = {
            {say(Tr::tr("Take back the last")),
             [this, nodes] { showChain(eurekaOf(std::span(nodes).first(nodes.size() - 1))); }},
            {say(Tr::tr("Start afresh")), [this] { showChain({}); }}};
        if (found.step) {
            const Deduction all{.technique = Technique::Chain, .strikes = found.strikes};
            const auto walk = [this, text, step = *found.step] {
                Advice argument = explanationOf(step);
                argument.close = [this, text] { showChain(text); };
                show(std::move(argument));
            };
            advice.secondary = {{say(Tr::tr("Walk me through it")), walk}};
            advice.primary = Offer{takingLabel(all), [this, all] { takeStep(all); }};
        }
    }
    advice.pick = [this, nodes](Candidate picked) {
        if (m_game.position().has(picked)) {
            showChain(eurekaOf(withPick(m_game.position(), nodes, picked)));
        }
    };
    show(std::move(advice));
}

} // namespace wings
