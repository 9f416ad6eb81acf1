#pragma once

// What the fields of a fillable PDF stand for.

#include "files/pdf_attachments.h"
#include "sheetwright/play/tracks.h"

namespace sheetwright {

/// One number on the pages: a text field, or a row of boxes and how many of them are ticked.
struct FormEntry {
    std::optional<Track> track;  ///< None if it is not known what the field is for.
    QString caption;
    QString value;
    QString printed;
};

/// The name by which a field is known again. The character is counted from 0; the serial tells boxes apart.
QString fieldNameOf(qsizetype character, const Track& track, qsizetype serial);

/// The entries of one of the PDF's characters.
QList<FormEntry> formEntriesOf(const QList<PdfField>& fields, qsizetype character);
/// The same for the PDFs of version 0.1.0, whose fields have only a serial and a caption.
QList<FormEntry> numberedFormEntriesOf(const QList<PdfField>& fields, qsizetype character, const Evaluation& attached);

struct FilledIn {
    Evaluation character;
    std::vector<Problem> unread;
};

/// The attached character, with all that was changed in the fields taken as play.
FilledIn withEntries(const Evaluation& attached, QList<FormEntry> entries);

}  // namespace sheetwright
