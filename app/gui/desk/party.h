#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

#include "files/checked.h"
#include "files/pack_library.h"

namespace sheetwright::gui {

/// The files and folders on the DM's desk, read a few at a time and again whenever they change. It only ever reads
/// them.
class Party : public QObject {
    Q_OBJECT

public:
    explicit Party(PackLibrary& packs);

    void add(const QStringList& paths);
    void remove(const QString& file);
    void setCampaign(std::optional<Campaign> campaign);
    void cancel();

    [[nodiscard]] const QList<Checked>& members() const { return m_members; }
    [[nodiscard]] std::vector<Evaluation> characters() const;
    [[nodiscard]] const QStringList& sources() const { return m_sources; }
    /// Under the campaign, if there is one.
    [[nodiscard]] Evaluation evaluate(Character character) const;

Q_SIGNALS:
    void changed();
    void progressed(int done, int total);

private:
    void restart();
    void readSome();

    PackLibrary* m_packs;
    std::optional<Campaign> m_campaign;
    QStringList m_sources;
    QStringList m_files;
    qsizetype m_next = 0;
    QList<Checked> m_members;
    QList<Checked> m_fresh;
    QFileSystemWatcher m_watcher;
    QTimer m_reader;
    QTimer m_settling;
};

}  // namespace sheetwright::gui
