#pragma once

#include "engine/level/properties.h"

#include <QTableWidget>

namespace raywright {

/// Free properties as names and values, with a blank row to add one in. A value is a number or true or false where it
/// reads as one, and otherwise text; quotes make anything text.
class PropertyTable : public QTableWidget {
    Q_OBJECT

public:
    PropertyTable();

    void setProperties(const Properties& properties);

Q_SIGNALS:
    void edited(const raywright::Properties& before, const raywright::Properties& after);

private:
    void fill();
    void takeEdit(const QTableWidgetItem* changed);

    Properties m_properties;
};

/// Makes in `properties` the changes that turned `before` into `after`, and leaves the rest.
void applyPropertyEdit(Properties& properties, const Properties& before, const Properties& after);

} // namespace raywright
