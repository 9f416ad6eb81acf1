#include "exchange/readers.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <cmath>

#include "wording/text.h"

namespace sheetwright::exchange {
namespace {

/// Far above any real character, and low enough for the import to stay quick.
constexpr qsizetype mostMentions = 1500;
constexpr qsizetype mostItems = 1000;
constexpr qsizetype mostLevels = 30;

Foreign readJson(std::string_view text) {
    QJsonParseError error;
    const QByteArrayView bytes(text);
    const QJsonObject root =
        QJsonDocument::fromJson(QByteArray::fromRawData(bytes.data(), bytes.size()), &error).object();
    if (error.error != QJsonParseError::NoError) {
        const std::size_t end = text.find_last_not_of(" \t\r\n");
        if (text[end] != '}' || std::cmp_greater_equal(error.offset, end))
            throw ForeignError(Reading::tr("the file ends before its JSON does; it may have been cut short"));
        const std::string_view read = text.substr(0, static_cast<std::size_t>(error.offset));
        throw ForeignError(Reading::tr("line %1: not valid JSON: %2")
                               .arg(std::ranges::count(read, '\n') + 1)
                               .arg(error.errorString()));
    }
    for (const QJsonObject& candidate : {root, root["data"].toObject(), root["character"].toObject()}) {
        if (candidate.contains("stats") && candidate.contains("classes")) return readBeyond(candidate);
    }
    if (root["type"].isString() && (root["system"].isObject() || root["data"].isObject())) return readFoundry(root);
    if (root["format"].toString().startsWith("sheetwright-"))
        throw ForeignError(Reading::tr("this is one of Sheetwright's own files, and opens without an import"));
    if (root["success"] == false)
        throw ForeignError(
            Reading::tr("this is D&D Beyond's refusal, not a character; make the character public, and save it again"));
    throw ForeignError(Reading::tr("not a character of Aurora, D&D Beyond or Foundry"));
}

Foreign readAnyFormat(std::string_view text) {
    const std::size_t start = text.find_first_not_of(" \t\r\n");
    if (start == std::string_view::npos) throw ForeignError(Reading::tr("the file is empty"));
    if (text[start] == '<') return readAurora(qs(text.substr(start)));
    if (text[start] == '{') return readJson(text);
    throw ForeignError(Reading::tr("not a character of Aurora, D&D Beyond or Foundry"));
}

QString withoutEntities(const QString& text) {
    static const QRegularExpression entity(R"(&(#\d{1,6}|#x[0-9a-fA-F]{1,5}|[a-zA-Z]{2,6});)");
    static const QHash<QString, QString> named{{"amp", "&"},    {"lt", "<"},    {"gt", ">"},    {"quot", "\""},
                                               {"apos", "'"},   {"nbsp", " "},  {"rsquo", "’"}, {"lsquo", "‘"},
                                               {"ldquo", "“"},  {"rdquo", "”"}, {"mdash", "—"}, {"ndash", "–"},
                                               {"hellip", "…"}, {"times", "×"}};
    QString plain;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : entity.globalMatch(text)) {
        const QString name = match.captured(1);
        const char32_t code = name.startsWith("#x") ? name.mid(2).toUInt(nullptr, 16) : name.mid(1).toUInt();
        plain += text.mid(done, match.capturedStart() - done);
        plain += name.startsWith('#') && QChar::isPrint(code) ? QString::fromUcs4(&code, 1)
                                                              : named.value(name, match.captured());
        done = match.capturedEnd();
    }
    return plain + text.mid(done);
}

}  // namespace

QString Reading::caption(const QString& field) {
    const QHash<QString, QString> captions{{"gender", tr("Gender")},
                                           {"age", tr("Age")},
                                           {"height", tr("Height")},
                                           {"weight", tr("Weight")},
                                           {"eyes", tr("Eyes")},
                                           {"skin", tr("Skin")},
                                           {"hair", tr("Hair")},
                                           {"allies", tr("Allies")},
                                           {"enemies", tr("Enemies")},
                                           {"organizations", tr("Organizations")},
                                           {"holdings", tr("Possessions")},
                                           {"quest", tr("Quest")}};
    return captions.value(field);
}

void Foreign::tell(const std::string& detail, const QString& text, const QString& caption) {
    const QString trimmed = text.trimmed().remove('\r');
    if (!trimmed.isEmpty()) details[detail] << joinedNonEmpty({caption, trimmed}, ": ");
}

void Foreign::addLevels(ForeignClass ofClass, int count) {
    for (int level = 0; level < count && levels.size() <= mostLevels; ++level)
        levels.append(ForeignLevel{.ofClass = classes.size()});
    classes.append(std::move(ofClass));
}

QString nameOf(Program program) {
    return std::array{"Aurora", "D&D Beyond", "Foundry"}.at(static_cast<std::size_t>(program));
}

Foreign readForeign(std::string_view text) {
    Foreign foreign = readAnyFormat(text);
    if (foreign.levels.size() > mostLevels || foreign.classes.size() > mostLevels)
        throw ForeignError(Reading::tr("it has more than %1 levels").arg(mostLevels));
    if (foreign.items.size() > mostItems) throw ForeignError(Reading::tr("it has more than %1 items").arg(mostItems));
    if (foreign.mentions.size() + foreign.increases.size() + foreign.figures.size() + foreign.uses.size() >
        mostMentions)
        throw ForeignError(Reading::tr("it has more than %1 features, spells and proficiencies").arg(mostMentions));
    return foreign;
}

std::optional<double> decimalIn(const QJsonValue& value) {
    constexpr double most = 100'000'000;
    bool isNumber = value.isDouble();
    const double number = value.isString() ? value.toString().remove(' ').toDouble(&isNumber) : value.toDouble();
    return isNumber && std::isfinite(number) ? std::optional(std::clamp(number, -most, most)) : std::nullopt;
}

std::optional<int> numberIn(const QJsonValue& value) {
    const std::optional<double> number = decimalIn(value);
    return number ? std::optional(static_cast<int>(*number)) : std::nullopt;
}

QString textIn(const QJsonValue& value) { return value.isDouble() ? value.toVariant().toString() : value.toString(); }

QList<QJsonObject> objectsIn(const QJsonValue& value) {
    QList<QJsonObject> objects;
    const auto take = [&](const auto& values) {
        for (const auto& one : values) {
            if (one.isObject()) objects << one.toObject();
        }
    };
    take(value.toArray());
    take(value.toObject());
    return objects;
}

QString plainTextOf(const QString& html) {
    static const QRegularExpression lineEnd(R"(<(br|/p|/li|/h\d|/tr|/div)\b[^<>]*>\s*)",
                                            QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression tag(R"(</?[a-zA-Z][^<>]*>)");
    // Foundry's links, as "@UUID[…]{Fireball}".
    static const QRegularExpression link(R"(@\w{1,20}\[[^\[\]]*\]\{([^{}]*)\})");
    return withoutEntities(QString(html).replace(lineEnd, "\n").remove(tag).replace(link, "\\1")).trimmed();
}

QByteArray embeddedIn(const QString& address) {
    if (!address.startsWith("data:image/")) return {};
    return QByteArray::fromBase64(address.section(',', 1).toLatin1());
}

std::optional<Ability> abilityNamed(const QString& word) {
    static const QStringList names{"strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"};
    const QString name = word.section('-', 0, 0).trimmed().toLower();
    const qsizetype index = names.indexOf(name);
    return index >= 0 ? static_cast<Ability>(index) : abilityFromId(name.toStdString());
}

QString saveOf(Ability ability) { return qs(idOf(ability)) + "-save"; }

}  // namespace sheetwright::exchange
