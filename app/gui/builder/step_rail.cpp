#include "gui/builder/step_rail.h"

#include <QPainter>

#include "gui/builder/steps.h"
#include "gui/kit/icons.h"
#include "gui/kit/widgets.h"
#include "sheetwright/building/scores.h"
#include "wording/wording.h"

namespace sheetwright::gui {

/// In a low window it gives up its second line.
class StepButton : public KitButton {
public:
    explicit StepButton(Step step) : m_title(Steps::title(step)) {
        constexpr std::array names{"abilities", "race", "class", "background", "training",
                                   "spells",    "gear", "story", "review"};
        named(this, QString("rail-") + names.at(static_cast<std::size_t>(step)), m_title);
        setCheckable(true);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
    }

    void setState(Standing standing, const QString& line) {
        if (standing == m_standing && line == m_line) return;
        m_standing = standing;
        m_line = line;
        setAccessibleDescription(line);
        setToolTip("<nobr>" + line.toHtmlEscaped());
        update();
    }

    [[nodiscard]] QSize sizeHint() const override { return {0, heightOfBothLines() + 10}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {0, fontMetrics().height() + 2}; }

protected:
    /// The rail says which step is current.
    void nextCheckState() override {}

    void paintEvent(QPaintEvent* /*event*/) override {
        // In the order of Standing.
        constexpr std::array icons{"close-circle", "alert-circle", "checkbox-blank-circle-outline", "alert",
                                   "check-circle"};
        constexpr std::array tones{Tone::Bad, Tone::Open, Tone::Plain, Tone::Open, Tone::Good};
        const Theme& theme = Theme::current();
        const Tone tone = tones.at(static_cast<std::size_t>(m_standing));
        QPainter painter(this);
        paintGround(painter, isChecked() ? theme.selection : theme.window, 6);
        paintIcon(painter, {6, 0, 15, height()}, icons.at(static_cast<std::size_t>(m_standing)), theme.ink(tone));

        const bool hasTwoLines = height() >= heightOfBothLines();
        const int textHeight = hasTwoLines ? heightOfBothLines() : QFontMetrics(Theme::boldFont()).height();
        QRect line(28, (height() - textHeight) / 2, width() - 32, 0);
        const auto write = [&](const QString& text, const QFont& font, const QColor& colour) {
            const QFontMetrics metrics(font);
            line.setHeight(metrics.height());
            painter.setFont(font);
            painter.setPen(colour);
            painter.drawText(line, Qt::TextSingleLine, metrics.elidedText(text, Qt::ElideRight, line.width()));
            line.translate(0, metrics.height());
        };
        write(m_title, Theme::boldFont(), theme.text);
        if (hasTwoLines) write(m_line, Theme::smallFont(), theme.ink(tone == Tone::Good ? Tone::Plain : tone));
    }

private:
    static int heightOfBothLines() {
        return QFontMetrics(Theme::boldFont()).height() + QFontMetrics(Theme::smallFont()).height();
    }

    QString m_title;
    QString m_line;
    Standing m_standing = Standing::Optional;
};

StepRail::StepRail() {
    named(this, "rail", tr("Steps"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (const Step step : allSteps) {
        auto* control = new StepButton(step);
        m_buttons.at(static_cast<std::size_t>(step)) = control;
        layout->addWidget(control);
        connect(control, &StepButton::clicked, this, [this, step] { Q_EMIT chosen(step); });
    }
    layout->addStretch();
}

void StepRail::setCurrent(Step current) {
    for (const Step step : allSteps) m_buttons.at(static_cast<std::size_t>(step))->setChecked(step == current);
}

void StepRail::present(const Evaluation& character) {
    const std::vector<Todo> todos = todosOf(character);
    for (const Step step : allSteps) {
        QString line = whatIsLeft(todos, step);
        if (line.isEmpty()) line = whatWasChosen(character, step);
        if (line.isEmpty()) line = tr("Nothing chosen");
        const Standing standing = standingOf(step, character.character(), todos).value_or(Standing::Done);
        m_buttons.at(static_cast<std::size_t>(step))->setState(standing, line);
    }
}

QString StepRail::whatIsLeft(const std::vector<Todo>& todos, Step step) {
    int problems = 0;
    int open = 0;
    int choices = 0;
    for (const Todo& todo : todos) {
        if (todo.step != step && step != Step::Review) continue;
        if (todo.standing == Standing::Wrong) ++problems;
        if (todo.standing == Standing::Open) ++open;
        if (todo.choice) ++choices;
    }
    if (problems > 0) return tr("%n problem(s)", nullptr, problems);
    if (step == Step::Review) return open > 0 ? tr("%n to do", nullptr, open) : QString();
    return choices > 0 ? tr("%n choice(s) open", nullptr, choices) : QString();
}

QString StepRail::whatWasChosen(const Evaluation& character, Step step) {
    const Sheet& sheet = character.sheet();
    const auto nameOf = [](const Entry* entry) { return entry != nullptr ? qs(entry->name) : QString(); };
    QStringList names;
    switch (step) {
        case Step::Abilities: return nameOf(arrayOf(character));
        case Step::Race: return nameOf(sheet.race);
        case Step::Background: return nameOf(sheet.background);
        case Step::Class:
            for (const ClassLine& held : sheet.classes) names << nameOf(held.entry) + ' ' + QString::number(held.level);
            return names.join(" / ");
        case Step::Extras:
            for (const ChoiceLine& choice : sheet.choices) {
                if (stepOf(choice) != step) continue;
                for (const std::string& name : choice.pickNames) names << qs(name);
            }
            return names.join(", ");
        case Step::Spells:
            return sheet.spells.empty() ? tr("No spells")
                                        : tr("%n spell(s)", nullptr, static_cast<int>(sheet.spells.size()));
        case Step::Equipment:
            return sheet.items.empty() ? QString() : tr("%n item(s)", nullptr, static_cast<int>(sheet.items.size()));
        case Step::Details:
            return character.character().name.empty() ? tr("Name, portrait, traits") : qs(character.character().name);
        default: return Wording::verdict(sheet);
    }
}

}  // namespace sheetwright::gui
