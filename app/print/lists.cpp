// The back's short lists: features, gear, story and house rules.

#include "print/parts.h"

namespace sheetwright::print {
namespace {

/// So that no name in a list is parted between two columns. A very long one has to be.
QString unbroken(QString name) {
    constexpr qsizetype longest = 45;
    return name.size() > longest ? name : name.replace(' ', QChar::Nbsp);
}

Block listOf(const QString& label, const QStringList& names) {
    return names.isEmpty() ? gap(0) : named(label, {{names.join(", ")}});
}

/// The front's row that says all that its line would, or null.
const Deed* rowThatSaysIt(const DigestFeature& feature, const FrontRows& front) {
    const auto found = std::ranges::find_if(front.printed, [&](const Deed* deed) {
        const Entry* entry = feature.feature->entry;
        const bool isOnlyForAHit = deed->isRider && !deed->row.damage.empty() && entry->kind != Kind::Feat;
        return deed->row.entry == entry && (deed->row.line == feature.line || isOnlyForAHit);
    });
    return found == front.printed.end() ? nullptr : *found;
}

Block featureLine(const DigestFeature& feature, const QString& name) {
    QStringList chosen;
    for (const Entry* entry : feature.feature->marked) chosen << qs(entry->name);
    return named(name, runsOf(DeedWords::emphasised(qs(feature.line)))
                           << Run{chosen.isEmpty() ? QString() : "  " + chosen.join(", "), Face::Caption});
}

Block coins(const Subject& subject) {
    Blocks boxes;
    for (const std::string_view coin : coinIds) {
        const Purpose purpose{Wording::word(coin), {Track::Kind::Coins, std::string(coin)}};
        const bool isNone = valueOf(subject.evaluation(), purpose.track) == 0 && !subject.options().fillable;
        boxes.prepend(box(purpose.caption,
                          stack({gap(2 * pt), isNone ? gap(0) : subject.number(purpose, Face::Strong)}), 30 * pt));
    }
    return stack({leading(grid(boxes, boxes.size(), 3 * pt).front()), gap(3 * pt)});
}

QString nameOfPossession(const Subject& subject, std::size_t index) {
    Possession possession = subject.character().inventory[index];
    // The list that it stands in says so, and the tracker counts supplies.
    possession.equipped = false;
    if (isSupply(subject.evaluation(), index)) possession.quantity = 1;
    return Wording::possession(possession, subject.sheet().items[index]);
}

Block attunementAndLoad(const Subject& subject) {
    const Sheet& sheet = subject.sheet();
    constexpr int mostBoxes = 6;
    const int places = std::clamp(sheet.stat(stats::attunementSlots), 1, mostBoxes);
    QString load = Wording::load(sheet);
    if (subject.isBlank()) {
        load = Print::tr("______ lb; slower above ______");
    } else if (sheet.hasLoadBands()) {
        load = Print::tr("%1; slower above %2, at most %3")
                   .arg(Wording::pounds(sheet.carriedPounds), subject.stat(stats::loadLight),
                        subject.stat(stats::loadMaximum));
    }
    return row({snug({{Print::tr("Attuned"), Face::Strong}}),
                {tickBoxes({}, places, subject.isForPencil() ? 0 : sheet.stat(stats::attunedItems)),
                 (places * boxPitch) + (2 * pt)},
                {named(Print::tr("Load"), {{load}}), 1}},
               2 * pt);
}

}  // namespace

Section features(const Subject& subject, Budget& budget, const FrontRows& front) {
    constexpr int weight = 50;
    constexpr int partlySaid = 15;
    Section section{Print::tr("Features"), {}};
    QStringList counted;
    QStringList withTheActions;
    QStringList onlyNamed;
    for (const DigestFeature& feature : subject.digest().features) {
        const Entry* entry = feature.feature->entry;
        const QString name = DeedWords::marked(entry, qs(entry->name));
        if (const Deed* deed = rowThatSaysIt(feature, front)) {
            if (!DeedWords::name(*deed).contains(qs(entry->name))) withTheActions << unbroken(name);
            continue;
        }
        if (feature.counted) {
            counted << unbroken(name);
            continue;
        }
        const bool hasARow =
            std::ranges::any_of(front.printed, [&](const Deed* deed) { return deed->row.entry == entry; });
        const Block line = budget.keep(hasARow ? partlySaid : weight, Print::tr("some features have only their names"),
                                       [&] { return featureLine(feature, name); });
        if (line) section.blocks << line;
        if (!line) onlyNamed << unbroken(name);
    }
    counted.removeDuplicates();
    if (!onlyNamed.isEmpty()) section.blocks << listOf(Print::tr("Also"), onlyNamed);
    if (!withTheActions.isEmpty())
        section.blocks << caption(Print::tr("With the actions: %1").arg(withTheActions.join(", ")));
    if (!counted.isEmpty()) section.blocks << caption(Print::tr("Already counted: %1").arg(counted.join(", ")));
    return section;
}

Section gear(const Subject& subject, Budget& budget) {
    if (!subject.options().prints(PrintPart::Inventory)) return {};
    constexpr int weight = 55;
    Blocks magic;
    QStringList worn;
    QStringList carried;
    std::map<QString, QStringList> elsewhere;
    for (std::size_t index = 0; const ItemLine& item : subject.sheet().items) {
        const Possession& possession = subject.character().inventory[index];
        const QString name = nameOfPossession(subject, index);
        const QString place = Wording::whereabouts(subject.character(), subject.sheet(), index);
        const bool hasALine =
            item.magic != nullptr && !item.magic->line.empty() && !isSupply(subject.evaluation(), index);
        ++index;
        // What is used up has no line, unless the player has written on it.
        if (possession.quantity == 0 && possession.name.empty() && possession.description.empty()) continue;
        const auto make = [&] {
            return named(DeedWords::marked(item.magic, name),
                         runsOf(DeedWords::emphasised(qs(subject.evaluation().lineOf(*item.magic))))
                             << Run{"  " + place, Face::Caption});
        };
        if (const Block line =
                hasALine ? budget.keep(weight, Print::tr("some items have only their names"), make) : Block()) {
            magic << line;
        } else if (place.isEmpty()) {
            (possession.equipped ? worn : carried) << name;
        } else {
            elsewhere[place] << name;
        }
    }
    Section section{Print::tr("Gear"),
                    {coins(subject), listOf(Print::tr("In use"), worn), listOf(Print::tr("Carried"), carried)}};
    for (const auto& [place, names] : elsewhere) section.blocks << listOf(capitalised(place), names);
    // The coins and the things stay in one column, unless they are too many.
    section.blocks = {leading(stack(section.blocks + magic + Blocks{attunementAndLoad(subject)} + blankLines(2))),
                      blankLines(1).front()};
    return section;
}

Section briefStory(const Subject& subject, Budget& budget) {
    constexpr int weight = 10;
    Section section{Print::tr("Story"), {}};
    for (const auto& [key, label] : Wording::detailCaptions()) {
        const QString words = subject.detail(key);
        if (key == "alignment" || words.isEmpty()) continue;
        // The long ones go first.
        constexpr qsizetype lettersInALine = 70;
        const Block line = budget.keep(weight - static_cast<int>(words.size() / lettersInALine),
                                       Print::tr("not all of the story is here"),
                                       [&, label = label] { return named(label, {{words}}); });
        if (line) section.blocks << line;
    }
    return section;
}

Section roomForNotes(qreal height) {
    constexpr qsizetype worthAHeading = 4;
    const auto lines = static_cast<qsizetype>(height / blankLineHeight);
    return {Print::tr("Notes"), blankLines(lines >= worthAHeading ? lines - 2 : 0)};
}

Section houseRules(const Subject& subject) {
    Blocks rules;
    for (const Reminder& reminder : subject.digest().reminders)
        rules << named(qs(reminder.topic->name), {{qs(reminder.line)}});
    for (const auto& [id, value] : subject.character().campaign.settings) {
        const Entry* setting = subject.evaluation().rulebook().find(Kind::Setting, id);
        if (setting != nullptr && setting->hasTag(tags::reminder) && value != setting->defaultValue)
            rules << named(qs(setting->name), {{qs(subject.evaluation().describe(*setting))}});
    }
    if (rules.isEmpty()) return {};
    constexpr qsizetype mostRules = 18;
    return {Print::tr("House rules") + " †", {inColumns(rules.mid(0, mostRules), 3)}};
}

}  // namespace sheetwright::print
