#include "gui/desk/party_table.h"

#include <QFileInfo>
#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

#include "gui/kit/icons.h"
#include "gui/kit/widgets.h"
#include "sheetwright/play/turns.h"
#include "wording/findings.h"

namespace sheetwright::gui {
namespace {

enum class Column : std::uint8_t {
    Character,
    Verdict,
    HitPoints,
    ArmorClass,
    Perception,
    Insight,
    SpellDc,
    Experience
};
constexpr int columnCount = static_cast<int>(Column::Experience) + 1;
constexpr int memberRowHeight = 44;

// What a cell holds besides its text.
constexpr int keyRole = Qt::UserRole;
constexpr int secondLineRole = Qt::UserRole + 1;
constexpr int toneRole = Qt::UserRole + 2;
constexpr int iconRole = Qt::UserRole + 3;
constexpr int shareRole = Qt::UserRole + 4;

class MemberPainter : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Theme& theme = Theme::current();
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state.testFlag(QStyle::State_Selected)) painter->fillRect(option.rect, theme.selection);
        painter->fillRect(option.rect.x(), option.rect.y(), option.rect.width(), 1, theme.chip);
        const QRect area = option.rect.adjusted(7, 4, -4, -3);
        const QString second = index.data(secondLineRole).toString();
        const bool hasMeter = index.data(shareRole).isValid();
        const QRect upper = second.isEmpty() && !hasMeter ? area : area.adjusted(0, 0, 0, -area.height() * 9 / 20);
        const QRect lower = area.adjusted(0, upper.height(), 0, 0);
        const auto tone = static_cast<Tone>(index.data(toneRole).toInt());
        if (index.column() == static_cast<int>(Column::Verdict)) {
            paintPill(*painter, upper, index, tone);
        } else {
            const bool isDown = hasMeter && index.data(shareRole).toDouble() <= 0;
            paintWords(*painter, upper, index.data().toString(), hasMeter && !isDown ? option.font : Theme::boldFont(),
                       isDown ? theme.bad : theme.text);
        }
        paintWords(*painter, lower, second, Theme::smallFont(), theme.muted);
        if (hasMeter) paintMeter(*painter, lower, index.data(shareRole).toDouble(), tone);
        painter->restore();
    }

private:
    static void paintWords(QPainter& painter, const QRect& area, const QString& text, const QFont& font,
                           const QColor& colour) {
        painter.setFont(font);
        painter.setPen(colour);
        painter.drawText(area, Qt::AlignVCenter | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, area.width()));
    }

    static void paintPill(QPainter& painter, const QRect& area, const QModelIndex& index, Tone tone) {
        constexpr int padding = 8;
        constexpr int height = 19;
        const Theme& theme = Theme::current();
        const std::string iconName = index.data(iconRole).toString().toStdString();
        const int iconWidth = iconName.empty() ? 0 : 16;
        const int width =
            QFontMetrics(Theme::smallFont()).horizontalAdvance(index.data().toString()) + iconWidth + (2 * padding) + 2;
        const QRect pill(area.x(), area.center().y() - (height / 2), std::min(width, area.width()), height);
        painter.setPen(Qt::NoPen);
        painter.setBrush(tone == Tone::Bad ? theme.accent : theme.wash(tone));
        painter.drawRoundedRect(pill, height / 2.0, height / 2.0);
        QColor ink = tone == Tone::Plain ? theme.text : theme.ink(tone);
        if (tone == Tone::Bad) ink = theme.onAccent;
        paintIcon(painter, {pill.x() + padding - 1, pill.y(), 13, height}, iconName, ink);
        paintWords(painter, pill.adjusted(padding + iconWidth, 0, 1 - padding, 0), index.data().toString(),
                   Theme::smallFont(), ink);
    }

    static void paintMeter(QPainter& painter, const QRect& area, double share, Tone tone) {
        constexpr double height = 8;
        QRectF bar(area.x(), area.center().y() - 4, area.width() - 8, height);
        painter.setPen(Qt::NoPen);
        painter.setBrush(Theme::current().line);
        painter.drawRoundedRect(bar, height / 2, height / 2);
        bar.setWidth(bar.width() * share);
        painter.setBrush(Theme::current().ink(tone));
        painter.drawRoundedRect(bar, height / 2, height / 2);
    }
};

