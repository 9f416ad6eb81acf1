#include "gui/start/character_cards.h"

#include <QDir>
#include <QPainter>

#include "files/portrait.h"
#include "files/storage.h"
#include "gui/start/recent_files.h"
#include "sheetwright/building/steps.h"
#include "wording/wording.h"

namespace sheetwright::gui {
namespace {

constexpr int pictureSide = 112;

/// The name's first letter, on a colour that the name decides.
QImage initialOf(const QString& name) {
    QImage image(pictureSide, pictureSide, QImage::Format_RGB32);
    image.fill(QColor::fromHsl(qChecksum(name.toUtf8()) % 360, 115, 88));
    QFont font = Theme::titleFont();
    font.setPixelSize(pictureSide / 2);
    QPainter painter(&image);
    painter.setFont(font);
    painter.setPen(Qt::white);
    painter.drawText(image.rect(), Qt::AlignCenter, name.left(name.front().isHighSurrogate() ? 2 : 1));
    return image;
}

QImage pictureOf(const Character& character) {
    const QImage portrait = portraitOf(character);
    if (portrait.isNull()) return initialOf(Wording::name(character));
    const int side = std::min(portrait.width(), portrait.height());
    // Of a tall picture the top is kept, where the face is.
    const QImage square = portrait.copy((portrait.width() - side) / 2, 0, side, side);
    return square.scaled(pictureSide, pictureSide, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

Card cardOfFile(const QString& path, const Evaluation& character) {
    const Sheet& sheet = character.sheet();
    const QString race = sheet.race != nullptr ? qs(sheet.race->name) : QString();
    return {.key = path,
            .title = Wording::name(character.character()),
            .facts = Wording::classes(sheet),
            .line = joinedNonEmpty({race, qs(character.character().campaign.name)}),
            .picture = pictureOf(character.character())};
}

}  // namespace

QList<Card> CharacterCards::recent(PackLibrary& packs) {
    QList<Card> cards;
    for (const QString& path : RecentFiles::characters().paths()) {
        try {
            const Evaluation character = packs.evaluate(loadCharacter(path));
            cards << cardOfFile(path, character);
            addWhatAwaits(cards.back(), character);
        } catch (const std::runtime_error&) {
            cards << unreadable(path);
        }
    }
    return cards;
}

QList<Card> CharacterCards::examples(PackLibrary& packs) {
    QList<Card> cards;
    const QDir folder(shippedPath("examples"));
    for (const QFileInfo& file : folder.entryInfoList({"*.sheet.json"}, QDir::Files, QDir::Name)) {
        try {
            const Evaluation character = packs.evaluate(loadCharacter(file.filePath()));
            cards << cardOfFile(file.filePath(), character);
            const auto& details = character.character().details;
            if (details.contains("notes")) cards.back().line = qs(details.at("notes")).section(". ", 0, 0);
        } catch (const std::runtime_error&) {
            cards << unreadable(file.filePath());
        }
    }
    return cards;
}

void CharacterCards::addWhatAwaits(Card& card, const Evaluation& character) {
    const std::vector<Todo> todos = todosOf(character);
    const auto count = [&](Standing standing) {
        return static_cast<int>(std::ranges::count(todos, standing, &Todo::standing));
    };
    // At a table that uses milestones, only the DM knows when a level is earned.
    const bool countsExperience = character.character().experience.has_value();
    if (const int wrong = count(Standing::Wrong); wrong > 0) {
        card.badge = tr("%n problem(s)", nullptr, wrong);
        card.badgeTone = Tone::Bad;
    } else if (const int open = count(Standing::Open); open > 0) {
        card.badge = tr("%n to do", nullptr, open);
        card.badgeTone = Tone::Open;
    } else if (countsExperience && hasEarnedLevel(character)) {
        card.badge = tr("level earned");
    }
}

Card CharacterCards::unreadable(const QString& path) {
    const QFileInfo file(path);
    return {.key = path,
            .title = file.fileName(),
            .facts = QDir::toNativeSeparators(file.path()),
            .line = file.exists() ? tr("Cannot be read") : tr("Moved or deleted"),
            .state = Card::State::Locked,
            .icon = "alert-circle"};
}

}  // namespace sheetwright::gui
