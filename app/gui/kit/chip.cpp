#include "gui/kit/chip.h"

#include <QPainter>

#include "gui/kit/flow_layout.h"
#include "gui/kit/icons.h"
#include "gui/kit/lettering.h"

namespace sheetwright::gui {
namespace {

constexpr int chipPadding = 10;
constexpr int chipIconWidth = 17;

}  // namespace

Chip::Chip(const QString& name) {
    setObjectName(name);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
}

void Chip::setFace(Face face) {
    if (face == m_face) return;
    m_face = std::move(face);
    setAccessibleName(m_face.text);
    updateGeometry();
    update();
}

QSize Chip::sizeHint() const {
    const Lettering words(Theme::smallFont(), m_face.text);
    const int iconWidth = m_face.icon.empty() ? 0 : chipIconWidth;
    return {words.width() + iconWidth + (2 * chipPadding) + 1, words.height() + 7};
}

QSize Chip::minimumSizeHint() const { return sizeHint().boundedTo({70, QWIDGETSIZE_MAX}); }

void Chip::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::current();
    QColor ink = m_face.tone == Tone::Plain ? theme.text : theme.ink(m_face.tone);
    if (isChecked()) ink = theme.onAccent;
    QPainter painter(this);
    paintGround(painter, isChecked() ? theme.accent : theme.wash(m_face.tone), height() / 2.0);
    QRect words = rect().adjusted(chipPadding, 0, -chipPadding, 0);
    if (!m_face.icon.empty()) {
        paintIcon(painter, {words.left() - 2, 0, chipIconWidth - 2, height()}, m_face.icon, ink);
        words.setLeft(words.left() + chipIconWidth);
    }
    painter.setPen(ink);
    Lettering(Theme::smallFont(), m_face.text).draw(painter, words, Qt::AlignCenter);
}

ChipRow::ChipRow(const QString& name, const QString& accessibleName, Choosing choosing) : m_choosing(choosing) {
    setObjectName(name);
    setAccessibleName(accessibleName);
    setLayout(new FlowLayout);
}

void ChipRow::setItems(const QList<Item>& items) {
    while (m_chips.size() < items.size()) {
        auto* chip = new Chip(QString());
        chip->setCheckable(m_choosing != Choosing::None);
        connect(chip, &Chip::clicked, this, [this, chip] { follow(chip->objectName()); });
        layout()->addWidget(chip);
        if (!m_chips.isEmpty()) setTabOrder(m_chips.back(), chip);
        m_chips << chip;
    }
    QStringList stillChosen;
    for (qsizetype index = 0; index < m_chips.size(); ++index) {
        Chip& chip = *m_chips[index];
        const bool isUsed = index < items.size();
        chip.setObjectName(isUsed ? items[index].key : QString());
        chip.setVisible(isUsed);
        if (!isUsed) continue;
        chip.setFace(items[index].face);
        if (m_chosen.contains(items[index].key)) stillChosen << items[index].key;
    }
    if (m_choosing == Choosing::One && stillChosen.isEmpty() && !items.isEmpty()) stillChosen << items.front().key;
    setChosen(stillChosen);
}

void ChipRow::setChosen(const QStringList& keys) {
    m_chosen = keys;
    for (Chip* chip : std::as_const(m_chips)) chip->setChecked(m_chosen.contains(chip->objectName()));
}

void ChipRow::follow(const QString& key) {
    QStringList keys = m_choosing == Choosing::Many ? m_chosen : QStringList();
    if (m_choosing != Choosing::None && keys.removeAll(key) == 0) keys << key;
    setChosen(keys);
    Q_EMIT clicked(key);
}

}  // namespace sheetwright::gui
