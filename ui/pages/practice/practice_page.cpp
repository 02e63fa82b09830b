#include "ui/pages/practice/practice_page.h"

#include "store/database/background.h"
#include "store/store.h"
#include "techniques/catalogue.h"
#include "text/tr.h"
#include "tutor/patterns/names.h"
#include "tutor/quiz/prompt.h"
#include "tutor/quiz/round.h"
#include "ui/pages/daily_card.h"
#include "ui/pages/plain_screen.h"
#include "ui/pages/practice/daily_screen.h"
#include "ui/pages/practice/round_screen.h"
#include "ui/pages/practice/sprint_screen.h"
#include "ui/pages/practice/worksheet/worksheet_screen.h"
#include "ui/panels/background_task.h"
#include "ui/panels/cards.h"
#include "ui/panels/choice_row.h"
#include "ui/panels/notice.h"
#include "ui/panels/wing_chooser.h"

#include <QStackedLayout>

#include <algorithm>
#include <functional>

namespace wings {
namespace {

constexpr int ownPuzzlesDrawn = 40;

} // namespace

/// Where a round is chosen: by the tutor, or by the learner, whose choices are remembered.
class StartScreen : public FormScreen {
    Q_OBJECT

public:
    explicit StartScreen(const Context& context);

    /// Says that the learner's puzzles hold no question of the kind that was asked for.
    void tellNoWings();

signals:
    void roundChosen(const wings::RoundChoice& /*choice*/);
    void dailyChosen();
    void sprintChosen();
    void worksheetChosen();
    /// One click would start this round.
    void roundInView(const wings::RoundChoice& /*choice*/);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void addTutorsChoice();
    void addOffers();
    void describeSprint();
    void addOwnChoice();
    template <class Row>
    void remember(Row& row, SettingKey<int> option);
    void followChoices();
    /// Calls `use` with the round that the rows describe; with none if no puzzle suits it.
    void withOwnChoice(const std::function<void(const std::optional<RoundChoice>&)>& use);
    void announceRounds();
    void startChosen();

