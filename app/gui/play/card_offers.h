#pragma once

#include "gui/play/controls.h"
#include "gui/play/play_table.h"

namespace sheetwright::gui {

struct OfferLine {
    QString heading;
    Controls controls;
};

/// What the newest card lets the player add, answer or change.
class CardOffers {
    Q_DECLARE_TR_FUNCTIONS(CardOffers)

public:
    static QList<OfferLine> of(PlayTable& table);

private:
    CardOffers(PlayTable& table, const OpenCard& card, const Applied& applied)
        : m_table(&table), m_card(&card), m_applied(&applied) {}

    // card_offers.cpp
    void offerForAction(const Perform& request);
    [[nodiscard]] Controls modes(const ActionRow& row) const;
    [[nodiscard]] Controls riders(const ActionRow& row, const std::function<bool(Moment)>& isMeant) const;
    [[nodiscard]] Controls hits(const ActionRow& row, const Performed& done) const;
    [[nodiscard]] std::function<void(QWidget&)> changing(const Perform& request) const;
    void offerWhatFollows();
    void add(const QString& heading, const Controls& controls);
    // card_offers_blows.cpp
    void offerForBlow(const AnswerBlow& blow);
    [[nodiscard]] Controls answers(const AnswerBlow& blow) const;
    [[nodiscard]] Controls circumstances(const AnswerBlow& blow) const;
    [[nodiscard]] std::function<void(QWidget&)> changing(const AnswerBlow& blow) const;

    PlayTable* m_table;
    const OpenCard* m_card;
    const Applied* m_applied;
    QList<OfferLine> m_lines;
};

/// Rolls the save that the last damage calls for.
Control concentrationControl(PlayTable& table);

}  // namespace sheetwright::gui
