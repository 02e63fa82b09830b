#include "ui/pages/library/entry_form.h"

#include "store/store.h"
#include "text/tr.h"
#include "tutor/patterns/names.h"
#include "tutor/patterns/walkthrough.h"
#include "tutor/quiz/question_maker.h"
#include "ui/board/board_widget.h"
#include "ui/pages/library/library_model.h"
#include "ui/panels/cards.h"
#include "ui/panels/choice_row.h"
#include "ui/panels/notice.h"

#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QtConcurrentRun>

#include <algorithm>

namespace wings {
namespace {

std::vector<Prose> setKindOptions()
{
    std::vector<Prose> options;
    options.reserve(setKinds.size());
    for (const QuestionKind kind : setKinds) {
        options.emplace_back(titleOf(kind));
    }
    return options;
}

class EntryForm : public QDialog {
public:
    /// `wings` are those of the entry's board. There is at least one.
    EntryForm(const Appearance& appearance, QWidget& parent, const QString& title, SetEntry entry,
              const std::vector<Deduction>& wings);

    /// Adds the field for the set's name, and gives it.
    QComboBox& addSetField();
    Button& acceptButton() { return *m_accept; }
    SetEntry entry() const;

private:
    QLayout* captioned(const QString& caption, QWidget* field) const;
    void arrange(const QString& title);
    void listWings(const std::vector<Deduction>& all);
    std::optional<Deduction> wing() const;
    void followWing();

