#include "gui/transfer/conversion_dialog.h"

#include <QScreen>
#include <QScrollBar>
#include <QTimer>
#include <QWheelEvent>

#include "gui/kit/widgets.h"
#include "wording/transfers.h"

namespace sheetwright::gui {
namespace {

/// Of the subject, the old, the new and the rule.
constexpr std::array conversionShares{4, 4, 5, 9};

void shareColumns(QGridLayout& table) {
    for (int column = 0; const int share : conversionShares) table.setColumnStretch(column++, share);
    table.setHorizontalSpacing(gap);
}

/// It takes its column's width, whatever its words.
QLabel* conversionCell(const QString& text, const char* role) {
    QLabel* label = plainLabel(text, role);
    label->setWordWrap(true);
    QSizePolicy policy = label->sizePolicy();
    policy.setHorizontalPolicy(QSizePolicy::Ignored);
    label->setSizePolicy(policy);
    return label;
}

/// Asks for its alternatives only once it is used, since each list takes an evaluation.
class AlternativesField : public QComboBox {
public:
    AlternativesField(const Difference& difference, std::function<std::vector<Alternative>()> alternatives)
        : m_alternatives(std::move(alternatives)) {
        addItem(TransferWords::to(difference), qs(difference.key));
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        setFocusPolicy(Qt::StrongFocus);
        setMaxVisibleItems(20);
    }

    void showPopup() override {
        fill();
        QComboBox::showPopup();
    }

protected:
    void focusInEvent(QFocusEvent* event) override {
        fill();
        QComboBox::focusInEvent(event);
    }
    /// Scrolling past it must not change it.
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }

private:
    void fill() {
        if (!m_alternatives) return;
        QList<std::pair<QString, QString>> items;
        for (const Alternative& one : std::exchange(m_alternatives, {})())
            items.append({one.name.empty() ? itemLeftBehind() : qs(one.name), qs(one.key)});
        if (!items.isEmpty()) offer(*this, items);
    }

    static QString itemLeftBehind() { return TransferWords::to({.type = Difference::Type::Gift}); }

    std::function<std::vector<Alternative>()> m_alternatives;
};

}  // namespace

ConversionDialog::ConversionDialog(Conversion conversion, QWidget* parent)
    : QDialog(parent),
      m_conversion(std::move(conversion)),
      m_identity(conversionCell({}, "strong")),
      m_verdict(plainLabel({}, "muted")),
      m_rows(named(scrolling(new QVBoxLayout), "differences", tr("Differences"))) {
    setObjectName("conversion");
    setWindowTitle(tr("Convert to the Companion"));
    m_identity->setObjectName("converted");
    m_verdict->setObjectName("conversion-verdict");
    m_rows->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);

    auto* head = new QGridLayout;
    shareColumns(*head);
    head->setContentsMargins(0, 0, gap + m_rows->verticalScrollBar()->sizeHint().width(), 0);
    head->addWidget(conversionCell(Wording::name(m_conversion.old().character()).left(60), "title"), 0, 0, 2, 1);
    for (int column = 1; const QString& caption : {tr("Standard rules"), tr("Companion"), tr("The book's rule")})
        head->addWidget(conversionCell(caption, "heading"), 0, column++);
    head->addWidget(conversionCell(Wording::identity(m_conversion.old().sheet()), ""), 1, 1, Qt::AlignTop);
    head->addWidget(m_identity, 1, 2, Qt::AlignTop);
    auto* both = new QVBoxLayout;
    both->addLayout(head);
    both->addWidget(m_rows, 1);

    QPushButton* cancel = button(tr("Cancel"), "cancel");
    QPushButton* accept = button(tr("Accept as a New Character"), "accept-conversion", true);
    accept->setDefault(true);
    QHBoxLayout* footer = sideBySide({m_verdict, cancel, accept});
    footer->setStretch(0, 1);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(panel(both), 1);
    layout->addLayout(footer);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(accept, &QPushButton::clicked, this, &QDialog::accept);
    resize(QSize(1180, 720).boundedTo(screen()->availableSize()));
    present();
}

void ConversionDialog::present() {
    using Type = Difference::Type;
    const Sheet& sheet = m_conversion.converted().sheet();
    m_identity->setText(Wording::identity(sheet));
    m_verdict->setText(joinedNonEmpty({Wording::verdict(sheet), tr("The old character stays as it is.")}));

    const std::map<Type, QString> headings{{Type::Array, tr("Scores")},
                                           {Type::Race, tr("Decisions")},
                                           {Type::Lost, tr("What is left behind")},
                                           {Type::Item, tr("Gear")},
                                           {Type::Number, tr("Numbers")},
                                           {Type::Feature, tr("Features")},
                                           {Type::Rule, tr("Rules for everyone")}};
    auto* table = new QGridLayout;
    shareColumns(*table);
    table->setContentsMargins(0, 0, gap, 0);
    table->setVerticalSpacing(4);
    for (const QString& caution : TransferWords::leftToDo(m_conversion.converted()) + TransferWords::cautions(sheet))
        table->addWidget(conversionCell(caution, "notice"), table->rowCount(), 0, 1, -1);
    QString heading;
    for (int number = 0; const Difference& difference : m_conversion.differences()) {
        const QString& due = std::prev(headings.upper_bound(difference.type))->second;
        if (std::exchange(heading, due) != due) {
            QLabel* label = plainLabel(due, "heading");
            label->setContentsMargins(0, gap, 0, 0);
            table->addWidget(label, table->rowCount(), 0, 1, -1);
        }
        addRow(*table, difference, number++);
    }
    table->setRowStretch(table->rowCount(), 1);

    const int position = m_rows->verticalScrollBar()->value();
    auto* page = new QWidget;
    page->setLayout(table);
    setContents(*m_rows, page);
    m_rows->verticalScrollBar()->setValue(position);
}

void ConversionDialog::addRow(QGridLayout& table, const Difference& difference, int number) {
    auto* rule = new QFrame;
    setRole(*rule, "rule");
    rule->setFixedHeight(1);
    table.addWidget(rule, table.rowCount(), 0, 1, -1);
    const int row = table.rowCount();
    table.addWidget(conversionCell(TransferWords::subject(difference), "muted"), row, 0);
    QLabel* why = conversionCell(TransferWords::why(difference), "small");
    if (difference.type == Difference::Type::Rule) {
        table.addWidget(why, row, 1, 1, -1);
        return;
    }
    table.addWidget(conversionCell(TransferWords::from(difference), ""), row, 1);
    table.addWidget(fieldFor(difference, number), row, 2);
    table.addWidget(why, row, 3);
}

QWidget* ConversionDialog::fieldFor(const Difference& difference, int number) {
    if (!difference.canBeChanged()) return conversionCell(TransferWords::to(difference), "strong");
    auto* field =
        new AlternativesField(difference, [this, difference] { return m_conversion.alternativesTo(difference); });
    named(field, QString("difference-%1").arg(number), TransferWords::subject(difference));
    field->setAccessibleDescription(TransferWords::line(difference));
    connect(field, &QComboBox::activated, this, [this, field, difference] {
        // The field goes with its page, so that waits until it has finished.
        QTimer::singleShot(0, this, [this, difference, key = chosenId(*field), name = field->objectName()] {
            change(difference, key, name);
        });
    });
    return field;
}

void ConversionDialog::change(const Difference& difference, const std::string& key, const QString& field) {
    if (key == difference.key) return;
    m_conversion.change(difference, key);
    present();
    if (auto* same = findChild<QWidget*>(field)) same->setFocus();
}

}  // namespace sheetwright::gui
