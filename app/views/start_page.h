#pragma once

#include <QWidget>

class QListWidget;

namespace raywright {

class FileFlow;
class TextureLibrary;

/// What shows while no level is open: a new level for each game, the examples and the recent files.
class StartPage : public QWidget {
    Q_OBJECT

public:
    StartPage(FileFlow& files, TextureLibrary& textures);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showExamples();
    void showRecentFiles();

    TextureLibrary& m_textures;
    QListWidget* m_examples;
    QListWidget* m_recent;
};

} // namespace raywright
