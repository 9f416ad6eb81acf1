#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "sheetwright/json/format_error.h"
#include "sheetwright/packs/entry.h"

namespace sheetwright {

class Catalog;

/// The id of the shipped pack that only the DM's fights load.
inline constexpr std::string_view monstersPack = "monsters";

/// The shipped packs that a table starts from. This is for choosing and naming them; no rule asks which it is.
enum class Game : std::uint8_t { Companion, Standard };

inline std::string packOf(Game game) { return game == Game::Companion ? "companion" : "base"; }

struct PackFile {
    std::string name;  ///< Used in messages.
    std::string text;  ///< UTF-8 JSON.
    bool operator==(const PackFile&) const = default;
};

struct PackManifest {
    std::string id;
    std::string name;
    std::string version;
    std::vector<std::string> needs;
};

struct Pack {
    PackManifest manifest;
    std::vector<PackFile> files;
};

/// Reads a pack.json. Throws FormatError.
PackManifest readManifest(const PackFile& file);
std::string writeManifest(const PackManifest& manifest);

/// Every mistake that keeps a stack of packs from loading.
std::vector<FormatError> faultsOf(const std::vector<Pack>& packs);

struct PackReport {
    std::vector<FormatError> faults;    ///< They keep the packs from loading.
    std::vector<FormatError> warnings;  ///< What loads, but is unlikely to do what its author meant.
};

/// Slower than loading, since it reads each file a second time.
PackReport checkPacks(const std::vector<Pack>& packs);

/// The rules that result from a stack of packs. Immutable, and cheap to copy.
class Rulebook {
public:
    /// Lays the packs over one another in order. Throws FormatError.
    explicit Rulebook(const std::vector<Pack>& packs);
    /// For core's own use.
    explicit Rulebook(std::shared_ptr<const Catalog> catalog) : m_catalog(std::move(catalog)) {}

    /// Whether they are copies of one.
    bool operator==(const Rulebook&) const = default;

    [[nodiscard]] const Entry* find(Kind kind, std::string_view id) const;
    /// By a reference such as "feat:lucky".
    [[nodiscard]] const Entry* find(std::string_view reference) const;
    /// By the word that a sheet file has for it; the first if there are several.
    [[nodiscard]] const Entry* findByKey(std::string_view key) const;
    /// What may be taken, by name: nothing banned or hidden.
    [[nodiscard]] std::vector<const Entry*> list(Kind kind) const;
    /// What is known only to be refused.
    [[nodiscard]] std::vector<const Entry*> banned(Kind kind) const;
    [[nodiscard]] Game game() const;
    /// For core's own use.
    [[nodiscard]] const Catalog& catalog() const { return *m_catalog; }

private:
    std::shared_ptr<const Catalog> m_catalog;
};

}  // namespace sheetwright
