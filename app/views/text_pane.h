#pragma once

#include "app/views/code_view.h"

class QComboBox;
class QLabel;
class QPushButton;

namespace raywright {

/// A level's files as a save would leave them, one at a time. Places are given as the files have them now.
class TextPane : public QWidget {
    Q_OBJECT

public:
    TextPane();

    void setText(PendingText text);
    void markCell(std::optional<Cell> cell);
    /// The file need not be one of the level's.
    void goTo(const FilePlace& place);

    /// Marks the choices, and waits for a click on one. A click elsewhere gives that place if the question takes
    /// one, or else the word there, if any may be typed. `take` says whether that answers it.
    void beginPicking(const Question& question, std::function<bool(const QString&)> take);
    void endPicking();
    void addToBar(QWidget* widget);

    /// `take` is given the map's text whenever the user has typed in it.
    void allowTyping(std::function<void(const QString&)> take);
    /// As the text is shown.
    void goToLine(TextPlace place);

Q_SIGNALS:
    void lineWanted(raywright::TextPlace place);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    int indexOfFile(const QString& path);
    const PendingFile* shownFile() const;
    void listFiles(const QString& current);
    void showFile();
    void addFilesOfQuestion();
    void askForFile();
    void takeTyping();
    /// Each with its place in the file that is shown.
    std::vector<std::pair<LineSpan, QString>> choicesInSight() const;
    void pick(int line, int column, const QString& word);

    QComboBox* m_chooser;
    QPushButton* m_otherFile;
    QLabel* m_note;
    CodeView* m_code;
    PendingText m_text;
    std::optional<FilePlace> m_wanted;
    Question m_question;
    std::function<bool(const QString&)> m_take;
    std::function<void(const QString&)> m_takeTyping;
    std::optional<TextPlace> m_wantedLine;
};

} // namespace raywright
