#include "ui/pages/practice/sprint_screen.h"

#include "store/store.h"
#include "text/tr.h"
#include "tutor/patterns/names.h"
#include "tutor/progress/statistics.h"
#include "tutor/quiz/recap.h"
#include "tutor/quiz/sprint.h"
#include "ui/board/emblem.h"
#include "ui/keys/actions.h"
#include "ui/pages/practice/summary_panel.h"
#include "ui/panels/cards.h"
#include "ui/panels/notice.h"
#include "ui/panels/wing_chooser.h"

#include <QKeyEvent>
#include <QProgressBar>

#include <algorithm>

namespace wings {
namespace {

/// Keeps a sprint's boards apart from those of the rounds, which start from the same seed.
constexpr std::uint64_t sprintStream = 3;

/// Rounded up, so that 0:00 shows only once the time is over.
QString timeLeftText(const Round& sprint)
{
    return clockText(std::chrono::ceil<std::chrono::seconds>(timeLeft(sprint)));
}

Prose instructionFor(const Round& sprint)
{
    if (sprint.exercise()->found()) {
        return say(Tr::tr("**Now click a candidate that it strikes.** Any one will do."));
    }
    const Shape shape = patternOf(sprint.entries().back().question.technique()).shape();
    return (shape.fewestCells == shape.mostCells
                ? say(Tr::tr("**Click its %1 cells, then its strike.**"), shape.mostCells)
                : say(Tr::tr("**Click all of its cells, then its strike.**")))
        .add(say(Tr::tr("The next board comes at once.")));
}

std::optional<int> firstNotFound(const Round& sprint)
{
    const std::vector<Round::Entry>& boards = sprint.entries();
    const auto board = std::ranges::find_if_not(boards, &Round::Entry::isUnaided);
    return board == boards.end() ? std::nullopt
                                 : std::optional(static_cast<int>(board - boards.begin()));
}

Prose bestText(std::optional<Technique> wing, int best)
{
    if (best == 0) {
        return {};
    }
    return Prose(wing ? Tr::tr("Your best with the %1 is **%2**.").arg(nameOf(*wing)).arg(best)
                      : Tr::tr("Your best with the mix is **%1**.").arg(best));
}

} // namespace

/// What stands beside the board while the clock runs.
class SprintPanel : public QWidget {
    Q_OBJECT

public:
    explicit SprintPanel(const Appearance& appearance);

    void begin(int best);
    void showClock(const Round& sprint);
    void showBoards(const Round& sprint);

signals:
    void skipped();
    void stopped();

protected:
    /// Its buttons appear where Start was, so a double click there would press one.
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        return event->type() == QEvent::MouseButtonDblClick;
    }

private:
    void showNews(const Round& sprint);

    ProseLabel* m_time;
    ProseLabel* m_found;
    ProseLabel* m_best;
    QProgressBar* m_bar = new QProgressBar;
    ProseLabel* m_instruction;
    FindTiles* m_tiles;
    Notice* m_notice;
    /// The boards that the notice has told of.
    int m_told = 0;
};

SprintPanel::SprintPanel(const Appearance& appearance)
    : m_time(new ProseLabel(appearance, TextStyle::Figure)),
      m_found(new ProseLabel(appearance, TextStyle::Figure)),
      m_best(new ProseLabel(appearance, TextStyle::Figure)),
      m_instruction(new ProseLabel(appearance)),
      m_tiles(new FindTiles(appearance)),
      m_notice(new Notice(appearance))
{
    auto* figures = new QHBoxLayout;
    for (const auto& [figure, name] :
         {std::pair(m_time, Tr::tr("left")), std::pair(m_found, Tr::tr("found")),
          std::pair(m_best, Tr::tr("your best"))}) {
        figures->addLayout(
            stackOf(figure, new ProseLabel(appearance, TextStyle::Caption, say(name))), 1);
    }
    m_bar->setMaximum(static_cast<int>(std::chrono::milliseconds(sprintTime).count()));
    m_bar->setTextVisible(false);
    m_bar->setAccessibleName(Tr::tr("Time left"));
    m_tiles->setEnabled(false);
    auto* scroll = new ScrollColumn;
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->column().setSpacing(metrics::cardGap);
    scroll->column().addWidget(m_instruction);
    scroll->column().addWidget(m_tiles);
    scroll->column().addStretch(1);

    auto* skip = new Button(appearance, ButtonStyle::Secondary, say(Tr::tr("Skip")));
    auto* stop = new Button(appearance, ButtonStyle::Secondary, say(Tr::tr("Stop")));
    skip->setToolTip(Tr::tr("Key: %1. It costs ten seconds.").arg(keyNames(ActionId::SkipBoard)));
    connect(skip, &Button::clicked, this, &SprintPanel::skipped);
    connect(stop, &Button::clicked, this, &SprintPanel::stopped);
    skip->installEventFilter(this);
    stop->installEventFilter(this);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(skip, 1);
    buttons->addWidget(stop);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(metrics::cardGap);
    column->addLayout(figures);
    column->addWidget(m_bar);
    column->addWidget(scroll, 1);
    column->addWidget(m_notice);
    column->addLayout(buttons);
}

