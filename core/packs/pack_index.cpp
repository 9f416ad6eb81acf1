#include "sheetwright/packs/pack_index.h"

#include <stdexcept>

#include "json/packed.h"
#include "packs/catalog.h"
#include "packs/overlay.h"

// An index has three parts: a table for each stack, the entries' fields, and their JSON. A table has a row for each
// entry, which points into the other two. Stacks share what is the same in them, and loading one touches no JSON.

namespace sheetwright {
namespace {

constexpr std::size_t bytesInNumber = 4;
constexpr unsigned bitsInByte = 8;
constexpr std::uint32_t noParent = UINT32_MAX;

class IndexWriter {
public:
    void number(std::size_t value) {
        for (std::size_t byte = 0; byte < bytesInNumber; ++byte)
            m_bytes += static_cast<char>(value >> (byte * bitsInByte));
    }
    void text(std::string_view value) {
        number(value.size());
        m_bytes += value;
    }
    void texts(const Words& values) {
        number(values.size());
        for (const std::string& value : values) text(value);
    }
    [[nodiscard]] const std::string& bytes() const { return m_bytes; }

private:
    std::string m_bytes;
};

class IndexReader {
public:
    explicit IndexReader(std::string_view bytes, std::size_t from = 0) : m_rest(bytes) { take(from); }

    std::uint32_t number() {
        const std::string_view bytes = take(bytesInNumber);
        std::uint32_t value = 0;
        for (std::size_t byte = 0; byte < bytesInNumber; ++byte)
            value |= std::uint32_t{static_cast<unsigned char>(bytes[byte])} << (byte * bitsInByte);
        return value;
    }
    std::string_view text() { return take(number()); }
    Words texts() {
        Words values(count());
        for (std::string& value : values) value = text();
        return values;
    }
    /// Of things that follow.
    std::size_t count() { return atMost(m_rest.size()); }
    std::size_t atMost(std::size_t most) {
        const std::size_t value = number();
        if (value > most) refuse();
        return value;
    }
    [[nodiscard]] bool atEnd() const { return m_rest.empty(); }
    [[noreturn]] static void refuse() {
        throw FormatError("", phrase("Core", "the index of the rules is damaged; install the program again"));
    }

private:
    std::string_view take(std::size_t size) {
        if (size > m_rest.size()) refuse();
        const std::string_view taken = m_rest.substr(0, size);
        m_rest.remove_prefix(size);
        return taken;
    }

    std::string_view m_rest;
};

/// Texts, each kept once.
class Pool {
public:
    std::size_t placeOf(const std::string& piece) {
        const auto [known, isNew] = m_places.try_emplace(piece, m_all.size());
        if (isNew) m_all += piece;
        return known->second;
    }
    [[nodiscard]] const std::string& bytes() const { return m_all; }

private:
    std::string m_all;
    std::unordered_map<std::string, std::size_t> m_places;
};

std::string fieldsOf(const Entry& entry) {
    IndexWriter out;
    for (const std::string* text : {&entry.id, &entry.key, &entry.name, &entry.line, &entry.icon, &entry.banned})
        out.text(*text);
    for (const Words* words : {&entry.aliases, &entry.tags, &entry.packs}) out.texts(*words);
    for (const int number : {entry.level, entry.hitDie, entry.defaultValue})
        out.number(static_cast<std::uint32_t>(number));
    out.number(static_cast<std::size_t>(entry.kind));
    out.number(static_cast<std::size_t>(entry.activation));
    out.number(entry.hidden ? 1 : 0);
    out.text(entry.lastChange());
    return out.bytes();
}

void readIndexedFields(IndexReader in, Entry& entry, StoredEntry& stored) {
    for (std::string* text : {&entry.id, &entry.key, &entry.name, &entry.line, &entry.icon, &entry.banned})
        *text = in.text();
    for (Words* words : {&entry.aliases, &entry.tags, &entry.packs}) *words = in.texts();
    for (int* number : {&entry.level, &entry.hitDie, &entry.defaultValue}) *number = static_cast<int>(in.number());
    entry.kind = static_cast<Kind>(in.atMost(kindCount - 1));
    entry.activation = static_cast<Activation>(in.atMost(static_cast<std::size_t>(Activation::Reaction)));
    entry.hidden = in.number() != 0;
    stored.lastChange = in.text();
}

std::string tableOf(const std::vector<Pack>& packs, Pool& fields, Pool& bodies) {
    const Overlaid overlaid = overlay(packs, nullptr);
    const Catalog catalog(overlaid);
    const std::vector<Entry>& entries = catalog.ownEntries();
    IndexWriter out;
    out.texts(overlaid.packs);
    out.texts(overlaid.removed);
    out.number(entries.size());
    for (std::size_t index = 0; index < entries.size(); ++index) {
        const Entry& entry = entries[index];
        if (catalog.isKeptStat(entry)) throw std::logic_error("an indexed pack removes the stat " + entry.id);
        const std::string json = packJson(*overlaid.entries[index].body);
        out.number(fields.placeOf(fieldsOf(entry)));
        out.number(bodies.placeOf(json));
        out.number(json.size());
        out.number(entry.parent != nullptr ? static_cast<std::size_t>(entry.parent - entries.data()) : noParent);
    }
    return out.bytes();
}

Catalog::Indexed readIndexedStack(IndexReader in, std::string_view fields, std::string_view bodies) {
    Catalog::Indexed stack{
        .packs = in.texts(), .removed = in.texts(), .entries = {}, .stored = std::vector<StoredEntry>(in.count())};
    stack.entries.reserve(stack.stored.size());
    for (StoredEntry& stored : stack.stored) stored.entry = &stack.entries.emplace_back(stored);
    for (StoredEntry& stored : stack.stored) {
        readIndexedFields(IndexReader(fields, in.number()), *stored.entry, stored);
        const std::string_view rest = bodies.substr(in.atMost(bodies.size()));
        stored.json = rest.substr(0, in.atMost(rest.size()));
        const std::uint32_t parent = in.number();
        if (parent == noParent) continue;
        if (parent >= stack.entries.size()) IndexReader::refuse();
        stored.entry->parent = &stack.entries[parent];
    }
    return stack;
}

}  // namespace

std::string writePackIndex(const std::map<std::string, std::vector<Pack>>& stacks) {
    Pool fields;
    Pool bodies;
    IndexWriter tables;
    for (const auto& [name, packs] : stacks) {
        tables.text(name);
        tables.text(tableOf(packs, fields, bodies));
    }
    IndexWriter index;
    for (const std::string* part : {&tables.bytes(), &fields.bytes(), &bodies.bytes()}) index.text(*part);
    return index.bytes();
}

std::optional<Rulebook> rulebookInIndex(std::string_view index, std::string_view name) {
    IndexReader parts(index);
    IndexReader tables(parts.text());
    const std::string_view fields = parts.text();
    const std::string_view bodies = parts.text();
    while (!tables.atEnd()) {
        const bool isWanted = tables.text() == name;
        const IndexReader table(tables.text());
        if (isWanted) return Rulebook(std::make_shared<const Catalog>(readIndexedStack(table, fields, bodies)));
    }
    return std::nullopt;
}

}  // namespace sheetwright
