#pragma once

#include "tests/support/eventually.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QTest>

#include <gtest/gtest.h>

namespace wings {

/// Types a path into the file dialog that `window` has opened, and presses Enter.
inline void answerFileDialog(QWidget& window, const QString& path)
{
    auto* const dialog = window.findChild<QFileDialog*>();
    ASSERT_NE(dialog, nullptr);
    auto* const name = dialog->findChild<QLineEdit*>("fileNameEdit");
    ASSERT_NE(name, nullptr);
    name->setFocus();
    name->setCompleter(nullptr);
    name->clear();
    QTest::keyClicks(name, path);
    QTest::keyClick(name, Qt::Key_Return);
    ASSERT_TRUE(eventually([&] { return window.findChild<QFileDialog*>() == nullptr; }));
    window.activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(&window));
}

} // namespace wings
