#include "ui/window/help_sheets.h"

#include "text/tr.h"
#include "ui/panels/controls.h"
#include "ui/window/main_window.h"

#include <QDialog>
#include <QMenuBar>

namespace wings {
namespace {

using KeyRows = std::vector<std::pair<QString, QString>>;

/// A window of its own that does not block the main one. Returns the column to fill.
QVBoxLayout& openSheet(MainWindow& window, const QString& title, QSize size)
{
    delete window.findChild<QDialog*>("sheet", Qt::FindDirectChildrenOnly);
    const Appearance& appearance = window.appearance();
    auto* sheet = new QDialog(&window);
    sheet->setObjectName("sheet");
    sheet->setAttribute(Qt::WA_DeleteOnClose);
    sheet->setWindowTitle(title);
    auto* body = new ScrollColumn;
    auto* close = new Button(appearance, ButtonStyle::Primary, say(Tr::tr("Close")));
    QObject::connect(close, &Button::clicked, sheet, &QDialog::close);

    auto* column = new QVBoxLayout(sheet);
    column->setContentsMargins(QMargins() + metrics::margin);
    column->addWidget(new ProseLabel(appearance, TextStyle::Title, Prose(title)));
    column->addWidget(body, 1);
    column->addWidget(close, 0, Qt::AlignRight);
    sheet->resize(QSize(appearance.scaled(size.width()), appearance.scaled(size.height()))
                      .boundedTo(window.size()));
    sheet->show();
    close->setFocus();
    return body->column();
}

void addKeyTable(QVBoxLayout& column, const Appearance& appearance, const QString& title,
                 const KeyRows& rows)
{
    column.addSpacing(metrics::gap);
    column.addWidget(new ProseLabel(appearance, TextStyle::Subheading, Prose(title)));
    auto* table = new QGridLayout;
    table->setVerticalSpacing(3);
    table->setColumnMinimumWidth(0, appearance.scaled(120));
    table->setColumnStretch(1, 1);
    int row = 0;
    for (const auto& [keys, effect] : rows) {
        table->addWidget(new ProseLabel(appearance, TextStyle::Muted, Prose("**" + keys + "**")),
                         row, 0);
        table->addWidget(new ProseLabel(appearance, TextStyle::Muted, Prose(effect)), row++, 1);
    }
    column.addLayout(table);
}

void collectShortcuts(const QWidget& menu, const QString& prefix, KeyRows& rows)
{
    for (const QAction* action : menu.actions()) {
        const QString name = prefix + action->text().remove('&').remove(u'…');
        if (const QMenu* inner = action->menu()) {
            collectShortcuts(*inner, qobject_cast<const QMenu*>(&menu) ? name + ' ' : QString(),
                             rows);
        } else if (!action->shortcut().isEmpty()) {
            rows.emplace_back(action->shortcut().toString(QKeySequence::NativeText), name);
        }
    }
}

} // namespace

void showShortcutSheet(MainWindow& window)
{
    const Appearance& appearance = window.appearance();
    QVBoxLayout& column = openSheet(window, Tr::tr("Keyboard shortcuts"), {880, 720});
    auto* left = new QVBoxLayout;
    addKeyTable(*left, appearance, Tr::tr("Everywhere"),
                {{Tr::tr("Tab"), Tr::tr("Move between the board and the buttons")},
                 {Tr::tr("Enter"), Tr::tr("Press the button")}});
    addKeyTable(*left, appearance, Tr::tr("In a walk-through"),
                {{Tr::tr("Right, Space"), Tr::tr("Next stage")},
                 {Tr::tr("Left"), Tr::tr("Back")},
                 {Tr::tr("Esc"), Tr::tr("Leave")}});
    addKeyTable(*left, appearance, Tr::tr("On the board"),
                {{Tr::tr("Arrows"), Tr::tr("Move from cell to cell")},
                 {Tr::tr("Space"), Tr::tr("Pick the cell")},
                 {Tr::tr("1 to 9"), Tr::tr("Pick that candidate in the cell")}});
    addKeyTable(
        *left, appearance, Tr::tr("In a question"),
        {{Tr::tr("H"), Tr::tr("Take a hint")}, {Tr::tr("Ctrl+Enter"), Tr::tr("Check the answer")}});
    addKeyTable(*left, appearance, Tr::tr("In your own puzzle"),
                {{Tr::tr("1 to 9"), Tr::tr("Enter the digit")},
                 {Tr::tr("Shift+1 to 9"), Tr::tr("Strike or restore the candidate")},
                 {Tr::tr("Delete"), Tr::tr("Empty the cell")},
                 {Tr::tr("Alt+1 to 9, T"), Tr::tr("Highlight a digit, or two-candidate cells")},
                 {Tr::tr("F"), Tr::tr("Fill in marks")},
                 {Tr::tr("H, N, W"), Tr::tr("Hint, next wing, walk-through")}});
    left->addStretch(1);

    KeyRows commands;
    collectShortcuts(*window.menuBar(), {}, commands);
    auto* right = new QVBoxLayout;
    addKeyTable(*right, appearance, Tr::tr("Menus"), commands);
    right->addStretch(1);

    auto* halves = new QHBoxLayout;
    halves->setSpacing(metrics::margin);
    halves->addLayout(left, 1);
    halves->addLayout(right, 1);
    left->setSpacing(metrics::gap);
    right->setSpacing(metrics::gap);
    column.addLayout(halves);
}

void showAboutSheet(MainWindow& window)
{
    QVBoxLayout& column = openSheet(window, Tr::tr("About Wing Tutor"), {440, 290});
    const Prose text =
        say(Tr::tr("A tutor for Sudoku wings. Every explanation comes from a proof that the "
                   "program has checked. Nothing leaves your computer."))
            .addParagraph(Prose(Tr::tr("Version %1, with Qt %2.")
                                    .arg(QCoreApplication::applicationVersion(), qVersion())));
    column.addWidget(new ProseLabel(window.appearance(), TextStyle::Body, text));
    column.addStretch(1);
}

} // namespace wings
