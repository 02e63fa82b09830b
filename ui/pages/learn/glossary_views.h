#pragma once

#include "ui/pages/learn/sheet.h"

namespace wings {

/// Every term, with its definition and its other names.
class GlossarySheet : public Sheet {
    Q_OBJECT

public:
    explicit GlossarySheet(const Appearance& appearance);

signals:
    void closed();

protected:
    void keyPressEvent(QKeyEvent* event) override;
};

/// Pops up a term's entry near a point of the screen, until a click elsewhere or Escape.
void showTermPopup(QWidget& window, const Appearance& appearance, const QString& key,
                   QPoint globalPosition);

} // namespace wings
