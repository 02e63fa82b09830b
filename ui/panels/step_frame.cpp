#include "ui/panels/step_frame.h"

#include "ui/theme/theme.h"

#include <QBoxLayout>

namespace wings {

void StepFrame::arrangeIn(QWidget& panel) const
{
    auto* header = new QHBoxLayout;
    header->addWidget(counter, 1, Qt::AlignVCenter);
    header->addWidget(corner, 0, Qt::AlignRight);

    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(metrics::gap);
    buttons->addWidget(back);
    buttons->addWidget(next, 1);

    auto* column = new QVBoxLayout(&panel);
    column->setContentsMargins({});
    column->setSpacing(metrics::gap * 3 / 4);
    column->addLayout(header);
    column->addWidget(body, 1);
    if (more) {
        more->setSpacing(metrics::gap);
        column->addLayout(more);
    }
    column->addWidget(bar);
    column->addLayout(buttons);
}

} // namespace wings
