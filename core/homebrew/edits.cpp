// Carries out a form's edits on an entry's JSON.

#include <algorithm>
#include <charconv>
#include <cmath>
#include <nlohmann/json.hpp>

#include "dice/dice_reader.h"
#include "homebrew/forms.h"

namespace sheetwright::homebrew {

using vocabulary::Field;
using vocabulary::Form;
using vocabulary::Menu;
using vocabulary::Need;
using vocabulary::Type;

namespace {

std::string trimmed(const std::string& text) {
    const std::size_t first = text.find_first_not_of(' ');
    return first == std::string::npos ? std::string() : text.substr(first, text.find_last_not_of(' ') + 1 - first);
}

/// As people type one: "2.5", "2,5", "1,500" or "1/4".
std::optional<double> typedNumber(std::string text) {
    if (const std::size_t slash = text.find('/'); slash != std::string::npos) {
        const auto above = wholeNumber(text.substr(0, slash));
        const int below = wholeNumber(text.substr(slash + 1)).value_or(0);
        return above && below > 0 ? std::optional(static_cast<double>(*above) / below) : std::nullopt;
    }
    const bool partsThousands = text.find(',') != std::string::npos && text.rfind(',') + 4 == text.size();
    if (partsThousands && !text.starts_with('0')) std::erase(text, ',');
    std::ranges::replace(text, ',', '.');
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    constexpr double largest = 1e12;
    const bool isWhole = error == std::errc{} && end == text.data() + text.size();
    return isWhole && std::abs(number) < largest ? std::optional(number) : std::nullopt;
}

/// What is no number stays text, so that the reader says what is wrong with it.
Json jsonOfTyped(const std::string& typed, const Field& field) {
    std::string text = trimmed(typed);
    switch (field.type) {
        case Type::Flag: return text == "true";
        case Type::Integer:
        case Type::Number:
            if (const auto number = typedNumber(text.starts_with('+') ? text.substr(1) : text)) {
                const double value = field.menu == Menu::Price ? std::round(*number * 100) : *number;
                return value == std::trunc(value) ? Json(static_cast<std::int64_t>(value)) : Json(value);
            }
            return text;
        case Type::Amount:
            if (text.starts_with('+')) text.erase(0, 1);
            return wholeNumber(text) ? Json(wholeNumber(text).value_or(0)) : Json(text);
        case Type::Text:
        case Type::Prose:
        case Type::Labels: return typed;
        default: return text;
    }
}

/// A value that reads the same stays as it is written.
Json valueAfter(const Part& part, const Json& old, const Texts& texts) {
    Json values = Json::array();
    for (std::size_t index = 0; index < texts.size(); ++index) {
        const bool isSame = index < part.texts.size() && part.texts[index] == texts[index];
        const Json& kept = old.is_array() && isSame ? old[index] : old;
        values.push_back(isSame ? kept : jsonOfTyped(texts[index], *part.field));
    }
    // A table's `by` is a formula, also where it is a number.
    if (part.key == "by" && part.field->key != "by") return texts.empty() ? "" : texts.front();
    if (part.form == Form::One) return texts.empty() ? Json("") : values.front();
    return texts.size() == 1 && !old.is_array() && part.form != Form::List ? values.front() : values;
}

void makeList(Json& value) {
    if (!value.is_array()) value = value.is_null() ? Json::array() : Json::array({value});
}

Json joined(Json condition, const Json& other, const char* joiner) {
    if (condition.is_null()) return other;
    if (!memberOf(condition, joiner).is_array()) condition = {{joiner, Json::array({condition})}};
    condition[joiner].push_back(other);
    return condition;
}

class Editing {
public:
    Editing(Json& body, EntryName entry)
        : m_body(&body), m_entry(std::move(entry)), m_form(formOf(m_entry.kind, body, Blanks::Shown)) {}

