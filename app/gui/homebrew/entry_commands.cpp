#include "gui/homebrew/entry_commands.h"

#include "gui/homebrew/picker.h"
#include "gui/kit/dialogs.h"
#include "gui/kit/entry_text.h"
#include "gui/kit/form_dialog.h"
#include "sheetwright/homebrew/menus.h"
#include "sheetwright/homebrew/outline.h"
#include "wording/form_words.h"

namespace sheetwright::gui {

using homebrew::PackDraft;
using homebrew::Subject;

namespace {

QString namesInALine(const homebrew::Texts& names) {
    QStringList list;
    for (const std::string& name : names) list << (name.empty() ? Wording::name({}) : qs(name));
    return list.join(", ");
}

/// Asks for a name, and for whatever else the dialog has been given.
std::optional<QString> askForName(FormDialog& dialog, QLineEdit& name, const QComboBox* home = nullptr) {
    name.selectAll();
    name.setFocus();
    dialog.setCheck([&name, home] {
        if (name.text().trimmed().isEmpty()) return EntryCommands::tr("Give it a name. You can change that later.");
        return home != nullptr && home->currentIndex() < 0 ? EntryCommands::tr("Choose where it belongs.") : QString();
    });
    return dialog.exec() == QDialog::Accepted ? std::optional(name.text().simplified()) : std::nullopt;
}

QLineEdit& addNameField(FormDialog& dialog, const QString& name = {}) {
    return *dialog.add(EntryCommands::tr("Name"), named(new QLineEdit(name), "new-name", EntryCommands::tr("Name")));
}

}  // namespace

QString EntryCommands::nameOf(const homebrew::Starter& starter) {
    const QMap<std::string, QString> names{{"magic-weapon", tr("Magic weapon")},
                                           {"magic-armor", tr("Magic armor")},
                                           {"wondrous-item", tr("Wondrous item")},
                                           {"potion", tr("Potion")},
                                           {"weapon", tr("Weapon")},
                                           {"light-armor", tr("Light armor")},
                                           {"medium-armor", tr("Medium armor")},
                                           {"heavy-armor", tr("Heavy armor")},
                                           {"gear", tr("Gear")},
                                           {"option", tr("Invocation, maneuver or the like")},
                                           {"creature", tr("Companion or beast form")},
                                           {"language", tr("Language")},
                                           {"skill", tr("Skill")},
                                           {"rule", tr("Rule for everyone")},
                                           {"array", tr("Array of scores")},
                                           {"topic", tr("Page of rules")}};
    return names.value(starter.id, FormWords::kind(starter.kind));
}

void EntryCommands::create(const homebrew::Starter& starter) const {
    m_document->trials().settle();
    const Rulebook rules = m_document->rules();
    FormDialog dialog(m_window, nameOf(starter), tr("Create"));
    QLineEdit& name = addNameField(dialog);
    QComboBox* home = nullptr;
    if (starter.kind == Kind::Archetype) {
        home = dialog.add(tr("Class"), choiceField("new-home", tr("Class")));
        offer(*home, EntryText::namesAndIds(rules.list(Kind::Class)));
    } else if (starter.kind == Kind::Option) {
        home = dialog.add(tr("One of"), choiceField("new-home", tr("One of")));
        QList<std::pair<QString, QString>> groups;
        for (const std::string& group : homebrew::optionGroupsOf(rules)) {
            const QString chosenAs = qs(homebrew::nameOfGroup(rules, group));
            const QString spelt = capitalised(FormWords::spelt(group));
            groups.append({chosenAs.isEmpty() || chosenAs.contains(spelt, Qt::CaseInsensitive)
                               ? spelt
                               : spelt + " (" + chosenAs + ")",
                           qs(group)});
        }
        groups.append({tr("A new list…"), QString()});
        offer(*home, groups);
    }
    if (home != nullptr) {
        home->setPlaceholderText(tr("Choose…"));
        home->setCurrentIndex(-1);
    }
    const auto chosen = askForName(dialog, name, home);
    if (!chosen) return;
    std::string place = home != nullptr ? chosenId(*home) : std::string();
    if (home != nullptr && place.empty()) {
        const auto list =
            askForWords(m_window, nameOf(starter),
                        tr("What is the list called? A feature can then offer a choice from it."), tr("Create"));
        if (!list) return;
        place = homebrew::idFromName(list->toStdString(), "options");
    }
    m_document->change(tr("Create %1").arg(*chosen),
                       [&](PackDraft& draft) { return draft.create(starter, chosen->toStdString(), place); });
}

void EntryCommands::addFeature(const Subject& owner, int level) const {
    FormDialog dialog(m_window, tr("A Feature of %1").arg(qs(owner.name)), tr("Create"));
    if (const auto name = askForName(dialog, addNameField(dialog)))
        m_document->change(tr("Create %1").arg(*name), [&](PackDraft& draft) {
            return draft.addFeature(owner.reference, name->toStdString(), level);
        });
}

std::string EntryCommands::pickEntry(const QString& title, bool withOwn, bool onlyFeatures) const {
    const PackDraft& draft = m_document->draft();
    QList<Card> cards;
    for (const Entry* shipped : draft.workshop().entries()) {
        const Entry& entry = *shipped;
        if (onlyFeatures && entry.kind != Kind::Feature) continue;
        const QString kind = FormWords::kind(entry.kind);
        cards.append({.key = qs(referenceTo(entry)),
                      .title = qs(entry.name),
                      .facts = entry.parent != nullptr ? qs(entry.parent->name) : QString(),
                      .trailing = kind,
                      .keywords = kind});
        cards.back().keywords += " " + cards.back().facts;
    }
    for (const Subject& own : withOwn && !onlyFeatures ? draft.subjects() : std::vector<Subject>()) {
        if (own.source == Subject::Source::Own)
            cards.append({.key = qs(own.reference),
                          .title = qs(own.name),
                          .facts = tr("your own"),
                          .trailing = FormWords::kind(own.kind)});
    }
    sortByTitle(cards);
    return Picker::pick(m_window, {.title = title, .cards = cards}).value_or(QStringList()).value(0).toStdString();
}

void EntryCommands::copyAny(const std::string& owner) const {
    const std::string reference = pickEntry(tr("Start from a Copy"), true, !owner.empty());
    if (!reference.empty()) copy(reference, owner);
}

void EntryCommands::copy(const std::string& reference, const std::string& owner) const {
    const auto original = m_document->draft().subject(reference);
    if (!original) return;
    FormDialog dialog(m_window, tr("A Copy of %1").arg(qs(original->name)), tr("Copy"));
    // A feature keeps its name in another class.
    const QString suggested =
        owner.empty() || owner == original->owner ? tr("%1 (copy)").arg(qs(original->name)) : qs(original->name);
    if (const auto name = askForName(dialog, addNameField(dialog, suggested)))
        m_document->change(tr("Create %1").arg(*name),
                           [&](PackDraft& draft) { return draft.copy(reference, name->toStdString(), owner); });
}

void EntryCommands::openShipped() const {
    const std::string reference = pickEntry(tr("Change or Remove a Rule"), false, false);
    if (!reference.empty()) m_document->setFocus(reference);
}

void EntryCommands::setDraft(const Subject& subject, bool isDraft) const {
    m_document->edit(subject.reference, homebrew::SetTexts{"/draft", {isDraft ? "true" : "false"}});
    if (!isDraft && subject.source == Subject::Source::Own &&
        !subject.key.starts_with(homebrew::idFromName(subject.name, subject.key)))
        Q_EMIT m_desk->remark(
            tr("In the campaign's file it keeps its first name, as “%1”. If that is a secret, publish a copy instead.")
                .arg(qs(subject.key)));
}

EntryCommands::Answer EntryCommands::askBeforeLosing(const QString& question, const Subject& subject) const {
    const homebrew::Users users = usersOf(m_document->draft(), subject, m_desk->characters(), m_desk->campaign());
    QStringList lines{question, {}};
    lines
        << (users.characters.empty()
                ? tr("Nobody in the party uses it.")
                : tr("Used by: %1. Once you publish, that shows on their sheets.").arg(namesInALine(users.characters)));
    if (!users.entries.empty()) lines << tr("Named in: %1.").arg(namesInALine(users.entries));
    if (users.awards > 0) lines << tr("It is part of %n award(s).", nullptr, users.awards);
    const bool isInUse = !users.characters.empty() || !users.entries.empty() || users.awards > 0;
    const bool canWithdraw = isInUse && !subject.isWithdrawn && subject.source == Subject::Source::Own &&
                             homebrew::canBeBanned(subject.kind);
    if (canWithdraw)
        lines << QString()
              << (subject.kind == Kind::Item || subject.kind == Kind::MagicItem
                      ? tr("If you only withdraw it, it is no longer offered, but its owners keep it.")
                      : tr("If you only withdraw it, it is no longer offered, and those who picked it are told to pick "
                           "again."));
    QMessageBox box(QMessageBox::Warning, qs(subject.name), lines.join('\n'), QMessageBox::Yes | QMessageBox::Cancel,
                    m_window);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::Cancel);
    box.button(QMessageBox::Yes)->setIcon({});
    if (subject.source == Subject::Source::Own) box.button(QMessageBox::Yes)->setText(tr("Delete"));
    const QPushButton* withdraw =
        canWithdraw ? named(box.addButton(tr("Withdraw It"), QMessageBox::ActionRole), "withdraw", tr("Withdraw It"))
                    : nullptr;
    const bool agrees = box.exec() == QMessageBox::Yes;
    if (canWithdraw && box.clickedButton() == withdraw) return Answer::Withdraw;
    if (agrees && m_document->save()) m_document->keepVersion();
    return agrees ? Answer::Yes : Answer::No;
}