    const Appearance& m_appearance;
    SetEntry m_entry;
    std::vector<Deduction> m_wings;
    QVBoxLayout* m_fields = new QVBoxLayout;
    BoardWidget* m_board;
    QComboBox* m_wing = new QComboBox;
    ChoiceRow* m_kind;
    ChoiceRow* m_naming;
    QLineEdit* m_note = new QLineEdit;
    Button* m_accept;
};

EntryForm::EntryForm(const Appearance& appearance, QWidget& parent, const QString& title,
                     SetEntry entry, const std::vector<Deduction>& wings)
    : QDialog(&parent),
      m_appearance(appearance),
      m_entry(std::move(entry)),
      m_board(new BoardWidget(appearance)),
      m_kind(new ChoiceRow(appearance, Tr::tr("Question"), setKindOptions())),
      m_naming(new ChoiceRow(appearance, Tr::tr("The pattern’s name"),
                             {say(Tr::tr("Keep it back")), say(Tr::tr("Tell it"))})),
      m_accept(new Button(appearance, ButtonStyle::Primary, say(Tr::tr("Save"))))
{
    setAttribute(Qt::WA_DeleteOnClose);
    arrange(title);
    const SetTask& task = m_entry.task;
    listWings(wings);
    followWing();
    m_kind->setIndex(static_cast<int>(std::ranges::find(setKinds, task.kind()) - setKinds.begin()));
    m_naming->setIndex(task.naming() == Naming::Named ? 1 : 0);
    m_note->setMaxLength(std::max(longestNote, static_cast<int>(m_entry.note.size())));
    m_note->setText(m_entry.note);
    m_note->setFocus();
    connect(m_wing, &QComboBox::currentIndexChanged, this, &EntryForm::followWing);
}

QLayout* EntryForm::captioned(const QString& caption, QWidget* field) const
{
    field->setAccessibleName(caption);
    // A long name must not widen the form.
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QVBoxLayout* const both =
        stackOf(new ProseLabel(m_appearance, TextStyle::Caption, Prose(caption)), field);
    both->setSpacing(metrics::gap / 2);
    return both;
}

void EntryForm::arrange(const QString& title)
{
    setWindowTitle(title);
    auto* const cancel = new Button(m_appearance, ButtonStyle::Secondary, say(Tr::tr("Cancel")));
    auto* const buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(cancel);
    buttons->addWidget(m_accept);
    connect(cancel, &Button::clicked, this, &QDialog::reject);
    connect(m_accept, &Button::clicked, this, &QDialog::accept);

    m_fields->setSpacing(metrics::cardGap);
    m_fields->addWidget(new ProseLabel(m_appearance, TextStyle::Title, Prose(title)));
    m_fields->addLayout(captioned(Tr::tr("Pattern"), m_wing));
    m_fields->addWidget(m_kind);
    m_fields->addWidget(m_naming);
    m_fields->addLayout(captioned(Tr::tr("Your note, shown after the answer"), m_note));
    m_fields->addStretch();
    m_fields->addLayout(buttons);

    m_board->setFocusPolicy(Qt::NoFocus);
    auto* const row = new QHBoxLayout(this);
    row->setContentsMargins(QMargins() + metrics::margin);
    row->setSpacing(metrics::margin);
    row->addWidget(m_board, 1);
    row->addLayout(m_fields, 1);
    m_accept->setDefault(true);
    resize(QSize(m_appearance.scaled(960), m_appearance.scaled(500))
               .boundedTo(parentWidget()->window()->size()));
}

void EntryForm::listWings(const std::vector<Deduction>& all)
{
    // A board may have dozens of chains. Any other is added by showing it first.
    constexpr int mostOfOneKind = 3;
    const QString& pattern = m_entry.task.pattern;
    const std::optional<Question> asked =
        pattern.isEmpty() ? std::nullopt : questionOf({m_entry.position, {{}, pattern}}).question;
    m_wing->addItem(Tr::tr("The easiest on the board"));
    for (const Deduction& each : all) {
        const bool isAsked = asked && asked->wing == each;
        if (isAsked ||
            std::ranges::count(m_wings, each.technique, &Deduction::technique) < mostOfOneKind) {
            m_wings.push_back(each);
            m_wing->addItem(m_appearance.plain(summaryOf(each)));
        }
        if (isAsked) {
            m_wing->setCurrentIndex(m_wing->count() - 1);
        }
    }
}

QComboBox& EntryForm::addSetField()
{
    auto* const field = new QComboBox;
    field->setEditable(true);
    field->setInsertPolicy(QComboBox::NoInsert);
    // It would turn a new name into an old one that begins alike.
    field->setCompleter(nullptr);
    m_fields->insertLayout(1, captioned(Tr::tr("Set: choose one, or type a new name"), field));
    setTabOrder(field, m_wing);
    return *field;
}

std::optional<Deduction> EntryForm::wing() const
{
    const int index = m_wing->currentIndex();
    return index > 0 ? std::optional(m_wings.at(index - 1)) : std::nullopt;
}

void EntryForm::followWing()
{
    const Position& position = m_entry.position;
    m_board->setScene(wing() ? previewScene(position, *wing()) : Scene{position});
    for (int index = 0; index < std::ssize(setKinds); ++index) {
        m_kind->setOptionEnabled(index, questionOn(position, wing().value_or(m_wings.front()),
                                                   setKinds.at(index), Naming::Named)
                                            .has_value());
    }
}

SetEntry EntryForm::entry() const
{
    SetEntry entry = m_entry;
    entry.task = setTask(setKinds.at(m_kind->index()),
                         m_naming->index() == 1 ? Naming::Named : Naming::Unnamed, wing());
    entry.note = m_note->text().trimmed();
    if (entry.name.isEmpty() || entry.task.pattern != m_entry.task.pattern) {
        entry.name = m_wing->currentText();
    }
    return entry;
}

/// Calls `use` with the board's wings, or else says that there is nothing to ask.
template <class Use>
void withWingsToAsk(QWidget& parent, const Position& position, const Use& use)
{
    whenDone(QtConcurrent::run(wingsToAsk, position), &parent,
             [&parent, position, use](const std::vector<Deduction>& wings) {
                 if (wings.empty()) {
                     showToast(*parent.window(), questionOf({position, {"find"}}).fault);
                 } else {
                     use(wings);
                 }
             });
}

/// The largest, since a smaller wing may lie within it.
std::optional<Deduction> wingWithin(CellSet marked, const std::vector<Deduction>& wings)
{
    const auto best = std::ranges::max_element(wings, {}, [&](const Deduction& wing) {
        return marked.containsAll(wing.cells) ? wing.cells.size() : 0;
    });
    return marked.containsAll(best->cells) ? std::optional(*best) : std::nullopt;
}

void offerSets(const Context& context, QComboBox& field)
{
    const QString last = context.settings.get(options::lastSet);
    field.setCurrentText(last.isEmpty() ? Tr::tr("My set") : last);
    whenDone(context.store.library().survey(), &field, [&field](const LibrarySurvey& survey) {
        const QString typed = field.currentText();
        for (const Collection& collection : survey.collections) {
            field.addItem(collection.name);
        }
        field.setCurrentIndex(field.findText(typed));
        field.setCurrentText(typed);
    });
}

} // namespace

void askForNewEntry(const Context& context, QWidget& parent, const Position& position,
                    const std::optional<Deduction>& shown, CellSet marked)
{
    withWingsToAsk(parent, position, [=, &parent](const std::vector<Deduction>& wings) {
        const bool isOffered = std::ranges::count(wings, shown) > 0;
        const SetTask task = setTask(setKinds.front(), Naming::Unnamed,
                                     isOffered ? shown : wingWithin(marked, wings));
        auto* const form = new EntryForm(context.appearance, parent, Tr::tr("Add to a set"),
                                         {position, task}, wings);
        QComboBox* const set = &form->addSetField();
        form->acceptButton().setLabel(say(Tr::tr("Add")));
        offerSets(context, *set);
        QObject::connect(set, &QComboBox::currentTextChanged, form, [form](const QString& name) {
            form->acceptButton().setEnabled(!name.simplified().isEmpty());
        });
        QObject::connect(form, &QDialog::accepted, form, [=, &parent] {
            const QString name = asCollectionName(set->currentText());
            context.store.library().addToSet(name, form->entry());
            context.settings.set(options::lastSet, name);
            showToast(*parent.window(),
                      Tr::tr("Added to “%1”, under My puzzles.").arg(shortened(name)));
        });
        form->open();
    });
}

void askToChangeEntry(const Context& context, QWidget& parent, const LibraryEntry& entry)
{
    withWingsToAsk(parent, entry.position, [=, &parent](const std::vector<Deduction>& wings) {
        auto* const form =
            new EntryForm(context.appearance, parent, Tr::tr("Change the question"),
                          {entry.position, entry.task, entry.name, entry.comment}, wings);
        QObject::connect(form, &QDialog::accepted, form,
                         [=] { context.store.library().changeEntry(entry.id, form->entry()); });
        form->open();
    });
}

} // namespace wings
