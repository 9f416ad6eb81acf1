#pragma once

#include "sheetwright/homebrew/form.h"
#include "sheetwright/homebrew/workshop.h"

namespace sheetwright::homebrew {

class Contents;

/// An entry that a form can show: the pack's own, or a shipped one under the pack's house rules.
struct Subject {
    enum class Source : std::uint8_t { Own, Shipped, Changed, Removed };

    std::string reference;
    Kind kind = Kind::Rule;
    std::string key;
    std::string name;
    Source source = Source::Own;
    std::string owner{};        ///< A feature's, as a reference.
    std::vector<int> levels{};  ///< A feature's, or a spell's one.
    bool isDraft = false;
    bool isWithdrawn = false;  ///< It is the pack's own, and taken out.
};

/// A pack while it is edited. It changes its files' text as little as it can, so what it does not understand stays.
/// A copy is cheap, and is the way to undo.
class PackDraft {
public:
    /// All the JSON files of the pack, named by their paths within it.
    PackDraft(Workshop workshop, const std::vector<PackFile>& files);

    [[nodiscard]] const Workshop& workshop() const;
    [[nodiscard]] std::vector<PackFile> files() const;
    /// Throws FormatError.
    [[nodiscard]] PackManifest manifest() const;
    /// The pack's own entries and house rules, without the features that belong to them.
    [[nodiscard]] std::vector<Subject> subjects() const;
    [[nodiscard]] std::optional<Subject> subject(const std::string& reference) const;
    [[nodiscard]] std::vector<Subject> featuresOf(const std::string& reference) const;
    /// Empty for an unknown reference.
    [[nodiscard]] Part form(const std::string& reference) const;
    /// The same without the pack's house rules on it.
    [[nodiscard]] Part shippedForm(const std::string& reference) const;

    /// An edit of a shipped entry is a house rule. Returns the pointer of what was added, or else the edit's own.
    std::string edit(const std::string& reference, const Edit& edit);

    // These return the new entry's reference. Its id is made from its first name, and never changes.
    /// `home` is an archetype's class, or an option's group.
    std::string create(const Starter& starter, const std::string& name, const std::string& home = {});
    std::string addFeature(const std::string& owner, const std::string& name, int level);
    /// With its features. A feature's copy may go to an owner.
    std::string copy(const std::string& reference, const std::string& name, const std::string& owner = {});

    /// Deletes an entry of the pack's own, or all its house rules on a shipped one.
    void discard(const std::string& reference);
    /// Takes an entry out of the game. What players pick stays known, to be refused with the reason, and an item stays
    /// with its owners.
    void takeOut(const std::string& reference, const std::string& reason);
    /// Undoes that for an entry of the pack's own.
    void allowAgain(const std::string& reference);
    void describe(const std::string& name, const std::string& version);

    /// For core's own use.
    [[nodiscard]] const Contents& contents() const { return *m_contents; }

private:
    std::shared_ptr<const Contents> m_contents;
};

/// Whether players pick such an entry, so that it can be refused and need not go.
bool canBeBanned(Kind kind);

/// Lower-case letters, digits and hyphens; `otherwise` if the name has no such letter.
std::string idFromName(std::string_view name, std::string_view otherwise);

}  // namespace sheetwright::homebrew
