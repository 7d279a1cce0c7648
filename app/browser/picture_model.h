#pragma once

#include "app/browser/catalogue.h"
#include "editor/checks/latest_job.h"

#include <QAbstractListModel>
#include <QPixmap>

#include <deque>

namespace raywright {

/// Within a square of `side` pixels, in its own shape, over a chequer where it is clear.
QImage previewOf(const QImage& image, int side);

/// A list of pictures. A thumbnail is made when it is first drawn; a file's is made on another thread.
class PictureModel : public QAbstractListModel {
    Q_OBJECT

public:
    static constexpr int kSide = 64;

    PictureModel(TextureLibrary& textures, double pixelRatio, QObject* parent);

    const Pictures& pictures() const { return m_pictures; }
    void setPictures(Pictures pictures);

    /// Null while it is being made.
    QPixmap thumbnail(int row);
    /// As far as its thumbnail has shown.
    bool isBroken(const Picture& picture) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

Q_SIGNALS:
    void thumbnailMade();

private:
    struct Thumbnail {
        QPixmap pixmap;
        QString problem;
    };

    void keep(const Surface& key, const Result<QImage>& preview);
    void readNext();

    TextureLibrary& m_textures;
    double m_pixelRatio;
    Pictures m_pictures;
    std::map<Surface, Thumbnail> m_thumbnails;
    /// The keys of files that were drawn without a thumbnail since the last one was made. Each new thumbnail has the
    /// view drawn again, so this holds only what is in sight.
    std::deque<Surface> m_wanted;
    bool m_isReading = false;
    LatestJob m_reader;
};

} // namespace raywright
