#include "sheetwright/change/revision.h"

#include <algorithm>

namespace sheetwright {
namespace {

/// Assigning an empty value would keep the memory.
template <typename Part>
void release(Part& part) {
    Part().swap(part);
}

}  // namespace

template <typename List>
Revision::Splice<List>::Splice(const List& from, const List& to) {
    keptFront = std::ranges::mismatch(from, to).in1 - from.begin();
    keptBack =
        std::mismatch(from.rbegin(), from.rend() - keptFront, to.rbegin(), to.rend() - keptFront).first - from.rbegin();
    middle.assign(to.begin() + keptFront, to.end() - keptBack);
}

template <typename List>
List Revision::Splice<List>::appliedTo(const List& from) const {
    List list(from.begin(), from.begin() + keptFront);
    list.insert(list.end(), middle.begin(), middle.end());
    list.insert(list.end(), from.end() - keptBack, from.end());
    return list;
}

Revision::Revision(const Character& from, const Character& to)
    : m_levels(from.levels, to.levels),
      m_planned(from.planned, to.planned),
      m_changes(from.changes, to.changes),
      m_inventory(from.inventory, to.inventory),
      m_journal(from.journal, to.journal),
      m_notes(from.notes, to.notes),
      m_portrait(from.portrait, to.portrait),
      m_sameDetails(from.details == to.details),
      m_rest(to) {
    release(m_rest.levels);
    release(m_rest.planned);
    release(m_rest.changes);
    release(m_rest.inventory);
    release(m_rest.journal);
    release(m_rest.notes);
    release(m_rest.portrait);
    if (m_sameDetails) release(m_rest.details);
}

Character Revision::appliedTo(const Character& from) const {
    Character to = m_rest;
    to.levels = m_levels.appliedTo(from.levels);
    to.planned = m_planned.appliedTo(from.planned);
    to.changes = m_changes.appliedTo(from.changes);
    to.inventory = m_inventory.appliedTo(from.inventory);
    to.journal = m_journal.appliedTo(from.journal);
    to.notes = m_notes.appliedTo(from.notes);
    to.portrait = m_portrait.appliedTo(from.portrait);
    if (m_sameDetails) to.details = from.details;
    return to;
}

}  // namespace sheetwright
