#include "ui/pages/puzzles/advice_panel.h"

#include "text/tr.h"
#include "ui/keys/actions.h"
#include "ui/pages/puzzles/step_list.h"
#include "ui/panels/notice.h"
#include "ui/panels/prose_label.h"

#include <QLineEdit>
#include <QShortcut>

namespace wings {
namespace {

/// Lets a key press a button whenever that is visible, and says so in its tool tip.
void bindKey(QAbstractButton& button, const QKeySequence& key)
{
    QObject::connect(new QShortcut(key, &button), &QShortcut::activated, &button,
                     &QAbstractButton::click);
    button.setToolTip(Tr::tr("Key: %1").arg(key.toString(QKeySequence::NativeText)));
}

} // namespace

AdvicePanel::AdvicePanel(const Appearance& appearance)
    : m_appearance(appearance),
      m_heading(new ProseLabel(appearance, TextStyle::Heading)),
      m_corner(new QHBoxLayout),
      m_scroll(new ScrollColumn),
      m_notice(new Notice(appearance)),
      m_text(new ProseLabel(appearance)),
      m_field(new QLineEdit),
      m_body(new QVBoxLayout),
      m_footer(new QVBoxLayout)
{
    auto* top = new QHBoxLayout;
    top->addWidget(m_heading, 1);
    top->addLayout(m_corner);

    m_body->setSpacing(metrics::gap / 2);
    m_scroll->column().addWidget(m_notice);
    m_scroll->column().addWidget(m_text);
    m_scroll->column().addWidget(m_field);
    m_scroll->column().addLayout(m_body, 1);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(metrics::gap);
    column->addLayout(top);
    column->addWidget(m_scroll, 1);
    column->addLayout(m_footer);
    // It is copied first, since it brings the advice that replaces it.
    connect(m_field, &QLineEdit::returnPressed, this, [this] {
        const auto submit = m_submit;
        submit(m_field->text());
    });
}

void AdvicePanel::present(const Advice& advice)
{
    for (QLayout* part : std::initializer_list<QLayout*>{m_corner, m_body, m_footer}) {
        clearLayout(*part);
    }

    m_heading->setProse(advice.heading);
    m_text->setProse(advice.text);
    if (advice.remark) {
        m_notice->tell(advice.remark->mood, advice.remark->title, advice.remark->text);
    } else {
        m_notice->dismiss();
    }

    const Field field = advice.field.value_or(Field());
    m_field->setVisible(advice.field.has_value());
    m_field->setAccessibleName(field.name);
    m_field->setPlaceholderText(field.example);
    m_field->setText(field.text);
    m_submit = field.submit;

    StepList* list = advice.menu ? new StepList(m_appearance, *advice.menu) : nullptr;
    if (list) {
        m_body->addWidget(list, 1);
        list->show();
        connect(list, &StepList::currentRowChanged, this, &AdvicePanel::stepChosen);
        connect(list, &StepList::itemActivated, this, advice.menu->activate);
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
        Button* button =
            addButton(*m_corner, ButtonStyle::Quiet, {say(Tr::tr("Close")), advice.close});
        bindKey(*button, rowOf(ActionId::CloseAnswer).keys.front());
        m_corner->setAlignment(button, Qt::AlignTop);
        likeliest = likeliest ? likeliest : button;
    }
    m_focusTarget = list ? static_cast<QWidget*>(list) : likeliest;
    if (advice.field) {
        m_focusTarget = m_field;
    }
    m_scroll->scrollToTop();
}

Button* AdvicePanel::addButton(QBoxLayout& layout, ButtonStyle style, const Offer& offer)
{
    auto* button = new Button(m_appearance, style, offer.label);
    connect(button, &Button::clicked, this, offer.action);
    if (offer.key != 0) {
        bindKey(*button, static_cast<Qt::Key>(offer.key));
    }
    layout.addWidget(button);
    // A layout would show it only later, too late for it to take the focus.
    button->show();

    return button;
}

} // namespace wings