    std::string operator()(const SetTexts& edit) {
        const Part* part = m_form.find(edit.pointer);
        if (part == nullptr || (part->sort != Part::Sort::Value && part->sort != Part::Sort::Values)) return {};
        const Part& holder = holderOf(*part);
        // Without its marking key, an effect would lose its form. A row stays until it is erased.
        const bool mustStay = part->field->need != Need::Optional || holder.sort == Part::Sort::Table ||
                              holder.sort == Part::Sort::List || holder.pointer == "#" + part->key;
        const bool isNothing = edit.texts.empty() || (part->isOf(Type::Flag) && edit.texts.front() != "true");
        if (isNothing && (!part->isSet || part->text().empty() || edit.texts == part->texts)) return edit.pointer;
        if (isNothing && !mustStay) return (*this)(ErasePart{edit.pointer});
        const bool wasLoneTag = spellOut(holder);
        valueOf(*part) = valueAfter(*part, valueOf(*part), edit.texts);
        if (wasLoneTag && valueOf(holder).size() == 1 && valueOf(holder)["tags"].is_string())
            valueOf(holder) = Json(valueOf(holder)["tags"]);
        if (edit.pointer == "/ability") putCastingAbilityFirst();
        if (edit.pointer == "/weapon/type") retag(part->text(), edit.texts);
        return edit.pointer;
    }

    std::string operator()(const AddPart& edit) {
        const Part* part = m_form.find(edit.pointer);
        if (part == nullptr || part->sort == Part::Sort::Group) return {};
        Json added = edit.json.empty() ? Json::object() : Json::parse(edit.json);
        if (part == &m_form) return addRecipe(added);
        spellOut(holderOf(*part));
        Json& value = valueOf(*part);
        switch (part->sort) {
            case Part::Sort::List: return append(*part, std::move(added));
            case Part::Sort::Table: return addRow(*part);
            case Part::Sort::Block:
                if (!part->isSet || !part->isOf(Type::Condition)) {
                    value = withIds(*part, std::move(added));
                    return edit.pointer;
                }
                return join(*part, added, edit.isAlternative ? "any" : "all");
            case Part::Sort::Value:
            case Part::Sort::Values: value = {{firstLevel(), value.is_null() ? blankOf(*part) : value}}; break;
            default: break;
        }
        return edit.pointer;
    }

    std::string operator()(const ErasePart& edit) {
        const Part* part = m_form.find(edit.pointer);
        if (part == nullptr || part == &m_form || !part->isSet) return {};
        const Part& holder = holderOf(*part);
        if (part->sort == Part::Sort::Group) {
            for (const Part& member : part->parts) m_body->erase(member.key);
        } else if (holder.sort != Part::Sort::List && holder.sort != Part::Sort::Table) {
            spellOut(holder);
            (holder.sort == Part::Sort::Group ? *m_body : valueOf(holder)).erase(part->key);
        } else if (holder.parts.size() == 1) {
            eraseLastOf(holder);
        } else if (holder.sort == Part::Sort::Table) {
            valueOf(holder).erase(part->key);
        } else {
            Json& list = valueOf(holder);
            list.erase(std::stoul(part->key));
            // One condition needs no "all" or "any" around it.
            if (holder.isOf(Type::Condition) && list.size() == 1 && valueOf(holderOf(holder)).size() == 1)
                valueOf(holderOf(holder)) = Json(list.front());
        }
        return edit.pointer;
    }

    std::string operator()(const ChangeKey& edit) {
        const Part* part = m_form.find(edit.pointer);
        const std::string key = trimmed(edit.key);
        if (part == nullptr || !part->isSet || key.empty()) return {};
        const Part& holder = holderOf(*part);
        const bool isAlternative = part->field != nullptr && part->field->need == Need::Alternative;
        if (holder.sort != Part::Sort::Table && !isAlternative) return {};
        Json& object = valueOf(holder);
        if (!object.is_object() || object.contains(key)) return {};
        std::string pointer = holder.pointer + "/" + pointerToken(key);
        const Part* other = m_form.find(pointer);
        Json value = object[part->key];
        if (other != nullptr && other->field != nullptr && other->field->type != part->field->type)
            value = blankOf(*other);
        Json renamed = Json::object();
        for (const auto& [name, kept] : object.items())
            renamed[name == part->key ? key : name] = name == part->key ? value : kept;
        object = std::move(renamed);
        return pointer;
    }

private:
    [[nodiscard]] Json& valueOf(const Part& part) const { return (*m_body)[Json::json_pointer(part.place)]; }

