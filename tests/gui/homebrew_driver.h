#pragma once

#include "gui/desk_driver.h"
#include "gui/homebrew/homebrew_page.h"

namespace sheetwright::test {

/// Works the Homebrew mode. A field is named by its place in the entry.
class AtTheWorkbench : public AtTheDesk {
protected:
    /// The desk saves as it closes, which must come before the data folder is emptied.
    void TearDown() override {
        delete window.findChild<gui::Desk*>();
        AtTheDesk::TearDown();
    }

    void openHomebrew() {
        window.resize(1366, 800);
        command("desk");
        click("desk-homebrew");
    }
    gui::PackDocument& pack() { return window.findChild<gui::HomebrewPage*>()->document(); }
    /// Waits for the preview.
    std::string settled(const QString& richText) {
        pack().trials().settle();
        return textOf(richText).toStdString();
    }
    std::string sentence(const QString& card) { return visible(card).accessibleName().toStdString(); }

    Answer calling(const QString& name, const QString& home = {}) {
        return [this, name, home](QWidget& dialog) {
            fill("new-name", name, &dialog);
            if (!home.isEmpty()) select("new-home", home, &dialog);
            click("confirm", &dialog);
        };
    }
    void start(const QString& starter, const QString& name, const QString& home = {}) {
        click("new-entry");
        withDialog([&] { click("start-" + starter); }, calling(name, home));
    }
    /// Takes each in the picker, or gives it up.
    Answer picking(const QStringList& names) {
        return [this, names](QWidget& dialog) {
            for (const QString& name : names) {
                fill("pick-search", name, &dialog);
                QTest::keyClick(&visible("pick-search", &dialog), Qt::Key_Return);
            }
            if (dialog.isVisible()) click("pick-done", &dialog);
        };
    }
    void toggle(const QString& field, const QStringList& names) {
        withDialog([&] { click(field + "#add"); }, picking(names));
    }
    void add(const QString& words) { pick("add-deed", words); }
};

}  // namespace sheetwright::test
