#include "wording/transfers.h"

#include "sheetwright/building/steps.h"

namespace sheetwright {

using exchange::ImportNote;

QString TransferWords::heading(const exchange::Imported& imported) {
    return tr("%1, from %2").arg(Wording::name(imported.character.character()), exchange::nameOf(imported.program));
}

QString TransferWords::about2024(const exchange::Imported& imported) {
    return imported.isOf2024
               ? tr("This character was built under the 2024 rules. Sheetwright plays those of 2014, so its "
                    "features are taken as their older namesakes, and many numbers will differ.")
               : QString();
}

QString TransferWords::sort(std::string_view what) {
    const std::map<std::string_view, QString> words{
        {"race", tr("race")},           {"background", tr("background")},
        {"class", tr("class")},         {"archetype", tr("archetype")},
        {"feat", tr("feat")},           {"feature", tr("feature")},
        {"option", tr("option")},       {"fighting-style", tr("fighting style")},
        {"spell", tr("spell")},         {"proficiency", tr("proficiency")},
        {"expertise", tr("expertise")}, {"creature", tr("creature")},
        {"item", tr("item")},           {"magic-item", tr("item")},
        {"portrait", tr("portrait")},   {"resistance", tr("resistance")}};
    return words.contains(what) ? words.at(what) : QString();
}

QString TransferWords::pluralSort(std::string_view what) {
    const std::map<std::string_view, QString> words{
        {"feat", tr("Feats")},       {"option", tr("Options")},        {"fighting-style", tr("Options")},
        {"creature", tr("Options")}, {"spell", tr("Spells")},          {"proficiency", tr("Training")},
        {"item", tr("Gear")},        {"magic-item", tr("Magic items")}};
    return words.contains(what) ? words.at(what) : QString();
}

QList<Fact> TransferWords::cameOver(const exchange::Imported& imported) {
    const std::map<std::string, QString> besides{{"coins", Wording::purse(imported.character.character().purse)},
                                                 {"state", tr("what is spent and lost")},
                                                 {"story", tr("the story")},
                                                 {"portrait", tr("the portrait")}};
    QList<Fact> facts{{tr("Character"), Wording::identity(imported.character.sheet())}};
    for (const ImportNote& one : imported.notes) {
        const bool isListed = !besides.contains(one.what);
        const QString caption = isListed ? pluralSort(one.what) : tr("Besides");
        if (one.treatment != ImportNote::Treatment::Came || caption.isEmpty()) continue;
        const auto found = std::ranges::find(facts, caption, &Fact::caption);
        Fact& fact = found != facts.end() ? *found : facts.emplace_back(Fact{caption, {}});
        fact.text = joinedNonEmpty({fact.text, isListed ? one.name : besides.at(one.what)}, "; ");
    }
    return facts;
}

Fact TransferWords::note(const ImportNote& note) {
    using Treatment = ImportNote::Treatment;
    const QString named = sort(note.what).isEmpty() ? note.name : QString("%1 (%2)").arg(note.name, sort(note.what));
    switch (note.treatment) {
        case Treatment::Came: break;
        case Treatment::ReadAs: return {named, tr("Taken to be %1.").arg(note.ours)};
        case Treatment::Picked:
            return {atLevel(note.name, note.level), tr("The file does not say. Picked: %1.").arg(note.ours)};
        case Treatment::SwappedAway:
            return {atLevel(note.name, note.level),
                    tr("You must have swapped this pick later. %1 stands in for it until then.").arg(note.ours)};
        case Treatment::OwnSkills:
            return {named, tr("The character lacks its skills, so it is a %1 with the same feature.").arg(note.ours)};
        case Treatment::Adjusted:
            return {note.ours,
                    note.name == qs(stats::hitPoints)
                        ? tr("The file has only the total. The rolls, or else a gift, are set to give it.")
                        : tr("The file's number is not what its choices give, so a gift makes up the rest.")};
        case Treatment::NoChoice: return {named, tr("No open choice offers it, so a gift gives it.")};
        case Treatment::NotPrepared: return {named, tr("Not prepared, since the list is full.")};
        case Treatment::PutAway: return {named, tr("Carried and not equipped, since something else is in its place.")};
        case Treatment::AsGift: return {named, tr("Kept as a gift of this name. What it does is not worked out.")};
        case Treatment::AsOwnItem: return {named, tr("Kept as an item of your own.")};
        case Treatment::Unreadable:
            return {capitalised(sort(note.what)), tr("It is no JPEG or PNG that can be read. Add it under Journal.")};
    }
    return {named, {}};
}

QStringList TransferWords::leftToDo(const Evaluation& character) {
    QStringList lines;
    for (const Problem& problem : character.sheet().problems) lines << Wording::problem(problem);
    for (const QString& step : Wording::missingSteps(character.character())) lines << capitalised(step);
    for (const ChoiceLine& choice : character.sheet().choices) {
        if (choice.needsPicks()) lines << Wording::openChoice(choice);
    }
    return lines;
}

QStringList TransferWords::cautions(const Sheet& sheet) {
    QStringList lines;
    for (const Problem& warning : sheet.warnings) {
        if (warning.reason.cause != Cause::Gift) lines << Wording::problem(warning);
    }
    return lines;
}

QString TransferWords::subject(const Difference& difference) {
    switch (difference.type) {
        case Difference::Type::Array: return tr("Array");
        case Difference::Type::Race: return tr("Race");
        case Difference::Type::Background: return tr("Background");
        case Difference::Type::Class: return tr("Class at level %1").arg(difference.level);
        case Difference::Type::Gift: return tr("Gift");
        case Difference::Type::Item: return tr("Item");
        case Difference::Type::Lost: return capitalised(sort(difference.subject));
        default: break;
    }
    return atLevel(qs(difference.subject), difference.level);
}

QString TransferWords::atLevel(const QString& choice, int level) {
    const QString name = Wording::word(choice.toStdString());
    return level > 1 ? tr("%1, level %2").arg(name, QString::number(level)) : name;
}

QString TransferWords::from(const Difference& difference) {
    return difference.from.empty() && difference.type != Difference::Type::Rule ? "–" : qs(difference.from);
}

QString TransferWords::to(const Difference& difference) {
    if (difference.type == Difference::Type::Item && difference.reason) return tr("not in use");
    if (difference.type == Difference::Type::Gift && difference.to.empty()) return tr("Left behind");
    return difference.to.empty() && difference.type != Difference::Type::Rule ? "–" : qs(difference.to);
}

QString TransferWords::why(const Difference& difference) {
    QString given = joinedNonEmpty(
        {difference.reason ? Wording::refusal(*difference.reason) : QString(), qs(difference.why).trimmed()}, " ");
    if (!given.isEmpty()) return given;
    switch (difference.type) {
        case Difference::Type::Race:
        case Difference::Type::Background:
            return difference.from.empty() ? tr("The old sheet has none of the book's.")
                                           : tr("It may not be taken here.");
        case Difference::Type::Pick:
            return difference.from.empty() ? tr("This choice is open, and is filled by the book's advice.")
                                           : tr("The old pick is not on offer here, or its prerequisite is not met.");
        case Difference::Type::Lost: return tr("No choice has room for it, or it is not on offer here.");
        case Difference::Type::Gift:
            return tr("It stands for something outside the book's closed lists. Keeping it needs your DM's consent.");
        case Difference::Type::Item: return tr("The book lacks it, so it becomes an item of your own.");
        case Difference::Type::Number: return tr("It follows from the decisions above.");
        case Difference::Type::Feature:
            return difference.to.empty() ? tr("The new build does not have it.") : tr("It comes with the new build.");
        default: return {};
    }
}

QString TransferWords::line(const Difference& difference) {
    const bool isSame = from(difference) == to(difference);
    const QString change = isSame ? from(difference) : from(difference) + " → " + to(difference);
    return joinedNonEmpty({joinedNonEmpty({subject(difference), change}, ": "), why(difference)}, ". ");
}

}  // namespace sheetwright
