#include "app/panels/reading_panel.h"

#include "app/widgets/controls.h"
#include "app/widgets/icons.h"
#include "app/widgets/theme.h"
#include "editor/project/project_file.h"

#include <QDir>
#include <QGridLayout>
#include <QInputDialog>
#include <QMenu>
#include <QPushButton>

namespace raywright {
namespace {

constexpr int kReadingColumns = 5;
constexpr int kTitleWidth = 124;
constexpr int kValueWidth = 170;

QString labelOfValue(const Fact& fact, const QString& value)
{
    const auto choice = std::ranges::find(fact.question.choices, value, &Choice::value);
    if (choice != fact.question.choices.end() && !choice->label.isEmpty())
        return choice->label;
    return value.isEmpty() ? ReadingPanel::tr("none") : value;
}

QString headingOf(const Fact& fact)
{
    const std::array titles{ReadingPanel::tr("The map"),           ReadingPanel::tr("What its values mean"),
                            ReadingPanel::tr("The start"),         ReadingPanel::tr("Sprites"),
                            ReadingPanel::tr("Textures and view"), ReadingPanel::tr("Your game’s parser")};
    return fact.standing == Fact::Standing::Unsure ? ReadingPanel::tr("Not sure")
                                                   : titles[std::size_t(fact.question.topic)];
}

QLabel* headingLabel(const QString& text)
{
    QLabel* label = plainLabel(text);
    QFont font = label->font();
    font.setBold(true);
    label->setFont(font);
    return label;
}

} // namespace

ReadingPanel::ReadingPanel()
{
    tightColumn(this);
}

QString ReadingPanel::nameOf(const FilePlace& place) const
{
    constexpr int kMostNameWidth = 100;
    if (place.path.isEmpty() || QFileInfo(place.path) == QFileInfo(m_mapPath))
        return tr("line %1").arg(place.line);
    return fontMetrics().elidedText(QFileInfo(place.path).fileName(), Qt::ElideMiddle, kMostNameWidth) + ':'
           + QString::number(place.line);
}

void ReadingPanel::showReading(const Binding& binding, const QString& mapPath)
{
    if (m_content && binding == m_binding && mapPath == m_mapPath)
        return;
    m_binding = binding;
    m_mapPath = mapPath;
    if (m_content) {
        // One of its buttons may be what has led here.
        m_content->hide();
        m_content->deleteLater();
    }
    m_content = new QWidget;
    auto* lines = new QGridLayout(m_content);
    lines->setVerticalSpacing(3);
    lines->setColumnStretch(3, 1);

    std::vector<std::pair<QString, Fact>> facts;
    std::ranges::copy_if(binding.facts, std::back_inserter(facts), [&](const auto& entry) {
        const Fact& fact = entry.second;
        return !mapPath.isEmpty()
               && (!fact.question.title.isEmpty() || fact.standing == Fact::Standing::Unsure
                   || fact.standing == Fact::Standing::Corrected);
    });
    // A long list of values would push the start out of sight.
    std::ranges::stable_sort(facts, {}, [](const auto& entry) {
        const Topic topic = entry.second.question.topic;
        return std::tuple(topic == Topic::Values ? Topic::Sprites : topic, topic == Topic::Values, entry.second.order);
    });
    std::ranges::stable_partition(facts,
                                  [](const auto& entry) { return entry.second.standing == Fact::Standing::Unsure; });
    QString heading;
    for (const auto& [key, fact] : facts) {
        if (std::exchange(heading, headingOf(fact)) != headingOf(fact))
            lines->addWidget(headingLabel(heading), lines->rowCount(), 0, 1, kReadingColumns);
        addFact(*lines, key, fact);
    }
    const QString note =
        mapPath.isEmpty() ? tr("This level has no file yet.")
        : facts.empty()
            ? tr("There is nothing to choose for this file.")
            : tr("Your corrections are written to %1 at once. Keep it with your game, so that others get them.")
                  .arg(QDir::toNativeSeparators(placeForProjectFile(mapPath)));
    lines->addWidget(noteLabel(note), lines->rowCount(), 0, 1, kReadingColumns);
    lines->setRowStretch(lines->rowCount(), 1);
    layout()->addWidget(m_content);
    m_content->show();
}

void ReadingPanel::addFact(QGridLayout& lines, const QString& key, const Fact& fact)
{
    const int row = lines.rowCount();
    const QString title = fact.question.title.isEmpty() ? key : fact.question.title;
    const bool isUnsure = fact.standing == Fact::Standing::Unsure;
    if (isUnsure || fact.standing == Fact::Standing::Corrected) {
        QLabel* sign = plainLabel();
        sign->setPixmap((isUnsure ? iconOf(Severity::Warning) : icon("check", colours::kGood)).pixmap(14, 14));
        sign->setToolTip(isUnsure ? tr("A guess: the files do not settle this") : tr("You have set this"));
        lines.addWidget(sign, row, 0);
    }
    QLabel* name = plainLabel(title);
    name->setWordWrap(true);
    name->setFixedWidth(kTitleWidth);
    lines.addWidget(name, row, 1);

    const QString label = labelOfValue(fact, fact.value);
    auto* value = new QPushButton(withoutMnemonics(fontMetrics().elidedText(label, Qt::ElideMiddle, kValueWidth - 36)));
    value->setAccessibleName(title);
    value->setToolTip(plainToolTip(label));
    value->setFixedWidth(kValueWidth);
    value->setStyleSheet("text-align: left; padding: 2px 6px;");
    value->setAutoDefault(false);
    value->setMenu(liveMenu(value, [this, key, fact](QMenu& menu) { fillChoices(menu, key, fact); }));
    lines.addWidget(value, row, 2);

    const bool isUnused = fact.standing == Fact::Standing::Corrected && fact.order == 0;
    lines.addWidget(
        noteLabel(isUnused ? tr("This correction is not used for this map.") : sentenceOf({.message = fact.evidence})),
        row, 3);
    // One above the other, which leaves the evidence more room.
    auto* buttons = new QVBoxLayout;
    buttons->setSpacing(0);
    lines.addLayout(buttons, row, 4, Qt::AlignRight | Qt::AlignVCenter);
    if (fact.place.line > 0) {
        QLabel* link = plainLabel();
        link->setTextFormat(Qt::RichText);
        link->setText("<a href='#'>" + nameOf(fact.place).toHtmlEscaped() + "</a>");
        link->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
        connect(link, &QLabel::linkActivated, this, [this, place = fact.place] { Q_EMIT placeWanted(place); });
        buttons->addWidget(link, 0, Qt::AlignRight);
    }
    if (isUnsure) {
        auto* confirm = new QPushButton(tr("Confirm"));
        confirm->setAccessibleName(tr("Confirm: %1").arg(title));
        confirm->setStyleSheet("padding: 2px 8px;");
        connect(confirm, &QPushButton::clicked, this, [this, key, own = fact.value] { Q_EMIT corrected(key, own); });
        buttons->addWidget(confirm, 0, Qt::AlignRight);
    }
}

void ReadingPanel::fillChoices(QMenu& menu, const QString& key, const Fact& fact)
{
    constexpr std::size_t kMostListed = 20;
    const Question& question = fact.question;
    for (const Choice& choice : std::span(question.choices).first(std::min(kMostListed, question.choices.size()))) {
        const QString place = choice.place.line > 0 ? '\t' + nameOf(choice.place) : QString();
        QAction* action = menu.addAction(withoutMnemonics(labelOfValue(fact, choice.value).simplified() + place), this,
                                         [this, key, value = choice.value] { Q_EMIT corrected(key, value); });
        action->setCheckable(true);
        action->setChecked(choice.value == fact.value);
    }
    if (question.choices.size() > kMostListed)
        menu.addAction(tr("%1 more are not listed").arg(question.choices.size() - kMostListed))->setEnabled(false);
    menu.addSeparator();
    if (std::ranges::any_of(question.choices, [](const Choice& choice) { return choice.place.line > 0; })
        || !question.typed.isEmpty())
        menu.addAction(tr("Click It in the Text"), this, [this, key, fact] { Q_EMIT pickWanted(key, fact); });
    if (!question.typed.isEmpty()) {
        menu.addAction(tr("Type It…"), this, [this, key, fact] {
            bool isTyped = false;
            const QString value =
                QInputDialog::getText(this, fact.question.title, fact.question.typed, {}, fact.value, &isTyped);
            if (isTyped)
                Q_EMIT corrected(key, value.trimmed());
        });
    }
    menu.addAction(tr("Let Raywright Guess"), this, [this, key] { Q_EMIT corrected(key, std::nullopt); })
        ->setEnabled(fact.standing == Fact::Standing::Corrected);
}

} // namespace raywright
