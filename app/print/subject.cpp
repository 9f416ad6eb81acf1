#include "print/subject.h"

#include "files/portrait.h"

namespace sheetwright::print {

Subject::Subject(const Evaluation& evaluation, PrintOptions options)
    : m_evaluation(evaluation), m_options(std::move(options)), m_digest(digestOf(evaluation)) {
    const auto dropActions = [this](ActionSort sort) {
        std::erase_if(m_digest.actions, [sort](const Deed& deed) { return deed.row.sort == sort; });
    };
    if (m_options.layout != PrintLayout::Cards && m_options.prints(PrintPart::Story))
        m_portrait = portraitOf(character());
    if (!m_options.prints(PrintPart::Features)) m_digest.features.clear();
    if (!m_options.prints(PrintPart::Inventory)) dropActions(ActionSort::Item);
    if (!m_options.prints(PrintPart::Spells)) {
        dropActions(ActionSort::Spell);
        m_digest.spells.clear();
        m_digest.restOfTheLists.clear();
    }
    if (!m_options.prints(PrintPart::Companions)) {
        m_digest.allies.clear();
        m_digest.forms.clear();
    }
}

QString Subject::markedBy(std::string_view statId, const QString& label) const {
    return DeedWords::marked(m_evaluation.rulebook().find(Kind::Stat, statId), label);
}

QString Subject::detail(const std::string& key) const {
    const auto found = character().details.find(key);
    const bool isPrinted = m_options.prints(key == "notes" ? PrintPart::Notes : PrintPart::Story);
    return found != character().details.end() && (isPrinted || key == "alignment") ? qs(found->second) : QString();
}

Block Subject::boxes(const Purpose& purpose, int count) const {
    return tickBoxes(purpose, count, isForPencil() ? 0 : valueOf(m_evaluation, purpose.track).value_or(0));
}

Block Subject::number(const Purpose& purpose, Face face) const {
    const std::optional<int> value = isForPencil() ? std::nullopt : valueOf(m_evaluation, purpose.track);
    return writeIn(purpose, value ? QString::number(*value) : QString(), face);
}

}  // namespace sheetwright::print
