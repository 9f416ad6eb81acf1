#include "gui/homebrew/following_words.h"

#include "sheetwright/homebrew/outline.h"
#include "wording/wording.h"

namespace sheetwright::gui {

using homebrew::PackDraft;
using homebrew::Part;

namespace {

void setWords(PackDraft& draft, const std::string& reference, const char* pointer, const std::string& words) {
    draft.edit(reference, homebrew::SetTexts{pointer, words.empty() ? homebrew::Texts() : homebrew::Texts{words}});
}

}  // namespace

std::string FollowingWords::summaryOf(const PackDraft& draft, const std::string& reference) const {
    const auto subject = draft.subject(reference);
    return subject ? Sentences(FormWords(m_rules, *subject)).summary(draft.form(reference)).toStdString()
                   : std::string();
}

QStringList FollowingWords::fieldsChanged(const Part& shipped, const Part& ours, const Sentences& sentences) {
    // The DM's own notes must not get into it, and the others are words themselves.
    constexpr auto unsaid = std::to_array<std::string_view>(
        {"dm_notes", "draft", "change", "line", "summary", "banned", "name", "icon", "advice"});
    QStringList said;
    for (const Part& part : ours.parts) {
        const Part* was = shipped.find(part.pointer);
        if (part.shelf == Part::Shelf::Deeds || std::ranges::count(unsaid, part.key) > 0 ||
            (!part.isSet && (was == nullptr || !was->isSet)))
            continue;
        if (part.isSet && was != nullptr && was->isSet && part.field != nullptr && part.field->patchedByKey) {
            said += fieldsChanged(*was, part, sentences);
            continue;
        }
        const QString now = part.isSet ? sentences.ofValue(part) : tr("none");
        if (was != nullptr && was->isSet && sentences.ofValue(*was) == now) continue;
        const auto step = part.key == "to_enter" ? homebrew::Multiclassing::Entering : homebrew::Multiclassing::Leaving;
        const std::string score = part.key == "to_enter" || part.key == "to_leave" ? multiclassScoreIn(ours, step) : "";
        const bool isOnlyTheScore = !score.empty() && score != multiclassScoreIn(shipped, step);
        if (part.key == "base" || (part.key == "scores" && part.pointer == "/scores")) {
            said << now;
        } else {
            said << tr("%1: %2").arg(FormWords::caption(part),
                                     isOnlyTheScore ? tr("a score of %1").arg(qs(score)) : now);
        }
    }
    return said;
}

FollowingWords::Note FollowingWords::noteOn(const PackDraft& draft, const std::string& reference) const {
    const auto subject = draft.subject(reference);
    if (!subject) return {};
    const FormWords words(m_rules, *subject);
    const Sentences sentences(words);
    const Part shipped = draft.shippedForm(reference);
    const Part ours = draft.form(reference);
    QStringList gained = sentences.deeds(ours);
    QStringList lost;
    for (const QString& deed : sentences.deeds(shipped)) {
        if (!gained.removeOne(deed)) lost << tr("No longer: %1").arg(deed);
    }
    // A sentence that has only changed is said once.
    const QStringList deeds = gained + (lost.size() > gained.size() ? lost : QStringList());
    const QStringList said = fieldsChanged(shipped, ours, sentences) + deeds;
    if (said.isEmpty()) return {};
    return {tr("House rule: %1.").arg(said.join(". ")).replace('{', '(').replace('}', ')').toStdString(),
            !deeds.isEmpty()};
}

void FollowingWords::follow(const PackDraft& before, PackDraft& next, const std::string& reference) const {
    const auto subject = next.subject(reference);
    if (!subject || subject->source == homebrew::Subject::Source::Removed) return;
    const Part form = next.form(reference);
    if (subject->source == homebrew::Subject::Source::Own) {
        const std::string was = summaryOf(before, reference);
        const std::string now = summaryOf(next, reference);
        const std::string written = form.textAt("summary");
        if (now != was && (written.empty() || written == was)) setWords(next, reference, "/summary", now);
        return;
    }
    const Note was = noteOn(before, reference);
    const Note now = noteOn(next, reference);
    if (now.text == was.text) return;
    if (const std::string written = form.textAt("change"); written.empty() || written == was.text)
        setWords(next, reference, "/change", now.text);
    // The line stands alone on cards and on paper, where its figures would be taken for the new ones.
    const std::string shippedLine = next.shippedForm(reference).textAt("line");
    const bool hasFigures = shippedLine.find_first_of("0123456789") != std::string::npos;
    if (const std::string line = form.textAt("line"); hasFigures && (line == shippedLine || line == was.text))
        setWords(next, reference, "/line", now.isOfDeeds ? now.text : shippedLine);
}

}  // namespace sheetwright::gui
