#pragma once

#include "engine/level/properties.h"

#include <QTableWidget>

#include <optional>

namespace raywright {

/// Adds, renames, changes or removes one property.
struct PropertyEdit {
    /// None for a property that is added.
    std::optional<std::string> oldName;
    /// None for one that is removed.
    std::optional<std::string> name;
    PropertyValue value;
};

/// False, with nothing changed, where a new name is in use. Adding a blank value leaves one that is there.
bool applyPropertyEdit(Properties& properties, const PropertyEdit& edit);

/// Free properties as names and values, with a blank row to add one in. A value is a number or true or false where it
/// reads as one, and otherwise text; quotes make anything text. Rows stay in their places until startAfresh().
class PropertyTable : public QTableWidget {
    Q_OBJECT

public:
    PropertyTable();

    void setProperties(const Properties& properties);
    /// For another owner: drops whatever is half typed, and sorts the rows.
    void startAfresh();

Q_SIGNALS:
    void edited(const raywright::PropertyEdit& edit);
    void refused(const QString& why);
    void cellOpened();

protected:
    bool event(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    enum class Outcome : std::uint8_t { Kept, Removed, NameInUse };

    int blankRow() const { return int(m_names.size()); }
    void fill();
    void takeEdit(const QTableWidgetItem* changed);
    void takeName(int row, const std::string& name);
    void offerDraft();
    void openCell(int row, int column);
    void dropOpenCell();
    /// False for a key that is the editor's own.
    bool takeKey(QWidget& editor, QKeyEvent& key);
    /// From a cell that has just been closed. False where the typing is over.
    bool goOn(int row, int column, int key);

    Properties m_properties;
    /// By row.
    std::vector<std::string> m_names;
    /// What the blank row holds until it is a property.
    QString m_draftName;
    QString m_draftValue;
    bool m_isTaking = false;
    Outcome m_outcome = Outcome::Kept;
    /// The open value was reached from its name, so Enter goes on to the next name.
    bool m_isTypingRows = false;
};

} // namespace raywright
