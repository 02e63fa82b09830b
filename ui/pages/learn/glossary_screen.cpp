#include "ui/pages/learn/glossary_screen.h"

#include "text/tr.h"
#include "tutor/course/glossary.h"
#include "ui/keys/actions.h"
#include "ui/panels/notice.h"

#include <QKeyEvent>

#include <algorithm>

namespace wings {
namespace {

Card* termCard(const Appearance& appearance, const course::Term& term)
{
    auto* card = new Card;
    card->column().setContentsMargins(QMargins() + 2 * metrics::gap);
    card->column().setSpacing(metrics::gap / 2);
    card->column().addWidget(new ProseLabel(appearance, TextStyle::Subheading, term.name));
    card->column().addWidget(new ProseLabel(appearance, TextStyle::Body, term.definition));
    card->column().addWidget(new ProseLabel(appearance, TextStyle::Caption, term.otherNames));
    return card;
}

} // namespace

GlossaryScreen::GlossaryScreen(const Appearance& appearance)
    : PlainScreen(appearance, say(Tr::tr("The words used here, and what others call them")),
                  say(Tr::tr("Glossary")))
{
    auto* back = new Button(appearance, ButtonStyle::Compact, say(Tr::tr("Back")));
    connect(back, &Button::clicked, this, &GlossaryScreen::closed);
    tools().addWidget(back);
    setFocusProxy(back);

    ScrollColumn& scroll = addScrollColumn();
    scroll.column().addLayout(m_columns);
    scroll.column().addStretch(1);
    const course::Glossary glossary;
    for (const course::Term& term : glossary.terms()) {
        m_cards.push_back(termCard(appearance, term));
        m_cards.back()->setParent(scroll.widget());
    }
}

void GlossaryScreen::resizeEvent(QResizeEvent* event)
{
    PlainScreen::resizeEvent(event);
    const int count = std::clamp(bodyWidth() / appearance().scaled(340), 1, 3);
    if (count != m_columns->count()) {
        fillColumns(count);
    }
}

// The cards are read down each column in turn. Each goes to the column in which its middle falls.
void GlossaryScreen::fillColumns(int count)
{
    while (m_columns->count() > 0) {
        delete m_columns->takeAt(0);
    }
    std::vector<QVBoxLayout*> columns;
    for (int index = 0; index < count; ++index) {
        columns.push_back(new QVBoxLayout);
        m_columns->addLayout(columns.back(), 1);
    }
    for (std::size_t card = 0; card < m_cards.size(); ++card) {
        columns[(2 * card + 1) * count / (2 * m_cards.size())]->addWidget(m_cards[card]);
    }
    for (QVBoxLayout* column : columns) {
        column->addStretch(1);
    }
}

void GlossaryScreen::keyPressEvent(QKeyEvent* event)
{
    event->setAccepted(triggers(*event, ActionId::CloseGlossary));
    if (event->isAccepted()) {
        emit closed();
    }
}

void showTermPopup(QWidget& window, const Appearance& appearance, const QString& key,
                   QPoint globalPosition)
{
    const course::Glossary glossary;
    const course::Term* term = glossary.find(key);
    if (!term) {
        return;
    }
    // A link in one popup leads to the next, in the same place.
    const QString name = "termPopup";
    for (QWidget* earlier : window.findChildren<QWidget*>(name)) {
        earlier->close();
    }
    auto* popup = new QFrame(&window, Qt::Popup);
    popup->setObjectName(name);
    popup->setAttribute(Qt::WA_DeleteOnClose);
    popup->setAccessibleName(appearance.plain(term->name));
    popup->setFrameShape(QFrame::Box);
    auto* layout = new QVBoxLayout(popup);
    layout->setContentsMargins(QMargins() + metrics::gap / 2);
    auto* entry = new Notice(appearance);
    layout->addWidget(entry);
    entry->tell(Notice::Mood::Neutral, term->name,
                Prose(term->definition).addParagraph(term->otherNames));

    const int width = appearance.scaled(320);
    popup->ensurePolished();
    QRect place(globalPosition + QPoint(0, metrics::gap),
                QSize(width, popup->heightForWidth(width)));
    const QRect room(window.mapToGlobal(QPoint()), window.size());
    place.moveRight(std::min(place.right(), room.right() - metrics::gap));
    place.moveBottom(std::min(place.bottom(), room.bottom() - metrics::gap));
    popup->setGeometry(place);
    popup->show();
    popup->setFocus();
}

} // namespace wings
