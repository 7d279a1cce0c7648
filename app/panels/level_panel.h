#pragma once

#include "app/widgets/form.h"

#include <QStackedWidget>

namespace raywright {

/// The level's own fields or, for a map that has a header, a field for each of its keys.
class LevelPanel : public QStackedWidget {
    Q_OBJECT

public:
    explicit LevelPanel(Workspace& workspace);

Q_SIGNALS:
    void textWanted();

private:
    void follow();
    Form* makeHeaderForm();
    void addLine(Form& form, std::size_t index);

    Workspace& m_workspace;
    Form* m_levelForm;
    Form* m_headerForm = nullptr;
    Shared<Snapshot> m_disk;
    std::vector<HeaderLine> m_lines;
};

} // namespace raywright
