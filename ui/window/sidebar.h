#pragma once

#include "ui/theme/appearance.h"

#include <QButtonGroup>
#include <QFrame>

namespace wings {

/// The list of pages on the left. The last one sits at the foot.
class Sidebar : public QFrame {
    Q_OBJECT

public:
    Sidebar(const Appearance& appearance, const QStringList& titles);

    void setCurrent(int index);

signals:
    void chosen(int index);

private:
    QButtonGroup m_buttons;
};

} // namespace wings
