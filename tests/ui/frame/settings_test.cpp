#include "tests/support/patterns.h"
#include "tests/ui/support/window_test.h"

#include <QApplication>

namespace wings {
namespace {

using SettingsTest = WindowTest;

TEST_F(SettingsTest, TakeEffectAtOnceAndAreRemembered)
{
    click("Settings");
    for (const char* choice : {"Dark", "Large", "Play each case", "C6", "Hinge and pincer"}) {
        click(choice);
    }
    EXPECT_THAT(screenText(), ContainsPattern("hinge [A-I][1-9]"));
    EXPECT_EQ(window().grab().toImage().pixelColor(2, 400), Theme::dark().sidebar);

    restart();
    EXPECT_EQ(appearance().preferences(),
              (Preferences{
                  ThemeChoice::Dark, 115, false, {CellNames::Lettered, RoleNames::HingePincer}}));
    ASSERT_NE(button("Dark"), nullptr) << "the window reopens on its last page";
    EXPECT_TRUE(button("Dark")->isChecked());
}

TEST_F(SettingsTest, TheThemeFollowsTheSystemByDefault)
{
    const QPalette original = QApplication::palette();
    QApplication::setPalette(QPalette(QColor(0x303030)));
    const QColor sidebar = window().grab().toImage().pixelColor(2, 400);
    QApplication::setPalette(original);
    EXPECT_EQ(sidebar, Theme::dark().sidebar);
    EXPECT_EQ(&appearance().theme(), &Theme::light());
}

TEST_F(SettingsTest, TheShortcutSheetListsTheMenusKeys)
{
    press(Qt::Key_F1);
    EXPECT_THAT(screenText(), testing::HasSubstr("Ctrl+V\nPaste a Puzzle"));
}

} // namespace
} // namespace wings
