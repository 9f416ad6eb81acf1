#include "gui/play/board_lines.h"

#include <QPainter>

#include "gui/kit/entry_text.h"
#include "gui/kit/icons.h"
#include "gui/kit/lettering.h"
#include "gui/kit/popover.h"
#include "wording/actions.h"

namespace sheetwright::gui {

class NameButton : public KitButton {
public:
    NameButton() {
        setObjectName("name");
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    }

    void setWords(const QString& name, const QList<ActionFace::Remark>& remarks) {
        m_name = name;
        m_remarks = remarks;
        m_remarks.removeIf([](const ActionFace::Remark& remark) { return remark.text.isEmpty(); });
        QStringList all;
        for (const ActionFace::Remark& remark : std::as_const(m_remarks)) all << remark.text;
        setAccessibleName(joinedNonEmpty({name, all.join(", ")}, ": "));
        setToolTip(plainTip(joinedNonEmpty({name, all.join('\n')}, "\n")));
        update();
    }

    [[nodiscard]] QSize minimumSizeHint() const override { return {90, 10}; }
    [[nodiscard]] QSize sizeHint() const override { return minimumSizeHint(); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& theme = Theme::current();
        QPainter painter(this);
        if (hasFocus()) paintGround(painter, theme.surface, 4);
        const Lettering name(Theme::boldFont(), m_name);
        const int baseline = ((height() - name.height()) / 2) + name.ascent();
        int left = hasFocus() ? 3 : 0;
        const auto write = [&](const Lettering& words, const QColor& colour) {
            constexpr int leastWorthReading = 24;
            if (width() - left < leastWorthReading) return;
            painter.setPen(colour);
            words.draw(painter, {left, baseline - words.ascent(), width() - left, words.height()}, Qt::AlignLeft);
            left += words.width() + 1;
        };
        write(name, underMouse() ? theme.accent : theme.text);
        for (QString lead = "  "; const ActionFace::Remark& remark : std::as_const(m_remarks))
            write({Theme::smallFont(), std::exchange(lead, " · ") + remark.text}, theme.ink(remark.tone));
    }

private:
    QString m_name;
    QList<ActionFace::Remark> m_remarks;
};

/// A star that shows while the pointer is on its line, the keyboard is on it, or it is set.
class PinButton : public KitButton {
public:
    PinButton() {
        setObjectName("pin");
        setCheckable(true);
        setFixedSize(20, 20);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& theme = Theme::current();
        QPainter painter(this);
        if (hasFocus()) paintGround(painter, theme.surface, 4);
        if (isChecked() || hasFocus() || parentWidget()->underMouse())
            paintIcon(painter, rect().adjusted(2, 2, -2, -2), isChecked() ? "star" : "star-outline",
                      isChecked() ? theme.open : theme.muted);
    }
};

int BoardLine::usualHeight() { return Lettering(Theme::boldFont(), {}).height() + 15; }

BoardLine::BoardLine() : m_name(new NameButton), m_line(new QHBoxLayout(this)) {
    setAttribute(Qt::WA_Hover);
    m_line->setContentsMargins(0, 1, 0, 0);
    m_line->setSpacing(4);
    m_line->addWidget(m_name, 1);
}

void BoardLine::paintEvent(QPaintEvent* /*event*/) { QPainter(this).fillRect(0, 0, width(), 1, Theme::current().chip); }

void BoardLine::setWords(const QString& name, const QList<ActionFace::Remark>& remarks) {
    m_name->setWords(name, remarks);
}

QAbstractButton& BoardLine::nameButton() const { return *m_name; }

ActionLine::ActionLine(PlayTable& table)
    : m_table(&table),
      m_pin(new PinButton),
      m_pips(new Pips("left", {})),
      m_controls(new ControlStrip(ControlStrip::Flow::OneLine)) {
    for (QWidget* part : std::initializer_list<QWidget*>{m_pin, m_pips, m_controls}) line().addWidget(part);
    connect(&nameButton(), &QAbstractButton::clicked, this,
            [this] { showRule(nameButton(), m_table->character(), *m_row.entry); });
    connect(m_pin, &QAbstractButton::clicked, this,
            [this] { m_table->send(tr("Pin"), PinAction{.action = m_row.id(), .pinned = !m_row.pinned}); });
}

void ActionLine::present(const ActionRow& row) {
    m_row = row;
    const ActionFace face(*m_table, m_row);
    setObjectName(qs(row.id()));
    setWords(face.name(), face.remarks());
    m_pin->setChecked(row.pinned);
    m_pin->setAccessibleName(tr("Pin %1 to the top").arg(qs(row.name)));
    m_pin->setToolTip(tr("Pin to the top"));
    m_pin->setVisible(!row.id().starts_with("ally:"));
    const Price* counted = face.counted();
    m_pips->setVisible(counted != nullptr);
    if (counted != nullptr) {
        m_pips->setCaption(qs(counted->name));
        m_pips->setCount(counted->left, counted->maximum);
    }
    presentAmount();
    m_controls->setControls(face.choices() + face.buttons());
}

void ActionLine::presentAmount() {
    const bool isAsked = m_row.mostAmount > 0;
    if (m_amount == nullptr && isAsked) {
        m_amount = numberField("points", {}, 0, 0);
        line().insertWidget(line().indexOf(m_controls), m_amount);
        setTabOrder(m_pin, m_amount);
        connect(m_amount, &QSpinBox::valueChanged, this, [this](int amount) {
            Perform request = m_row.request;
            request.amount = amount;
            m_table->wishFor(request);
        });
    }
    if (m_amount == nullptr) return;
    const QSignalBlocker quiet(m_amount);
    m_amount->setVisible(isAsked);
    m_amount->setAccessibleName(tr("Points for %1").arg(qs(m_row.name)));
    // Setting either anew would disturb a number that is being typed.
    if (m_amount->minimum() != m_row.leastAmount || m_amount->maximum() != m_row.mostAmount)
        m_amount->setRange(m_row.leastAmount, m_row.mostAmount);
    if (m_amount->value() != m_row.request.amount) m_amount->setValue(m_row.request.amount);
}

AllyLine::AllyLine(PlayTable& table, std::function<void()> toggle)
    : m_table(&table),
      m_toggle(std::move(toggle)),
      m_amount(typingField("ally-amount", tr("Damage or healing"), "7")),
      m_controls(new ControlStrip(ControlStrip::Flow::OneLine)) {
    m_amount->setFixedWidth(64);
    line().addWidget(m_amount);
    line().addWidget(m_controls);
    connect(m_amount, &QLineEdit::returnPressed, this, [this] { sendTyped(false); });
    connect(&nameButton(), &QAbstractButton::clicked, this, [this] {
        showPopover(nameButton(), m_table->character(),
                    "<h3>" + escaped(m_ally.name) + "</h3>" + EntryText::factLines(Wording::companion(m_ally.line)));
    });
}

void AllyLine::present(const CreatureRow& ally, bool isOpen) {
    using Look = Control::Look;
    m_ally = ally;
    setObjectName("ally:" + qs(ally.id));
    const int maximum = ally.line.hitPoints.total();
    const QString source = ally.line.source != nullptr ? qs(ally.line.source->name) : QString();
    setWords(qs(ally.name),
             {{tr("%1 of %2").arg(ally.hitPoints).arg(maximum), ally.hitPoints * 2 > maximum ? Tone::Plain : Tone::Bad},
              {joinedNonEmpty({tr("AC %1").arg(ally.line.armorClass.total()), qs(ally.line.facts.speed), source})}});
    m_amount->setVisible(isOpen);
    Controls controls;
    if (isOpen) {
        controls.append({.key = "ally-damage",
                         .text = tr("Damage"),
                         .run = [this](QWidget&) { sendTyped(false); },
                         .look = Look::Plain});
        controls.append({.key = "ally-heal",
                         .text = tr("Heal"),
                         .run = [this](QWidget&) { sendTyped(true); },
                         .look = Look::Plain});
    }
    if (isOpen && ally.called) {
        const auto dismiss = [this](QWidget&) {
            m_table->send(tr("Dismiss %1").arg(qs(m_ally.name)), DismissAlly{m_ally.id});
        };
        controls.append({.key = "dismiss", .text = tr("Dismiss"), .run = dismiss, .look = Look::Plain});
    }
    controls.append({.key = "open",
                     .text = isOpen ? tr("Close") : tr("Open"),
                     .run = [this](QWidget&) { m_toggle(); },
                     .look = Look::Plain});
    m_controls->setControls(controls);
}

void AllyLine::sendTyped(bool heals) {
    const auto typed = ActionWords::readBlow(m_amount->text());
    const QString name = qs(m_ally.name);
    if (const auto* mistake = std::get_if<QString>(&typed)) {
        m_table->complain(name, *mistake);
        return;
    }
    const auto& blow = std::get<TakeDamage>(typed);
    m_amount->clear();
    m_table->send(name, heals ? Command(HealAlly{.ally = m_ally.id, .amount = blow.amount})
                              : Command(HurtAlly{.ally = m_ally.id, .blow = blow}));
}

}  // namespace sheetwright::gui
