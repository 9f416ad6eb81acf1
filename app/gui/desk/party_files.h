#pragma once

#include <QTimer>

#include "files/checked.h"
#include "files/opened.h"
#include "gui/kit/file_watch.h"

namespace sheetwright::gui {

/// Reads the party's files and folders, a few at a time and again whenever they change. It only ever reads them.
class PartyFiles : public QObject {
    Q_OBJECT

public:
    explicit PartyFiles(Evaluate evaluate);

    void read(QStringList sources);
    void cancel();

Q_SIGNALS:
    void finished(const QList<sheetwright::Checked>& results);
    void progressed(int done, int total);

private:
    void restart();
    void addFolder(const QString& folder);
    void readSome();

    Evaluate m_evaluate;
    QStringList m_sources;
    QStringList m_files;
    qsizetype m_next = 0;
    QList<Checked> m_fresh;
    FileWatch m_watch;
    QTimer m_reader;
};

}  // namespace sheetwright::gui
