#include "ui/pages/practice/summary_panel.h"

#include "ui/panels/notice.h"
#include "ui/panels/prose_label.h"

namespace wings {

SummaryPanel::SummaryPanel(const Appearance& appearance)
    : m_heading(new ProseLabel(appearance, TextStyle::Heading)),
      m_remark(new ProseLabel(appearance)),
      m_main(new Button(appearance, ButtonStyle::Primary)),
      m_other(new Button(appearance, ButtonStyle::Secondary))
{
    auto* scroll = new ScrollColumn;
    scroll->column().setSpacing(metrics::cardGap);
    scroll->column().addWidget(m_heading);
    scroll->column().addWidget(m_remark);
    scroll->column().addLayout(m_body);
    scroll->column().addStretch(1);
    scroll->column().addLayout(m_foot);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(metrics::gap);
    column->addWidget(scroll, 1);
    column->addWidget(m_other);
    column->addWidget(m_main);
    setFocusProxy(m_main);
}

void SummaryPanel::present(const Prose& heading, const Prose& remark, const Prose& main,
                           const Prose& other)
{
    m_heading->setProse(heading);
    m_remark->setProse(remark);
    m_main->setLabel(main);
    m_other->setLabel(other);
    m_other->setVisible(!other.isEmpty());
    m_main->setFocus();
    announce(*this, m_heading->plainText() + '\n' + m_remark->plainText());
}

} // namespace wings
