#pragma once

#include "gui/kit/kit_button.h"
#include "gui/kit/theme.h"

namespace sheetwright::gui {

/// A few words in a pill. A checked one is filled.
class Chip : public KitButton {
public:
    struct Face {
        QString text;
        Tone tone = Tone::Plain;
        std::string icon{};
        bool operator==(const Face&) const = default;
    };

    explicit Chip(const QString& name);

    void setFace(Face face);
    [[nodiscard]] const Face& face() const { return m_face; }
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Face m_face;
};

/// Chips on as many lines as they need. They are reused when the list changes, so the focus stays.
class ChipRow : public QWidget {
    Q_OBJECT

public:
    enum class Choosing : std::uint8_t { None, One, Many };

    struct Item {
        QString key;  ///< Also the chip's object name.
        Chip::Face face;
    };

    ChipRow(const QString& name, const QString& accessibleName, Choosing choosing);

    /// With Choosing::One, the first is chosen if the one that was is gone.
    void setItems(const QList<Item>& items);
    void setChosen(const QStringList& keys);
    [[nodiscard]] const QStringList& chosen() const { return m_chosen; }

Q_SIGNALS:
    /// By the user. chosen() is up to date by then.
    void clicked(const QString& key);

private:
    void follow(const QString& key);

    Choosing m_choosing;
    QList<Chip*> m_chips;
    QStringList m_chosen;
};

}  // namespace sheetwright::gui
