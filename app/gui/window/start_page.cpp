#include "gui/window/start_page.h"

#include <QAction>
#include <QDir>
#include <QGridLayout>
#include <QPainter>
#include <QSettings>

#include "files/portrait.h"
#include "files/storage.h"
#include "gui/kit/theme.h"
#include "gui/kit/widgets.h"
#include "wording/wording.h"

namespace sheetwright::gui {
namespace {

/// The portrait in a circle or, with none, the name's first letter.
QImage medallion(const Character& character) {
    constexpr int side = 96;
    QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const QImage portrait = portraitOf(character);
    const int hue = static_cast<int>(qChecksum(QByteArray::fromStdString(character.name))) % 360;
    painter.setBrush(portrait.isNull() ? QBrush(QColor::fromHsl(hue, 70, 100))
                                       : QBrush(portrait.scaled(side, side, Qt::KeepAspectRatioByExpanding,
                                                                Qt::SmoothTransformation)));
    painter.drawEllipse(image.rect());
    if (!portrait.isNull()) return image;
    QFont font = painter.font();
    font.setPixelSize(side / 2);
    painter.setFont(font);
    painter.setPen(Qt::white);
    painter.drawText(image.rect(), Qt::AlignCenter, Wording::name(character).left(1));
    return image;
}

}  // namespace

StartPage::StartPage(PackLibrary& packs, const QList<QAction*>& commands)
    : m_packs(&packs),
      m_recent(named(new RowList, "recent", tr("Recent characters"))),
      m_examples(named(new RowList, "examples", tr("Examples, one for each class"))) {
    auto* logo = new QLabel;
    logo->setPixmap(QIcon(programIcon()).pixmap(56));
    QLabel* title = plainLabel("Sheetwright", "title");
    title->setStyleSheet("font-size: 22pt;");
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(title);
    words->addWidget(plainLabel(tr("Characters for D&D 5e with the Expert Rulebook: Players Companion"), "muted"));
    auto* head = new QHBoxLayout;
    head->addWidget(logo);
    head->addLayout(words, 1);
    for (QAction* command : commands) {
        QPushButton* control =
            button(command->iconText(), qPrintable("start-" + command->objectName()), command == commands.front());
        control->setStyleSheet("padding: 9px 18px;");
        connect(control, &QPushButton::clicked, command, &QAction::trigger);
        head->addWidget(control);
        if (focusProxy() == nullptr) setFocusProxy(control);
    }
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(40, 20, 40, 16);
    grid->setHorizontalSpacing(24);
    grid->addLayout(head, 0, 0, 1, 2);
    grid->setRowMinimumHeight(1, 10);
    for (RowList* list : {m_recent, m_examples}) {
        const int column = list == m_recent ? 0 : 1;
        list->toggleOnClick();
        grid->addWidget(plainLabel(list->accessibleName(), "heading"), 2, column);
        grid->addWidget(list, 3, column);
        grid->setColumnStretch(column, 2 + column);
    }
    connect(m_recent, &RowList::rowToggled, this, [this](int row) {
        if (row < m_recentFiles.size()) Q_EMIT open(m_recentFiles.at(row));
    });
    connect(m_examples, &RowList::rowToggled, this, [this](int row) { Q_EMIT openExample(m_exampleFiles.at(row)); });
}

void StartPage::remember(const QString& path) {
    constexpr qsizetype mostRecent = 12;
    QStringList recent = QSettings().value("recent").toStringList();
    recent.removeAll(path);
    QSettings().setValue("recent", QStringList{path} + recent.mid(0, mostRecent - 1));
}

QList<Row> StartPage::rowsOf(QStringList& files, bool withNotes) {
    QList<Row> rows;
    files.removeIf([&](const QString& file) {
        try {
            const Evaluation evaluation = m_packs->evaluate(loadCharacter(file));
            const Character& character = evaluation.character();
            Row row{.title = Wording::name(character),
                    .subtitle = Wording::identity(evaluation.sheet()),
                    .picture = medallion(character)};
            if (withNotes && character.details.contains("notes")) {
                row.trailing = Wording::classes(evaluation.sheet());
                row.subtitle = qs(character.details.at("notes")).section(". ", 0, 0);
            }
            rows << row;
            return false;
        } catch (const std::runtime_error&) {
            // A damaged file stays in the list, since opening it leads to its earlier saves.
            if (!QFileInfo::exists(file)) return true;
            rows.append({.title = QFileInfo(file).fileName(), .subtitle = tr("Cannot be read"), .mark = Mark::Wrong});
            return false;
        }
    });
    return rows;
}

void StartPage::begin() {
    m_begun = true;
    refresh();
}

void StartPage::showEvent(QShowEvent* /*event*/) { refresh(); }

void StartPage::refresh() {
    if (!m_begun || !isVisible()) return;
    m_recentFiles = QSettings().value("recent").toStringList();
    QList<Row> recent = rowsOf(m_recentFiles, false);
    if (recent.isEmpty())
        recent.append({.title = tr("Nothing yet."),
                       .subtitle = tr("Start a new character, try an example, or drop a file here.")});
    m_recent->setRows(std::move(recent));
    if (!m_exampleFiles.isEmpty()) return;
    for (const QFileInfo& file : QDir(shippedPath("examples")).entryInfoList({"*.sheet.json"}, QDir::Files, QDir::Name))
        m_exampleFiles << file.filePath();
    m_examples->setRows(rowsOf(m_exampleFiles, true));
}

}  // namespace sheetwright::gui
