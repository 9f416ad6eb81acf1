#include "gui/gear/load_bar.h"

#include "gui/kit/popover.h"
#include "gui/kit/widgets.h"
#include "wording/wording.h"

namespace sheetwright::gui {
namespace {

Tone toneOfLoad(Encumbrance encumbrance) {
    if (encumbrance == Encumbrance::None) return Tone::Good;
    return encumbrance == Encumbrance::Encumbered ? Tone::Open : Tone::Bad;
}

QString becoming(const QString& from, const QString& to) { return from == to ? from : from + " → " + to; }

}  // namespace

LoadBar::LoadBar()
    : m_pounds(plainLabel({}, "strong")),
      m_limits(new ElidedLabel),
      m_speed(new Chip("load-speed")),
      m_meter(new Meter("load", tr("Load"))) {
    m_pounds->setObjectName("load-pounds");
    setRole(*m_limits, "small");
    m_limits->setFont(Theme::smallFont());
    m_limits->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_speed->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    QHBoxLayout* words = sideBySide({m_pounds, m_limits, m_speed});
    words->setStretch(1, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(5);
    layout->addLayout(words);
    layout->addWidget(m_meter);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(m_speed, &Chip::clicked, this, [this] {
        if (!m_character) return;
        const auto line = m_character->sheet().stats.find(stats::speedWalk);
        if (line != m_character->sheet().stats.end())
            showTerms(*m_speed, *m_character, tr("Speed"), line->second.value);
    });
}

void LoadBar::present(const Evaluation& character, const Sheet* coming) {
    m_character = character;
    const Sheet& now = character.sheet();
    const Sheet& then = coming != nullptr ? *coming : now;
    m_pounds->setText(becoming(Wording::pounds(now.carriedPounds), Wording::pounds(then.carriedPounds)));
    const int light = then.stat(stats::loadLight);
    const int heavy = then.stat(stats::loadHeavy);
    const bool isSlowed = then.encumbrance != Encumbrance::None;
    const QString limits = then.hasLoadBands() ? tr("slower above %1, much slower above %2").arg(light).arg(heavy)
                                               : tr("at most %1").arg(then.stat(stats::loadMaximum));
    m_limits->setText(joinedNonEmpty({isSlowed ? Wording::encumbrance(then.encumbrance) : QString(), limits}));
    setToolTip(Wording::load(then));
    const QString speed =
        becoming(QString::number(now.stat(stats::speedWalk)), QString::number(then.stat(stats::speedWalk)));
    m_speed->setFace(
        {.text = tr("Speed %1").arg(speed), .tone = isSlowed ? toneOfLoad(then.encumbrance) : Tone::Plain});

    const double most = std::max(1, then.stat(stats::loadMaximum));
    m_meter->setFace({.share = std::min(1.0, now.carriedPounds / most),
                      .tone = toneOfLoad(then.encumbrance),
                      .coming = std::min(1.0, then.carriedPounds / most),
                      .limits = {light / most, heavy / most},
                      .spoken = Wording::load(then)});
}

}  // namespace sheetwright::gui
