#pragma once

#include "editor/document/workspace.h"
#include "editor/images/series.h"

#include <QScrollArea>

#include <functional>
#include <optional>
#include <utility>
#include <vector>

class QGridLayout;
class QLabel;

namespace raywright {

class NumberBox;

/// Labelled fields that each read and write one thing. They hold no value of their own: refresh() reads them all.
/// A getter that returns nothing leaves its field blank, for things that differ across a selection.
class Form : public QScrollArea {
    Q_OBJECT

public:
    template <typename T>
    using Get = std::function<T()>;
    template <typename T>
    using Set = std::function<void(const T&)>;

    enum class Takes : std::uint8_t { EachKey, WhenDone };

    struct Range {
        double min = 0;
        double max = 0;
        double step = 1;
        int decimals = 0;
        QString suffix;
    };

    struct Choice {
        QString value;
        QString title;
    };

    explicit Form(Workspace& workspace);

    QWidget* addHeading(Get<QString> get);
    QWidget* addHeading(const QString& text);
    void addNote(Get<QString> get);
    QWidget* addText(const QString& label, Get<QString> get, Set<QString> set, Takes takes = Takes::EachKey);
    QWidget* addNumber(const QString& label, const Range& range, Get<std::optional<double>> get, Set<double> set);
    /// A number with a slider for its `usual` values, from the first to the second.
    QWidget* addSlider(const QString& label, const Range& range, std::pair<double, double> usual,
                       Get<std::optional<double>> get, Set<double> set);
    QWidget* addFlag(const QString& label, Get<std::optional<bool>> get, Set<bool> set);
    QWidget* addChoice(const QString& label, Get<std::vector<Choice>> choices, Get<QString> get, Set<QString> set);
    /// Without `spell`, it is shown as #rrggbb.
    QWidget* addColour(const QString& label, Get<Colour> get, Set<Colour> set,
                       std::function<QString(Colour)> spell = {});
    /// With its frames or views under it, while it has some.
    QWidget* addSurface(const QString& label, const QString& unsetText, SurfaceUse use, Get<Surface> get,
                        Set<Surface> set);
    /// `set` is given a change to make in each owner's properties.
    QWidget* addProperties(Get<Properties> get, Set<std::function<void(Properties&)>> set);
    QWidget* addButton(const QString& text, const std::function<void()>& run);
    /// A note and a button that fixes what it says. Both show only while the note has a text.
    void addOffer(Get<QString> note, const QString& buttonText, const std::function<void()>& run);

    void showOnlyIf(QWidget* field, Get<bool> condition);
    void enableOnlyIf(QWidget* field, Get<bool> condition);
    /// Puts the field's label in bold, to mark a value that is not the default.
    void markIf(QWidget* field, Get<bool> condition);

    /// For a setter that will not take its value: shows the sentence under the field, which goes back to what it was
    /// and keeps the keyboard. A name that can be refused is best taken WhenDone.
    void refuse(const QString& why);

    /// Waits while the form is hidden.
    void refresh();

protected:
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* addField(const QString& label, QWidget* field, std::function<void()> read);
    NumberBox* makeNumberBox(const Range& range);
    void connectNumber(NumberBox* box, QWidget* field, Set<double> set);
    void addWideRow(QWidget* widget);
    /// A row for a field, with an empty one under it for a refusal.
    int addRowFor(QWidget* field);
    /// Runs a field's setter.
    void take(QWidget* field, const std::function<void()>& set);
    template <typename T>
    Set<T> setterOf(QWidget* field, Set<T> set);
    /// No form shows what a stroke changes until it ends.
    void followLevel();
    void followOwner();
    void revealTyping();

    Workspace& m_workspace;
    /// While a gesture goes on: the level that was last looked at.
    std::optional<Level> m_draft;
    QGridLayout* m_layout;
    QHash<QWidget*, QLabel*> m_labels;
    QHash<QWidget*, int> m_rows;
    QHash<QWidget*, Get<bool>> m_conditions;
    std::vector<std::function<void()>> m_readers;
    /// Each drops what is half typed in a field.
    std::vector<std::function<void()>> m_droppers;
    QLabel* m_refusal;
    /// The field whose setter is running.
    QWidget* m_taking = nullptr;
    bool m_isKeyRefused = false;
};

} // namespace raywright
