#pragma once

#include "editor/checks/latest_job.h"
#include "editor/document/workspace.h"
#include "engine/generate/generator.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;
class QSpinBox;

namespace raywright {

class LevelPicture;

/// Chooses a generator, its recipe and what to fill, and shows the result as they change.
class GenerateDialog : public QDialog {
    Q_OBJECT

public:
    GenerateDialog(QWidget* parent, Workspace& workspace);

    const Generator& generator() const;
    int seed() const;
    bool fillsSelection() const;
    /// The new level, or the current one with its selection filled. Nothing if the user cancelled the wait.
    std::optional<Level> level() const;

    void accept() override;

private:
    void setUpFields();
    void addFields();
    void followFields();
    bool usesOpenPalette() const;
    std::string game() const;
    Level chosenPalette() const;
    /// Keeps what is chosen while the tiles stay the same.
    void listTiles();
    void listPlanes();
    void showUsedFields();
    QString refusal() const;
    Size wantedSize() const;
    /// Safe to call on any thread.
    std::function<Generated()> maker() const;
    void refresh();
    void showResult(const Generated& made);

    Workspace& m_workspace;
    QFormLayout* m_form;
    QComboBox* m_kind;
    QComboBox* m_target;
    QComboBox* m_game;
    QSpinBox* m_width;
    QSpinBox* m_height;
    QSpinBox* m_rooms;
    QSpinBox* m_leastRoom;
    QSpinBox* m_mostRoom;
    QComboBox* m_palette;
    QComboBox* m_wall;
    QComboBox* m_floor;
    QComboBox* m_door;
    /// By Plane.
    std::array<QComboBox*, 2> m_planes;
    std::array<std::vector<LayerValue>, 2> m_planeValues;
    QSpinBox* m_seed;
    QLabel* m_note;
    LevelPicture* m_picture;
    QPushButton* m_accept = nullptr;
    /// What the three lists of tiles hold.
    Shared<std::vector<Tile>> m_listedTiles;
    /// For the fields as they now are.
    std::optional<Level> m_made;
    LatestJob m_job;
};

} // namespace raywright
