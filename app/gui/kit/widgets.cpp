#include "gui/kit/widgets.h"

#include <QAction>
#include <QCoreApplication>
#include <QImageReader>
#include <QKeyEvent>

#include "gui/kit/icons.h"
#include "gui/kit/lettering.h"
#include "gui/kit/style.h"

namespace sheetwright::gui {

namespace {

/// A search is not worth undoing, so Undo and Redo go on to the character.
class SearchField : public QLineEdit {
protected:
    bool event(QEvent* event) override {
        const auto* keys = event->type() == QEvent::ShortcutOverride ? dynamic_cast<QKeyEvent*>(event) : nullptr;
        if (keys != nullptr && (keys->matches(QKeySequence::Undo) || keys->matches(QKeySequence::Redo))) return false;
        return QLineEdit::event(event);
    }
};

}  // namespace

QString asCaption(QString text) { return text.replace('&', "&&"); }

void setRole(QWidget& widget, const char* role) {
    if (widget.property("role").toString() == QLatin1String(role)) return;
    widget.setProperty("role", role);
    if (!widget.testAttribute(Qt::WA_WState_Polished)) return;
    Style::colour(widget);
    QEvent change(QEvent::StyleChange);
    QCoreApplication::sendEvent(&widget, &change);
}

QLabel* plainLabel(const QString& text, const char* role) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    setRole(*label, role);
    const std::string_view kind = role;
    label->setWordWrap(kind == "muted" || kind == "notice");
    if (kind == "heading") {
        label->setFont(Theme::headingFont());
        // Capitals need room above for their accents, and none below.
        label->setContentsMargins(0, 2, 0, -2);
        // One that has its words from the start keeps them.
        if (!text.isEmpty()) setLabelText(*label, text);
    }
    if (kind == "strong") label->setFont(Theme::boldFont());
    if (kind == "small") label->setFont(Theme::smallFont());
    if (kind == "title") {
        label->setFont(Theme::titleFont());
        // The serif leaves room for stacked accents, which would spread every header.
        label->setFixedHeight(QFontInfo(label->font()).pixelSize() * 3 / 2);
    }
    return label;
}

void setLabelText(QLabel& label, const QString& text) {
    label.setFont(Lettering::fontFor(label.font(), text));
    label.setText(text);
}

QPushButton* button(const QString& text, const char* name, bool primary) {
    auto* result = new QPushButton(text);
    result->setObjectName(name);
    if (primary) setRole(*result, "primary");
    return result;
}

QPushButton* iconButton(std::string_view iconName, const QString& text, const char* name, bool primary) {
    QPushButton* result = button(text, name, primary);
    result->setIcon(icon(iconName, primary ? &Theme::onAccent : &Theme::text));
    return result;
}

QFrame* panel(QLayout* content) {
    auto* frame = new QFrame;
    setRole(*frame, "panel");
    content->setContentsMargins(gap + 1, gap - 1, gap + 1, gap - 1);
    frame->setLayout(content);
    return frame;
}

void setContents(QScrollArea& area, QWidget* contents) {
    area.setWidget(contents);
    contents->setAutoFillBackground(false);
}

QScrollArea* scrolling(QLayout* content) {
    auto* page = new QWidget;
    content->setContentsMargins({});
    page->setLayout(content);
    auto* area = new QScrollArea;
    setContents(*area, page);
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return area;
}

void makeBare(QAbstractScrollArea& view) {
    setRole(view, "bare");
    view.setFrameShape(QFrame::NoFrame);
}

QLineEdit* typingField(const char* name, const QString& caption, const QString& example) {
    auto* field = named<QLineEdit>(new SearchField, name, caption);
    field->setPlaceholderText(example);
    return field;
}

QLineEdit* searchField(const char* name, const QString& prompt) {
    QLineEdit* field = typingField(name, prompt, prompt);
    field->addAction(icon("magnify", &Theme::muted), QLineEdit::LeadingPosition);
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

QPixmap programIcon() {
    QImageReader reader(":/icon.png", "png");
    // Otherwise Qt loads every image plugin to ask it.
    reader.setAutoDetectImageFormat(false);
    return QPixmap::fromImageReader(&reader);
}

QString folded(const QString& text) {
    return text.normalized(QString::NormalizationForm_KD).toCaseFolded().removeIf([](QChar letter) {
        return !letter.isLetterOrNumber();
    });
}

}  // namespace sheetwright::gui
