#include "ui/pages/puzzles/puzzles_home.h"

#include "store/store.h"
#include "techniques/catalogue.h"
#include "text/tr.h"
#include "tutor/patterns/names.h"
#include "ui/pages/library/library_view.h"
#include "ui/pages/library/menu_button.h"
#include "ui/pages/request.h"
#include "ui/panels/controls.h"
#include "ui/panels/file_choice.h"
#include "ui/panels/flow_layout.h"
#include "ui/panels/prose_label.h"

#include <QMenu>

namespace wings {

PuzzlesHome::PuzzlesHome(const Context& context)
    : PlainScreen(context.appearance,
                  say(Tr::tr("Play a new puzzle, or bring one as text or a picture")),
                  say(Tr::tr("My puzzles"))),
      m_library(new LibraryView(context))
{
    addWaysIn(context.store.library());
    body().addLayout(makeSamples());
    body().addWidget(m_library, 1);
}

bool PuzzlesHome::canUndo() const
{
    return m_library->canUndo();
}

void PuzzlesHome::undo()
{
    m_library->undo();
}

void PuzzlesHome::addWaysIn(const Library& library)
{
    auto* play = new Button(appearance(), ButtonStyle::Secondary, say(Tr::tr("New puzzle")));
    connect(play, &Button::clicked, this, [this] { emit requested(PlayPuzzle{}); });
    auto* typeIn = new Button(appearance(), ButtonStyle::Secondary, say(Tr::tr("Type one in")));
    auto* open = new Button(appearance(), ButtonStyle::Secondary, say(Tr::tr("Open a file…")));
    auto* paste = new Button(appearance(), ButtonStyle::Primary, say(Tr::tr("Paste a puzzle")));
    connect(typeIn, &Button::clicked, this, [this] { emit requested(TypePuzzle{}); });
    connect(open, &Button::clicked, this, [this] {
        chooseFileToOpen(*this, Tr::tr("Open a puzzle"),
                         [this](const QString& path) { emit requested(OpenFile{path}); });
    });
    connect(paste, &Button::clicked, this, [this] { emit requested(pasteRequest()); });

    // Once the list has puzzles, its own Open is the page's one Primary button, and gets Enter.
    const auto followLibrary = [this, paste, &library] {
        const bool hasPuzzles = !library.isEmpty();
        paste->setButtonStyle(hasPuzzles ? ButtonStyle::Secondary : ButtonStyle::Primary);
        setFocusProxy(hasPuzzles ? static_cast<QWidget*>(m_library) : paste);
    };
    connect(&library, &Library::listChanged, this, followLibrary);
    followLibrary();

    for (Button* button : {play, typeIn, open, paste}) {
        tools().addWidget(button);
    }
}

QLayout* PuzzlesHome::makeSamples()
{
    auto* row = new QHBoxLayout;
    auto* wings = new FlowLayout;
    row->setSpacing(metrics::gap);
    auto* label = new ProseLabel(appearance(), TextStyle::Muted, say(Tr::tr("Or try a sample:")));
    label->setWordWrap(false);
    row->addWidget(label, 0, Qt::AlignVCenter);
    for (const Technique wing : firstWings()) {
        auto* button = new Button(appearance(), ButtonStyle::Compact, Prose(nameOf(wing)));
        button->setAccessibleDescription(Tr::tr("Opens a sample puzzle that needs this wing."));
        connect(button, &Button::clicked, this, [this, wing] { emit sampleChosen(wing); });
        wings->addWidget(button);
    }
    wings->addWidget(new MenuButton(appearance(), Tr::tr("More"), [this](QMenu& menu) {
        for (const Technique wing : wingTechniques().subspan(firstWings().size())) {
            menu.addAction(nameOf(wing), this, [this, wing] { emit sampleChosen(wing); });
        }
    }));
    row->addLayout(wings, 1);
    return row;
}

} // namespace wings
