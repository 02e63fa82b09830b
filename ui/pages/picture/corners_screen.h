#pragma once

#include "picture/reading/picture_reader.h"
#include "ui/panels/notice.h"

namespace wings {

class CornerEditor;

/// Asks where the grid is in a picture.
class CornersScreen : public QWidget {
    Q_OBJECT

public:
    explicit CornersScreen(const Appearance& appearance);

    /// Starts from the grid of `reading`, if it has one, and tells of its refusal.
    void ask(const PictureReading& reading);

signals:
    void chosen(const wings::GridCorners& corners);
    void cancelled();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    CornerEditor* m_editor;
    Notice* m_notice;
};

} // namespace wings
