#include "solve/easiest.h"
#include "techniques/catalogue.h"
#include "tutor/patterns/basic_stage.h"
#include "tutor/review/moments.h"
#include "tutor/review/reasons.h"

#include <algorithm>

// An impasse is a point where the basics run out. This finds each one in a game, and the move that
// got past it.
//
// A learner takes the basic steps in any order, and may skip those that only strike, so their board
// need never look like the solver's. But the basics end in the same position whatever their order.
// So what is followed here is not the board, but that end:
//
//     move:   basic   basic   basic   Y-Wing   basic   undo   basic
//     end:      A       A       A       B        B      B       B
//                                       ^ the end moved on: this move went beyond the basics
//
// For a move that brings the end nearer to the solution, judge() asks three things:
//   1. What did it do? Its effect is the entry or the strikes that the basics did not give.
//   2. Why is that right? reasons.h looks for a short step that accounts for the effect. What that
//      step proves counts as known from then on, whether or not the learner wrote it down, so that
//      it is not credited again after an undo.
//   3. Whose find was it? That follows from who moved, and from the help that bore on that step.
//
// A move that is taken straight back is a slip, and is not judged. One that passes several impasses
// at once, as when the coach plays on, gives a moment for each.
namespace wings {
namespace {

/// What is entered, or may yet be.
CandidateSet possibleIn(const Position& position)
{
    return position.candidatesIn(allCells) | position.values();
}

/// The time that the game has stood at one end of the basics.
struct TimeAtEnd {
    Position end;
    int first = 0;
    std::optional<PlayTime> length = PlayTime();
};

class ImpasseFinder {
public:
    explicit ImpasseFinder(const Replay& replay) : m_replay(replay), m_end(endAfter(0)) {}

    std::vector<Moment> find()
    {
        for (int move = 1; move < m_replay.size(); ++move) {
            if (standsAtEnd(move - 1)) {
                addTimeAtEnd(move);
            }
            if (!m_replay.moves[move].isHelp()) {
                follow(move);
            }
        }
        if (const int last = m_replay.size() - 1; !m_end.isFull() && standsAtEnd(last)) {
            const TimeAtEnd& spent = timeAtEndFrom(last);
            m_moments.push_back({.event = Impasse{.searched = spent.length},
                                 .first = spent.first,
                                 .last = last,
                                 .isWithheld = true});
        }
        return std::move(m_moments);
    }

private:
    using Outcome = Impasse::Outcome;

    Position knownAfter(int move) const
    {
        Position known = m_replay.boards[move].sound;
        known.strike(m_proved);
        return known;
    }

    Position endAfter(int move) const { return afterBasics(knownAfter(move)); }

    bool standsAtEnd(int move) const
    {
        return m_replay.boards[move].sound.filledCells() == m_end.filledCells();
    }

    TimeAtEnd& timeAtEndFrom(int move)
    {
        const auto found = std::ranges::find(m_timesAtEnds, m_end, &TimeAtEnd::end);
        return found == m_timesAtEnds.end() ? m_timesAtEnds.emplace_back(TimeAtEnd{m_end, move})
                                            : *found;
    }

    void addTimeAtEnd(int move)
    {
        TimeAtEnd& spent = timeAtEndFrom(move - 1);
        const std::optional<PlayTime> more = durationOf(m_replay.between(move - 1, move));
        spent.length = spent.length && more ? std::optional(*spent.length + *more) : std::nullopt;
    }

    bool strikesMore(int move) const
    {
        const auto struckAfter = [this](int each) {
            return m_replay.boards[each].struck - m_replay.truth;
        };
        return m_replay.moves[move].kind == GameMove::Kind::Edit &&
               !struckAfter(move - 1).containsAll(struckAfter(move));
    }

    void follow(int move)
    {
        const Position end = endAfter(move);
        const bool isSlip =
            m_replay.authorOf(move) != Actor::Coach && m_replay.isTakenStraightBack(move);
        const bool isRepeat = trackUnexplained(move);
        if (!possibleIn(end).containsAll(possibleIn(m_end)) && !isSlip && !isRepeat) {
            judge(move);
        } else if (end == m_end && standsAtEnd(move) && strikesMore(move)) {
            // The learner is still making basic strikes, so the search has not begun yet.
            timeAtEndFrom(move) = {m_end, move};
        }
        m_end = endAfter(move);
    }

