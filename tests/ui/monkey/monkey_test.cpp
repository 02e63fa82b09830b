#include "solve/generator.h"
#include "solve/solutions.h"
#include "techniques/catalogue.h"
#include "tests/support/eventually.h"
#include "tests/ui/support/window_test.h"
#include "tutor/patterns/pattern.h"
#include "ui/panels/steps/exercise_panel.h"
#include "ui/window/sidebar.h"

#include <QAccessible>
#include <QApplication>
#include <QDialog>
#include <QRegularExpression>
#include <QSignalSpy>
#include <QTimer>

namespace wings {
namespace {

/// `./run` sets both: fewer inputs under the sanitizers, and another seed on request.
int settingOr(const char* name, int usual)
{
    return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : usual;
}

bool isOneColour(const QImage& image)
{
    QImage plain = image;
    plain.fill(image.pixel(0, 0));
    return plain == image;
}

/// Clicks and types at random, with a bias towards what is there to be clicked.
class MonkeyTest : public WindowTest, public testing::WithParamInterface<int> {
protected:
    void act()
    {
        const int roll = m_random.below(100);
        if (roll < 36) {
            clickAButton();
        } else if (roll < 62 && visible<BoardWidget>()) {
            clickOnTheBoard();
        } else if (roll < 94) {
            pressAKey();
        } else if (roll < 99 || m_random.chance(0.5)) {
            const QPoint anywhere(m_random.below(window().width()),
                                  m_random.below(window().height()));
            QTest::mouseClick(window().windowHandle(), Qt::LeftButton, {}, anywhere);
        } else {
            paste(aPuzzleOrNonsense());
        }
        QCoreApplication::processEvents();
        cancelDialogs();
    }

    /// Menus and dialogs would take every later input, and could write files or print.
    void cancelDialogs()
    {
        while (QWidget* popup = QApplication::activePopupWidget()) {
            popup->close();
        }
        for (QDialog* dialog : window().findChildren<QDialog*>()) {
            dialog->reject();
        }
        if (!window().isActiveWindow()) {
            window().activateWindow();
        }
    }

    void expectValidScene()
    {
        const auto* shown = visible<BoardWidget>();
        if (!shown) {
            return;
        }
        const Scene& scene = shown->scene();

        for (const Emphasis& each : scene.emphases) {
            EXPECT_TRUE(scene.position.has(each.candidate))
                << toString(each.candidate) << screenText();
            const auto contradicts = [&](const Emphasis& other) {
                return other.style == Emphasis::Style::True && other.candidate != each.candidate &&
                       clash(other.candidate, each.candidate);
            };
            EXPECT_FALSE(each.style == Emphasis::Style::True &&
                         std::ranges::any_of(scene.emphases, contradicts))
                << screenText();
        }
        for (const Arrow& arrow : scene.arrows) {
            EXPECT_TRUE(scene.position.has(arrow.from) && scene.position.has(arrow.to))
                << screenText();
        }
    }

    /// What the panel calls right on a puzzle with one solution must strike no true digit.
    void expectHonestFeedback()
    {
        const auto* panel = visible<ExercisePanel>();
        const std::optional<Feedback> feedback =
            panel ? panel->exercise().reply().feedback : std::nullopt;
        if (feedback && feedback->isRight()) {
            if (const auto solution = uniqueSolution(feedback->stages.front().scene.position)) {
                EXPECT_TRUE((feedback->strikes & solution->values()).empty()) << screenText();
            }
        }
    }

    /// The keyboard is never stranded, and there is always some way on.
    void expectAWayOn()
    {
        ASSERT_TRUE(eventually([&] {
            cancelDialogs();
            const QWidget* focused = window().focusWidget();
            return focused && focused->isVisible() && focused->isEnabled();
        })) << screenText();
        const auto buttons = window().currentPage()->findChildren<QAbstractButton*>();
        EXPECT_TRUE(std::ranges::any_of(buttons, [](const QWidget* each) {
            return each->isVisible() && each->isEnabled();
        })) << screenText();
    }

    void expectFinishedScreen()
    {
        static const QRegularExpression leftover(R"(%[0-9n]|\{\w+[^}]*\}|\*\*|\(s\)|\(\w+\|)");
        const std::string text = screenText();
        EXPECT_FALSE(QString::fromStdString(text).contains(leftover)) << text;
        for (QWidget* widget : window().findChildren<QWidget*>()) {
            if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 &&
                !widget->focusProxy()) {
                EXPECT_NE(QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name),
                          "")
                    << "an unnamed " << widget->metaObject()->className() << " on:\n"
                    << text;
            }
        }
        // Whatever goes wrong in painting makes Qt warn, which fails the test.
        window().repaint();
        expectDigitsPainted();
    }

