#include "gui/journal/gift_text.h"

#include "gui/kit/entry_text.h"
#include "sheetwright/building/steps.h"
#include "wording/gifts.h"

namespace sheetwright::gui {

QString GiftText::title(const GiftRow& gift) {
    if (gift.event != nullptr) return qs(gift.event->name);
    if (gift.change.label.empty() && !gift.choices.empty()) return Wording::choice(gift.choices.front());
    return gift.change.label.empty() ? tr("Untitled") : qs(gift.change.label);
}

QString GiftText::picks(const GiftRow& gift) {
    QString text;
    for (const ChoiceLine& choice : gift.choices) {
        QString separator = choice.purpose == ChoicePurpose::Replacement ? " → " : ", ";
        for (const std::string& name : choice.pickNames) {
            text += (text.isEmpty() ? QString() : separator) + qs(name);
            separator = ", ";
        }
    }
    return text;
}

QList<Card> GiftText::cards(const std::vector<GiftRow>& gifts) {
    QList<Card> cards;
    for (const GiftRow& gift : gifts) {
        QStringList parts;
        for (const GiftEffect& part : gift.effects) parts << GiftWords::effect(part);
        if (gift.event != nullptr) parts << qs(gift.event->summary());
        Card card{.key = qs(gift.path),
                  .title = title(gift),
                  .line = joinedNonEmpty(parts << picks(gift) << qs(gift.change.note).simplified()),
                  .trailing = tr("after level %1").arg(gift.change.afterLevel),
                  .icon = gift.change.swap.empty() ? "gift" : "swap-horizontal"};
        if (const auto& problem = gift.problem) {
            card.line = Wording::problem(*problem);
            card.badge = tr("not legal");
            card.badgeTone = Tone::Bad;
        } else if (std::ranges::any_of(gift.choices, isWorthFilling)) {
            card.badge = tr("a choice is open");
            card.badgeTone = Tone::Open;
        }
        cards << card;
    }
    return cards;
}

QString GiftText::page(const Evaluation& character, const GiftRow& gift) {
    const auto paragraph = [](const QString& text, const QString& style = {}) {
        if (text.isEmpty()) return QString();
        return QString("<p class='%1'>%2</p>").arg(style, text.toHtmlEscaped().replace('\n', "<br>"));
    };
    QString html = "<h2>" + title(gift).toHtmlEscaped() + "</h2>";
    if (gift.problem) html += paragraph(Wording::problem(*gift.problem), "bad");
    if (gift.event != nullptr) html += paragraph(qs(character.describe(*gift.event)));
    for (const GiftEffect& part : gift.effects) {
        const Entry* entry = part.subject.entry;
        const QString name =
            entry != nullptr ? EntryText::link(*entry) : GiftWords::nameOf(part.subject).toHtmlEscaped();
        html += "<p><b>" + GiftWords::pattern(part).toHtmlEscaped().arg(name) + "</b></p>";
        if (entry != nullptr && (part.kind == GiftKind::Feat || part.kind == GiftKind::Spell))
            html += paragraph(qs(character.describe(*entry)));
    }
    return html + paragraph(picks(gift)) + paragraph(qs(gift.change.note));
}

}  // namespace sheetwright::gui
