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
    /// Whether the tools that a newcomer does not need are on show.
    bool showsAll = false;
};

/// The digits, with the tools and commands of a game around them.
class ToolPad : public QWidget {
    Q_OBJECT

public:
    explicit ToolPad(const Appearance& appearance);

    void present(const ToolChoice& choice, const Game& game);

signals:
    void digitPressed(wings::Digit digit);
    void toolPressed(wings::Tool tool);
    void morePressed();
    void erasePressed();
    void fillPressed();
    void linksPressed();
    void clearColoursPressed();

private:
    void addTool(Button* button, Tool tool, const QString& tip);
    Button* addExtra(const QString& label);
    void presentFill(const Game& game);

    const Appearance& m_appearance;
    QButtonGroup m_tools;
    DigitPad* m_digits;
    QWidget* m_extras;
    Button* m_more = nullptr;
    Button* m_erase = nullptr;
    Button* m_fill = nullptr;
    Button* m_clearColours = nullptr;
    Button* m_links = nullptr;
};

} // namespace wings