    /// Looks for ink in each cell that shows a value.
    void expectDigitsPainted()
    {
        auto* shown = visible<BoardWidget>();
        if (!shown) {
            return;
        }
        shown->skipToEnd();
        const QImage picture = shown->grab().toImage();
        for (const Cell filled : shown->scene().position.filledCells() - shown->scene().veiled) {
            const QRectF whole = shown->boardGeometry().cellRect(filled);
            const QRect middle = whole.marginsRemoved(QMarginsF() + whole.width() / 4).toRect();
            EXPECT_FALSE(isOneColour(picture.copy(middle))) << toString(filled) << " is blank on:\n"
                                                            << screenText();
        }
    }

private:
    void clickAButton()
    {
        const bool leavesPage = m_random.chance(0.04);
        const QWidget* area =
            leavesPage ? static_cast<QWidget*>(visible<Sidebar>()) : window().currentPage();
        QList<QAbstractButton*> buttons = area->findChildren<QAbstractButton*>();
        buttons.removeIf(
            [](const QWidget* each) { return !each->isVisible() || !each->isEnabled(); });
        if (!buttons.isEmpty()) {
            QAbstractButton* target = m_random.pick(buttons);
            target->setFocus(Qt::MouseFocusReason);
            QTest::mouseClick(target, Qt::LeftButton);
        }
    }

    /// Runs no event between aiming and clicking, since background work may take the board away.
    void clickOnTheBoard()
    {
        clickBoard(board().boardGeometry().centre(aPlaceOnTheBoard()),
                   m_random.chance(0.9) ? Qt::LeftButton : Qt::RightButton);
    }

    Candidate aPlaceOnTheBoard()
    {
        const Scene& scene = board().scene();
        const CellSet likely =
            m_random.chance(0.5) ? scene.involved() : scene.position.emptyCells();
        const Cell target = m_random.pick(likely.empty() ? allCells : likely);
        const DigitSet marks = scene.position.candidates(target);
        return {target, m_random.pick(marks.empty() || m_random.chance(0.1) ? allDigits : marks)};
    }

    void pressAKey()
    {
        constexpr std::array plainKeys{
            Qt::Key_Left,  Qt::Key_Right,  Qt::Key_Up,     Qt::Key_Down,   Qt::Key_Tab,
            Qt::Key_Space, Qt::Key_Return, Qt::Key_Escape, Qt::Key_Delete, Qt::Key_Backspace,
            Qt::Key_H,     Qt::Key_0,      Qt::Key_O,      Qt::Key_U,      Qt::Key_L};
        constexpr std::array controlKeys{Qt::Key_Z,     Qt::Key_Z,     Qt::Key_Y,
                                         Qt::Key_C,     Qt::Key_V,     Qt::Key_A,
                                         Qt::Key_Right, Qt::Key_Space, Qt::Key_D};
        const int roll = m_random.below(100);
        if (roll < 65) {
            press(m_random.pick(plainKeys));
        } else if (roll < 95) {
            press(static_cast<Qt::Key>(Qt::Key_1 + m_random.below(9)),
                  m_random.chance(0.3) ? Qt::ShiftModifier : Qt::NoModifier);
        } else {
            press(m_random.pick(controlKeys), Qt::ControlModifier);
        }
    }

    QString aPuzzleOrNonsense()
    {
        std::string line = toLine(generate(m_random.pick(wingTechniques()), m_random).puzzle);
        if (m_random.chance(0.4)) {
            line[m_random.below(Cell::count)] = m_random.pick(std::string_view("123456789.?"));
        }
        return QString::fromStdString(line);
    }

    Random m_random = Random::forItem(settingOr("WINGS_SEED", 1), GetParam());
};

TEST_P(MonkeyTest, RandomInputLeavesEveryPageSound)
{
    // A dialog that runs its own event loop can be cancelled only from within it.
    QTimer watchdog;
    QObject::connect(&watchdog, &QTimer::timeout, [this] {
        if (QApplication::activeModalWidget()) {
            cancelDialogs();
        }
    });
    watchdog.start(100);
    const QSignalSpy trouble(&store().database(), &Database::savingChanged);
    const QSignalSpy damage(&store().database(), &Database::damageFound);

    // Painting after every input would take most of the time; expectFinishedScreen paints.
    window().setUpdatesEnabled(false);
    const int inputs = settingOr("WINGS_MONKEY_INPUTS", 3000);
    const int share = inputs / static_cast<int>(window().pageEntries().size()) + 1;
    for (int input = 0; input < inputs && !HasFailure(); ++input) {
        // Chance alone may miss a page, so each is given a turn.
        if (input % share == 0) {
            window().showPage(input / share);
        }
        act();
        expectValidScene();
        expectHonestFeedback();
        expectAWayOn();
        if (input % 20 == 0) {
            window().setUpdatesEnabled(true);
            expectFinishedScreen();
            window().setUpdatesEnabled(false);
        }
    }
    EXPECT_TRUE(trouble.isEmpty() && damage.isEmpty());
    const std::vector<Attempt> answers = store().attempts().latest(10000);
    restart();
    EXPECT_EQ(store().attempts().latest(10000), answers);
    expectFinishedScreen();
}

INSTANTIATE_TEST_SUITE_P(Seeds, MonkeyTest, testing::Values(1, 2));

} // namespace
} // namespace wings
