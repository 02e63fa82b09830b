#include "ui/panels/banner.h"

#include "text/tr.h"

namespace wings {

Banner::Banner(const Appearance& appearance) : m_notice(new Notice(appearance))
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(metrics::margin, metrics::gap, metrics::margin, 0);
    row->addWidget(m_notice);
    hide();
}

void Banner::tell(Notice::Mood mood, const QString& title, const QString& text)
{
    show();
    m_notice->tellPlain(mood, Prose(title), text);
    offerToClose(Tr::tr("Dismiss"));
}

void Banner::tellBusy(const QString& text)
{
    show();
    m_notice->tellPlain(Notice::Mood::Neutral, {}, text);
    offerToClose(Tr::tr("Cancel"));
}

void Banner::offerToClose(const QString& label)
{
    m_notice->offer(say(label), [this] {
        emit dismissed();
        hide();
    });
}

} // namespace wings
