#include "files/pdf_form.h"

#include <QRegularExpression>
#include <QUrl>

#include "wording/wording.h"

namespace sheetwright {
namespace {

/// By Track::Kind. PDFs that are in use hold these words, so they never change.
const QStringList& trackWords() {
    static const QStringList words{"experience", "short-rests", "hit-dice",    "slots",      "pact-slots", "uses-spent",
                                   "uses-left",  "coins",       "quantity",    "exhaustion", "hit-points", "temporary",
                                   "successes",  "failures",    "pieces-used", "prepared"};
    return words;
}

/// A whole number, perhaps with its thousands set apart: "1,200" or "1 200".
std::optional<int> typedNumber(QString text) {
    static const QRegularExpression number(R"(^(\d+|\d{1,3}([,.'\h]\d{3})+)$)");
    static const QRegularExpression separator(R"(\D)");
    if (!number.match(text).hasMatch()) return std::nullopt;
    bool fits = false;
    const int value = text.remove(separator).toInt(&fits);
    return fits ? std::optional(value) : std::nullopt;
}

std::optional<SetTrack> commandOf(const FormEntry& entry) {
    using enum Track::Kind;
    if (!entry.track) return std::nullopt;
    const Track::Kind kind = entry.track->kind;
    const bool emptyIsNone = kind == TemporaryHitPoints || kind == Coins || kind == Quantity;
    const std::optional<int> value = entry.value.isEmpty() && emptyIsNone ? 0 : typedNumber(entry.value);
    if (!value) return std::nullopt;
    return SetTrack{.track = *entry.track, .value = *value};
}

Problem unreadField(const FormEntry& entry, const Reason* refusal) {
    constexpr qsizetype longestQuote = 40;
    QString text = QCoreApplication::translate("Storage", "the PDF's field holds \"%1\", which could not be read back.")
                       .arg(entry.value.simplified().left(longestQuote));
    if (refusal != nullptr && refusal->cause != Cause::BadQuantity) text += " " + Wording::refusal(*refusal);
    return {.code = ProblemCode::Caution,
            .path = "/state",
            .subject = entry.caption.simplified().toStdString(),
            .reason = {.subject = text.toStdString()},
            .rule = "Files"};
}

}  // namespace

QString fieldNameOf(qsizetype character, const Track& track, qsizetype serial) {
    // A full stop in a name would make the field a part of another.
    const QString key = QUrl::toPercentEncoding(qs(track.key), {}, ".");
    const QString kind = trackWords().at(static_cast<qsizetype>(track.kind));
    return QStringList{QString::number(character), kind, key, QString::number(serial)}.join(':');
}

QList<FormEntry> formEntriesOf(const QList<PdfField>& fields, qsizetype character) {
    const auto sum = [](const QString& one, const QString& other) {
        return QString::number(one.toInt() + other.toInt());
    };
    std::map<Track, FormEntry> entries;
    for (const PdfField& field : fields) {
        const QStringList parts = field.name.split(':');
        const qsizetype kind = trackWords().indexOf(parts.value(1));
        if (kind < 0 || parts.front() != QString::number(character)) continue;
        const Track track{.kind = static_cast<Track::Kind>(kind),
                          .key = QUrl::fromPercentEncoding(parts.value(2).toUtf8()).toStdString()};
        FormEntry& entry = entries[track];
        entry = {.track = track,
                 .caption = field.caption,
                 .value = field.isBox ? sum(entry.value, field.value) : field.value,
                 .printed = field.isBox ? sum(entry.printed, field.printed) : field.printed};
    }
    QList<FormEntry> list;
    for (const auto& [track, entry] : entries) list << entry;
    return list;
}

FilledIn withEntries(const Evaluation& attached, QList<FormEntry> entries) {
    entries.removeIf([](const FormEntry& entry) { return entry.value == entry.printed; });
    if (entries.isEmpty()) return {.character = attached, .unread = {}};
    std::ranges::stable_sort(entries, {}, &FormEntry::track);
    // A full list has room for a spell only once another is off it.
    std::ranges::stable_partition(entries, [](const FormEntry& entry) {
        return !entry.track || entry.track->kind != Track::Kind::Prepared || entry.value == "0";
    });
    // The numbers on the pages are those at rest.
    FilledIn result{.character = atRest(attached), .unread = {}};
    for (const FormEntry& entry : std::as_const(entries)) {
        const std::optional<SetTrack> command = commandOf(entry);
        if (!command) {
            result.unread.push_back(unreadField(entry, nullptr));
            continue;
        }
        const CommandResult outcome = apply(result.character, *command);
        if (const auto* applied = std::get_if<Applied>(&outcome)) {
            result.character = applied->next;
        } else {
            result.unread.push_back(unreadField(entry, std::get_if<Reason>(&outcome)));
        }
    }
    return result;
}

}  // namespace sheetwright