void SprintPanel::begin(int best)
{
    m_best->setUserText(best > 0 ? QString::number(best) : QStringLiteral("–"));
    m_tiles->clear();
    m_told = 0;
}

void SprintPanel::showClock(const Round& sprint)
{
    m_time->setUserText(timeLeftText(sprint));
    m_bar->setValue(static_cast<int>(timeLeft(sprint).count()));
}

void SprintPanel::showBoards(const Round& sprint)
{
    showClock(sprint);
    m_found->setUserText(QString::number(sprint.rightCount()));
    m_instruction->setProse(sprint.phase() == Round::Phase::Asking
                                ? instructionFor(sprint)
                                : say(Tr::tr("Making the board…")));
    m_tiles->follow(sprint);
    showNews(sprint);
}

void SprintPanel::showNews(const Round& sprint)
{
    const bool isAsking = sprint.phase() == Round::Phase::Asking;
    const int answered = sprint.answered();
    const bool hasMoved = isAsking && !sprint.exercise()->history().empty();
    if (const Reply reply = isAsking ? sprint.exercise()->reply() : Reply();
        !reply.text.isEmpty()) {
        m_notice->tell(reply.mood, reply.title, reply.text);
    } else if (hasMoved || answered == 0 || !sprint.entries()[answered - 1].isMiss()) {
        m_notice->dismiss();
    } else if (answered > m_told) {
        m_notice->tell(Mood::Bad, say(Tr::tr("That cost ten seconds")),
                       say(Tr::tr("You can go through it at the end.")));
    }
    m_told = answered;
}

SprintScreen::SprintScreen(const Context& context)
    : FindsScreen(context.appearance),
      m_context(context),
      m_random(Random::forItem(context.seed, sprintStream)),
      m_open(context.store),
      m_wing(new WingChooser(context.appearance, Tr::tr("Mixed"))),
      m_running(new SprintPanel(context.appearance))
{
    caption().setProse(say(Tr::tr("Sprint · three minutes")));
    panels().addWidget(m_running);
    summary().body().addWidget(m_wing);
    m_wing->setWing(wingTechniques().front());
    if (const std::optional<int> last = context.settings.get(options::sprintWing)) {
        m_wing->setIndex(*last);
    }
    m_ticks.setInterval(std::chrono::milliseconds(100));

    connect(&m_ticks, &QTimer::timeout, this, &SprintScreen::tick);
    connect(&m_feed, &QuestionFeed::ready, this, [this] {
        if (m_view == View::Running && sprint()->phase() == Round::Phase::Waiting) {
            follow();
        }
    });
    connect(m_wing, &WingChooser::changed, this, [this] {
        m_context.settings.set(options::sprintWing, m_wing->index());
        showChoice();
    });
    connect(&summary().mainButton(), &Button::clicked, this, &SprintScreen::pressMain);
    connect(&summary().otherButton(), &Button::clicked, this, &SprintScreen::pressOther);
    connect(m_running, &SprintPanel::skipped, this, &SprintScreen::skip);
    connect(m_running, &SprintPanel::stopped, this, &SprintScreen::stop);
}

void SprintScreen::open()
{
    if (std::optional<Round> left = m_context.store.unfinished().sprint()) {
        begin(std::move(*left));
    } else {
        showChoice();
    }
}

void SprintScreen::pressMain()
{
    if (m_view == View::Paused) {
        m_open.resume();
        follow();
    } else if (m_view == View::Over) {
        walkThrough(firstNotFound(*sprint()).value_or(0));
    } else {
        begin(Round(sprintChoice(m_wing->wing()), m_random.next()));
    }
}

void SprintScreen::pressOther()
{
    if (m_view == View::Paused) {
        stop();
    } else if (m_view == View::Over) {
        showChoice();
    } else {
        emit left();
    }
}

void SprintScreen::begin(Round round)
{
    m_best = m_context.store.results().bestSprint(round.choice().limits.technique);
    m_running->begin(m_best);
    m_open.open(std::move(round));
    m_feed.prepare(m_open.nextOrder());
    follow();
}

void SprintScreen::play(const Move& move)
{
    if (!m_isDoubleClick) {
        m_open.play(move);
        follow();
    }
}

void SprintScreen::skip()
{
    m_open.skip();
    follow();
}

void SprintScreen::pause()
{
    if (m_view == View::Running) {
        m_open.pause();
        follow();
    }
}

void SprintScreen::stop()
{
    m_open.pause();
    m_open.end();
    follow();
}

void SprintScreen::tick()
{
    m_open.tick();
    if (sprint()->phase() == Round::Phase::Summary || sprint()->isPaused()) {
        follow();
    } else {
        m_running->showClock(*sprint());
    }
}

