#include "ui/pages/practice/call_chooser.h"

#include "text/tr.h"
#include "tutor/quiz/reasons.h"
#include "ui/panels/prose_label.h"

#include <QKeyEvent>

namespace wings {

CallChooser::CallChooser(const Appearance& appearance)
    : m_real(new Button(appearance, ButtonStyle::Secondary, say(Tr::tr("Real")))),
      m_fake(new Button(appearance, ButtonStyle::Secondary, say(Tr::tr("Fake")))),
      m_why(new ProseLabel(appearance, TextStyle::Subheading))
{
    auto* calls = new QHBoxLayout;
    calls->setSpacing(metrics::gap);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(metrics::gap / 2);
    column->addLayout(calls);
    column->addSpacing(metrics::gap / 2);
    column->addWidget(m_why);
    for (Button* call : {m_real, m_fake}) {
        call->setCheckable(true);
        calls->addWidget(call);
    }
    connect(m_real, &Button::clicked, this, [this] { choose(false, Judgement::Correct); });
    connect(m_fake, &Button::clicked, this, [this] {
        choose(true, std::nullopt);
        m_rows.front()->setFocus();
    });
    // The rows are made once, so that they keep their place in the order of Tab.
    for (std::size_t index = 0; index < mostReasons; ++index) {
        auto* row = m_rows.emplace_back(new Button(appearance, ButtonStyle::Row));
        row->setCheckable(true);
        column->addWidget(row);
        connect(row, &Button::clicked, this, [this, index] { choose(true, m_reasons[index]); });
    }
    setAccessibleName(Tr::tr("Real or fake?"));
}

void CallChooser::offer(const Question& question)
{
    m_reasons = reasonsFor(question);
    for (std::size_t index = 0; index < m_reasons.size(); ++index) {
        m_rows[index]->setLabel(labelOf(m_reasons[index], question));
    }
    choose(false, std::nullopt);
}

void CallChooser::keyPressEvent(QKeyEvent* event)
{
    const bool stepsIn =
        hasFocus() && (event->key() == Qt::Key_Down || event->key() == Qt::Key_Right);
    if (stepsIn) {
        // This reason brings up the focus ring, as Tab does.
        m_real->setFocus(Qt::ShortcutFocusReason);
    }
    event->setAccepted(stepsIn);
}

void CallChooser::choose(bool isFake, std::optional<Judgement> call)
{
    m_real->setChecked(call == Judgement::Correct);
    m_fake->setChecked(isFake);
    m_why->setProse(isFake ? say(Tr::tr("What is its one fault?")) : Prose());
    for (std::size_t index = 0; index < m_rows.size(); ++index) {
        const bool isOffered = isFake && index < m_reasons.size();
        m_rows[index]->setVisible(isOffered);
        m_rows[index]->setChecked(isOffered && call == m_reasons[index]);
    }
    emit called(call);
}

} // namespace wings
