#pragma once

#include "ui/panels/controls.h"

#include <QGridLayout>

namespace wings {

class BoardWidget;
class ProseLabel;

/// Switches a board between the cases of its scene and what holds in all of them, or to a
/// chain's usual drawing. It is hidden while the scene has no cases.
class CaseSwitch : public QWidget {
public:
    explicit CaseSwitch(BoardWidget& board);

private:
    void followBoard();

    BoardWidget& m_board;
    QGridLayout* m_grid = new QGridLayout;
    /// One for each case, and then the one for all.
    std::vector<Button*> m_buttons;
    Button* m_chain;
    ProseLabel* m_caption;
};

} // namespace wings
