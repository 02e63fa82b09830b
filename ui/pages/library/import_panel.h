#pragma once

#include "store/library/importer.h"
#include "ui/panels/controls.h"
#include "ui/panels/prose_label.h"

class QPlainTextEdit;
class QProgressBar;

namespace wings {

/// An import's progress, and then its report. It is hidden while there is neither.
class ImportPanel : public Card {
public:
    ImportPanel(const Appearance& appearance, Importer& importer);

private:
    void showStart(const QString& source);
    void showProgress(int percent, int added);
    void showReport(const ImportReport& report);

    const Appearance& m_appearance;
    ProseLabel* m_title;
    ProseLabel* m_detail;
    Button* m_button;
    QProgressBar* m_bar;
    QPlainTextEdit* m_badLines;
};

} // namespace wings
