#include "gui/gear/kit_form.h"

#include "gui/gear/gear_words.h"
#include "wording/wording.h"

namespace sheetwright::gui {
namespace {

QString alternativeKey(qsizetype line, qsizetype alternative) {
    return QString("kit-%1-%2").arg(line).arg(alternative);
}

/// "Any martial weapon", as far as the candidates have that in common.
QString nameOfPick(const Entries& candidates) {
    const auto areAll = [&](std::string_view tag) {
        return std::ranges::all_of(candidates, [&](const Entry* entry) { return entry->hasTag(tag); });
    };
    if (areAll(tags::martialWeapons)) return KitForm::tr("A martial weapon");
    if (areAll(tags::simpleWeapons)) return KitForm::tr("A simple weapon");
    return KitForm::tr("%1 or the like").arg(qs(candidates.front()->name));
}

}  // namespace

QString wordingOf(const std::vector<KitItem>& items) {
    QStringList names;
    for (const KitItem& item : items) {
        const QString name = qs(item.candidates.size() == 1 ? item.candidates.front()->name : item.name);
        names << countedName(item.candidates.size() > 1 ? nameOfPick(item.candidates) : name, item.quantity);
    }
    const bool areAlike = names.size() > 1 && names.count(names.front()) == names.size();
    return areAlike ? countedName(names.front(), static_cast<int>(names.size())) : names.join(", ");
}

KitForm::KitForm(const Evaluation& character, StartingKit kit) : m_character(character), m_kit(std::move(kit)) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, gap, 0);
    layout->setSpacing(4);
    if (m_kit.lines.empty()) layout->addWidget(plainLabel(tr("Choose a class and a background first."), "muted"));
    std::string source;
    for (const KitLine& line : m_kit.lines) {
        if (std::exchange(source, line.source) != line.source) {
            const QString heading = source.starts_with("class")
                                        ? tr("From your class")
                                        : tr("From your background, with %1 gp").arg(m_kit.gold);
            layout->addWidget(plainLabel(heading, "heading"));
        }
        addLine(*layout, line);
    }
    layout->addStretch();
    startFrom(heldPicksOf(character.character(), m_kit));
    presentLines();
}

void KitForm::addLine(QVBoxLayout& layout, const KitLine& line) {
    LineControls controls{.facts = plainLabel({}, "small")};
    controls.facts->setWordWrap(true);
    const auto follow = [this] {
        presentLines();
        Q_EMIT edited();
    };
    if (line.alternatives.size() == 1) {
        QLabel* label = plainLabel(wordingOf(line.alternatives.front()), "strong");
        label->setWordWrap(true);
        layout.addWidget(label);
    } else {
        controls.alternatives = new ChipRow("alternatives", tr("Alternatives"), ChipRow::Choosing::One);
        QList<ChipRow::Item> chips;
        for (const auto& items : line.alternatives)
            chips.append({alternativeKey(m_controls.size(), chips.size()), {wordingOf(items)}});
        controls.alternatives->setItems(chips);
        layout.addWidget(controls.alternatives);
        connect(controls.alternatives, &ChipRow::clicked, this, follow);
    }
    auto* picks = new QHBoxLayout;
    layout.addLayout(picks);
    for (const auto& items : line.alternatives) {
        QList<QComboBox*>& boxes = controls.items.emplace_back();
        for (const KitItem& item : items) {
            QComboBox* box =
                item.candidates.size() > 1 ? choiceField("kit-item", nameOfPick(item.candidates)) : nullptr;
            boxes << box;
            if (box == nullptr) continue;
            for (const Entry* candidate : item.candidates) box->addItem(qs(candidate->name), qs(candidate->id));
            box->setMaximumWidth(220);
            picks->addWidget(box, 1);
            connect(box, &QComboBox::activated, this, follow);
        }
    }
    picks->addStretch();
    layout.addWidget(controls.facts);
    layout.addSpacing(gap);
    m_controls << controls;
}

void KitForm::startFrom(const TakeStartingKit& held) {
    for (qsizetype line = 0; line < m_controls.size(); ++line) {
        const std::vector<std::string>& picks = held.picks.at(static_cast<std::size_t>(line));
        const auto alternative =
            static_cast<qsizetype>(alternativeWith(m_kit.lines[static_cast<std::size_t>(line)], picks));
        if (m_controls[line].alternatives != nullptr)
            m_controls[line].alternatives->setChosen({alternativeKey(line, alternative)});
        std::size_t position = 0;
        for (QComboBox* box : m_controls.at(line).items.at(alternative)) {
            if (box != nullptr) box->setCurrentIndex(std::max(0, box->findData(qs(picks.at(position)))));
            ++position;
        }
    }
}

qsizetype KitForm::alternativeOf(qsizetype line) const {
    const ChipRow* chips = m_controls.at(line).alternatives;
    return chips == nullptr ? 0 : chips->chosen().value(0).section('-', 2).toInt();
}

TakeStartingKit KitForm::picks() const {
    TakeStartingKit command;
    for (const KitLine& line : m_kit.lines) {
        const auto position = static_cast<qsizetype>(command.picks.size());
        const qsizetype alternative = alternativeOf(position);
        const std::vector<KitItem>& items = line.alternatives.at(static_cast<std::size_t>(alternative));
        std::vector<std::string>& picks = command.picks.emplace_back();
        for (const QComboBox* box : m_controls.at(position).items.at(alternative))
            picks.push_back(box != nullptr ? chosenId(*box) : items.at(picks.size()).pick(0));
    }
    return command;
}

void KitForm::presentLines() {
    const TakeStartingKit chosen = picks();
    for (qsizetype line = 0; line < m_controls.size(); ++line) {
        const LineControls& controls = m_controls.at(line);
        for (qsizetype alternative = 0; alternative < controls.items.size(); ++alternative) {
            for (QComboBox* box : controls.items[alternative]) {
                if (box != nullptr) box->setVisible(alternative == alternativeOf(line));
            }
        }
        QStringList facts;
        const std::vector<std::string>& ids = chosen.picks.at(static_cast<std::size_t>(line));
        for (const std::string& id : ids) {
            const Entry* item = m_character.rulebook().find(Kind::Item, id);
            const QString gist = item != nullptr ? GearWords::gist(m_character, *item) : QString();
            if (!gist.isEmpty()) facts << (ids.size() > 1 ? qs(item->name) + ": " + gist : gist);
        }
        facts.removeDuplicates();
        controls.facts->setText(facts.join(" · "));
        controls.facts->setVisible(!facts.isEmpty());
    }
}

}  // namespace sheetwright::gui
