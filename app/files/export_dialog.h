#pragma once

#include "app/files/export_target.h"
#include "editor/document/workspace.h"

#include <QDialog>
#include <QTimer>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QListWidget;
class QPlainTextEdit;
class QTabWidget;

namespace raywright {

/// Chooses a format and a file, and shows the text that would be written and what would be lost. It writes nothing.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(QWidget* parent, Workspace& workspace, const ExportTarget& start);

    ExportTarget target() const;
    /// Those that are shown.
    const Diagnostics& notes() const { return m_notes; }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void buildForm(const ExportTarget& start);
    void browse();
    void followFormat();
    void followPath();
    void showPlan();
    void showCellsOf(int note);

    Workspace& m_workspace;
    QFormLayout* m_form;
    QComboBox* m_format;
    QLineEdit* m_path;
    QComboBox* m_dialect;
    QComboBox* m_imageType;
    QComboBox* m_map;
    QCheckBox* m_texels;
    QCheckBox* m_light;
    QCheckBox* m_replaceImages;
    QCheckBox* m_replaceFile;
    QCheckBox* m_onSave;
    QTabWidget* m_texts;
    QPlainTextEdit* m_text;
    QPlainTextEdit* m_toPaste;
    QListWidget* m_noteList;
    QPushButton* m_accept;
    Diagnostics m_notes;
    QString m_lastPath;
    /// Planning converts images, so it waits for a pause in the typing.
    QTimer m_pause;
};

} // namespace raywright
