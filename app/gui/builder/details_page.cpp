#include "gui/builder/details_page.h"

#include <QCompleter>
#include <QGridLayout>

#include "files/portrait.h"
#include "gui/kit/dialogs.h"
#include "gui/kit/widgets.h"
#include "sheetwright/building/details.h"
#include "wording/wording.h"

namespace sheetwright::gui {

DetailsPage::DetailsPage(Document& document)
    : Page(document),
      m_name(named(new QLineEdit, "name", tr("Name"))),
      m_portrait(button({}, "portrait")),
      m_removePortrait(button(tr("Remove portrait"), "remove-portrait")) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(12);
    grid->setVerticalSpacing(4);
    grid->addWidget(plainLabel(tr("Name"), "heading"), 0, 0, 1, 2);
    grid->addWidget(m_name, 1, 0, 1, 2);
    setFocusProxy(m_name);
    m_portrait->setAccessibleName(tr("Choose a portrait"));
    m_portrait->setFixedSize(132, 132);
    m_portrait->setIconSize({120, 120});
    m_portrait->setStyleSheet("padding: 0;");
    grid->addWidget(m_portrait, 0, 2, 6, 1, Qt::AlignTop);
    grid->addWidget(m_removePortrait, 6, 2, 2, 1, Qt::AlignTop);
    connect(m_portrait, &QPushButton::clicked, this, &DetailsPage::choosePortrait);
    connect(m_removePortrait, &QPushButton::clicked, this,
            [this] { this->document().send(tr("Remove portrait"), SetPortrait{}); });
    connect(m_name, &QLineEdit::textEdited, this,
            [this](const QString& name) { this->document().send(tr("Rename"), Rename{name.toStdString()}, "name"); });
    int cell = 2;
    for (const auto& [key, caption] : Wording::detailCaptions()) {
        constexpr int cellsBesidePortrait = 8;
        const int usual = cell > cellsBesidePortrait && cell % 2 == 1 ? 2 : 1;
        const int span = key == "notes" ? 3 : usual;
        grid->addWidget(plainLabel(caption, "heading"), cell / 2 * 2, cell % 2, 1, span);
        grid->addWidget(makeField(key, caption), (cell / 2 * 2) + 1, cell % 2, 1, span);
        ++cell;
    }
}

QWidget* DetailsPage::makeField(const std::string& key, const QString& caption) {
    if (key == "player" || key == "deity" || key.ends_with("alignment")) {
        QLineEdit* line = m_lines[key] = named(new QLineEdit, qs(key), caption);
        connect(line, &QLineEdit::textChanged, this, [this, key](const QString& text) { store(key, text); });
        if (key.ends_with("alignment")) {
            line->setCompleter(new QCompleter(
                {tr("Lawful good"), tr("Neutral good"), tr("Chaotic good"), tr("Lawful neutral"), tr("Neutral"),
                 tr("Chaotic neutral"), tr("Lawful evil"), tr("Neutral evil"), tr("Chaotic evil")},
                line));
            line->completer()->setCaseSensitivity(Qt::CaseInsensitive);
        }
        return line;
    }
    QPlainTextEdit* text = m_texts[key] = named(new QPlainTextEdit, qs(key), caption);
    text->setTabChangesFocus(true);
    text->setUndoRedoEnabled(false);
    text->setMinimumHeight(44);
    connect(text, &QPlainTextEdit::textChanged, this, [this, key, text] { store(key, text->toPlainText()); });
    return text;
}

void DetailsPage::choosePortrait() {
    const QStringList files =
        askForFiles(this, tr("Choose a portrait"), tr("Images (*.png *.jpg *.jpeg *.bmp *.gif *.webp)"));
    SetPortrait command;
    if (!files.isEmpty() &&
        attempt(this, tr("The picture could not be read."), [&] { command.image = portraitFrom(files.front()); }))
        document().send(tr("Choose a portrait"), command);
}

void DetailsPage::store(const std::string& key, const QString& text) {
    document().send(tr("Edit details"), SetDetail{key, text.toStdString()}, qs(key));
}

void DetailsPage::refresh() {
    const Character& character = document().character();
    const auto detail = [&](const std::string& key) {
        return character.details.contains(key) ? qs(character.details.at(key)) : QString();
    };
    if (std::exchange(m_shownPortrait, character.portrait) != character.portrait)
        m_portrait->setIcon(QPixmap::fromImage(portraitOf(character)));
    m_portrait->setText(character.portrait.empty() ? tr("Portrait…") : QString());
    m_removePortrait->setVisible(!character.portrait.empty());
    if (m_name->text() != qs(character.name)) m_name->setText(qs(character.name));
    for (const auto& [key, line] : m_lines) {
        const QSignalBlocker quiet(line);
        if (line->text() != detail(key)) line->setText(detail(key));
    }
    for (const auto& [key, text] : m_texts) {
        const QSignalBlocker quiet(text);
        if (text->toPlainText() != detail(key)) text->setPlainText(detail(key));
    }
}

}  // namespace sheetwright::gui
