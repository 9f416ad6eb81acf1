#pragma once

#include <QListWidget>
#include <QTextBrowser>

namespace sheetwright::gui {

/// The pages of the manual that is installed with the program.
class ManualPage : public QWidget {
    Q_OBJECT

public:
    ManualPage();

protected:
    void changeEvent(QEvent* event) override;

private:
    void follow(const QUrl& link);
    void turnTo(const QString& file, const QString& heading = {});

    QListWidget* m_contents;
    QTextBrowser* m_text;
    QString m_file;
};

}  // namespace sheetwright::gui
