#include "ui/window/sidebar.h"

#include "text/tr.h"
#include "ui/panels/controls.h"
#include "ui/theme/style_sheet.h"

#include <QLabel>

namespace wings {

Sidebar::Sidebar(const Appearance& appearance, const QStringList& titles)
{
    setLook(*this, "sidebar");
    // It is as wide as its words need, in whatever font they come.
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    setAccessibleName(Tr::tr("Pages"));
    auto* brand = new QLabel(Tr::tr("Wing Tutor"));
    setLook(*brand, "brand");

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 10, 10, 14);
    column->setSpacing(metrics::gap / 2);
    column->addWidget(brand);
    column->addSpacing(metrics::gap);
    for (int index = 0; index < titles.size(); ++index) {
        if (index + 1 == titles.size()) {
            column->addStretch(1);
        }
        auto* button = new Button(appearance, ButtonStyle::Page, Prose(titles[index]));
        button->setCheckable(true);
        m_buttons.addButton(button, index);
        column->addWidget(button);
    }
    connect(&m_buttons, &QButtonGroup::idClicked, this, &Sidebar::chosen);
}

void Sidebar::setCurrent(int index)
{
    m_buttons.button(index)->setChecked(true);
}

} // namespace wings
