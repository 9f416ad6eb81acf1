#pragma once

#include "gui/desk/desk.h"
#include "gui/desk/party_table.h"
#include "gui/kit/line_list.h"
#include "gui/window_files.h"

namespace sheetwright::test {

class AtTheDesk : public WindowFiles {
protected:
    std::string members() { return visible<gui::PartyTable>("members").report().toStdString(); }
    /// Waits until the party's table has this text.
    bool lists(const std::string& text) {
        return QTest::qWaitFor([&] {
            return window.findChild<gui::PartyTable*>()->isVisible() && members().find(text) != std::string::npos;
        });
    }
    void choose(const QString& name) {
        auto& table = visible<gui::PartyTable>("members");
        const QModelIndex index = table.model()->match(table.model()->index(0, 0), Qt::DisplayRole, name).value(0);
        ASSERT_TRUE(index.isValid()) << name.toStdString();
        table.scrollTo(index);
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualRect(index).center());
    }

    std::string linesOf(const QString& list) {
        QString text;
        for (const gui::Line& line : visible<gui::LineList>(list).lines())
            text +=
                QStringList{line.title, line.aside, line.detail, line.figure, line.chip.text}.join(' ').simplified() +
                "\n";
        return text.toStdString();
    }
    /// Clicks a button of the first line whose title has this text.
    void clickLine(const QString& list, const QString& title, const QString& action) {
        for (QPushButton* control : visible<gui::LineList>(list).findChildren<QPushButton*>()) {
            if (!control->isVisible() || control->text() != action || !control->accessibleDescription().contains(title))
                continue;
            QTest::mouseClick(control, Qt::LeftButton);
            return;
        }
        FAIL() << "no " << action.toStdString() << " for " << title.toStdString() << " in\n" << linesOf(list);
    }
    static Answer typing(const QString& words) {
        return [words](QWidget& dialog) {
            dynamic_cast<QInputDialog&>(dialog).setTextValue(words);
            accepting(dialog);
        };
    }
    /// Runs an entry of a button's menu.
    void pick(const QString& button, const QString& entry) {
        QWidget& owner = visible(button);
        const auto* tool = qobject_cast<QToolButton*>(&owner);
        QMenu* menu = tool != nullptr ? tool->menu() : dynamic_cast<QPushButton&>(owner).menu();
        Q_EMIT menu->aboutToShow();
        const QList<QAction*> actions = menu->actions();
        const auto found =
            std::ranges::find_if(actions, [&](const QAction* action) { return action->text().startsWith(entry); });
        ASSERT_NE(found, actions.end()) << entry.toStdString();
        (*found)->trigger();
    }
    void openAtDesk(const QString& path) {
        command("desk");
        drop({path});
    }

    QString campaignFile = folder.filePath("Sundays.campaign.json");
};

}  // namespace sheetwright::test
