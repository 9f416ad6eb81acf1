#include "gui/common/widgets.h"

#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

#include "gui/common/theme.h"

namespace sheetwright::gui {

namespace {

/// Frames and tables stand between empty paragraphs, which should take no room.
void hideEmptyParagraphs(const QTextFrame& frame) {
    for (auto child = frame.begin(); !child.atEnd(); ++child) {
        QTextBlock block = child.currentBlock();
        if (block.isValid()) block.setVisible(block.length() > 1);
    }
}

}  // namespace

QLabel* plainLabel(const QString& text, const char* role) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setProperty("role", role);
    label->setWordWrap(std::string_view(role) == "muted" || std::string_view(role) == "notice");
    return label;
}

QPushButton* button(const QString& text, const char* name, bool primary) {
    auto* result = new QPushButton(text);
    result->setObjectName(name);
    result->setProperty("primary", primary);
    return result;
}

QLineEdit* searchField(const char* name, const QString& prompt) {
    auto* field = named(new QLineEdit, name, prompt);
    field->setPlaceholderText(prompt);
    field->setClearButtonEnabled(true);
    return field;
}

QSpinBox* numberField(const char* name, const QString& caption, int least, int most) {
    auto* field = named(new QSpinBox, name, caption);
    field->setRange(least, most);
    return field;
}

QComboBox* choiceField(const char* name, const QString& caption) {
    auto* box = named(new QComboBox, name, caption);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(12);
    box->setMaxVisibleItems(20);
    box->setStyleSheet("combobox-popup: 0;");
    return box;
}

QCheckBox* tickField(const char* name, const QString& caption, bool ticked) {
    auto* box = named(new QCheckBox(caption), name, caption);
    box->setChecked(ticked);
    return box;
}

QHBoxLayout* sideBySide(std::initializer_list<QWidget*> widgets) {
    auto* layout = new QHBoxLayout;
    for (QWidget* widget : widgets) {
        if (widget == nullptr) {
            layout->addStretch();
        } else {
            layout->addWidget(widget);
        }
    }
    return layout;
}

void offer(QComboBox& box, const QList<std::pair<QString, QString>>& namesAndIds) {
    const QSignalBlocker quiet(box);
    const QVariant chosen = box.currentData();
    box.clear();
    for (const auto& [name, id] : namesAndIds) box.addItem(name, id);
    box.setCurrentIndex(std::max(0, box.findData(chosen)));
}

std::string chosenId(const QComboBox& box) { return box.currentData().toString().toStdString(); }

QString folded(const QString& text) {
    return text.normalized(QString::NormalizationForm_KD).toCaseFolded().removeIf([](QChar letter) {
        return !letter.isLetterOrNumber();
    });
}

RichText::RichText() {
    setOpenLinks(false);
    setUndoRedoEnabled(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setTabChangesFocus(true);
    // A bar that comes and goes would have each text laid out three times.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalScrollBar()->setEnabled(false);
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [this](int least, int most) { verticalScrollBar()->setEnabled(most > least); });
    document()->setDocumentMargin(10);
}

void RichText::present(const QString& html, bool keepPosition) { presentParts({html}, keepPosition); }

void RichText::presentParts(const QStringList& parts, bool keepPosition) {
    const QString style = Theme::current().documentStyle();
    if (style != document()->defaultStyleSheet() || parts.size() != m_shown.size()) m_shown.clear();
    if (parts == m_shown) return;
    const int position = keepPosition ? verticalScrollBar()->value() : 0;
    if (m_shown.isEmpty()) document()->setDefaultStyleSheet(style);
    if (parts.size() == 1) {
        setHtml(parts.front());
    } else {
        if (m_shown.isEmpty()) clear();
        QTextCursor batch(document());
        batch.beginEditBlock();
        for (qsizetype index = 0; index < parts.size(); ++index) {
            if (m_shown.isEmpty()) document()->rootFrame()->lastCursorPosition().insertFrame({});
            if (!m_shown.isEmpty() && m_shown[index] == parts[index]) continue;
            QTextFrame* frame = document()->rootFrame()->childFrames().at(index);
            QTextFrameFormat spacing = frame->frameFormat();
            spacing.setBottomMargin(parts[index].isEmpty() ? 0 : 7);
            if (spacing != frame->frameFormat()) frame->setFrameFormat(spacing);
            QTextCursor content = frame->firstCursorPosition();
            content.setPosition(frame->lastPosition(), QTextCursor::KeepAnchor);
            content.removeSelectedText();
            content.setBlockFormat({});
            content.setCharFormat({});
            content.insertHtml(parts[index]);
            hideEmptyParagraphs(*frame);
        }
        if (m_shown.isEmpty()) hideEmptyParagraphs(*document()->rootFrame());
        batch.endEditBlock();
    }
    m_shown = parts;
    verticalScrollBar()->setValue(position);
}

}  // namespace sheetwright::gui
