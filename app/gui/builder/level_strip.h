#pragma once

#include <QBoxLayout>
#include <QFrame>
#include <QLabel>
#include <QSpinBox>
#include <span>

#include "gui/document/document.h"
#include "gui/kit/tile.h"
#include "sheetwright/building/decisions.h"
#include "sheetwright/building/levels.h"

namespace sheetwright::gui {

/// Whether two decisions stand under one tile. The next level has two: one to take it, and one to plan it.
inline bool shareALevel(const Decision& one, const Decision& other) {
    return one.level == other.level && one.planned == other.planned;
}

/// The timeline: a tile for each level that has decisions, as many as fit around the current one.
class LevelStrip : public QFrame {
    Q_OBJECT

public:
    /// With controls, it also changes the levels and the experience.
    LevelStrip(Document& document, bool withControls);

    void present(const std::vector<Decision>& decisions, const Decision& current);

Q_SIGNALS:
    /// To the decision at this path or, with an empty one, to the first that is open.
    void leadsTo(const std::string& path);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Stop {
        QString name;
        Tile::Face face;
        std::string path;
    };

    static Tile* addTile(QHBoxLayout& row, const QString& name, const Tile::Face& face);
    [[nodiscard]] Stop stopOf(const Timeline& timeline, std::span<const Decision> decisions) const;
    [[nodiscard]] QString gainsAt(const Decision& level) const;
    [[nodiscard]] qsizetype capacity() const;
    void showFrom(qsizetype first);
    void showCurrent();
    void presentExperience();

    Document* m_document;
    bool m_withControls;
    QList<Stop> m_stops;
    qsizetype m_current = 0;
    qsizetype m_first = 0;
    QList<Tile*> m_tiles;
    QList<Tile*> m_controls;
    Tile* m_earlier = nullptr;
    Tile* m_later = nullptr;
    QSpinBox* m_experience;
    QLabel* m_progress;
};

}  // namespace sheetwright::gui
