#include "ui/pages/puzzles/new_puzzle_screen.h"

#include "techniques/catalogue.h"
#include "text/tr.h"
#include "tutor/patterns/names.h"
#include "ui/pages/game/play_timer.h"
#include "ui/panels/cards.h"
#include "ui/panels/choice_row.h"
#include "ui/panels/prose_label.h"
#include "ui/panels/wing_chooser.h"

namespace wings {
namespace {

QString settingOf(std::optional<Technique> wing)
{
    return wing ? QString::fromStdString(std::string(idOf(*wing))) : QString();
}

Prose descriptionOf(const Deal& deal)
{
    Prose text = deal.wing
                     ? say(Tr::tr("It cannot be solved without the %1, and needs nothing harder."),
                           Prose(nameOf(*deal.wing)))
                     : say(Tr::tr("The tutor picks a wing that you are ready for, and does "
                                  "not say which."));
    if (deal.start == Deal::Start::EndOfBasics) {
        text.add(say(Tr::tr("The simple steps are taken for you, up to the first wing.")));
    }
    return text.add(say(Tr::tr("When you finish, your game is reviewed.")));
}

} // namespace

NewPuzzleScreen::NewPuzzleScreen(const Context& context)
    : FormScreen(context.appearance, say(Tr::tr("A wing is learnt when you find it in a game")),
                 say(Tr::tr("New puzzle"))),
      m_settings(context.settings),
      m_wing(new WingChooser(context.appearance, Tr::tr("Surprise me"))),
      m_start(new ChoiceRow(context.appearance, Tr::tr("Start"),
                            {say(Tr::tr("From the clues")), say(Tr::tr("With marks filled in")),
                             say(Tr::tr("Where the simple steps run out"))})),
      m_timer(new ChoiceRow(context.appearance, Tr::tr("Timer"),
                            {say(Tr::tr("Shown")), say(Tr::tr("Hidden"))})),
      m_description(new ProseLabel(context.appearance, TextStyle::Muted))
{
    auto* back = new Button(appearance(), ButtonStyle::Compact, say(Tr::tr("All puzzles")));
    auto* play = new Button(appearance(), ButtonStyle::Primary, say(Tr::tr("Play")));
    tools().addWidget(back);
    QVBoxLayout& column = addCard(say(Tr::tr("Choose the wing that it needs")));

    m_wing->setWing(techniqueWithId(m_settings.get(options::newWing).toStdString()));
    m_start->setIndex(m_settings.get(options::newStart));
    m_timer->setIndex(m_settings.get(options::hidesTimer) ? 1 : 0);
    column.addWidget(m_wing);
    connect(m_wing, &WingChooser::changed, this, &NewPuzzleScreen::followChoices);
    for (ChoiceRow* row : {m_start, m_timer}) {
        connect(row, &ChoiceRow::changed, this, &NewPuzzleScreen::followChoices);
    }
    column.addWidget(new FoldedChoices(appearance(), {m_start, m_timer}));
    column.addWidget(besideButton(appearance(), m_description, play));
    m_description->setProse(descriptionOf(deal()));

    connect(back, &Button::clicked, this, &NewPuzzleScreen::left);
    connect(play, &Button::clicked, this, [this] { emit chosen(deal()); });
    setFocusProxy(play);
}

void NewPuzzleScreen::showEvent(QShowEvent* event)
{
    m_timer->setIndex(m_settings.get(options::hidesTimer) ? 1 : 0);
    FormScreen::showEvent(event);
}

Deal NewPuzzleScreen::deal() const
{
    return {m_wing->wing(), static_cast<Deal::Start>(m_start->index())};
}

void NewPuzzleScreen::followChoices()
{
    m_settings.set(options::newWing, settingOf(deal().wing));
    m_settings.set(options::newStart, m_start->index());
    m_settings.set(options::hidesTimer, m_timer->index() == 1);
    m_description->setProse(descriptionOf(deal()));
}

} // namespace wings
