// The fields of version 0.1.0 are named "field1", "field2" and so on in the order of drawing, and captioned in the
// language of the export. What each stands for is told from those two.

#include <QRegularExpression>

#include "files/pdf_form.h"
#include "wording/wording.h"

namespace sheetwright {
namespace {

using TrackKind = Track::Kind;

/// A text field, or a row of boxes with one caption.
struct FieldRow {
    QString caption;
    QString value;
    int boxes = 0;
};

QList<FieldRow> rowsInOrder(const QList<PdfField>& fields) {
    const QString prefix = "field";
    std::map<int, PdfField> bySerial;
    for (const PdfField& field : fields) {
        if (field.name.startsWith(prefix)) bySerial[field.name.mid(prefix.size()).toInt()] = field;
    }
    QList<FieldRow> rows;
    for (const auto& [serial, field] : bySerial) {
        if (field.isBox && !rows.isEmpty() && rows.back().boxes > 0 && rows.back().caption == field.caption) {
            rows.back().value = QString::number(rows.back().value.toInt() + field.value.toInt());
            ++rows.back().boxes;
        } else {
            rows.append({.caption = field.caption, .value = field.value, .boxes = field.isBox ? 1 : 0});
        }
    }
    return rows;
}

/// The tracks that every sheet has, by their captions in English, German and French.
std::optional<Track> usualTrackOf(const QString& caption) {
    static const QList<std::pair<QStringList, Track>> tracks{
        {{"Experience", "Erfahrung", "Expérience"}, {TrackKind::Experience}},
        {{"Current hit points", "Aktuelle Trefferpunkte", "PV actuels"}, {TrackKind::HitPoints}},
        {{"Temporary hit points", "Temporäre Trefferpunkte", "PV temporaires"}, {TrackKind::TemporaryHitPoints}},
        {{"Hit Dice", "Trefferwürfel", "Dés de vie"}, {TrackKind::HitDiceSpent}},
        {{"Successes", "Erfolge", "Succès"}, {TrackKind::DeathSuccesses}},
        {{"Failures", "Fehlschl.", "Échecs"}, {TrackKind::DeathFailures}},
        {{"Short rests", "Kurze Rast", "Repos courts"}, {TrackKind::ShortRests}},
        {{"pp", "PM"}, {TrackKind::Coins, "pp"}},
        {{"gp", "GM", "po"}, {TrackKind::Coins, "gp"}},
        {{"ep", "EM", "pe"}, {TrackKind::Coins, "ep"}},
        {{"sp", "SM", "pa"}, {TrackKind::Coins, "sp"}},
        {{"cp", "KM", "pc"}, {TrackKind::Coins, "cp"}}};
    static const QRegularExpression slots(R"(^(?:Level |Plätze Grad |Empl\. de niv\. )(\d)(?: slots)?$)");
    static const QRegularExpression pactSlots(R"(^(Pact slots|Paktplätze|Empl\. de pacte), )");
    for (const auto& [captions, track] : tracks) {
        if (captions.contains(caption)) return track;
    }
    if (const auto match = slots.match(caption); match.hasMatch())
        return Track{TrackKind::SlotsSpent, match.captured(1).toStdString()};
    if (pactSlots.match(caption).hasMatch()) return Track{TrackKind::PactSlotsSpent};
    return std::nullopt;
}

bool isRowOf(const FieldRow& row, TrackKind kind) {
    const std::optional<Track> track = usualTrackOf(row.caption);
    return track && track->kind == kind;
}

/// Each character's rows start with experience and hit points.
QList<FieldRow> rowsOfCharacter(const QList<FieldRow>& all, qsizetype character) {
    QList<FieldRow> own;
    qsizetype current = -1;
    for (qsizetype index = 0; index < all.size(); ++index) {
        if (isRowOf(all[index], TrackKind::Experience) && isRowOf(all.value(index + 1), TrackKind::HitPoints))
            ++current;
        if (current == character) own << all[index];
    }
    return own;
}

/// Tells the track of one row after another.
class RowReader {
public:
    explicit RowReader(const Evaluation& character)
        : m_sheet(&character.sheet()), m_itemIds(inventoryIds(character.character())) {}

    std::optional<Track> trackOf(const FieldRow& row) {
        std::optional<Track> track = find(row);
        m_previous = track;
        return track;
    }

private:
    std::optional<Track> find(const FieldRow& row) {
        // The inventory follows the last coin, whole and in its order.
        const bool inInventory =
            m_previous && (m_previous->kind == TrackKind::Quantity || *m_previous == Track{TrackKind::Coins, "cp"});
        if (inInventory && row.boxes == 0 && m_nextItem < m_itemIds.size())
            return Track{TrackKind::Quantity, m_itemIds[m_nextItem++]};
        if (auto track = usualTrackOf(row.caption)) return track;
        // The packs name exhaustion, so only its place tells it.
        if (m_previous && (m_previous->kind == TrackKind::ShortRests || m_previous->kind == TrackKind::DeathFailures))
            return Track{TrackKind::Exhaustion};
        const auto resource = std::ranges::find(m_sheet->resources, row.caption.toStdString(), &ResourceLine::name);
        if (resource == m_sheet->resources.end()) return std::nullopt;
        return Track{row.boxes > 0 ? TrackKind::UsesSpent : TrackKind::UsesLeft, resource->id};
    }

    const Sheet* m_sheet;
    std::vector<std::string> m_itemIds;
    std::size_t m_nextItem = 0;
    std::optional<Track> m_previous;
};

/// Only a sheet for pencil leaves hit points or coins empty. Its empty boxes do not mean that all was regained.
bool isForPencil(const QList<FieldRow>& rows) {
    const auto emptyRows = [&](TrackKind kind) {
        return std::ranges::count_if(rows,
                                     [&](const FieldRow& row) { return row.value.isEmpty() && isRowOf(row, kind); });
    };
    return emptyRows(TrackKind::HitPoints) > 0 || emptyRows(TrackKind::Coins) > 1;
}

QString printedIn(const FieldRow& row, std::optional<int> value) {
    if (row.boxes > 0) return QString::number(std::clamp(value.value_or(0), 0, row.boxes));
    const bool isLeftEmpty = !value || (*value == 0 && isRowOf(row, TrackKind::TemporaryHitPoints));
    return isLeftEmpty ? QString() : QString::number(*value);
}

}  // namespace

QList<FormEntry> numberedFormEntriesOf(const QList<PdfField>& fields, qsizetype character, const Evaluation& attached) {
    const QList<FieldRow> rows = rowsOfCharacter(rowsInOrder(fields), character);
    if (rows.isEmpty()) return {};
    const bool forPencil = isForPencil(rows);
    const Evaluation onPaper = atRest(attached);
    RowReader reader(onPaper);
    QList<FormEntry> entries;
    for (const FieldRow& row : rows) {
        const std::optional<Track> track = reader.trackOf(row);
        entries.append({.track = track,
                        .caption = row.caption,
                        .value = row.value,
                        .printed = printedIn(row, track && !forPencil ? valueOf(onPaper, *track) : std::nullopt)});
    }
    return entries;
}

}  // namespace sheetwright
