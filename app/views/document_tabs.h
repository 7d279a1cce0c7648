#pragma once

#include "editor/document/workspace.h"

#include <QTabBar>

namespace raywright {

class DocumentTabs : public QTabBar {
    Q_OBJECT

public:
    explicit DocumentTabs(Workspace& workspace);

Q_SIGNALS:
    void closeWanted(raywright::Document& document);

protected:
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void showDocuments();

    Workspace& m_workspace;
};

} // namespace raywright