void EntryCommands::discard(const Subject& subject) const {
    const bool isOwn = subject.source == Subject::Source::Own;
    const QString name = qs(subject.name);
    const QString question = (isOwn ? tr("Delete %1?") : tr("Drop your changes to %1?")).arg(name);
    const Answer answer = subject.source == Subject::Source::Removed ? Answer::Yes : askBeforeLosing(question, subject);
    if (answer == Answer::Withdraw) {
        m_document->change(tr("Remove %1").arg(name), [&](PackDraft& draft) {
            draft.takeOut(subject.reference, tr("the DM has withdrawn it").toStdString());
            return subject.reference;
        });
    }
    if (answer != Answer::Yes) return;
    m_document->change((isOwn ? tr("Delete %1") : tr("Restore %1")).arg(name), [&](PackDraft& draft) {
        draft.discard(subject.reference);
        return isOwn ? subject.owner : subject.reference;
    });
}

void EntryCommands::takeOut(const Subject& subject) const {
    const QString name = qs(subject.name);
    m_document->trials().settle();
    PackDraft next = m_document->draft();
    next.takeOut(subject.reference, tr("a house rule removes it").toStdString());
    const auto isFault = [](const homebrew::Mistake& mistake) { return !mistake.isWarning; };
    const std::vector<homebrew::Mistake> mistakes = tryOut(next).mistakes;
    if (std::ranges::count_if(mistakes, isFault) > std::ranges::count_if(m_document->mistakes(), isFault)) {
        const auto last = std::ranges::find_if(mistakes.rbegin(), mistakes.rend(), isFault);
        ask(m_window, QMessageBox::Information, name,
            tr("%1 cannot be removed, since other rules build on it. You can change what it does instead.").arg(name) +
                "\n\n" + Wording::error(FormatError(last->place, last->cause)));
        return;
    }
    if (askBeforeLosing(tr("Remove %1 from your game?").arg(name), subject) != Answer::Yes) return;
    m_document->change(tr("Remove %1").arg(name), [&](PackDraft& draft) {
        draft = next;
        return subject.reference;
    });
}

bool EntryCommands::mayErase(const Subject& subject, const homebrew::Part& part) const {
    const auto choosers = choosersOf(subject, part, m_desk->characters());
    if (!choosers || choosers->empty()) return true;
    const QString question =
        tr("%1 made a pick in this choice. Once you publish, it no longer counts. Delete the choice?")
            .arg(namesInALine(*choosers));
    return ask(m_window, QMessageBox::Warning, qs(subject.name), question, QMessageBox::Yes | QMessageBox::Cancel) ==
           QMessageBox::Yes;
}

}  // namespace sheetwright::gui
