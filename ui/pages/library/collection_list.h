#pragma once

#include "store/library/listing.h"
#include "ui/theme/appearance.h"

#include <QListWidget>

namespace wings {

/// The choice among all puzzles, the learner's own, each collection and the recently deleted. It
/// remembers the choice, and is hidden while there is no collection and nothing deleted.
class CollectionList : public QListWidget {
    Q_OBJECT

public:
    CollectionList(const Appearance& appearance, Settings& settings);

    /// As LibraryFilter has it.
    const std::optional<QString>& chosen() const { return m_chosen; }
    /// Whether that is a collection, and so can be renamed and deleted.
    bool isCollectionChosen() const { return m_chosen && !m_chosen->isEmpty(); }
    bool isSetChosen() const;
    bool showsDeleted() const { return m_showsDeleted; }
    /// It may be one that only the next survey will list.
    void choose(const std::optional<QString>& collection);
    /// If the chosen collection has gone, all puzzles are chosen.
    void list(const LibrarySurvey& survey);
    const std::vector<Collection>& collections() const { return m_collections; }

    void renameChosen();
    /// The same, once a survey lists it.
    void renameChosenWhenListed() { m_awaitsName = true; }

signals:
    void choiceChanged();
    void renameRequested(const QString& name, const QString& newName);
    void deleteRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void chooseRow(const std::optional<QString>& collection, bool showsDeleted);
    void addRow(const QString& label, const std::optional<QString>& collection, int size);
    /// False if it is not listed.
    bool markChosen();

    Settings& m_settings;
    std::optional<QString> m_chosen;
    bool m_showsDeleted = false;
    int m_own = 0;
    int m_deleted = 0;
    std::vector<Collection> m_collections;
    bool m_awaitsName = false;
    /// Set while rows change by any other hand than the learner's.
    bool m_isUpdating = false;
};

} // namespace wings
