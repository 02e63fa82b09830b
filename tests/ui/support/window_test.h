#pragma once

#include "store/store.h"
#include "tests/support/eventually.h"
#include "tests/support/grids.h"
#include "ui/board/board_widget.h"
#include "ui/window/main_window.h"

#include <QAbstractButton>
#include <QTemporaryDir>
#include <QTest>
#include <gmock/gmock.h>

#include <functional>
#include <memory>

namespace wings {

/// Drives the real main window, with a temporary profile, by mouse and keys. Motion is reduced,
/// the seed is fixed, and any warning from Qt fails the test.
class WindowTest : public testing::Test {
protected:
    void SetUp() override;
    void TearDown() override;

    /// Closes the window, and opens another on the same profile.
    /// `meanwhile` runs while no window is open.
    void restart(const std::function<void()>& meanwhile = [] {});

    MainWindow& window() { return *m_window; }
    Store& store() { return *m_store; }
    Appearance& appearance() { return m_window->appearance(); }
    virtual QString profileFolder() const { return m_profile.path(); }

    /// The first visible widget of this type, or null.
    template <class Widget>
    Widget* visible()
    {
        for (QWidget* widget : m_window->findChildren<QWidget*>()) {
            if (auto* match = dynamic_cast<Widget*>(widget); match && match->isVisible()) {
                return match;
            }
        }
        return nullptr;
    }
    /// The visible board. It throws, failing the test, if there is none.
    BoardWidget& board();
    /// A visible button with this text or, failing that, one whose text starts with it; or null.
    QAbstractButton* button(const QString& text);
    /// The text of every visible label, a line each.
    std::string screenText();
    /// Waits for work off the window's thread to put this on the screen.
    [[nodiscard]] bool waitForText(const std::string& text);

    /// Clicks an enabled button, such as a page's name in the sidebar. Throws if there is none.
    void click(const QString& text);
    void click(Cell cell);
    void click(Candidate candidate, Qt::MouseButton mouseButton = Qt::LeftButton);
    void clickBoard(QPointF point, Qt::MouseButton mouseButton);
    /// Sends a key to the widget that has the focus.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void type(const QString& text);
    /// Puts text on the clipboard and presses Ctrl+V, and waits until it has been read.
    void paste(const QString& text);

private:
    void open();
    void close();

    QTemporaryDir m_profile;
    std::unique_ptr<Settings> m_settings;
    std::unique_ptr<Store> m_store;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace wings
