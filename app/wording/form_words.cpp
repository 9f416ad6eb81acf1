#include "wording/form_words.h"

#include <QRegularExpression>
#include <QSet>

#include "sheetwright/homebrew/menus.h"
#include "wording/form_tables.h"
#include "wording/wording.h"

namespace sheetwright {
namespace {

bool continuesAName(QChar letter) {
    return letter.isLetterOrNumber() || letter == '_' || letter == '.' || letter == '-';
}

}  // namespace

QString FormWords::spelt(std::string_view id) { return qs(id).replace('_', ' ').replace('-', ' '); }

QString FormWords::caption(const homebrew::Part& part) {
    const std::string key = part.field != nullptr ? std::string(part.field->key) : part.key;
    QString text = part.owner != nullptr ? tabledCaption(std::string(part.owner->name) + "." + key) : QString();
    if (text.isEmpty()) text = tabledCaption(key);
    return text.isEmpty() ? capitalised(spelt(key)) : text;
}

QString FormWords::help(const homebrew::Part& part) {
    return part.field != nullptr ? qs(part.field->help).remove('`') : QString();
}

QString FormWords::kind(Kind kind) {
    switch (kind) {
        case Kind::Rule:
        case Kind::Topic: return tr("Rule");
        case Kind::Stat: return tr("Number");
        case Kind::Setting: return tr("Setting");
        case Kind::Array: return tr("Array");
        case Kind::Ability: return tr("Ability");
        case Kind::Proficiency: return tr("Proficiency");
        case Kind::Race: return tr("Race");
        case Kind::Background: return tr("Background");
        case Kind::Class: return tr("Class");
        case Kind::Archetype: return tr("Archetype");
        case Kind::Feature: return tr("Feature");
        case Kind::Feat: return tr("Feat");
        case Kind::FightingStyle: return tr("Fighting style");
        case Kind::Option: return tr("Option");
        case Kind::Spell: return tr("Spell");
        case Kind::Item: return tr("Item");
        case Kind::MagicItem: return tr("Magic item");
        case Kind::Rarity: return tr("Rarity");
        case Kind::Creature: return tr("Creature");
        case Kind::Event: return tr("Event");
        case Kind::Condition: return tr("Condition");
        case Kind::Table: return tr("Table");
        case Kind::Lifestyle: return tr("Lifestyle");
        case Kind::Activity: return tr("Downtime");
        case Kind::Monster: return tr("Monster");
        case Kind::Substitute: return tr("Substitute");
    }
    return {};
}

QString FormWords::number(const std::string& name) const {
    if (QString tabled = tabledNumber(name); !tabled.isEmpty()) return tabled;
    if (const Entry* stat = m_rules.find(Kind::Stat, name)) return qs(stat->name);
    const std::size_t dot = name.find('.');
    const std::string family = dot == std::string::npos ? "" : name.substr(0, dot + 1);
    const std::string id = name.substr(family.size());
    Kind kind = family == stats::skillPrefix ? Kind::Proficiency : Kind::Ability;
    if (family == "level.") kind = Kind::Class;
    const Entry* entry = m_rules.find(kind, id);
    const QString member = entry != nullptr ? qs(entry->name) : spelt(id);
    if (family.empty()) return entry != nullptr ? tr("%1 modifier").arg(member) : member;
    if (family == stats::scorePrefix) return tr("%1 score").arg(member);
    if (family == stats::savePrefix) return tr("%1 saves").arg(member);
    if (family == stats::checkPrefix || family == stats::skillPrefix) return tr("%1 checks").arg(member);
    if (family == "attack.") return tr("%1 attacks").arg(member);
    if (family == "level.") return tr("%1 level").arg(member);
    if (family == stats::companionPrefix) return tr("a companion's %1").arg(member);
    return spelt(name).replace('.', ' ');
}

QString FormWords::value(const homebrew::Part& part, const std::string& text) const {
    using vocabulary::Menu;
    using vocabulary::Type;
    if (part.isOf(Type::Stat) || part.isOf(Type::Roll) || part.isOf(Type::Check)) return number(text);
    if (part.isOf(Type::Amount) || part.isOf(Type::DiceFormula)) return formulaInWords(part, text);
    if (!homebrew::isPicked(part)) return qs(text);
    if ((part.isOf(Type::Switch) || part.offers(Menu::Resources)) && text == m_subject.key) return qs(m_subject.name);
    const bool isAnEntry =
        part.isOf(Type::EntryId) || part.isOf(Type::EntryKey) || part.isOf(Type::Reference) || part.isOf(Type::Switch);
    for (const std::string& key : {std::string(part.field->key) + "=" + text, text}) {
        if (QString word = isAnEntry ? QString() : tabledWord(key); !word.isEmpty()) return word;
    }
    if (const Entry* entry = homebrew::entryNamedBy(m_rules, part, text)) return qs(entry->name);
    if (const std::string name = homebrew::nameInRules(m_rules, part, text); !name.empty()) return qs(name);
    const QString word = Wording::word(text);
    return part.isOf(Type::Text) || word != qs(text) ? word : spelt(text);
}

QStringList FormWords::values(const homebrew::Part& part) const {
    QStringList words;
    for (const std::string& text : part.texts) words << value(part, text);
    return words;
}

const QList<FormWords::Term>& FormWords::terms() const {
    if (!m_terms.isEmpty()) return m_terms;
    QSet<QString> taken;
    for (const std::string& name : homebrew::formulaNamesOf(m_rules)) {
        const QString words = number(name);
        if (words.contains('(') || taken.contains(words.toLower())) continue;
        taken << words.toLower();
        m_terms.append({qs(name), words});
    }
    std::ranges::stable_sort(m_terms, std::greater(), [](const Term& term) { return term.words.size(); });
    return m_terms;
}

const FormWords::Term* FormWords::termAt(const QString& words, qsizetype at) const {
    if (at > 0 && continuesAName(words[at - 1]) && words[at - 1] != '-') return nullptr;
    for (const Term& term : terms()) {
        const qsizetype end = at + term.words.size();
        if (QStringView(words).mid(at).startsWith(term.words, Qt::CaseInsensitive) &&
            (end == words.size() || !continuesAName(words[end])))
            return &term;
    }
    return nullptr;
}

QString FormWords::formulaInWords(const homebrew::Part& part, const std::string& formula) const {
    static const QRegularExpression name(R"((?<![\w.])[a-z_][\w.-]*)");
    QString text = qs(formula);
    QString words;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : name.globalMatch(text)) {
        const auto term = std::ranges::find(terms(), match.captured(), &Term::name);
        if (term == terms().end()) continue;
        words += text.mid(done, match.capturedStart() - done) + term->words;
        done = match.capturedEnd();
    }
    words += text.mid(done);
    return part.isOf(vocabulary::Type::DiceFormula) ? words.replace('{', '(').replace('}', ')') : words;
}

std::string FormWords::formulaFromWords(const homebrew::Part& part, const QString& words) const {
    const bool isDice = part.isOf(vocabulary::Type::DiceFormula);
    QString formula;
    int depth = 0;
    for (qsizetype at = 0; at < words.size();) {
        if (const Term* term = termAt(words, at)) {
            formula += isDice && depth == 0 ? "{" + term->name + "}" : term->name;
            at += term->words.size();
            continue;
        }
        QChar letter = words[at++];
        if ((letter == '(' || letter == '{') && depth++ == 0 && isDice) letter = '{';
        if ((letter == ')' || letter == '}') && --depth == 0 && isDice) letter = '}';
        if (letter == u'−' || letter == u'–') letter = '-';
        formula += letter == u'×' ? QChar('*') : letter;
    }
    return formula.toStdString();
}

}  // namespace sheetwright