    [[nodiscard]] const Part& holderOf(const Part& part) const {
        for (const Part* holder : m_form.everything()) {
            if (std::ranges::count(holder->parts, part.pointer, &Part::pointer) > 0) return *holder;
        }
        return m_form;
    }

    /// Writes a filter that is one tag as an object. Returns whether it was one.
    bool spellOut(const Part& block) {
        if (block.sort != Part::Sort::Block || !valueOf(block).is_string()) return false;
        valueOf(block) = Json{{"tags", valueOf(block)}};
        return true;
    }

    /// A weapon has its damage type as a tag too.
    void retag(const std::string& type, const Texts& newType) {
        if (!memberOf(*m_body, "tags").is_array() || newType.empty()) return;
        for (Json& tag : (*m_body)["tags"]) {
            if (tag == type) tag = newType.front();
        }
    }

    /// Scores are suggested in the order of a class's priorities.
    void putCastingAbilityFirst() {
        const std::string ability = idIn(*m_body, "ability");
        if (m_entry.kind != Kind::Class || ability.empty() || !m_body->contains("spellcasting")) return;
        Texts priorities = idsIn(memberOf(*m_body, "priorities"));
        std::erase(priorities, ability);
        std::erase(priorities, m_form.textAt("ability"));
        priorities.insert(priorities.begin(), ability);
        (*m_body)["priorities"] = priorities;
    }

    /// A feature's table begins at its own level.
    [[nodiscard]] std::string firstLevel() const {
        const std::string level = m_entry.kind == Kind::Feature ? m_form.textAt("level") : "";
        return wholeNumber(level) ? level : "1";
    }

    void eraseLastOf(const Part& holder) {
        const Part& outer = holderOf(holder);
        if (outer.sort != Part::Sort::Block || holder.field->need == Need::Optional) {
            (*this)(ErasePart{holder.pointer});
        } else if (holder.isOf(Type::Condition)) {
            (*this)(ErasePart{outer.pointer});
        } else {
            valueOf(holder) = holder.isOf(Type::Amount) ? Json(0) : Json::array();
        }
    }

    static Json blankOf(const Part& part) {
        if (part.form != Form::One) return Json::array();
        if (part.field->shape != nullptr) return Json::object();
        if (part.isOf(Type::Flag)) return true;
        return part.isOf(Type::Amount) || part.isOf(Type::Integer) ? Json(1) : Json("");
    }

    /// A table by level goes on from its last row.
    std::string addRow(const Part& table) {
        const bool isNamed = table.form == Form::Named || table.form == Form::NamedLists;
        Part row{.field = table.field, .form = innerFormOf(table.form)};
        Json& rows = valueOf(table);
        Json value = isNamed && table.isOf(Type::Labels) ? Json{{"1", ""}} : blankOf(row);
        int number = 1;
        for (const Part& earlier : table.parts) {
            const auto level = isNamed ? std::nullopt : wholeNumber(earlier.key);
            if (!level || *level < number || *level == std::numeric_limits<int>::max()) continue;
            number = *level + 1;
            if (row.form == Form::One) value = rows[earlier.key];
        }
        const std::string prefix = isNamed ? "new" : "";
        while (rows.contains(prefix + std::to_string(number))) ++number;
        rows[prefix + std::to_string(number)] = std::move(value);
        return table.pointer + "/" + prefix + std::to_string(number);
    }

