#include "ui/pages/puzzles/tool_button.h"

namespace wings {

Button* addTool(BoardScreen& screen, const Appearance& appearance, const QString& label,
                const std::function<void()>& action)
{
    auto* button = new Button(appearance, ButtonStyle::Quiet, Prose(label));
    button->setFocusPolicy(Qt::TabFocus);
    QObject::connect(button, &Button::clicked, &screen, action);
    screen.tools().addWidget(button);
    return button;
}

} // namespace wings
