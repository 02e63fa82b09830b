#include "ui/pages/picture/corners_screen.h"

#include "text/tr.h"
#include "ui/keys/actions.h"
#include "ui/pages/picture/corner_editor.h"

#include <QKeyEvent>

namespace wings {

CornersScreen::CornersScreen(const Appearance& appearance)
    : m_editor(new CornerEditor(appearance)), m_notice(new Notice(appearance))
{
    auto* words = new ScrollColumn;
    words->column().addWidget(
        new ProseLabel(appearance, TextStyle::Heading, say(Tr::tr("Where is the grid?"))));
    words->column().addWidget(m_notice);
    words->column().addWidget(
        new ProseLabel(appearance, TextStyle::Body,
                       say(Tr::tr("Drag the four circles to the corners of your Sudoku, until the "
                                  "drawn grid roughly covers the one in the picture."))));
    words->column().addWidget(new ProseLabel(
        appearance, TextStyle::Caption,
        say(Tr::tr("By keyboard: the arrows move a corner, and **Space** takes the next one."))));
    words->column().addStretch();

    auto* cancel = new Button(appearance, ButtonStyle::Secondary, say(Tr::tr("Cancel")));
    auto* read = new Button(appearance, ButtonStyle::Primary, say(Tr::tr("Read this grid")));
    connect(cancel, &Button::clicked, this, &CornersScreen::cancelled);
    connect(read, &Button::clicked, this, [this] { emit chosen(m_editor->corners()); });
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(cancel);
    buttons->addWidget(read, 1);
    auto* card = new Card;
    card->column().addWidget(words, 1);
    card->column().addLayout(buttons);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(QMargins() + metrics::margin);
    row->setSpacing(metrics::gap);
    row->addWidget(m_editor, 2);
    row->addWidget(card, 1);
    setFocusProxy(m_editor);
}

void CornersScreen::ask(const PictureReading& reading)
{
    m_editor->setPicture(reading.sighting.picture, reading.sighting.corners);
    if (reading.refusal.isEmpty()) {
        m_notice->dismiss();
    } else {
        const bool isMissed = reading.sighting.fault == PictureFault::NoGrid;
        m_notice->tellPlain(isMissed ? Notice::Mood::Neutral : Notice::Mood::Bad, {},
                            reading.refusal);
    }
}

void CornersScreen::keyPressEvent(QKeyEvent* event)
{
    if (triggers(*event, ActionId::AcceptReading)) {
        emit chosen(m_editor->corners());
    } else if (triggers(*event, ActionId::CancelCorners)) {
        emit cancelled();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace wings