    /// Marks which unexplained moves have been taken back. True if this move only makes one of them
    /// again, at the impasse where it was first made.
    bool trackUnexplained(int move)
    {
        const Position& sound = m_replay.boards[move].sound;
        bool isRepeat = false;
        for (Moment& moment : m_moments) {
            auto& impasse = std::get<Impasse>(moment.event);
            if (impasse.outcome == Outcome::Unexplained) {
                const auto& [entry, strikes] = impasse.effect;
                const bool holds = entry ? sound.values().contains(*entry)
                                         : (strikes & sound.candidatesIn(allCells)).empty();
                // Once the basics give the same, to make it is no repeat of that move.
                const bool isNeeded = entry ? !m_end.valueAt(entry->cell)
                                            : !(strikes & m_end.candidatesIn(allCells)).empty();
                const bool isRemade = impasse.isTakenBack && holds && isNeeded;
                isRepeat = isRepeat || (isRemade && m_end == moment.reasoning.value().position);
                impasse.isTakenBack = !holds || (impasse.isTakenBack && !isRepeat);
            }
        }
        return isRepeat;
    }

    MoveEffect effectOf(int move) const
    {
        const Position& sound = m_replay.boards[move].sound;
        const CandidateSet entries = sound.values() - m_end.values();
        if (!entries.empty()) {
            return {entries.list().front()};
        }
        return {.strikes = m_end.candidatesIn(allCells) - possibleIn(sound)};
    }

    /// The help, up to this move, that bears on the present end of the basics or on these strikes.
    std::vector<GameMove> helpOn(const CandidateSet& strikes, int move) const
    {
        std::vector<GameMove> help;
        for (int index = 0; index < move; ++index) {
            const GameMove& each = m_replay.moves[index];
            const CandidateSet sought =
                index > m_lastJudged ? m_end.candidatesIn(allCells) | strikes : strikes;
            if (each.isHelp() && !(each.subject & sought).empty()) {
                help.push_back(each);
            }
        }
        return help;
    }

    std::optional<Reasoning> explain(const Impasse& impasse, int move) const
    {
        ReasonWanted wanted{m_replay.moves[m_replay.boards[move].origin].technique,
                            impasse.actor != Actor::Coach};
        for (const GameMove& help : helpOn({}, move)) {
            wanted.technique = wanted.technique ? wanted.technique : help.technique;
        }
        const Position before = knownAfter(move - 1);
        std::optional<Reasoning> reasoning =
            reasonFor(impasse.isEarly ? before : m_end, impasse.effect, wanted);
        if (!reasoning && impasse.isEarly) {
            return reasonFor(afterBasicStrikes(before), impasse.effect, wanted);
        }
        return !reasoning && impasse.effect.entry ? reasonInSteps(m_end, *impasse.effect.entry)
                                                  : reasoning;
    }

    /// Whether the effect is only the reverse of a mistake that was made before it.
    bool reversesMistake(const MoveEffect& effect, int move) const
    {
        const CandidateSet denied = effect.entry ? rivalsOf(m_end, *effect.entry) : effect.strikes;
        return std::ranges::any_of(
            std::span(m_replay.boards).first(move), [&](const CheckedBoard& checked) {
                return !(checked.wrongEntries & denied).empty() ||
                       (effect.entry && checked.wrongStrikes.contains(*effect.entry));
            });
    }

    /// Whether a mistake on the board makes the effect look like a basic step.
    bool followsFromMistake(const MoveEffect& effect, int move) const
    {
        return !m_replay.boards[move - 1].faults().empty() && effect.entry &&
               singlesOf(m_replay.moves[move - 1].position).contains(*effect.entry);
    }

