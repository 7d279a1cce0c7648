#pragma once

#include "editor/document/workspace.h"
#include "engine/diagnosis/diagnosis.h"

#include <QScrollArea>

#include <functional>

class QBoxLayout;

namespace raywright {

/// A diagnosis in words, with a button for each difference that can be taken as a setting or as the camera's pose.
class DiagnosisList : public QScrollArea {
    Q_OBJECT

public:
    explicit DiagnosisList(Workspace& workspace);

    void showDiagnosis(const Diagnosis& diagnosis, const Shot& shot);
    void showNote(const QString& text);
    void showError(const QString& text);

private:
    void clear();
    void addDifference(const Difference& difference, const Game& game);
    void addHeading(const QString& text, const QColor& colour, const QString& button = {},
                    const std::function<void()>& run = {});
    void addText(const QString& text);

    Workspace& m_workspace;
    QBoxLayout* m_rows = nullptr;
};

} // namespace raywright