    Context m_context;
    OfferCard* m_sprint;
    WingChooser* m_wing;
    ChoiceRow* m_kind;
    ChoiceRow* m_difficulty;
    ChoiceRow* m_puzzles;
    ProseLabel* m_description;
    Notice* m_notice;
    std::uint64_t m_roundsChosen = 0;
};

StartScreen::StartScreen(const Context& context)
    : FormScreen(context.appearance, say(Tr::tr("Ten questions to a round, each on a real puzzle")),
                 say(Tr::tr("Practice"))),
      m_context(context),
      m_sprint(new OfferCard(context.appearance, say(Tr::tr("Sprint")))),
      m_wing(new WingChooser(context.appearance, Tr::tr("Mixed"))),
      m_kind(new ChoiceRow(
          context.appearance, Tr::tr("Question"),
          openOr(Tr::tr("Any"), questionKinds, [](QuestionKind kind) { return titleOf(kind); }))),
      m_difficulty(makeDifficultyRow(context.appearance, Tr::tr("To suit me"))),
      m_puzzles(new ChoiceRow(context.appearance, Tr::tr("Puzzles"),
                              {say(Tr::tr("New ones")), say(Tr::tr("My own"))})),
      m_description(new ProseLabel(context.appearance, TextStyle::Muted)),
      m_notice(new Notice(context.appearance))
{
    addTutorsChoice();
    addOffers();
    addOwnChoice();
    auto* worksheet = new Button(context.appearance, ButtonStyle::Quiet,
                                 say(Tr::tr("Make a worksheet to print")));
    cards().addWidget(worksheet, 0, Qt::AlignLeft);
    connect(worksheet, &Button::clicked, this, &StartScreen::worksheetChosen);

    remember(*m_wing, options::practiceWing);
    remember(*m_kind, options::practiceKind);
    remember(*m_difficulty, options::practiceDifficulty);
    remember(*m_puzzles, options::practicePuzzles);
    followChoices();
    connect(&context.store.attempts(), &AttemptLog::changed, this, &StartScreen::announceRounds);
}

void StartScreen::addTutorsChoice()
{
    auto* card = new HeadlineCard(appearance());
    card->present(say(Tr::tr("Let the tutor choose")),
                  say(Tr::tr("The questions grow with you, and each kind of mistake comes back "
                             "until you stop making it.")),
                  say(Tr::tr("Start a round")));
    cards().addWidget(card);
    connect(&card->button(), &Button::clicked, this, [this] { emit roundChosen({}); });
    setFocusProxy(card);
}

void StartScreen::addOffers()
{
    auto* daily = new DailyCard(appearance(), m_context.store);
    auto* offers = new StackingRow(appearance(), 600);
    offers->row().addWidget(daily, 1);
    offers->row().addWidget(m_sprint, 1);
    cards().addWidget(offers);
    connect(&daily->button(), &Button::clicked, this, &StartScreen::dailyChosen);
    connect(&m_sprint->button(), &Button::clicked, this, &StartScreen::sprintChosen);
    describeSprint();
}

void StartScreen::describeSprint()
{
    const bool isPaused = m_context.store.unfinished().sprint().has_value();
    m_sprint->present(say(Tr::tr("Three minutes")),
                      say(isPaused ? Tr::tr("Yours is paused") : Tr::tr("Find as many as you can")),
                      say(isPaused ? Tr::tr("Go on") : Tr::tr("Open")));
}

void StartScreen::addOwnChoice()
{
    auto* start =
        new Button(m_context.appearance, ButtonStyle::Secondary, say(Tr::tr("Start with these")));
    QVBoxLayout& column = addCard(say(Tr::tr("Or choose a wing")));
    column.addWidget(m_wing);
    column.addWidget(new FoldedChoices(appearance(), {m_kind, m_difficulty, m_puzzles}));
    column.addWidget(m_notice);
    column.addWidget(besideButton(appearance(), m_description, start));
    connect(start, &Button::clicked, this, &StartScreen::startChosen);
}

template <class Row>
void StartScreen::remember(Row& row, SettingKey<int> option)
{
    row.setIndex(m_context.settings.get(option));
    connect(&row, &Row::changed, this, [this, &row, option] {
        m_context.settings.set(option, row.index());
        followChoices();
        announceRounds();
    });
}

void StartScreen::followChoices()
{
    const std::optional<Technique> technique = m_wing->wing();
    int option = 0;
    QStringList greyedOut;
    for (const QuestionKind kind : questionKinds) {
        const bool suits = !technique || std::ranges::count(kindsFor(*technique), kind) > 0;
        m_kind->setOptionEnabled(++option, suits);
        if (!suits) {
            greyedOut << Tr::tr("“%1”").arg(titleOf(kind));
        }
    }
    const std::optional<QuestionKind> kind = m_kind->among(questionKinds);
    Prose description = kind ? descriptionOf(*kind)
                             : say(Tr::tr("The tutor picks the kinds that you are ready for."));
    if (!technique) {
        description.add(say(Tr::tr("Mixed practice does not say which pattern it is.")));
    }
    if (technique && !greyedOut.empty()) {
        description.add(say(Tr::tr("%1 (is|are) off, as (it does|they do) not suit the %2.",
                                   nullptr, greyedOut.size()),
                            allOf(greyedOut), Prose(nameOf(*technique))));
    }
    m_description->setProse(description);
    m_notice->dismiss();
}

void StartScreen::withOwnChoice(const std::function<void(const std::optional<RoundChoice>&)>& use)
{
    const PlanLimits limits{.technique = m_wing->wing(),
                            .kind = m_kind->among(questionKinds),
                            .difficulty = m_difficulty->among(difficulties)};
    const bool mixesAll = !limits.technique;
    if (m_puzzles->index() == 0) {
        use(RoundChoice{limits, {}, mixesAll});
        return;
    }
    const auto sample = m_context.store.library().sampleWithWings(
        {.technique = limits.technique}, ownPuzzlesDrawn, m_context.seed + m_roundsChosen);
    whenDone(sample, this, [use, limits, mixesAll](const std::vector<Position>& puzzles) {
        use(puzzles.empty() ? std::nullopt : std::optional(RoundChoice{limits, puzzles, mixesAll}));
    });
}

void StartScreen::announceRounds()
{
    if (!isVisible()) {
        return;
    }
    emit roundInView({});
    withOwnChoice([this](const std::optional<RoundChoice>& choice) {
        if (choice) {
            emit roundInView(*choice);
        }
    });
}

void StartScreen::startChosen()
{
    withOwnChoice([this](const std::optional<RoundChoice>& choice) {
        if (choice) {
            emit roundChosen(*choice);
        } else {
            tellNoWings();
        }
    });
    ++m_roundsChosen;
}

void StartScreen::showEvent(QShowEvent* event)
{
    FormScreen::showEvent(event);
    describeSprint();
    afterPaint(*this, [this] { announceRounds(); });
}

void StartScreen::tellNoWings()
{
    m_notice->tell(
        Notice::Mood::Neutral, {},
        say(Tr::tr("None of your puzzles has such a pattern. Open or import some under My "
                   "puzzles, or practise on new ones.")));
}

PracticePage::PracticePage(const Context& context)
    : m_context(context), m_screens(new QStackedLayout(this)), m_start(new StartScreen(context))
{
    m_screens->addWidget(m_start);
    setFocusProxy(m_start);
    connect(m_start, &StartScreen::roundChosen, this, &PracticePage::startRound);
    connect(m_start, &StartScreen::roundInView, this,
            [this](const RoundChoice& choice) { round().expect(choice); });
    connect(m_start, &StartScreen::dailyChosen, this, &PracticePage::openDaily);
    connect(m_start, &StartScreen::sprintChosen, this, &PracticePage::openSprint);
    connect(m_start, &StartScreen::worksheetChosen, this, [this] { handle(MakeWorksheet{}); });
    if (context.store.unfinished().hasRound()) {
        showScreen(round());
        if (!round().resume()) {
            showScreen(*m_start);
        }
    }
}

void PracticePage::handle(const Request& request)
{
    if (const auto* practise = std::get_if<Practise>(&request)) {
        startRound({practise->limits, practise->puzzles});
    } else if (std::holds_alternative<PlayDaily>(request)) {
        openDaily();
    } else if (const auto* take = std::get_if<TakeSet>(&request)) {
        startRound({.questions = take->set.questions, .setName = take->set.name});
    } else if (const auto* sheet = std::get_if<MakeWorksheet>(&request)) {
        worksheet().offerFor(sheet->set);
        showScreen(worksheet());
    }
}

void PracticePage::expect(const Request& request)
{
    if (const auto* practise = std::get_if<Practise>(&request)) {
        round().expect({practise->limits, practise->puzzles});
    }
}

void PracticePage::showHome()
{
    // A round that is under way could not be taken up again from the first screen.
    if (m_round != nullptr && m_round->isUnderWay()) {
        showScreen(*m_round);
    } else {
        showScreen(*m_start);
    }
}

RoundScreen& PracticePage::round()
{
    if (!m_round) {
        m_round = new RoundScreen(m_context);
        m_screens->addWidget(m_round);
        connect(m_round, &RoundScreen::left, this, [this] { showScreen(*m_start); });
        connect(m_round, &RoundScreen::foundNothing, this, [this] {
            showScreen(*m_start);
            m_start->tellNoWings();
        });
    }
    return *m_round;
}

WorksheetScreen& PracticePage::worksheet()
{
    if (!m_worksheet) {
        m_worksheet = new WorksheetScreen(m_context);
        m_screens->addWidget(m_worksheet);
        connect(m_worksheet, &WorksheetScreen::left, this, &PracticePage::showHome);
    }
    return *m_worksheet;
}

void PracticePage::openDaily()
{
    if (!m_daily) {
        m_daily = new DailyScreen(m_context);
        m_screens->addWidget(m_daily);
        connect(m_daily, &DailyScreen::requested, this, &Page::requested);
        connect(m_daily, &DailyScreen::left, this, &PracticePage::showHome);
    }
    showScreen(*m_daily);
    m_daily->openToday();
}

void PracticePage::openSprint()
{
    if (!m_sprint) {
        m_sprint = new SprintScreen(m_context);
        m_screens->addWidget(m_sprint);
        connect(m_sprint, &SprintScreen::left, this, &PracticePage::showHome);
    }
    showScreen(*m_sprint);
    m_sprint->open();
}

void PracticePage::startRound(const RoundChoice& choice)
{
    showScreen(round());
    round().start(choice);
}

void PracticePage::showScreen(QWidget& screen)
{
    m_screens->setCurrentWidget(&screen);
    setFocusProxy(&screen);
    screen.setFocus();
}

} // namespace wings

#include "practice_page.moc"
