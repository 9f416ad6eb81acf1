#include "gui/builder/level_strip.h"

#include "gui/builder/level_menus.h"
#include "gui/kit/elided_label.h"
#include "gui/kit/widgets.h"
#include "sheetwright/building/experience.h"
#include "wording/wording.h"

namespace sheetwright::gui {
namespace {

constexpr int levelTileWidth = 54;
constexpr int levelArrowWidth = 20;
constexpr int levelTileGap = 4;
constexpr int stripMargin = 7;

/// "Pal 3", with one more letter where two of the character's classes begin alike.
QString shortLevelName(const Timeline& timeline, const Timeline::Row& level) {
    const QString name = qs(level.className);
    const bool hasATwin = std::ranges::any_of(timeline.rows, [&](const Timeline::Row& other) {
        return other.className != level.className && qs(other.className).startsWith(name.left(3));
    });
    return name.left(hasATwin ? 4 : 3) + ' ' + QString::number(level.classLevel);
}

}  // namespace

LevelStrip::LevelStrip(Document& document, bool withControls)
    : m_document(&document),
      m_withControls(withControls),
      m_experience(numberField("experience", tr("Experience"), 0, 9'999'999)),
      m_progress(named(new ElidedLabel, "progress", {})) {
    named(this, "timeline", tr("Levels"));
    setRole(*this, "panel");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->setContentsMargins(stripMargin, stripMargin, stripMargin, stripMargin);
    auto* row = new QHBoxLayout;
    row->setSpacing(levelTileGap);
    layout->addLayout(row);

    m_earlier = addTile(*row, "earlier-levels", {.caption = {}, .figure = "‹", .spoken = tr("Earlier levels")});
    // Besides the levels: what belongs to none, and the next to plan.
    for (int index = 0; index < maxLevel + 2; ++index) {
        Tile* tile = m_tiles.emplace_back(addTile(*row, {}, {}));
        tile->setCheckable(true);
        connect(tile, &Tile::clicked, this, [this, index] { Q_EMIT leadsTo(m_stops.value(m_first + index).path); });
    }
    m_later = addTile(*row, "later-levels", {.caption = {}, .figure = "›", .spoken = tr("Later levels")});
    for (Tile* arrow : {m_earlier, m_later}) arrow->setFixedWidth(levelArrowWidth);
    connect(m_earlier, &Tile::clicked, this, [this] { showFrom(m_first - capacity()); });
    connect(m_later, &Tile::clicked, this, [this] { showFrom(m_first + capacity()); });
    row->addStretch();

    const LevelMenus::Lead lead = [this](const std::string& path) { Q_EMIT leadsTo(path); };
    Tile* goTo = addTile(*row, "go-to-level", {.caption = tr("go to…"), .figure = "+", .spoken = tr("Go to a level")});
    Tile* more = addTile(*row, "more-levels",
                         {.caption = tr("more"), .figure = "…", .spoken = tr("Levels, plan and experience")});
    m_controls = {goTo, more};
    connect(goTo, &Tile::clicked, this, [this, goTo, lead] { LevelMenus::showGoTo(*goTo, *m_document, lead); });
    connect(more, &Tile::clicked, this, [this, more, lead] { LevelMenus::showMore(*more, *m_document, lead); });

    m_experience->setKeyboardTracking(false);
    m_experience->setSuffix(tr(" XP"));
    setRole(*m_progress, "small");
    QHBoxLayout* experience = sideBySide({m_experience, m_progress});
    experience->setStretch(1, 1);
    layout->addLayout(experience);
    connect(m_experience, &QSpinBox::valueChanged, this,
            [this](int total) { m_document->send(tr("Experience"), SetExperience{total}); });
}

Tile* LevelStrip::addTile(QHBoxLayout& row, const QString& name, const Tile::Face& face) {
    auto* tile = new Tile(name);
    tile->setFace(face);
    tile->setFixedWidth(levelTileWidth);
    row.addWidget(tile);
    tile->hide();
    return tile;
}

void LevelStrip::present(const std::vector<Decision>& decisions, const Decision& current) {
    const Timeline timeline = timelineOf(m_document->evaluation());
    m_stops.clear();
    for (auto first = decisions.begin(); first != decisions.end();) {
        const auto last = std::find_if(first, decisions.end(),
                                       [&](const Decision& decision) { return !shareALevel(decision, *first); });
        if (shareALevel(*first, current)) m_current = m_stops.size();
        m_stops << stopOf(timeline, {first, last});
        first = last;
    }
    for (Tile* control : std::as_const(m_controls)) control->setVisible(m_withControls && !timeline.rows.empty());
    presentExperience();
    showCurrent();
}

LevelStrip::Stop LevelStrip::stopOf(const Timeline& timeline, std::span<const Decision> decisions) const {
    const Decision& first = decisions.front();
    const QString number = QString::number(first.level);
    Stop stop{.name = (first.planned ? "plan-" : "level-") + number, .face = {}, .path = first.path};
    if (first.level == 0) {
        stop.face = {.caption = tr("other"), .figure = "•", .spoken = tr("Between levels")};
    } else if (std::cmp_greater(first.level, timeline.rows.size())) {
        stop.face = {.caption = first.planned ? tr("plan") : tr("level up"),
                     .figure = first.planned ? '(' + number + ')' : number,
                     .spoken = first.planned ? tr("Plan level %1").arg(number) : tr("Add a level")};
        return stop;
    } else {
        const Timeline::Row& level = timeline.rows.at(static_cast<std::size_t>(first.level) - 1);
        const QString title = tr("Level %1: %2 %3").arg(number, qs(level.className), QString::number(level.classLevel));
        stop.face = {.caption = shortLevelName(timeline, level),
                     .figure = first.planned ? '(' + number + ')' : number,
                     .spoken = joinedNonEmpty({title, first.planned ? tr("planned") : QString(), gainsAt(first)})};
    }
    const auto worst = std::ranges::min_element(decisions, {}, &Decision::standing);
    if (worst->standing > Standing::Open) return stop;
    stop.path = worst->path;
    stop.face.figure += " !";
    stop.face.tone = worst->standing == Standing::Wrong ? Tone::Bad : Tone::Open;
    if (worst->problem) {
        stop.face.spoken += " · " + Wording::problem(*worst->problem);
    } else if (worst->choice) {
        stop.face.spoken += " · " + Wording::openChoice(*worst->choice);
    }
    return stop;
}

QString LevelStrip::gainsAt(const Decision& level) const {
    const Sheet& sheet = level.planned ? m_document->evaluation().plan().sheet() : m_document->sheet();
    QStringList gains;
    for (const FeatureLine& feature : sheet.features) {
        if (feature.gainedAt == level.level) gains << qs(feature.entry->name);
    }
    gains.removeDuplicates();
    return gains.join(", ");
}

qsizetype LevelStrip::capacity() const {
    constexpr int step = levelTileWidth + levelTileGap;
    const int room = width() - (2 * stripMargin) - (m_withControls ? 2 * step : 0);
    const bool allFit = m_stops.size() * step <= room;
    const int forTiles = allFit ? room : room - (2 * (levelArrowWidth + levelTileGap));
    return std::clamp<qsizetype>(forTiles / step, 1, m_tiles.size());
}

void LevelStrip::showCurrent() {
    const bool isInSight = m_current >= m_first && m_current < m_first + capacity();
    showFrom(isInSight ? m_first : m_current - (capacity() / 2));
}

void LevelStrip::showFrom(qsizetype first) {
    const qsizetype shown = std::min(capacity(), m_stops.size());
    m_first = std::clamp<qsizetype>(first, 0, m_stops.size() - shown);
    for (qsizetype index = 0; index < m_tiles.size(); ++index) {
        Tile& tile = *m_tiles[index];
        tile.setVisible(index < shown);
        if (index >= shown) continue;
        tile.setObjectName(m_stops[m_first + index].name);
        tile.setFace(m_stops[m_first + index].face);
        tile.setChecked(m_first + index == m_current);
    }
    for (Tile* arrow : {m_earlier, m_later}) arrow->setVisible(shown < m_stops.size());
    m_earlier->setEnabled(m_first > 0);
    m_later->setEnabled(m_first + shown < m_stops.size());
}

void LevelStrip::resizeEvent(QResizeEvent* /*event*/) { showCurrent(); }

void LevelStrip::presentExperience() {
    const std::optional<int> experience = m_document->character().experience;
    const bool counts = m_withControls && experience;
    m_experience->setVisible(counts);
    m_progress->setVisible(counts);
    if (!counts) return;
    const QSignalBlocker quiet(m_experience);
    m_experience->setValue(experience.value_or(0));
    const int needed = m_document->sheet().stat(stats::nextLevelXp);
    const QString progress = hasEarnedLevel(m_document->evaluation())
                                 ? tr("The next level is earned; a long rest brings it.")
                                 : tr("The next level needs %1 XP.").arg(QLocale().toString(needed));
    m_progress->setText(needed > 0 ? progress : QString());
}

}  // namespace sheetwright::gui
