#pragma once

#include "gui/desk/desk_model.h"
#include "gui/homebrew/pack_document.h"

namespace sheetwright::gui {

/// The steps that make and delete entries, each with the question that it needs.
class EntryCommands {
    Q_DECLARE_TR_FUNCTIONS(EntryCommands)

public:
    /// Questions are asked over `window`.
    EntryCommands(PackDocument& document, DeskModel& desk, QWidget& window)
        : m_document(&document), m_desk(&desk), m_window(&window) {}

    static QString nameOf(const homebrew::Starter& starter);

    void create(const homebrew::Starter& starter) const;
    void addFeature(const homebrew::Subject& owner, int level) const;
    /// With an owner, it offers only features.
    void copyAny(const std::string& owner = {}) const;
    void copy(const std::string& reference, const std::string& owner = {}) const;
    /// Opens a shipped entry, whose edits are house rules.
    void openShipped() const;

    void setDraft(const homebrew::Subject& subject, bool isDraft) const;

    // These first say who uses it.
    void discard(const homebrew::Subject& subject) const;
    void takeOut(const homebrew::Subject& subject) const;
    [[nodiscard]] bool mayErase(const homebrew::Subject& subject, const homebrew::Part& part) const;

private:
    [[nodiscard]] std::string pickEntry(const QString& title, bool withOwn, bool onlyFeatures) const;
    enum class Answer : std::uint8_t { No, Yes, Withdraw };
    [[nodiscard]] Answer askBeforeLosing(const QString& question, const homebrew::Subject& subject) const;

    PackDocument* m_document;
    DeskModel* m_desk;
    QWidget* m_window;
};

}  // namespace sheetwright::gui
