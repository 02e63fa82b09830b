#include "tutor/coach/coach.h"

#include "text/tr.h"
#include "tutor/game/faults.h"
#include "tutor/game/work_scene.h"

#include <algorithm>
#include <iterator>
#include <utility>

namespace wings {

Scene Coach::scene() const
{
    if (m_advice.menu) {
        return m_advice.menu->preview(chosen());
    }
    return m_advice.scene ? *m_advice.scene : workScene(m_game);
}

void Coach::open(Game game, MoveLog log)
{
    m_advice = {};
    m_game = std::move(game);
    m_log = std::move(log);
    m_log.catchUp(m_game);
    m_trustsMarks = false;
    m_news = {};
    showMenu();
}

void Coach::show(Advice advice)
{
    logHelp(helpTakenIn(m_advice, m_game.position()));
    m_advice = std::move(advice);
    logHelp(helpIn(m_advice, m_game.position()));
    m_advice.text = std::exchange(m_news, {}).addParagraph(m_advice.text);
    emit adviceChanged();
}

void Coach::followEdit()
{
    if (const Action action = m_advice.afterEdit) {
        action();
        return;
    }
    showMenu();
    if (!clashingCells(m_game.position()).empty()) {
        review();
    }
}

void Coach::consultWith(const std::function<Action(const Game&)>& work)
{
    m_runner([this, game = m_game, work]() -> Action {
        const Diagnosis diagnosis = diagnose(game.position());
        if (!isSound(diagnosis)) {
            return [this, diagnosis, work] {
                takeUpFault(diagnosis, [this, work] { consultWith(work); });
            };
        }
        return game.isSolved() ? Action([this] { showMenu(); }) : work(game);
    });
}

Offer Coach::question(const QString& label, void (Coach::*answer)(), char key)
{
    return {Prose(label), [this, answer] { (this->*answer)(); }, key};
}

std::vector<Offer> Coach::questions()
{
    std::vector<Offer> all = commonQuestions();
    std::ranges::move(rarerQuestions(), std::inserter(all, all.end() - 1));
    return all;
}

std::vector<Offer> Coach::rarerQuestions()
{
    return {question(Tr::tr("All wings and steps here"), &Coach::listWays, 'A'),
            question(Tr::tr("Solving path"), &Coach::showSolvingPath, 'P'),
            question(Tr::tr("Check my chain"), &Coach::askForChain, 'K'), reviewingGame()};
}

void Coach::showRarerQuestions()
{
    Advice advice{.heading = say(Tr::tr("More")), .close = closing(), .rows = rarerQuestions()};

    if (!m_game.isAtStart()) {
        advice.rows.push_back(restarting());
    }
    show(std::move(advice));
}

// The last is the one that most learners come for.
std::vector<Offer> Coach::commonQuestions()
{
    const auto checkWork = [this] {
        review(Remark{Mood::Good, {}, say(Tr::tr("No mistakes so far."))});
    };
    return {question(Tr::tr("Hint"), &Coach::giveHint, 'H'),
            question(Tr::tr("Take me to the next wing"), &Coach::goToNextWing, 'N'),
            question(Tr::tr("Search with me"), &Coach::searchForWing, 'S'),
            question(Tr::tr("Is this a wing?"), &Coach::askForClaim, 'I'),
            question(Tr::tr("Ask why"), &Coach::askWhy, 'Y'),
            {say(Tr::tr("Check my work")), checkWork, 'C'},
            question(Tr::tr("Walk me through a wing"), &Coach::walkThroughWing, 'W')};
}

Offer Coach::restarting()
{
    return {say(Tr::tr("Start again")), [this] {
                change(&Game::restart);
                review(Remark{.text = say(Tr::tr("Undo brings your work back."))});
            }};
}

Offer Coach::reviewingGame()
{
    return {say(Tr::tr("Review my game")),
            [this] {
                if (m_game.isDiagram()) {
                    showMenu(
                        Remark{.text = say(Tr::tr("A diagram is no game, so it has no review."))});
                } else {
                    showMenu();
                    emit gameReviewWanted();
                }
            },
            'R'};
}

void Coach::showMenu(const std::optional<Remark>& remark)
{
    if (m_game.isSolved()) {
        show({.title = say(Tr::tr("Solved")),
              .heading = say(Tr::tr("The puzzle is solved")),
              .text = say(Tr::tr("Every row, column and box holds each digit once.")),
              .secondary = m_game.isAtStart() ? std::vector<Offer>() : std::vector{restarting()},
              .primary = reviewingGame()});
        return;
    }
    Advice advice{.heading = say(Tr::tr("Stuck?")),
                  .remark = remark,
                  .text = remark ? Prose() : say(Tr::tr("Nothing is given away until you ask.")),
                  .rows = commonQuestions()};
    advice.primary = advice.rows.back();
    advice.rows.back() = question(Tr::tr("More…"), &Coach::showRarerQuestions, 0);
    show(std::move(advice));
}

bool Coach::askByKey(char key)
{
    const std::vector<Offer> offers = questions();
    const auto found = std::ranges::find(offers, key, &Offer::key);
    if (found != offers.end()) {
        found->action();
    }
    return found != offers.end();
}

void Coach::review(const std::optional<Remark>& allIsWell)
{
    m_runner([this, position = m_game.position(), allIsWell]() -> Action {
        return [this, allIsWell, diagnosis = diagnose(position)] {
            // A diagram is not meant to have one solution.
            if (diagnosis.status == Status::Ok || (m_game.isDiagram() && isSound(diagnosis))) {
                showMenu(allIsWell);
            } else {
                takeUpFault(diagnosis);
            }
        };
    });
}

} // namespace wings
