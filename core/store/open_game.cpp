#include "store/open_game.h"

#include <QScopedValueRollback>

#include <algorithm>

namespace wings {

OpenGame::OpenGame(Store& store, Coach& coach, std::function<PlayTime()> played)
    : m_store(store), m_coach(coach), m_played(std::move(played))
{
    connect(&coach, &Coach::adviceChanged, this, [this] {
        if (m_coach.moves().back().isHelp()) {
            save();
        }
    });
    connect(&coach, &Coach::gameChanged, this, [this] {
        const bool wasSolved = !m_log.moves.empty() && solves(m_log.moves.back());
        save();
        emit changed(m_coach.game().isSolved() && !wasSolved);
    });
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
    {
        // The coach still has the last game, which must not be saved as this one.
        const QScopedValueRollback isOpening(m_isOpening, true);
        emit opening(m_log.played);
        m_coach.open(Game(m_puzzle.history, m_puzzle.cursor, deal() ? deal()->wing : std::nullopt),
                     MoveLog(m_log.moves, m_played));
    }
    emit opened();
}

void OpenGame::save()
{
    if (m_coach.moves().empty() || m_isOpening) {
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
