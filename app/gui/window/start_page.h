#pragma once

#include "files/pack_library.h"
#include "gui/kit/row_list.h"

namespace sheetwright::gui {

/// Recent characters, the examples, and the ways to begin.
class StartPage : public QWidget {
    Q_OBJECT

public:
    StartPage(PackLibrary& packs, const QList<QAction*>& commands);

    static void remember(const QString& path);
    /// Until this is called, the page leaves the packs alone.
    void begin();

Q_SIGNALS:
    void open(const QString& path);
    void openExample(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// Drops the files that cannot be read.
    QList<Row> rowsOf(QStringList& files, bool withNotes);

    void refresh();

    PackLibrary* m_packs;
    bool m_begun = false;
    RowList* m_recent;
    RowList* m_examples;
    QStringList m_recentFiles;
    QStringList m_exampleFiles;
};

}  // namespace sheetwright::gui
