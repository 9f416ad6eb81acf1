#pragma once

#include <functional>

#include "gui/kit/chip.h"
#include "gui/kit/lettering.h"

namespace sheetwright::gui {

/// A button of a row or a card, as data, so that a strip of them can be brought up to date in place.
struct Control {
    enum class Look : std::uint8_t {
        Chip,
        Digit,  ///< A chip so narrow that nine fit on a row.
        Roll,
        Plain,
        Primary,
        Words,  ///< Not a button: it names the chips that follow.
    };

    QString key;  ///< Its object name.
    QString text;
    std::function<void(QWidget& anchor)> run{};  ///< Without it, the control is disabled.
    Look look = Look::Chip;
    std::optional<bool> checked{};
    Tone tone = Tone::Plain;
    std::string icon{};
    QString tip{};
    QString spoken{};  ///< Where the text is not enough.
};

using Controls = QList<Control>;

class ControlButton : public Chip {
public:
    ControlButton();

    void setControl(Control control);
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    /// What is checked follows from the character, not from the click.
    void nextCheckState() override {}

private:
    [[nodiscard]] Lettering lettering() const;

    Control m_control;
};

class ControlStrip : public QWidget {
public:
    enum class Flow : std::uint8_t { OneLine, Wrapping };

    explicit ControlStrip(Flow flow);

    /// An empty strip hides itself.
    void setControls(const Controls& controls);

private:
    QList<ControlButton*> m_buttons;
};

/// A tooltip that shows plain text as it is, and wraps.
QString plainTip(const QString& text);
/// A menu under a control. The entry at `current`, if any, is ticked.
void chooseFrom(QWidget& anchor, const QStringList& names, qsizetype current,
                const std::function<void(qsizetype)>& choose);

}  // namespace sheetwright::gui
