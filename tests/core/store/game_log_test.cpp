#include "tests/core/store/store_fixture.h"
#include "tests/support/coached_puzzles.h"

namespace wings {
namespace {

using namespace std::chrono_literals;

class GameLogTest : public StoreTest {
protected:
    GameLog& games() const { return store->games(); }

    void save(SavedPuzzle& saved, SavedGame& logged, PlayTime played = 9s) const
    {
        library().save(saved, game.history(), game.cursor());
        store->database().write(
            [&](Connection& connection) { writeMoves(connection, logged, moves.moves(), played); });
        logged = games().load(saved.id);
    }

    void enter(std::string_view entry)
    {
        game.enter(candidate(entry));
        moves.add({}, game, 7s);
    }

    void SetUp() override { moves.catchUp(game, 7s); }

    std::vector<GameMove> allMoves() const { return {moves.moves().begin(), moves.moves().end()}; }

    Game game{coached::position(coached::yWing)};
    MoveLog moves;
    SavedPuzzle puzzle = library().open(game.position());
    SavedGame record = games().load(puzzle.id);
};

TEST_F(GameLogTest, KeepsEveryMoveWithItsBlankCellsAndTheDeal)
{
    const Deal deal{Technique::WWing, Deal::Start::Marks, "a-lesson"};
    games().noteDeal(puzzle.id, deal);
    enter("5r1c1");
    save(puzzle, record);
    game.toggleMarks({cell("r1c2")}, Digit(9));
    moves.add({}, game, 7s);
    moves.add({GameMove::Kind::Hint,
               Actor::Coach,
               {},
               {},
               {},
               Technique::YWing,
               candidates({"9r4c2", "9r6c2"}),
               2},
              game, 7s);
    save(puzzle, record, 12s);
    restart();
    const SavedGame loaded = games().load(puzzle.id);
    EXPECT_EQ(loaded.moves, allMoves());
    EXPECT_EQ(loaded.played, 12s);
    EXPECT_EQ(loaded.deal, deal);
    EXPECT_EQ(games().unfinishedFor("a-lesson"), puzzle.id);
    EXPECT_EQ(games().unfinishedFor("another"), std::nullopt);
}

TEST_F(GameLogTest, AReviewCountsEachMomentOnce)
{
    save(puzzle, record);
    const Attempt found{.time = now, .source = AttemptSource::Play, .position = game.position()};
    games().count(record, {{3, found}});
    restart();
    record = games().load(puzzle.id);
    games().count(record, {{3, found}});
    games().count(record, {{3, found}, {8, found}});
    EXPECT_THAT(log().latest(9), testing::ElementsAre(found, found));
}

TEST_F(GameLogTest, TheMovesGoWhenTheirPuzzleIsErased)
{
    save(puzzle, record);
    store->database().write([](Connection& connection) { connection.run("DELETE FROM puzzles"); });
    EXPECT_THAT(games().load(puzzle.id).moves, testing::IsEmpty());
}

} // namespace
} // namespace wings