    std::string join(const Part& condition, const Json& other, const char* joiner) {
        Json& value = valueOf(condition);
        value = joined(value, other, joiner);
        return condition.pointer + "/" + joiner + "/" + std::to_string(value[joiner].size() - 1);
    }

    std::string append(const Part& list, Json item) {
        if (list.pointer == "/effects") waitForTheSwitch(list, item);
        item = list.form == Form::ListOfGroups ? Json::array({std::move(item)}) : withIds(list, std::move(item));
        // The first action or rider goes by the entry's own key.
        const bool isDeed = list.pointer == "/actions" || list.pointer == "/riders";
        if (isDeed && list.parts.empty()) item.erase("id");
        Json& items = valueOf(list);
        makeList(items);
        items.push_back(std::move(item));
        return list.pointer + "/" + std::to_string(items.size() - 1);
    }

    /// A spell's effects would hold for as long as it is known, and a potion's while it is carried.
    void waitForTheSwitch(const Part& effects, Json& effect) {
        const bool isPassing =
            m_entry.kind == Kind::Spell || std::ranges::count(idsIn(memberOf(*m_body, "tags")), tags::consumable) > 0;
        const Part looks = formOfValue(effects, effect);
        if (!isPassing || looks.find("/when") == nullptr || looks.find("/after") != nullptr ||
            looks.at("attack") != nullptr)
            return;
        (*m_body)["switch"] = true;
        if (idIn(memberOf(*m_body, "spell"), "duration") == "instantaneous")
            (*m_body)["spell"]["duration"] = "1 minute";
        effect["when"] = joined(memberOf(effect, "when"), {{"on", m_entry.key}}, "all");
    }

    /// Gives each choice, action and the like an id that the entry does not use yet.
    [[nodiscard]] Json withIds(const Part& holder, Json value) const {
        const auto madeIdOf = [](const Part& block) {
            const auto id = std::ranges::find_if(block.parts, [](const Part& part) { return part.offers(Menu::Made); });
            return id == block.parts.end() ? nullptr : &*id;
        };
        Texts taken;
        const Part entry = formOf(m_entry.kind, *m_body, Blanks::LeftOut);
        for (const Part* part : entry.everything()) {
            if (part->offers(Menu::Made)) taken.push_back(part->text());
        }
        const Part looks = formOfValue(holder, value);
        for (const Part* block : looks.everything()) {
            const Part* made = madeIdOf(*block);
            if (made == nullptr || (!made->isSet && block != &looks && block->key != "attack")) continue;
            std::string stem = made->isSet ? made->text() : m_entry.key;
            // The choices of all a class's features share their keys in the sheet file.
            if (made->isSet && m_entry.kind == Kind::Feature) stem.insert(0, m_entry.key + "-");
            std::string id = stem;
            for (int number = 2; std::ranges::count(taken, id) > 0; ++number) id = stem + "-" + std::to_string(number);
            taken.push_back(id);
            value[Json::json_pointer(made->place)] = id;
        }
        return value;
    }

    /// Its lists are added to the entry's, and its other keys fill those that the entry lacks.
    std::string addRecipe(const Json& recipe) {
        std::string first;
        for (const auto& [key, value] : recipe.items()) {
            const Part* part = m_form.find("/" + key);
            if (part == nullptr) continue;
            std::string pointer = part->pointer;
            if (part->sort == Part::Sort::List) {
                pointer = append(*part, value);
            } else if (!part->isSet) {
                (*m_body)[key] = value;
            }
            if (first.empty()) first = pointer;
        }
        if (recipe.contains("spellcasting")) putCastingAbilityFirst();
        return first;
    }

    Json* m_body;
    EntryName m_entry;
    Part m_form;
};

}  // namespace

std::string applyEdit(Json& body, const EntryName& entry, const Edit& edit) {
    return std::visit(Editing(body, entry), edit);
}

}  // namespace sheetwright::homebrew
