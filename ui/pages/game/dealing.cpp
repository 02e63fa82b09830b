#include "ui/pages/game/dealing.h"

#include "text/tr.h"

namespace wings {

Dealing::Dealing(const Context& context)
    : Banner(context.appearance), m_dealer(context.store, context.seed)
{
    connect(&m_making, &BackgroundTask::becameSlow, this,
            [this] { tellBusy(Tr::tr("Making a puzzle…")); });
    connect(&m_making, &BackgroundTask::progressed, this, [this](int tried) {
        showProgress(Tr::tr("Making a puzzle… Few suit, and %L1 have been tried.").arg(tried));
    });
    connect(this, &Banner::dismissed, this, &Dealing::drop);
}

void Dealing::start(const Deal& deal, const std::optional<Position>& made)
{
    drop();
    if (const std::optional<SavedPuzzle> begun = m_dealer.resume(deal)) {
        emit dealt(*begun, CheckWork{.sparesNotes = true});
    } else if (made) {
        keep(*made, deal);
    } else {
        m_making.run(m_dealer.maker(deal),
                     [this, deal](const std::optional<Position>& puzzle) { keep(*puzzle, deal); });
    }
}

void Dealing::drop()
{
    m_making.drop();
    hide();
}

void Dealing::keep(const Position& puzzle, const Deal& deal)
{
    hide();
    emit dealt(m_dealer.keep(puzzle, deal),
               deal.start == Deal::Start::Clues ? Ask::Back : Ask::FillMarks);
}

} // namespace wings
