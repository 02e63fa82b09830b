#pragma once

#include "diagnosis/diagnosis.h"
#include "tutor/coach/advice.h"
#include "tutor/coach/hint_ladder.h"
#include "tutor/coach/route.h"
#include "tutor/game/game.h"

#include <QObject>

namespace wings {

/// A game, and the advice that stands beside it. Each offer of that advice leads to more.
class Coach : public QObject {
    Q_OBJECT

public:
    /// Does some work, off the caller's thread if it likes, and then calls what that returned on
    /// the caller's. It must drop work that is overtaken by later work, or by new advice.
    using Runner = std::function<void(std::function<Action()> work)>;

    explicit Coach(Runner runner) : m_runner(std::move(runner)) {}

    const Game& game() const { return m_game; }
    const Advice& advice() const { return m_advice; }
    GameMoves moves() const { return m_log.moves(); }
    Scene scene() const;

    /// Goes on with a game, and with the log of its moves.
    void open(Game game, MoveLog log = {});
    /// Calls a member of the Game, as in `change(&Game::enter, candidate)`.
    template <class Member, class... Arguments>
    void change(Member member, const Arguments&... arguments)
    {
        logHelp(helpTakenIn(m_advice, m_game.position()));
        std::invoke(member, m_game, arguments...);
        logChange(moveFor(member, arguments...));
        emit gameChanged();
    }
    /// After a move of the learner's: the menu, unless the move broke a rule.
    void followEdit();
    /// Chooses a step of the advice's menu.
    void choose(int index) { m_advice.menu.value().chosen = index; }
    int chosen() const { return m_advice.menu.value().chosen; }

    /// Everything on offer, beside the board as it is written; or the finish, if it is solved.
    void showMenu(const std::optional<Remark>& remark = {});
    /// What the menu offers in any position.
    std::vector<Offer> questions();
    /// Asks the question of the menu that has this key. False if none has.
    bool askByKey(char key);
    /// Says what is wrong with the position. If nothing is, the menu makes this remark.
    void checkPosition(const std::optional<Remark>& allIsWell = {});
    /// The same, unasked, for a board as the learner left it: marks that look like notes stay.
    void checkOwnWork(const std::optional<Remark>& allIsWell = {});
    void giveHint();
    /// Brings the puzzle to its nearest wing, and steps through the argument.
    void walkThroughWing();
    /// Takes the routine steps, and leaves the wing for the learner to find.
    void goToNextWing();
    /// The same, and then coaches the search for it.
    void searchForWing();
    void listWays();
    /// Asks for a candidate or an entry, and then hints at the shortest argument against it.
    void askWhy();
    /// "Check my chain"
    void askForChain();
    /// "Is this a wing?"
    void askForClaim();
    void showSolvingPath();

signals:
    void gameChanged();
    void adviceChanged();
    void libraryWanted();
    void gameReviewWanted();
    void cluesDoubted(const wings::Diagnosis& diagnosis);

private:
    void show(Advice advice);
    void logChange(GameMove move);
    void logHelp(const std::optional<GameMove>& help);
    Action closing()
    {
        return [this] { showMenu(); };
    }
    /// Calls `use(work(game))`. If the position has a fault, that is shown first: nothing that the
    /// coach says is ever built on one.
    template <class Work, class Use>
    void consult(Work work, Use use)
    {
        consultWith([work, use](const Game& game) -> Action {
            return [result = work(game), use] { use(result); };
        });
    }
    void consultWith(const std::function<Action(const Game&)>& work);

    Offer question(const QString& label, void (Coach::*answer)(), char key);

    std::vector<Offer> commonQuestions();
    std::vector<Offer> rarerQuestions();
    void showRarerQuestions();
    Offer restarting();
    Offer reviewingGame();
    /// Shows a fault, unless it comes of marks that are notes. `resume`, if given, is what the
    /// fault stood in the way of.
    void checkThen(const std::optional<Remark>& allIsWell,
                   const std::function<void(const Diagnosis&)>& onFault);
    void takeUpFault(const Diagnosis& diagnosis, const Action& resume = {});
    void keepAsNotes(CellSet cells, const Action& resume);
    /// Whether cells that were found by solving are pointed at.
    enum class Spoilers { Hidden, Shown };
    void showFault(const Diagnosis& diagnosis, const Action& resume, Spoilers spoilers);
    Offer mending(const Diagnosis& diagnosis, const Action& resume);
    /// What a ladder of hints is about. Only the rung reached on the way on is remembered.
    enum class Topic { WayOn, Wing, Target };
    void showRung(const Ladders& hints, Topic topic, int level);
    void answerWhy(Candidate target);
    void answerWhyEntry(Candidate entry);
    void showWhyQuestion(const std::optional<Remark>& remark, const CandidateSet& asked);
    /// `text` is the chain as it was typed, or as its picks would be written.
    void showChain(const QString& text);
    /// The argument for a step in the game's position, and then an offer to take it.
    Advice explanationOf(const Deduction& step);
    void takeStep(const Deduction& step);
    /// Lists steps that follow one another from `start`. `frame` has the title, text and way back.
    void browseSteps(const Advice& frame, const Position& start,
                     const std::vector<Deduction>& steps, int chosen);
    Offer listingSteps(const Route& route, void (Coach::*back)(const Route&));
    void showWays(const std::vector<Deduction>& ways);
    void walkAlong(Route (*plan)(const Game&));
    void explainRouteEnd(const Route& route);
    void showRouteEnd(const Route& route);
    void showNoWingNeeded(const Route& route);
    /// Coaches a search for a wing like this one, which is on the board.
    void showSearch(const Deduction& wing);

    Runner m_runner;
    Game m_game;
    MoveLog m_log;
    Advice m_advice;
    /// The learner has said that the marks are candidates.
    bool m_trustsMarks = false;
    /// What the next advice must say first.
    Prose m_news;
};

} // namespace wings
