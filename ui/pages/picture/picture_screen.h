#pragma once

#include "ui/pages/page.h"
#include "ui/pages/picture/check_screen.h"

#include <QStackedWidget>

namespace wings {

class CornersScreen;

/// Leads from a picture to a puzzle: by its corners if need be, and then through the check.
/// It holds the picture only until then, and only in memory.
class PictureScreen : public QStackedWidget, public Undoable {
    Q_OBJECT

public:
    /// `reading` does the reading, so that its owner shows that it is slow and can cancel it.
    PictureScreen(const Appearance& appearance, BackgroundTask& reading);

    /// `reading` is that of `file`, which could be decoded. The puzzle will get `name`.
    void open(const QByteArray& file, const PictureReading& reading, const QString& name);

    bool canUndo() const override { return isChecking() && m_check->correction().canUndo(); }
    bool canRedo() const override { return isChecking() && m_check->correction().canRedo(); }
    void undo() override { m_check->undo(); }
    void redo() override { m_check->redo(); }

signals:
    void changed();
    /// Another grid of the picture is on show.
    void reread();
    void accepted(const wings::PuzzleRecord& record);
    void cancelled();

private:
    bool isChecking() const { return currentWidget() == m_check; }
    void readAt(const GridCorners& corners);
    void present(const PictureReading& reading);
    void showScreen(QWidget& screen);
    void forget();

    BackgroundTask& m_task;
    CheckScreen* m_check;
    CornersScreen* m_corners;
    QByteArray m_file;
    QString m_name;
    /// The one that is being checked, or else the refusal.
    PictureReading m_reading;
    std::size_t m_grid = 0;
};

} // namespace wings
