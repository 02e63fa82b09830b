#include "ui/pages/puzzles/puzzles_home.h"

#include "formats/tr.h"
#include "store/store.h"
#include "techniques/catalogue.h"
#include "tutor/names.h"
#include "ui/pages/library/library_view.h"
#include "ui/panels/controls.h"
#include "ui/panels/prose_label.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>

namespace wings {

PuzzlesHome::PuzzlesHome(const Context& context) : m_appearance(context.appearance)
{
    auto* column = new QVBoxLayout(this);
    const int margin = metrics::margin + metrics::gap;
    column->setContentsMargins(margin, metrics::margin, margin, metrics::margin);
    column->setSpacing(metrics::gap * 2);
    column->addLayout(makeHeader(context.store.library()));
    column->addLayout(makeSamples());
    m_library = new LibraryView(context);
    column->addWidget(m_library, 1);
}

QLayout* PuzzlesHome::makeHeader(const Library& library)
{
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(new ProseLabel(m_appearance, TextStyle::Title, say(Tr::tr("My puzzles"))));
    words->addWidget(new ProseLabel(m_appearance, TextStyle::Muted,
                                    say(Tr::tr("Bring a puzzle that you are stuck on."))));

    auto* typeIn = new Button(m_appearance, ButtonStyle::Secondary, say(Tr::tr("Type one in")));
    auto* open = new Button(m_appearance, ButtonStyle::Secondary, say(Tr::tr("Open a file…")));
    auto* paste = new Button(m_appearance, ButtonStyle::Primary, say(Tr::tr("Paste a puzzle")));
    connect(typeIn, &Button::clicked, this, [this] { emit requested(TypePuzzle{}); });
    connect(open, &Button::clicked, this, &PuzzlesHome::chooseFile);
    connect(paste, &Button::clicked, this,
            [this] { emit requested(OpenText{QGuiApplication::clipboard()->text()}); });
    setFocusProxy(paste);

    // Once the list has puzzles, its own Open is the page's one Primary button.
    const auto stepBack = [paste] { paste->setButtonStyle(ButtonStyle::Secondary); };
    connect(&library, &Library::listChanged, paste, stepBack);
    if (library.lastOpened()) {
        stepBack();
    }

    auto* row = new QHBoxLayout;
    row->setSpacing(metrics::gap);
    row->addLayout(words, 1);
    for (Button* button : {typeIn, open, paste}) {
        row->addWidget(button);
    }
    return row;
}

QLayout* PuzzlesHome::makeSamples()
{
    auto* row = new QHBoxLayout;
    row->setSpacing(metrics::gap);
    auto* label = new ProseLabel(m_appearance, TextStyle::Muted, say(Tr::tr("Or try a sample:")));
    label->setWordWrap(false);
    row->addWidget(label, 0, Qt::AlignVCenter);
    for (const Technique wing : wingTechniques()) {
        auto* button = new Button(m_appearance, ButtonStyle::Compact, Prose(nameOf(wing)));
        button->setAccessibleDescription(Tr::tr("Opens a sample puzzle that needs this wing."));
        connect(button, &Button::clicked, this, [this, wing] { emit sampleChosen(wing); });
        row->addWidget(button);
    }
    row->addStretch();
    return row;
}

void PuzzlesHome::chooseFile()
{
    const QString path = QFileDialog::getOpenFileName(this, Tr::tr("Open a puzzle"));
    if (!path.isEmpty()) {
        emit requested(OpenFile{path});
    }
}

} // namespace wings
