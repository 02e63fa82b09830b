#include "ui/pages/learn/welcome_screen.h"

#include "text/tr.h"
#include "ui/panels/prose_label.h"

namespace wings {

WelcomeScreen::WelcomeScreen(const Appearance& appearance, const course::Course& course)
    : PlainScreen(appearance, say(Tr::tr("Learn to find the wings that open up a hard Sudoku")),
                  say(Tr::tr("Welcome")))
{
    auto* card = new Card;
    QVBoxLayout& column = card->column();
    column.setSpacing(metrics::cardGap);
    column.addWidget(
        new ProseLabel(appearance, TextStyle::Heading, say(Tr::tr("Where shall we start?"))));
    for (const course::WayIn& way : course.waysIn()) {
        auto* button = new Button(appearance, ButtonStyle::Row, way.label);
        connect(button, &Button::clicked, this, [this, &way] { emit lessonChosen(way.lesson); });
        column.addWidget(button);
        if (!focusProxy()) {
            setFocusProxy(button);
        }
    }
    column.addWidget(
        new ProseLabel(appearance, TextStyle::Muted,
                       say(Tr::tr("Nothing is locked: you can take any lesson at any time."))));

    auto* row = new QHBoxLayout;
    row->addStretch(1);
    row->addWidget(card, 3);
    row->addStretch(1);
    body().addStretch(2);
    body().addLayout(row);
    body().addStretch(3);
}

} // namespace wings
