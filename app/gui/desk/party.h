#pragma once

#include <QTimer>

#include "files/checked.h"
#include "files/pack_library.h"
#include "gui/kit/file_watch.h"

namespace sheetwright::gui {

/// A row of the party. Of the files that hold one character, one is the member and the others are its copies.
struct Member : Checked {
    QString copyOf{};      ///< The member's file, if this is a copy.
    bool differs = false;  ///< A copy that disagrees with its member, or a member that has one.
};

/// The files and folders on the DM's desk, read a few at a time and again whenever they change. It only ever reads
/// them.
class Party : public QObject {
    Q_OBJECT

public:
    explicit Party(PackLibrary& packs);

    void add(const QStringList& paths);
    void remove(const QString& file);
    void setCampaign(Campaign campaign);
    void cancel();

    /// Each member with its copies after it, and last what was passed over.
    [[nodiscard]] const QList<Member>& members() const { return m_members; }
    /// Each once.
    [[nodiscard]] std::vector<Evaluation> characters() const;
    [[nodiscard]] const QStringList& sources() const { return m_sources; }
    /// By the desk's rules, whatever the sheet names.
    [[nodiscard]] Evaluation evaluate(Character character) const;

Q_SIGNALS:
    void changed();
    void progressed(int done, int total);

private:
    void restart();
    void addFolder(const QString& folder);
    void readSome();

    PackLibrary* m_packs;
    Campaign m_campaign;
    QStringList m_sources;
    QStringList m_files;
    qsizetype m_next = 0;
    QList<Member> m_members;
    QList<Checked> m_fresh;
    FileWatch m_watch;
    QTimer m_reader;
};

}  // namespace sheetwright::gui
