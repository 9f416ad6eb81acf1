#include "gui/builder/details_page.h"

#include <QCompleter>
#include <QDropEvent>
#include <QGridLayout>
#include <QMimeData>
#include <QMimeDatabase>

#include "files/portrait.h"
#include "gui/kit/dialogs.h"
#include "gui/kit/widgets.h"
#include "sheetwright/building/details.h"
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

/// After an undo, typing goes on from where the text changed.
void showText(QLineEdit& line, const QString& text) {
    const QString before = line.text();
    if (before == text) return;
    const QSignalBlocker quiet(line);
    line.setText(text);
    line.setCursorPosition(static_cast<int>(endOfChange(before, text)));
}

void showText(QPlainTextEdit& box, const QString& text) {
    const QString before = box.toPlainText();
    if (before == text) return;
    const QSignalBlocker quiet(box);
    box.setPlainText(text);
    if (!box.hasFocus()) return;
    QTextCursor cursor = box.textCursor();
    cursor.setPosition(static_cast<int>(endOfChange(before, box.toPlainText())));
    box.setTextCursor(cursor);
}

}  // namespace

DetailsPage::DetailsPage(Document& document)
    : Page(document),
      m_name(named(new QLineEdit, "name", tr("Name"))),
      m_portrait(button({}, "portrait")),
      m_removePortrait(button(tr("Remove portrait"), "remove-portrait")),
      m_portraitNotice(plainLabel({}, "notice")) {
    setAcceptDrops(true);
    m_typing.watch(*m_name);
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
    connect(m_name, &QLineEdit::textEdited, this, [this](const QString& name) {
        const QString step = m_typing.keyFor("name", qs(this->document().character().name), name);
        this->document().send(tr("Rename"), Rename{name.toStdString()}, step);
    });
    int cell = 2;
    for (const auto& [key, caption] : Wording::detailCaptions()) {
        constexpr int cellsBesidePortrait = 8;
        const int usual = cell > cellsBesidePortrait && cell % 2 == 1 ? 2 : 1;
        const int span = key == "notes" ? 3 : usual;
        grid->addWidget(plainLabel(caption, "heading"), cell / 2 * 2, cell % 2, 1, span);
        QWidget* field = makeField(key, caption);
        m_typing.watch(*field);
        grid->addWidget(field, (cell / 2 * 2) + 1, cell % 2, 1, span);
        ++cell;
    }
    grid->addWidget(m_portraitNotice, grid->rowCount(), 0, 1, 3);
    m_portraitNotice->hide();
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
        askForFiles(this, tr("Choose a portrait"), tr("Images (%1)").arg("*." + portraitFormats().join(" *.")));
    if (!files.isEmpty()) takePortrait(files.front());
}

void DetailsPage::takePortrait(const QString& path) {
    SetPortrait command;
    if (attempt(this, tr("The picture could not be read."), [&] { command.image = portraitFrom(path); }))
        document().send(tr("Choose a portrait"), command);
}

// An event that is ignored goes on to the window, which opens sheets.
void DetailsPage::dragEnterEvent(QDragEnterEvent* event) {
    event->ignore();
    if (!draggedPicture(*event).isEmpty()) event->acceptProposedAction();
}

void DetailsPage::dropEvent(QDropEvent* event) {
    const QString path = draggedPicture(*event);
    event->setAccepted(!path.isEmpty());
    if (!path.isEmpty()) takePortrait(path);
}

QString DetailsPage::detail(const std::string& key) const {
    const auto& details = document().character().details;
    return details.contains(key) ? qs(details.at(key)) : QString();
}

void DetailsPage::store(const std::string& key, const QString& text) {
    document().send(tr("Edit details"), SetDetail{key, text.toStdString()},
                    m_typing.keyFor(qs(key), detail(key), text));
}

void DetailsPage::refresh() {
    const Character& character = document().character();
    if (std::exchange(m_shownPortrait, character.portrait) != character.portrait) {
        m_portrait->setIcon(QPixmap::fromImage(portraitOf(character)));
        const std::optional<Problem> warning = portraitWarning(character);
        m_portraitNotice->setText(warning ? Wording::problem(*warning) : QString());
        m_portraitNotice->setVisible(warning.has_value());
    }
    m_portrait->setText(m_portrait->icon().isNull() ? tr("Portrait…") : QString());
    m_removePortrait->setVisible(!character.portrait.empty());
    showText(*m_name, qs(character.name));
    for (const auto& [key, line] : m_lines) showText(*line, detail(key));
    for (const auto& [key, box] : m_texts) showText(*box, detail(key));
}

}  // namespace sheetwright::gui
