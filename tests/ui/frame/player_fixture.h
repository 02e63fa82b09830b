#pragma once

#include "techniques/catalogue.h"
#include "tests/ui/support/window_test.h"
#include "tutor/patterns/walkthrough.h"
#include "ui/pages/board_screen.h"
#include "ui/panels/steps/stage_player.h"

#include <QStackedWidget>

namespace wings {

/// The main window, showing a board and a player on a box wing with pivot r4c3.
class PlayerTest : public WindowTest {
protected:
    void SetUp() override
    {
        WindowTest::SetUp();
        auto* screen = new BoardScreen(appearance());
        m_player = new StagePlayer(appearance(), screen->board());
        screen->panel().addWidget(m_player);
        auto* pages = window().currentPage()->parentWidget();
        auto& stack = dynamic_cast<QStackedWidget&>(*pages);
        stack.setCurrentIndex(stack.addWidget(screen));

        const Position position = diagram({{"r4c3", "38"}, {"r6c1", "35"}, {"r9c3", "58"}});
        const Deduction wing = findFirst(Technique::YWing, position).value();
        m_player->play({walkthrough(position, wing), wing, Prose("Done"), Prose("Close")});
        QCoreApplication::processEvents();
    }

    StagePlayer& player() { return *m_player; }

    void setPreferences(const Preferences& preferences)
    {
        appearance().setPreferences(preferences);
    }

    /// What is painted just inside a cell's left edge, clear of its digits.
    QColor colourIn(Cell target)
    {
        const QRectF rect = board().boardGeometry().cellRect(target);
        const QPointF point = rect.topLeft() + QPointF(0.1, 0.36) * rect.width();
        return board().grab().toImage().pixelColor(point.toPoint());
    }

private:
    StagePlayer* m_player = nullptr;
};

} // namespace wings
