#include "ui/pages/puzzles/advice_panel.h"

#include "text/tr.h"

#include <QShortcut>

namespace wings {

AdvicePanel::AdvicePanel(const Appearance& appearance)
    : m_appearance(appearance),
      m_heading(new ProseLabel(appearance, TextStyle::Heading)),
      m_corner(new QHBoxLayout),
      m_scroll(new ScrollColumn),
      m_notice(new Notice(appearance)),
      m_text(new ProseLabel(appearance)),
      m_body(new QVBoxLayout),
      m_footer(new QVBoxLayout)
{
    auto* top = new QHBoxLayout;
    top->addWidget(m_heading, 1);
    top->addLayout(m_corner);

    m_body->setSpacing(metrics::gap / 2);
    m_scroll->column().addWidget(m_notice);
    m_scroll->column().addWidget(m_text);
    m_scroll->column().addLayout(m_body, 1);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(metrics::gap);
    column->addLayout(top);
    column->addWidget(m_scroll, 1);
    column->addLayout(m_footer);
}

void AdvicePanel::present(const Advice& advice)
{
    for (QLayout* part : std::initializer_list<QLayout*>{m_corner, m_body, m_footer}) {
        clearLayout(*part);
    }
    m_lastInTabOrder = m_scroll;
    m_heading->setProse(advice.heading);
    m_text->setProse(advice.text);
    if (advice.remark) {
        m_notice->tell(advice.remark->mood, advice.remark->title, advice.remark->text);
    } else {
        m_notice->dismiss();
    }

    if (advice.body) {
        m_body->addWidget(advice.body, 1);
        advice.body->show();
        chainTabs(advice.body);
    }
    for (const Offer& offer : advice.rows) {
        addButton(*m_body, ButtonStyle::Row, offer);
    }
    m_body->addStretch();

    Button* likeliest = nullptr;
    for (const Offer& offer : advice.secondary) {
        likeliest = addButton(*m_footer, ButtonStyle::Secondary, offer);
    }
    if (advice.primary) {
        likeliest = addButton(*m_footer, ButtonStyle::Primary, *advice.primary);
    }
    if (advice.close) {
        Offer close = *advice.close;
        close.key = Qt::Key_Escape;
        Button* button = addButton(*m_corner, ButtonStyle::Quiet, close);
        m_corner->setAlignment(button, Qt::AlignTop);
        likeliest = likeliest ? likeliest : button;
    }
    m_focusTarget = advice.body ? advice.body : likeliest;
    m_scroll->scrollToTop();
}

Button* AdvicePanel::addButton(QBoxLayout& layout, ButtonStyle style, const Offer& offer)
{
    auto* button = new Button(m_appearance, style, offer.label);
    if (offer.action) {
        connect(button, &Button::clicked, this, offer.action);
    } else {
        button->setEnabled(false);
    }
    if (!offer.key.isEmpty()) {
        bindKey(*button, offer.key);
    }
    layout.addWidget(button);
    // A layout would show it only later, too late for it to take the focus.
    button->show();
    chainTabs(button);
    return button;
}

void AdvicePanel::chainTabs(QWidget* next)
{
    // Widgets made late join the end of the window's tab order, far from their neighbours.
    setTabOrder(m_lastInTabOrder, next);
    m_lastInTabOrder = next;
}

void bindKey(QAbstractButton& button, const QKeySequence& key)
{
    QObject::connect(new QShortcut(key, &button), &QShortcut::activated, &button,
                     &QAbstractButton::click);
    button.setToolTip(Tr::tr("Key: %1").arg(key.toString(QKeySequence::NativeText)));
}

} // namespace wings
