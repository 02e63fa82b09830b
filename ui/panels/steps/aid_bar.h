#pragma once

#include "tutor/scene/scene.h"
#include "ui/panels/controls.h"

#include <functional>
#include <map>

namespace wings {

class BoardWidget;

/// The switches under a board, one for each aid that the board's tool offers. The digits to light
/// open in a row above them.
class AidBar : public QWidget {
    Q_OBJECT

public:
    AidBar(BoardWidget& board, QWidget* parent);

signals:
    void digitsShown(bool areShown);

private:
    Button* addSwitch(QLayout& row, const Prose& label, const std::function<void(Aids&)>& flip);
    void refresh();

    BoardWidget& m_board;
    QWidget* m_digitRow = new QWidget;
    std::map<Digit, Button*> m_digits;
    Button* m_pairs;
    Button* m_sight;
    Button* m_light;
    Button* m_sorting;
};

} // namespace wings