void SprintScreen::follow()
{
    if (sprint()->phase() == Round::Phase::Summary) {
        showEnd();
    } else if (sprint()->isPaused()) {
        showPause();
    } else {
        const bool asks = sprint()->phase() == Round::Phase::Waiting && m_feed.isReady();
        if (asks) {
            m_open.ask(m_feed.take());
        }
        showBoard();
        if (asks) {
            announce(*this, title().plainText());
            m_feed.prepare(m_open.nextOrder());
        }
    }
}

void SprintScreen::setView(View view)
{
    m_view = view;
    m_wing->setVisible(view == View::Choosing);
    setFocusProxy(view == View::Running ? static_cast<QWidget*>(&board()) : &summary());
    if (view != View::Running) {
        m_ticks.stop();
    } else if (!m_ticks.isActive()) {
        m_ticks.start();
    }
}

void SprintScreen::showChoice()
{
    const std::optional<Technique> wing = m_wing->wing();
    setView(View::Choosing);
    title().setProse(say(Tr::tr("How many can you find?")));
    showSummary({}, sampleScene(wing.value_or(wingTechniques().front())));
    summary().present(
        wing ? Prose(nameOf(*wing)) : say(Tr::tr("The first five wings, in turn")),
        say(Tr::tr("Click the pattern's cells, then one candidate that it strikes. The boards get "
                   "harder. A wrong answer or a skip costs ten seconds."))
            .add(bestText(wing, m_context.store.results().bestSprint(wing))),
        say(Tr::tr("Start the clock")), say(Tr::tr("Back")));
    // The seed is drawn from a copy, so that pressMain() draws the same.
    m_feed.expect(Round(sprintChoice(wing), Random(m_random).next()).nextOrder({}, {}));
}

void SprintScreen::showBoard()
{
    using enum BoardSwitches::Target;
    setView(View::Running);
    panels().setCurrentWidget(m_running);
    m_running->showBoards(*sprint());
    if (sprint()->phase() == Round::Phase::Waiting) {
        board().clearTool();
        board().setScene({.veiled = allCells});
    } else {
        const Exercise& exercise = *sprint()->exercise();
        title().setProse(exercise.problem().title);
        board().setTool(*this, {.target = exercise.found() ? Candidates : Cells});
        board().setScene(exercise.scene());
    }
    board().setFocus();
}

void SprintScreen::showPause()
{
    setView(View::Paused);
    title().setProse(say(Tr::tr("Paused")));
    showSummary({}, {.veiled = allCells});
    summary().present(
        Prose(Tr::tr("%1 left, and %2 found")
                  .arg(timeLeftText(*sprint()))
                  .arg(sprint()->rightCount())),
        say(Tr::tr("The clock has stopped, and the board is hidden until you go on.")),
        say(Tr::tr("Go on")), say(Tr::tr("Stop")));
}

void SprintScreen::showEnd()
{
    const Round& ended = *sprint();
    if (ended.entries().empty()) {
        showChoice();
        return;
    }
    const int score = ended.rightCount();
    Prose remark = bestText(ended.choice().limits.technique, m_best);
    if (score > m_best) {
        remark = Prose(m_best > 0 ? Tr::tr("**That is a new best.** It was %1.").arg(m_best)
                                  : Tr::tr("That is your first score, and the one to beat."));
    }
    setView(View::Over);
    title().setProse(say(timeLeft(ended).count() == 0 ? Tr::tr("Time is up") : Tr::tr("Stopped")));
    showSummary(ended, recapScene(ended.entries().back()));
    // A click or a key that was meant for the last board may land on the main button, so that
    // must not be the one that puts these boards away.
    summary().present(Prose(Tr::tr("%n found", nullptr, score)),
                      remark.addParagraph(say(Tr::tr("Choose a board to walk through it."))),
                      say(firstNotFound(ended) ? Tr::tr("See what you missed")
                                               : Tr::tr("Walk through the first")),
                      say(Tr::tr("Sprint again")));
}

void SprintScreen::pointerPressed(const QMouseEvent& press, std::optional<Candidate> /*place*/)
{
    // Its second click would answer what the first has only just brought up.
    m_isDoubleClick = press.type() == QEvent::MouseButtonDblClick;
}

void SprintScreen::digitTyped(Candidate typed, const QKeyEvent& press)
{
    if (!press.isAutoRepeat()) {
        play(typed);
    }
}

bool SprintScreen::event(QEvent* event)
{
    if (event->type() == QEvent::Hide || event->type() == QEvent::WindowDeactivate) {
        pause();
    }
    return FindsScreen::event(event);
}

void SprintScreen::keyPressEvent(QKeyEvent* event)
{
    const bool isLive = m_view == View::Running && !event->isAutoRepeat();
    if (isLive && triggers(*event, ActionId::SkipBoard)) {
        skip();
    } else if (isLive && triggers(*event, ActionId::PauseSprint)) {
        pause();
    } else {
        event->ignore();
    }
}

} // namespace wings

#include "sprint_screen.moc"
