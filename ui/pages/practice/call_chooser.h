#pragma once

#include "tutor/quiz/question.h"
#include "ui/panels/controls.h"

namespace wings {

class ProseLabel;

/// "Real" or "Fake", and for a fake the reasons to choose from. It holds the focus itself at first,
/// since a ring on an answer would look like a choice. Tab or Down goes on to the answers.
class CallChooser : public QWidget {
    Q_OBJECT

public:
    explicit CallChooser(const Appearance& appearance);

    /// Starts afresh, with nothing chosen.
    void offer(const Question& question);

signals:
    /// Correct for "Real"; nothing while a fake still lacks its reason.
    void called(std::optional<wings::Judgement> call);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void choose(bool isFake, std::optional<Judgement> call);

    Button* m_real;
    Button* m_fake;
    ProseLabel* m_why;
    std::vector<Button*> m_rows;
    std::vector<Judgement> m_reasons;
};

} // namespace wings