QStandardItem* hitPointsCell(const Evaluation& character) {
    const Vitals vitals = vitalsOf(character);
    const int maximum = character.sheet().stat(stats::hitPoints);
    QString points = PartyTable::tr("%1 of %2").arg(vitals.hitPoints).arg(maximum);
    if (const int temporary = character.character().state.temporary; temporary > 0)
        points += QString(" +%1").arg(temporary);
    QStringList parts{vitals.status == Status::Conscious ? points : Wording::status(character)};
    parts += Wording::ailments(character);
    for (const EffectRow& effect : effectRowsOf(character)) parts << qs(effect.entry->name);
    auto* cell = new QStandardItem(parts.join(" · "));
    const double share =
        vitals.status == Status::Conscious ? static_cast<double>(vitals.hitPoints) / std::max(1, maximum) : 0;
    cell->setData(share, shareRole);
    cell->setData(static_cast<int>(share > 0.5 ? Tone::Good : Tone::Bad), toneRole);
    return cell;
}

}  // namespace

PartyTable::PartyTable() {
    named(this, "members", tr("Characters"));
    m_cells.setHorizontalHeaderLabels({tr("Character"), tr("Verdict"), tr("Hit points now"), tr("AC"), tr("Perception"),
                                       tr("Insight"), tr("Spell DC"), tr("XP")});
    for (const Column column : {Column::Perception, Column::Insight})
        m_cells.horizontalHeaderItem(static_cast<int>(column))->setToolTip(tr("The passive score"));
    QTableView::setModel(&m_cells);
    setItemDelegate(new MemberPainter(this));
    makeBare(*this);
    setShowGrid(false);
    setTabKeyNavigation(false);
    setEditTriggers(NoEditTriggers);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Maximum);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(memberRowHeight);
    horizontalHeader()->setFont(Theme::smallFont());
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setMinimumSectionSize(20);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
}

Chip::Face PartyTable::verdictOf(const Member& member) {
    if (member.isMissing()) return {tr("Missing"), Tone::Open, "help-circle"};
    if (!member.version) return {tr("Cannot be read"), Tone::Bad, "close-circle"};
    const QString text = Findings::verdict(member.review);
    switch (member.review.verdict) {
        case Verdict::Illegal: return {text, Tone::Bad, "alert-circle"};
        case Verdict::Unexplained: return {text, Tone::Open, "alert"};
        case Verdict::Rejected: return {text, Tone::Accent, "undo"};
        case Verdict::Claimed: return {text, Tone::Open, "comment-question-outline"};
        case Verdict::Approved:
        case Verdict::InOrder: return {text, Tone::Good, "check"};
        default: return {text};
    }
}

QString PartyTable::fileNote(const Member& member) {
    if (!member.received.isValid()) return {};
    const qint64 days = member.received.date().daysTo(QDate::currentDate());
    const QString when = days > 0 ? tr("came %n day(s) ago", nullptr, static_cast<int>(days))
                                  : tr("came today, %1").arg(member.received.toString("H:mm"));
    QString remark = member.missedRules.empty() ? QString() : tr("old rules");
    if (!member.hasJoined) remark = tr("has not joined");
    if (std::ranges::any_of(member.copies, &Member::Copy::differs)) remark = tr("files differ");
    return joinedNonEmpty({when, remark});
}

