#pragma once

#include "gui/document/document.h"
#include "gui/play/card_text.h"
#include "sheetwright/dice/dice_tape.h"
#include "sheetwright/play/answers.h"

namespace sheetwright::gui {

/// An action or a blow can be changed after it is applied. Anything else is final.
using Deed = std::variant<Perform, AnswerBlow, Command>;

/// The newest card of the log. Changing it applies its deed again, to the character as it was and with the same dice.
struct OpenCard {
    QString title;
    Deed deed;
    Evaluation before;
    DiceTape tape{};
    bool awaitsHit = false;
    bool givesStatus = false;
    std::optional<Applied> applied{};
    std::optional<Pool> wanted{};  ///< Real dice that are still to be typed in.
    CardText text{};
};

/// Sends the commands of the Play screen, and keeps the card of the latest.
class PlayTable : public QObject {
    Q_OBJECT

public:
    explicit PlayTable(Document& document);

    [[nodiscard]] const Evaluation& character() const { return m_document->evaluation(); }
    /// An attack is first applied as a miss, so that the player can see the roll before paying for a hit.
    void perform(const ActionRow& row, Perform request);
    void takeBlow(const TakeDamage& blow);
    /// It gets a card if there is anything to tell. Returns whether it has been applied.
    bool send(const QString& title, const Command& command);
    /// The same, with a card that gives the hit points after it.
    bool report(const QString& title, const Command& command, DiceTape tape = {});
    void complain(const QString& title, const QString& text);

    /// It is in the middle of changing the character, and will signal when it is done.
    [[nodiscard]] bool isBusy() const { return m_isBusy; }

    /// Null before the first card.
    [[nodiscard]] const OpenCard* card() const { return m_card ? &*m_card : nullptr; }
    /// Whether nothing has changed the character since the card.
    [[nodiscard]] bool canAmend() const;
    [[nodiscard]] bool isUndone() const;
    void amend(Deed deed, bool awaitsHit = false);
    void giveFaces(const Faces& faces);
    [[nodiscard]] bool canUndo() const;
    void undo();

    /// How the player has set the list up. Advantage and riders hold for one action.
    [[nodiscard]] const ActionWishes& wishes() const { return m_wishes; }
    void wishFor(const Perform& request);
    void toggleRider(const std::string& id);
    void ask(RollMode mode);

Q_SIGNALS:
    /// A new card has begun, and this one goes into the log.
    void cardClosed(const sheetwright::gui::CardText& text);
    void cardChanged();
    void wishesChanged();

private:
    bool open(OpenCard card);
    /// Returns whether the deed has been applied.
    bool attempt(OpenCard& card);

    Document* m_document;
    std::optional<OpenCard> m_card;
    ActionWishes m_wishes;
    bool m_isBusy = false;
};

}  // namespace sheetwright::gui
