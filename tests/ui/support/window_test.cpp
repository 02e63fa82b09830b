#include "tests/ui/support/window_test.h"

#include <QApplication>
#include <QClipboard>
#include <QThreadPool>

#include <stdexcept>

namespace wings {
namespace {

void failOnWarning(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message)
{
    // The offscreen platform remarks on what it cannot do, which no real screen does.
    if (type != QtDebugMsg && type != QtInfoMsg && !message.startsWith("This plugin does not")) {
        ADD_FAILURE() << "Qt warned: " << message.toStdString();
    }
}

/// Lets layouts run and deletes what is waiting to go, as the event loop would between inputs.
void settle()
{
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

/// Lets a puzzle be read, and then checked. Until then the one before may still be on the screen.
void finishOpening()
{
    for (int task = 0; task < 2; ++task) {
        QThreadPool::globalInstance()->waitForDone();
        settle();
    }
}

} // namespace

void WindowTest::SetUp()
{
    qInstallMessageHandler(failOnWarning);
    Settings(profileFolder() + "/wingtutor.ini").set(options::reducedMotion, true);
    open();
}

void WindowTest::TearDown()
{
    close();
    qInstallMessageHandler(nullptr);
}

void WindowTest::restart(const std::function<void()>& meanwhile)
{
    close();
    meanwhile();
    open();
}

void WindowTest::open()
{
    m_settings = std::make_unique<Settings>(profileFolder() + "/wingtutor.ini");
    m_store = std::make_unique<Store>(profileFolder());
    m_window = std::make_unique<MainWindow>(*m_store, *m_settings, 1);
    m_window->resize(1280, 800);
    m_window->start();
    m_window->activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(m_window.get()));
    ASSERT_TRUE(eventually([this] { return m_window->currentPage() != nullptr; }));
    finishOpening();
}

void WindowTest::close()
{
    m_window->close();
    m_window.reset();
    m_store.reset();
    m_settings.reset();
}

BoardWidget& WindowTest::board()
{
    auto* found = visible<BoardWidget>();
    if (!found) {
        throw std::runtime_error("No board on:\n" + screenText());
    }
    return *found;
}

QAbstractButton* WindowTest::button(const QString& text)
{
    settle();
    QAbstractButton* nearest = nullptr;
    for (QAbstractButton* each : m_window->findChildren<QAbstractButton*>()) {
        if (each->isVisible() && each->text() == text) {
            return each;
        }
        if (nearest == nullptr && each->isVisible() && each->text().startsWith(text)) {
            nearest = each;
        }
    }
    return nearest;
}

std::string WindowTest::screenText()
{
    settle();
    QStringList lines;
    for (const QLabel* label : m_window->findChildren<QLabel*>()) {
        if (label->isVisible()) {
            const auto* prose = dynamic_cast<const ProseLabel*>(label);
            lines << (prose ? prose->plainText() : label->text());
        }
    }
    return lines.join('\n').toStdString();
}

bool WindowTest::waitForText(const std::string& text)
{
    return eventually([&] { return screenText().find(text) != std::string::npos; });
}

void WindowTest::click(const QString& text)
{
    QAbstractButton* target = button(text);
    if (!target || !target->isEnabled()) {
        throw std::runtime_error("No enabled button \"" + text.toStdString() + "\" on:\n" +
                                 screenText());
    }
    target->setFocus(Qt::MouseFocusReason);
    QTest::mouseClick(target, Qt::LeftButton);
    settle();
}

void WindowTest::click(Cell cell)
{
    settle();
    clickBoard(board().boardGeometry().cellRect(cell).center(), Qt::LeftButton);
}

void WindowTest::click(Candidate candidate, Qt::MouseButton mouseButton)
{
    settle();
    clickBoard(board().boardGeometry().centre(candidate, board().scene()), mouseButton);
}

void WindowTest::clickBoard(QPointF point, Qt::MouseButton mouseButton)
{
    QTest::mouseClick(m_window->windowHandle(), mouseButton, {},
                      board().mapTo(m_window.get(), point.toPoint()));
    settle();
}

void WindowTest::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(m_window->windowHandle(), key, modifiers);
    settle();
}

void WindowTest::type(const QString& text)
{
    for (const QChar symbol : text) {
        QTest::keyClick(m_window->windowHandle(), symbol.toLatin1());
    }
    settle();
}

void WindowTest::paste(const QString& text)
{
    QGuiApplication::clipboard()->setText(text);
    press(Qt::Key_V, Qt::ControlModifier);
    finishOpening();
}

} // namespace wings