QList<QStandardItem*> PartyTable::cellsOf(const Member& member) {
    const Chip::Face verdict = verdictOf(member);
    QList<QStandardItem*> cells{new QStandardItem(member.name), new QStandardItem(verdict.text)};
    cells[0]->setData(member.key, keyRole);
    cells[0]->setData(QFileInfo(member.file).fileName(), secondLineRole);
    cells[1]->setData(static_cast<int>(verdict.tone), toneRole);
    cells[1]->setData(qs(verdict.icon), iconRole);
    cells[1]->setData(fileNote(member), secondLineRole);
    if (member.version) {
        const Evaluation& character = member.version->judged;
        const Sheet& sheet = character.sheet();
        const auto player = character.character().details.find("player");
        const bool namesPlayer = player != character.character().details.end();
        cells[0]->setData(
            joinedNonEmpty({Wording::classes(sheet), namesPlayer ? qs(player->second).simplified() : QString()}),
            secondLineRole);
        cells << hitPointsCell(character);
        for (const std::string_view stat : {stats::armorClass, stats::passivePerception, stats::passiveInsight})
            cells << new QStandardItem(QString::number(sheet.stat(stat)));
        int spellDc = 0;
        for (const CasterLine& caster : sheet.casters) spellDc = std::max(spellDc, caster.saveDc.total());
        const std::optional<int> experience = character.character().experience;
        cells << new QStandardItem(spellDc > 0 ? QString::number(spellDc) : "–")
              << new QStandardItem(experience ? QLocale().toString(*experience) : "–");
    }
    while (cells.size() < columnCount) cells << new QStandardItem;
    for (QStandardItem* cell : std::as_const(cells)) {
        const QString all = joinedNonEmpty({cell->text(), cell->data(secondLineRole).toString()});
        cell->setAccessibleText(all);
        if (!all.isEmpty()) cell->setToolTip("<p>" + all.toHtmlEscaped() + "</p>");
    }
    return cells;
}

void PartyTable::present(const QList<Member>& members) {
    const QString key = currentKey();
    const QSignalBlocker quiet(this);
    m_cells.setRowCount(static_cast<int>(members.size()));
    int current = std::clamp(currentIndex().row(), 0, std::max(0, m_cells.rowCount() - 1));
    for (int row = 0; row < members.size(); ++row) {
        const QList<QStandardItem*> cells = cellsOf(members[row]);
        for (int column = 0; column < columnCount; ++column) m_cells.setItem(row, column, cells[column]);
        if (members[row].key == key) current = row;
    }
    setCurrentIndex(m_cells.index(current, 0));
    updateGeometry();
}

QString PartyTable::currentKey() const { return currentIndex().siblingAtColumn(0).data(keyRole).toString(); }

QString PartyTable::report() const {
    QStringList lines;
    for (int row = 0; row < m_cells.rowCount(); ++row) {
        QStringList parts;
        for (int column = 0; column < columnCount; ++column) {
            const QString text = m_cells.item(row, column)->accessibleText();
            const bool isFigure = column >= static_cast<int>(Column::ArmorClass);
            if (!text.isEmpty() && text != "–")
                parts << (isFigure ? m_cells.horizontalHeaderItem(column)->text() + " " + text : text);
        }
        lines << parts.join(" | ");
    }
    return lines.join('\n');
}

QSize PartyTable::sizeHint() const {
    constexpr int mostRowsSeen = 8;
    return {600, horizontalHeader()->sizeHint().height() +
                     (std::min(m_cells.rowCount(), mostRowsSeen) * memberRowHeight) + 1};
}

QSize PartyTable::minimumSizeHint() const { return sizeHint().boundedTo({420, 3 * memberRowHeight}); }

void PartyTable::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTableView::currentChanged(current, previous);
    if (current.row() != previous.row()) Q_EMIT memberChosen();
}

void PartyTable::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    constexpr int roomForAll = 760;
    int left = viewport()->width();
    for (int column = static_cast<int>(Column::ArmorClass); column < columnCount; ++column) {
        const bool isShown = viewport()->width() >= roomForAll || column <= static_cast<int>(Column::Perception);
        const int least = column == static_cast<int>(Column::Experience) ? 70 : 40;
        const int width = std::max(
            least,
            QFontMetrics(Theme::smallFont()).horizontalAdvance(m_cells.horizontalHeaderItem(column)->text()) + 20);
        setColumnHidden(column, !isShown);
        if (!isShown) continue;
        setColumnWidth(column, width);
        left -= width;
    }
    const int third = left * 31 / 100;
    setColumnWidth(static_cast<int>(Column::Character), left - (2 * third));
    for (const Column column : {Column::Verdict, Column::HitPoints}) setColumnWidth(static_cast<int>(column), third);
}

}  // namespace sheetwright::gui
