#pragma once

#include "tutor/game/game_board.h"
#include "tutor/scene/scene.h"
#include "ui/panels/controls.h"

#include <QButtonGroup>

namespace wings {

class DigitPad;

/// What the learner has in hand at a game's board.
struct ToolChoice {
    Tool tool = Tool::Enter;
    Colour colour = Colour::Blue;
    Aids aids;
};

/// The digits, with the tools of a game under them.
class ToolPad : public QWidget {
    Q_OBJECT

public:
    explicit ToolPad(const Appearance& appearance);

    void present(const ToolChoice& choice, const Game& game);

signals:
    void digitPressed(wings::Digit digit);
    void toolPressed(wings::Tool tool);
    void erasePressed();
    void clearColoursPressed();

private:
    QButtonGroup m_tools;
    DigitPad* m_digits;
    Button* m_clearColours;
};

} // namespace wings
