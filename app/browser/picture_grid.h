#pragma once

#include "app/browser/picture_model.h"

#include <QListView>

namespace raywright {

/// Thumbnails to choose from. What is chosen stays so while other pictures are shown.
class PictureGrid : public QListView {
    Q_OBJECT

public:
    /// With several, each picture has a box to tick, so that no key need be held.
    enum class Choosing : std::uint8_t { One, Several };

    PictureGrid(TextureLibrary& textures, Choosing choosing, QWidget* parent);

    const PictureModel& pictureModel() const { return *m_model; }
    void showPictures(Pictures pictures);
    /// For when there are none.
    void setEmptyText(const QString& text);

    /// In the order of choosing.
    const Pictures& chosen() const { return m_chosen; }
    void setChosen(Pictures pictures);
    /// Takes the keyboard, and chooses the first picture unless one that is shown is chosen.
    void enter();

    void keyboardSearch(const QString& text) override { Q_EMIT typed(text); }

Q_SIGNALS:
    void chosenChanged();
    /// By a double click.
    void taken();
    void typed(const QString& text);

protected:
    QItemSelectionModel::SelectionFlags selectionCommand(const QModelIndex& index, const QEvent* event) const override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    bool isOnTickBox(const QEvent* event) const;
    void selectChosen();

    PictureModel* m_model;
    Pictures m_chosen;
    QString m_emptyText;
    bool m_isSelectingChosen = false;
    /// The user began a new selection, which drops what is chosen out of sight too.
    bool m_startsAfresh = false;
};

} // namespace raywright
