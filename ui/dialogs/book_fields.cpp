#include "ui/dialogs/book_fields.h"

#include "ui/dialogs/page_art_fields.h"
#include "ui/dialogs/puzzle_dialogs.h"
#include "ui/import/picture_themes.h"
#include "ui/widgets/paper_box.h"
#include "ui/widgets/widgets.h"

#include <QCheckBox>
#include <QDate>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTabBar>

namespace mazewright {

QComboBox* agesBox(std::optional<Ages> ages)
{
    auto* box = new QComboBox;
    box->setObjectName("ages");
    for (const AgeGroup& group : ageGroups)
        box->addItem(group.ages == Ages::Adult
                         ? BookFields::tr("Adults")
                         : BookFields::tr("Ages %1").arg(toQt(group.id).replace(u'-', u'–')),
                     toQt(group.id));
    box->addItem(BookFields::tr("Anyone, from easy to hard"));
    box->setCurrentIndex(ages ? static_cast<int>(*ages) : box->count() - 1);
    return box;
}

std::optional<Ages> chosenAges(const QComboBox& box)
{
    return agesNamed(chosenId(box));
}

QComboBox* bookThemeBox(const std::string& theme)
{
    QComboBox* box = themeBox();
    box->insertItem(1, BookFields::tr("Each pair in turn"), toQt(mixedThemes));
    box->setCurrentIndex(std::max(0, box->findData(toQt(theme))));
    return box;
}

BookFields::BookFields(const BookSettings& settings)
    : settings_(settings), coverColour_(QColor::fromString(toQt(settings.coverColour)))
{
    setAccessibleName(tr("Settings of the book"));
    tabBar()->setAccessibleName(accessibleName());
    addFront();
    addMazes();
    addCover();
}

bool BookFields::wantsCover() const
{
    return cover_->isChecked();
}

QFormLayout& BookFields::addPage(const QString& title)
{
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    addTab(page, title);
    return *form;
}

void BookFields::addText(QFormLayout& form, const char* name, const QString& label, std::string& text,
                         const QString& hint)
{
    auto* field = new QLineEdit(toQt(text));
    field->setObjectName(name);
    field->setMaxLength(std::max(longestTitle, static_cast<int>(field->text().size())));
    field->setPlaceholderText(hint);
    field->setCursorPosition(0);
    form.addRow(label, field);
    connect(field, &QLineEdit::textChanged, this, [this, &text](const QString& typed) {
        text = typed.simplified().toStdString();
        emit edited();
    });
}

void BookFields::addBox(QFormLayout& form, const char* name, const QString& label, bool& isOn)
{
    auto* box = new QCheckBox(label);
    box->setObjectName(name);
    box->setChecked(isOn);
    form.addRow(QString(), box);
    connect(box, &QCheckBox::toggled, this, [this, &isOn](bool isChecked) {
        isOn = isChecked;
        emit edited();
    });
}

void BookFields::addChoice(QFormLayout& form, const QString& label, QComboBox* box,
                           const std::function<void(const QComboBox&)>& take)
{
    form.addRow(label, box);
    connect(box, &QComboBox::currentTextChanged, this, [this, box, take] {
        take(*box);
        emit edited();
    });
}

void BookFields::addFront()
{
    QFormLayout& form = addPage(tr("Front Pages"));
    addText(form, "title", tr("&Title"), settings_.title, tr("No title page"));
    addText(form, "subtitle", tr("S&ubtitle"), settings_.subtitle);
    addText(form, "author", tr("&Author"), settings_.author);
    addText(form, "copyright", tr("Copy&right"), settings_.copyright,
            tr("Such as: © %1 Your Name").arg(QDate::currentDate().year()));
    addBox(form, "belongsTo", tr("\"This book &belongs to\""), settings_.hasOwnersPage);
    addBox(form, "howToPlay", tr("&How to play"), settings_.hasInstructions);
}

void BookFields::addMazes()
{
    QFormLayout& form = addPage(tr("Mazes"));
    auto* paper = new PaperBox;
    if (!settings_.paper.empty())
        paper->setEditText(toQt(settings_.paper));
    addChoice(form, tr("&Paper"), paper,
              [this](const QComboBox& box) { settings_.paper = box.currentText().toStdString(); });
    addChoice(form, tr("&Readers"), agesBox(settings_.ages),
              [this](const QComboBox& box) { settings_.ages = chosenAges(box); });
    addChoice(form, tr("P&ictures"), bookThemeBox(settings_.theme),
              [this](const QComboBox& box) { settings_.theme = chosenId(box); });
    auto* walls = new QComboBox;
    walls->setObjectName("walls");
    walls->addItems({tr("Plain"), tr("Rounded"), tr("Bold"), tr("Corridors with gaps between")});
    walls->setCurrentIndex(static_cast<int>(settings_.walls));
    addChoice(form, tr("&Walls"), walls,
              [this](const QComboBox& box) { settings_.walls = static_cast<WallStyle>(box.currentIndex()); });
    addChoice(form, tr("&Font"), fontBox(toQt(settings_.font)),
              [this](const QComboBox& box) { settings_.font = chosenId(box); });
    addBox(form, "showsStars", tr("S&tars for difficulty"), settings_.showsStars);
    addBox(form, "blankBacks", tr("&Blank backs, for felt pens"), settings_.hasBlankBacks);
}

void BookFields::addCover()
{
    QFormLayout& form = addPage(tr("Cover"));
    auto* blurb = new QPlainTextEdit(toQt(settings_.blurb));
    blurb->setTabChangesFocus(true);
    blurb->setPlaceholderText(tr("A few sentences for the buyer"));
    blurb->setFixedHeight(7 * fontMetrics().height());
    form.addRow(tr("On the &back"), blurb);
    connect(blurb, &QPlainTextEdit::textChanged, this, [this, blurb] {
        settings_.blurb = blurb->toPlainText().simplified().toStdString();
        emit edited();
    });
    form.addRow(QString(), colourButton(tr("Colou&r…"), coverColour_, [this] {
                    settings_.coverColour = coverColour_.name().toStdString();
                    emit edited();
                }));
    cover_ = new QCheckBox(tr("Save i&t too, as a second PDF"));
    cover_->setObjectName("cover");
    cover_->setChecked(true);
    form.addRow(QString(), cover_);
}

} // namespace mazewright
