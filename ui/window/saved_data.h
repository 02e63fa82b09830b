#pragma once

#include "ui/panels/notice.h"

namespace wings {

class Store;

/// What the window says and asks about the learner's saved data: trouble in saving it, backups, and
/// work that is still unsaved on closing. It is a strip of banners above the page.
class SavedData : public QWidget {
    Q_OBJECT

public:
    SavedData(const Appearance& appearance, Store& store);

    /// These ask for a file first.
    void backUp();
    void restore();
    /// False while there is work that cannot be saved. It then asks what to do, and closes the
    /// window itself if that is the answer.
    bool allowsClosing();

private:
    void tellOfSaving(const QString& obstacle);
    void askAboutUnsavedWork();
    void backUpTo(const QString& suggested, bool closesAfter);
    void closeWindow();

    Store& m_store;
    Banner* m_saving;
    Banner* m_damage;
    Banner* m_backup;
    /// The learner has said what to do with the unsaved work.
    bool m_isClosing = false;
};

} // namespace wings
