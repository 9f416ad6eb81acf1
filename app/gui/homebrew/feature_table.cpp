#include "gui/homebrew/feature_table.h"

#include "gui/kit/chip.h"
#include "gui/kit/elided_label.h"
#include "gui/kit/widgets.h"
#include "wording/form_words.h"
#include "wording/wording.h"

namespace sheetwright::gui {

using homebrew::Subject;

FeatureTable::FeatureTable(PackDocument& document, const Subject& owner) : m_document(&document) {
    const bool isByLevel = owner.kind == Kind::Class || owner.kind == Kind::Archetype;
    QPushButton* copy = iconButton("content-copy", tr("Copy a feature…"), "copy-feature");
    connect(copy, &QPushButton::clicked, this, &FeatureTable::copyWanted);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 6, 0, 0);
    column->addLayout(
        sideBySide({plainLabel(isByLevel ? tr("Features by level") : tr("Features"), "heading"), nullptr, copy}));
    if (!isByLevel) {
        column->addWidget(chipsOf(document.draft().featuresOf(owner.reference), 0, true));
        return;
    }
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(3);
    grid->setColumnStretch(1, 1);
    column->addLayout(grid);
    addLevels(*grid, levelTableOf(document.draft(), owner));
}

QWidget* FeatureTable::chipsOf(const std::vector<Subject>& features, int level, bool isUsual) {
    const QString adding = "add-feature-" + QString::number(level);
    QList<ChipRow::Item> items;
    for (const Subject& feature : features) {
        const auto isAtItsLevel = [&](int gained) { return std::clamp(gained, 1, maxLevel) == level; };
        if (level > 0 && std::ranges::none_of(feature.levels, isAtItsLevel)) continue;
        Chip::Face face{qs(feature.name)};
        if (feature.source == Subject::Source::Changed || feature.isDraft) face = {face.text, Tone::Open, "pencil"};
        if (feature.source == Subject::Source::Removed) face = {tr("%1 (removed)").arg(face.text), Tone::Open, "close"};
        const auto isItsMistake = [&](const homebrew::Mistake& mistake) {
            return !mistake.isWarning && mistake.reference == feature.reference;
        };
        if (std::ranges::any_of(m_document->mistakes(), isItsMistake)) face = {face.text, Tone::Bad, "alert"};
        items.append({qs(feature.reference), face});
    }
    items.append({adding, {isUsual ? tr("+ feature") : "+", Tone::Accent}});
    auto* chips = new ChipRow("features-" + QString::number(level),
                              level > 0 ? tr("Level %1").arg(level) : tr("Features"), ChipRow::Choosing::None);
    chips->setItems(items);
    connect(chips, &ChipRow::clicked, this, [this, adding, level](const QString& key) {
        if (key == adding) {
            Q_EMIT featureWanted(std::max(1, level));
        } else {
            m_document->setFocus(key.toStdString());
        }
    });
    return chips;
}

void FeatureTable::addLevels(QGridLayout& grid, const homebrew::LevelTable& table) {
    constexpr std::size_t mostColumns = 3;
    constexpr int columnWidth = 74;
    const auto columns = std::span(table.columns).first(std::min(table.columns.size(), mostColumns));
    const auto addCell = [&](const QString& text, const char* role, int row, int column) {
        QLabel* label = row == 0 ? plainLabel({}) : new ElidedLabel;
        label->setWordWrap(row == 0);
        label->setText(text);
        label->setToolTip("<p>" + text.toHtmlEscaped() + "</p>");
        setRole(*label, role);
        label->setFont(Theme::smallFont());
        label->setAlignment(Qt::AlignCenter);
        label->setFixedWidth(columnWidth);
        grid.addWidget(label, row, column);
    };
    int place = 2;
    for (const homebrew::LevelTable::Column& column : columns) {
        const FormWords words(m_document->rules(), column.feature);
        const bool isOfSpellcasting = column.amounts.pointer.starts_with("/spellcasting");
        addCell(isOfSpellcasting ? FormWords::caption(column.amounts) : qs(column.feature.name), "small", 0, place);
        for (int level = table.firstLevel; level <= maxLevel; ++level) {
            const std::string& amount = column.cells.at(static_cast<std::size_t>(level - 1));
            addCell(amount.empty() ? "–" : words.value(column.amounts, amount), "", level, place);
        }
        ++place;
    }
    for (int level = table.firstLevel; level <= maxLevel; ++level) {
        grid.addWidget(plainLabel(QString::number(level), "strong"), level, 0, Qt::AlignRight);
        grid.addWidget(chipsOf(table.features, level, level == table.firstLevel || table.usualLevels.contains(level)),
                       level, 1);
    }
}

}  // namespace sheetwright::gui