    void weighHelp(Impasse& impasse, const std::optional<Reasoning>& reasoning, int move) const
    {
        const CandidateSet strikes = reasoning ? reasoning->step.strikes : CandidateSet();
        bool wasShown = impasse.actor == Actor::Coach;
        for (const GameMove& help : helpOn(strikes, move)) {
            const bool isHint = help.kind == GameMove::Kind::Hint;
            wasShown = wasShown || (!isHint && (!reasoning || !(help.subject & strikes).empty()));
            impasse.hints += isHint ? 1 : 0;
            impasse.rung = std::max({impasse.rung, help.rung, 1});
        }
        if (wasShown) {
            impasse.outcome = Outcome::Shown;
        } else if (!reasoning) {
            impasse.outcome = Outcome::Unexplained;
        } else if (impasse.actor == Actor::Unknown) {
            impasse.outcome = Outcome::Unrecorded;
        } else if (reversesMistake(impasse.effect, move)) {
            impasse.outcome = Outcome::AfterMistake;
        } else {
            impasse.outcome = impasse.rung > 0 ? Outcome::Hinted : Outcome::Found;
        }
    }

    /// The way on that the help was about, or else the easiest.
    Deduction wayOffered(int move) const
    {
        const std::vector<GameMove> help = helpOn({}, move);
        for (const Deduction& way : help.empty() ? std::vector<Deduction>() : waysOn(m_end)) {
            if (help.back().technique.value_or(way.technique) == way.technique &&
                !(help.back().subject & way.strikes).empty()) {
                return way;
            }
        }
        return easiestStep(m_end).value();
    }

    void judge(int move)
    {
        Impasse impasse{.actor = m_replay.authorOf(move),
                        .effect = effectOf(move),
                        .isEarly = !standsAtEnd(move - 1),
                        .isAmidMistake = !m_replay.boards[move - 1].faults().empty()};
        int first = move;
        if (!impasse.isEarly) {
            const TimeAtEnd& spent = timeAtEndFrom(move - 1);
            first = spent.first;
            impasse.searched = spent.length;
        }
        const Position& after = m_replay.boards[move].sound;
        const int filled = (after.filledCells() - m_end.filledCells()).size();
        if (impasse.actor != Actor::Learner && filled > 1) {
            judgeLeap(impasse, first, move);
        } else {
            std::optional<Reasoning> reasoning =
                followsFromMistake(impasse.effect, move) ? std::nullopt : explain(impasse, move);
            weighHelp(impasse, reasoning, move);
            if (reasoning) {
                noteProved(*reasoning);
                impasse.effect.strikes = impasse.effect.strikes & reasoning->step.strikes;
            } else {
                reasoning = {m_end, wayOffered(move)};
            }
            m_moments.push_back({impasse, first, move, reasoning});
        }
        m_lastJudged = move;
    }

    /// For one move that makes many steps: adds a moment for each impasse that it passes.
    void judgeLeap(Impasse impasse, int first, int move)
    {
        impasse.outcome = impasse.actor == Actor::Coach ? Outcome::Shown : Outcome::Unrecorded;
        impasse.effect = {};
        const CandidateSet left = possibleIn(m_replay.boards[move].sound);
        for (Position end = m_end; !end.isFull();) {
            const Deduction step = easiestStep(end).value();
            const CandidateSet gone =
                step.placement ? rivalsOf(end, *step.placement) : step.strikes;
            if (!(gone & left).empty() && end != m_end) {
                break;
            }
            m_moments.push_back({impasse, first, move, Reasoning{end, step}});
            m_proved = m_proved | (gone - left);
            apply(step, end);
            end = afterBasics(end);
            first = move;
            impasse.searched.reset();
        }
    }

    void noteProved(const Reasoning& reasoning)
    {
        m_proved = m_proved | reasoning.step.strikes;
        for (const Deduction& step : reasoning.leadUp) {
            m_proved = m_proved | step.strikes;
        }
    }

    const Replay& m_replay;
    /// All that the steps used so far strike, whether or not the learner has written it down.
    CandidateSet m_proved;
    /// Where the basics lead from the board as it stands.
    Position m_end;
    std::vector<TimeAtEnd> m_timesAtEnds;
    int m_lastJudged = 0;
    std::vector<Moment> m_moments;
};

} // namespace

std::vector<Moment> impassesOf(const Replay& replay)
{
    return ImpasseFinder(replay).find();
}

} // namespace wings
