#include "gui/journal/story_form.h"

#include <QDropEvent>
#include <QGridLayout>
#include <QMimeData>
#include <QMimeDatabase>

#include "files/portrait.h"
#include "gui/kit/dialogs.h"
#include "sheetwright/building/details.h"
#include "sheetwright/building/prompts.h"
#include "wording/wording.h"

namespace sheetwright::gui {
namespace {

/// The path of the one picture that is dragged, or nothing.
QString draggedPicture(const QDropEvent& event) {
    const QList<QUrl> urls = event.mimeData()->urls();
    if (urls.size() != 1 || !urls.front().isLocalFile()) return {};
    const QString path = urls.front().toLocalFile();
    return QMimeDatabase().mimeTypeForFile(path).name().startsWith("image/") ? path : QString();
}

QString captionOfDetail(const std::string& key) {
    for (const auto& [known, caption] : Wording::detailCaptions()) {
        if (known == key) return caption;
    }
    return qs(key);
}

/// Where a box stands in a grid of six columns.
struct PassagePlace {
    const char* key;
    int row;
    int column;
    int span;
};

constexpr auto passagePlaces = std::to_array<PassagePlace>({{.key = "appearance", .row = 0, .column = 0, .span = 3},
                                                            {.key = "traits", .row = 0, .column = 3, .span = 3},
                                                            {.key = "ideals", .row = 1, .column = 0, .span = 2},
                                                            {.key = "bonds", .row = 1, .column = 2, .span = 2},
                                                            {.key = "flaws", .row = 1, .column = 4, .span = 2},
                                                            {.key = "backstory", .row = 2, .column = 0, .span = 4},
                                                            {.key = "notes", .row = 2, .column = 4, .span = 2}});

}  // namespace

StoryForm::StoryForm(Document& document)
    : Page(document),
      m_name(named(new QLineEdit, "name", tr("Name"))),
      m_portrait(new PortraitButton),
      m_removePortrait(button(tr("Remove portrait"), "remove-portrait")),
      m_portraitNotice(plainLabel({}, "notice")),
      m_identity(new ElidedLabel) {
    setAcceptDrops(true);
    auto* column = new QVBoxLayout;
    column->setSpacing(gap);
    column->addWidget(makeHead());
    column->addWidget(m_portraitNotice);
    column->addWidget(makePassages(), 1);
    m_area = scrolling(column);
    setLayout(sideBySide({m_area}));
    layout()->setContentsMargins({});
    m_portraitNotice->hide();
    setFocusProxy(m_name);

    m_typing.watch(*m_name);
    connect(m_name, &QLineEdit::textEdited, this, [this](const QString& name) {
        const QString step = m_typing.keyFor("name", qs(this->document().character().name), name);
        this->document().send(tr("Rename"), Rename{name.toStdString()}, step);
    });
    connect(m_portrait, &QAbstractButton::clicked, this, &StoryForm::choosePortrait);
    connect(m_removePortrait, &QPushButton::clicked, this, [this] {
        m_portrait->setFocus();
        this->document().send(tr("Remove portrait"), SetPortrait{});
    });
}

QFrame* StoryForm::makeHead() {
    m_name->setFont(Theme::titleFont());
    m_name->setPlaceholderText(tr("Name"));
    setRole(*m_identity, "muted");
    auto* lines = new QGridLayout;
    lines->setHorizontalSpacing(gap);
    lines->setVerticalSpacing(3);
    for (const char* key : {"player", "alignment", "deity", "deity_alignment"}) {
        const auto column = static_cast<int>(m_lines.size());
        lines->addWidget(plainLabel(captionOfDetail(key), "heading"), 0, column);
        lines->addWidget(makeLine(key), 1, column);
        lines->setColumnStretch(column, 1);
    }
    QHBoxLayout* identity = sideBySide({m_identity, m_removePortrait});
    identity->setStretch(0, 1);
    auto* words = new QVBoxLayout;
    words->setSpacing(4);
    words->addWidget(m_name);
    words->addLayout(identity);
    words->addStretch();
    words->addLayout(lines);
    QHBoxLayout* head = sideBySide({m_portrait});
    head->setSpacing(gap + 4);
    head->addLayout(words, 1);
    return panel(head);
}

QLineEdit* StoryForm::makeLine(const std::string& key) {
    auto* line = named(new QLineEdit, qs(key), captionOfDetail(key));
    m_lines[key] = line;
    m_typing.watch(*line);
    connect(line, &QLineEdit::textChanged, this, [this, key](const QString& text) { store(key, text); });
    if (key.ends_with("alignment")) {
        suggestWords(*line,
                     {tr("Lawful good"), tr("Neutral good"), tr("Chaotic good"), tr("Lawful neutral"), tr("Neutral"),
                      tr("Chaotic neutral"), tr("Lawful evil"), tr("Neutral evil"), tr("Chaotic evil")});
    }
    return line;
}

QFrame* StoryForm::makePassages() {
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(gap + 4);
    grid->setVerticalSpacing(3);
    for (const PassagePlace& place : passagePlaces) {
        const std::string key = place.key;
        const Passage passage{.question = plainLabel({}, "muted"), .box = textBox(qs(key), captionOfDetail(key))};
        m_passages.emplace(key, passage);
        m_typing.watch(*passage.box);
        connect(passage.box, &QPlainTextEdit::textChanged, this,
                [this, key, box = passage.box] { store(key, box->toPlainText()); });
        passage.question->setAlignment(Qt::AlignTop);
        passage.question->setObjectName("prompt-" + qs(key));
        QLabel* heading = plainLabel(captionOfDetail(key), "heading");
        if (place.row > 0) heading->setContentsMargins(heading->contentsMargins() + QMargins(0, gap, 0, 0));
        const int top = place.row * 3;
        grid->addWidget(heading, top, place.column, 1, place.span);
        grid->addWidget(passage.question, top + 1, place.column, 1, place.span);
        grid->addWidget(passage.box, top + 2, place.column, 1, place.span);
        grid->setRowStretch(top + 2, key == "notes" ? 2 : 1);
    }
    for (int column = 0; column < grid->columnCount(); ++column) grid->setColumnStretch(column, 1);
    return panel(grid);
}

void StoryForm::choosePortrait() {
    const QStringList files =
        askForFiles(this, tr("Choose a portrait"), tr("Images (%1)").arg("*." + portraitFormats().join(" *.")));
    if (!files.isEmpty()) takePortrait(files.front());
}

void StoryForm::takePortrait(const QString& path) {
    SetPortrait command;
    if (attempt(this, tr("The picture could not be read."), [&] { command.image = portraitFrom(path); }))
        document().send(tr("Choose a portrait"), command);
}

// An event that is ignored goes on to the window, which opens sheets.
void StoryForm::dragEnterEvent(QDragEnterEvent* event) {
    event->ignore();
    if (!draggedPicture(*event).isEmpty()) event->acceptProposedAction();
}

void StoryForm::dropEvent(QDropEvent* event) {
    const QString path = draggedPicture(*event);
    event->setAccepted(!path.isEmpty());
    if (!path.isEmpty()) takePortrait(path);
}

QString StoryForm::detail(const std::string& key) const {
    const auto& details = document().character().details;
    return details.contains(key) ? qs(details.at(key)) : QString();
}

void StoryForm::store(const std::string& key, const QString& text) {
    document().send(tr("Edit details"), SetDetail{.key = key, .text = text.toStdString()},
                    m_typing.keyFor(qs(key), detail(key), text));
}

void StoryForm::showPortrait() {
    const Character& character = document().character();
    m_removePortrait->setVisible(!character.portrait.empty());
    if (m_shownPortrait == character.portrait) return;
    m_shownPortrait = character.portrait;
    m_portrait->setPicture(portraitOf(character));
    const std::optional<Problem> warning = portraitWarning(character);
    m_portraitNotice->setText(warning ? Wording::problem(*warning) : QString());
    m_portraitNotice->setVisible(warning.has_value());
}

void StoryForm::refresh() {
    showPortrait();
    showText(*m_name, qs(document().character().name));
    m_identity->setText(Wording::identity(document().sheet()));
    for (const auto& [key, line] : m_lines) showText(*line, detail(key));
    for (const auto& [key, passage] : m_passages) {
        showText(*passage.box, detail(key));
        // The first question stays in sight, and the others wait in the empty box.
        QStringList questions;
        for (const std::string& question : promptsFor(document().evaluation(), key)) questions << qs(question);
        passage.question->setText(questions.value(0));
        passage.box->setAccessibleDescription(questions.join(' '));
        passage.box->setPlaceholderText(questions.mid(1).join(' '));
    }
}

void StoryForm::reveal(const std::string& path) {
    const std::string key = path.substr(path.rfind('/') + 1);
    QWidget* field = m_name;
    if (m_lines.contains(key)) field = m_lines.at(key);
    if (m_passages.contains(key)) field = m_passages.at(key).box;
    field->setFocus();
    m_area->ensureWidgetVisible(field);
}

}  // namespace sheetwright::gui
