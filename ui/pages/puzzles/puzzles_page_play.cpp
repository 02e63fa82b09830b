#include "store/store.h"
#include "text/tr.h"
#include "tutor/patterns/names.h"
#include "ui/pages/library/hidden_tags.h"
#include "ui/pages/puzzles/new_puzzle_screen.h"
#include "ui/pages/puzzles/puzzles_home.h"
#include "ui/pages/puzzles/puzzles_page.h"
#include "ui/pages/puzzles/review/review_screen.h"
#include "ui/pages/puzzles/workbench.h"

#include <QLocale>
#include <QStackedWidget>

// My puzzles as a place to play: new puzzles, and the review of a game.
namespace wings {
namespace {

/// Sets the new puzzles apart from all else that the window's seed makes.
constexpr std::uint64_t dealStream = 0xdea1;

QString nameOfDeal(const Deal& deal, const QDateTime& now)
{
    const QString date = QLocale().toString(now.toLocalTime(), Tr::tr("d MMMM yyyy, HH:mm"));
    return deal.wing ? Tr::tr("%1 puzzle of %2").arg(nameOf(*deal.wing), date)
                     : Tr::tr("New puzzle of %1").arg(date);
}

} // namespace

NewPuzzleScreen& PuzzlesPage::newPuzzle()
{
    if (!m_newPuzzle) {
        m_newPuzzle = new NewPuzzleScreen(m_context);
        m_screens->addWidget(m_newPuzzle);
        connect(m_newPuzzle, &NewPuzzleScreen::chosen, this,
                [this](const Deal& deal) { play({deal}); });
        connect(m_newPuzzle, &NewPuzzleScreen::left, this, [this] { turnTo(home()); });
    }
    return *m_newPuzzle;
}

ReviewScreen& PuzzlesPage::review()
{
    if (!m_review) {
        m_review = new ReviewScreen(m_context.appearance, bench());
        m_screens->addWidget(m_review);
        connect(m_review, &ReviewScreen::closed, this, [this] { turnTo(bench()); });
    }
    return *m_review;
}

void PuzzlesPage::play(const PlayPuzzle& request)
{
    m_reading.drop();
    if (!request.deal) {
        turnTo(newPuzzle());
        return;
    }
    const Deal& deal = *request.deal;
    Store& store = m_context.store;
    if (const auto begun =
            deal.lesson.isEmpty() ? std::nullopt : store.games().unfinishedFor(deal.lesson)) {
        resume(store.library().open(*begun));
        return;
    }
    if (request.made) {
        openDealt(*request.made, deal);
        return;
    }
    Random random = Random::forItem(m_context.seed ^ dealStream, store.games().nextDeal());
    const Technique wing = wingFor(deal, store.learner(), store.now(), random);
    m_makingText = Tr::tr("Making a puzzle…");
    m_making.run(
        [wing, start = deal.start, seed = random.next()] {
            Random own(seed);
            return dealPuzzle(wing, start, own);
        },
        [this, deal](const Position& puzzle) { openDealt(puzzle, deal); });
}

void PuzzlesPage::openDealt(const Position& puzzle, const Deal& deal)
{
    Store& store = m_context.store;
    const SavedPuzzle saved = store.library().open(puzzle, nameOfDeal(deal, store.now()));
    store.games().noteDeal(saved.id, deal);
    turnTo(bench());
    m_bench->open(saved);
    if (deal.start != Deal::Start::Clues) {
        m_bench->coach().change(&Game::fillMarks);
        m_bench->coach().showMenu();
    }
}

void PuzzlesPage::reviewPlay()
{
    const GameMoves moves = m_bench->coach().moves();
    m_makingText = Tr::tr("Reviewing your game…");
    m_making.run([log = std::vector(moves.begin(), moves.end()),
                  now = m_bench->played()] { return reviewGame(log, now); },
                 [this](const GameReview& reviewed) {
                     m_bench->count(attemptsIn(reviewed, m_context.store.now()));
                     finishLesson(reviewed);
                     showReview(reviewed);
                 });
}

void PuzzlesPage::finishLesson(const GameReview& reviewed)
{
    const std::optional<Deal>& deal = m_bench->deal();
    // To solve a puzzle whose solution has been seen earns no stars.
    if (deal && !deal->lesson.isEmpty() && reviewed.isSolved() && !reviewed.wasSolvedBefore) {
        m_context.store.course().finish(deal->lesson, deal->wing, starsFor(reviewed));
    }
}

void PuzzlesPage::showReview(const GameReview& reviewed)
{
    const std::optional<Deal> deal = m_bench->deal();
    Offer next{say(Tr::tr("New puzzle")), [this] { play({}); }};
    if (!reviewed.isSolved()) {
        next = {say(Tr::tr("Play on")), [this] { turnTo(bench()); }};
    } else if (deal && !deal->lesson.isEmpty()) {
        next = {say(Tr::tr("End the chapter")),
                [this, deal] { emit requested(OpenLesson{deal->lesson, true}); }};
    } else if (deal) {
        next = {say(Tr::tr("Another like it")), [this, deal] { play({deal}); }};
    }
    review().present(reviewed, withoutSpoilers(m_bench->name(), m_context.settings),
                     {say(Tr::tr("All puzzles")), [this] { turnTo(home()); }}, next);
    turnTo(review());
}

} // namespace wings
