#include "store/open_game.h"

#include <algorithm>
#include <utility>

namespace wings {

OpenGame::OpenGame(Store& store, std::function<PlayTime()> played)
    : m_store(store), m_played(std::move(played))
{
    connect(&store.library().importer(), &Importer::workArrived, this,
            [this](const std::vector<PuzzleId>& ids) {
                if (const auto puzzle = std::ranges::count(ids, id()) > 0
                                            ? m_store.library().read(id())
                                            : std::nullopt) {
                    open(*puzzle);
                }
            });
}

void OpenGame::open(SavedPuzzle puzzle)
{
    save();
    m_puzzle = std::move(puzzle);
    m_log = m_store.games().load(id());
    const std::optional<Deal>& deal = m_log.deal;
    m_coach = Coach(Game(m_puzzle.history, m_puzzle.cursor, deal ? deal->wing : std::nullopt),
                    MoveLog(m_log.moves), deal, m_log.played);
    emit opened(m_log.played);
}

void OpenGame::catchUp()
{
    const std::optional<SavedPuzzle> stored = m_store.library().read(id());
    if (stored && (stored->history != m_puzzle.history || stored->cursor != m_puzzle.cursor ||
                   m_store.games().load(id()).moves.size() > m_log.moves.size())) {
        // What is held here is the older, and must not be saved over it.
        m_puzzle = {};
        open(*stored);
    }
}

void OpenGame::keep(Coach coach)
{
    const Coach before = std::exchange(m_coach, std::move(coach));
    const Game& game = m_coach.game();
    const bool isChanged =
        game.cursor() != before.game().cursor() || game.written() != before.game().written();
    if (isChanged || m_coach.moves().size() != before.moves().size()) {
        save();
    }
    if (m_coach.review() != before.review()) {
        count(*m_coach.review());
    }
    if (isChanged) {
        emit changed();
    }
}

void OpenGame::count(const GameReview& review)
{
    m_store.games().count(m_log, attemptsIn(review, m_store.now()));
    // To solve a puzzle whose solution has been seen earns no stars.
    if (const std::optional<Deal>& deal = m_log.deal;
        deal && !deal->lesson.isEmpty() && review.isSolved() && !review.wasSolvedBefore) {
        m_store.course().finish(deal->lesson, deal->wing, starsFor(review));
    }
}

void OpenGame::save()
{
    if (m_puzzle.history.empty()) {
        return;
    }
    const Game& game = m_coach.game();
    const GameMoves moves = m_coach.moves();
    const PlayTime played = m_played();
    const auto writeLog = [&](Connection& connection) {
        writeMoves(connection, m_log, moves, played);
    };
    if (m_store.library().save(m_puzzle, game.history(), game.cursor(), writeLog) ||
        ((moves.size() != m_log.moves.size() || played != m_log.played) &&
         m_store.database().write(writeLog))) {
        m_log.moves.insert(m_log.moves.end(), moves.begin() + std::ssize(m_log.moves), moves.end());
        m_log.played = played;
    }
}

} // namespace wings
