#include "app/panels/level_panel.h"

#include "app/panels/forms.h"
#include "app/widgets/controls.h"
#include "editor/document/typing.h"
#include "engine/games/game.h"

namespace raywright {
namespace {

bool needSameField(const HeaderLine& a, const HeaderLine& b)
{
    return a.key == b.key && bool(a.spellColour) == bool(b.spellColour) && bool(a.surface) == bool(b.surface);
}

} // namespace

LevelPanel::LevelPanel(Workspace& workspace) : m_workspace(workspace), m_levelForm(makeLevelForm(workspace))
{
    addWidget(m_levelForm);
    connect(&workspace, &Workspace::currentChanged, this, &LevelPanel::follow);
    connect(&workspace, &Workspace::documentsChanged, this, &LevelPanel::follow);
    follow();
}

void LevelPanel::follow()
{
    const FileLink& file = m_workspace.current().file();
    if (!file.format->header)
        return setCurrentWidget(m_levelForm);
    if (!m_headerForm || !file.disk.isSameAs(m_disk)) {
        m_disk = file.disk;
        const auto before = std::exchange(m_lines, file.format->header(m_disk->text(), m_disk->binding));
        if (!m_headerForm || !std::ranges::equal(before, m_lines, needSameField)) {
            // One of its fields may be what has led here.
            if (m_headerForm)
                m_headerForm->deleteLater();
            addWidget(m_headerForm = makeHeaderForm());
        }
        m_headerForm->refresh();
    }
    setCurrentWidget(m_headerForm);
}

Form* LevelPanel::makeHeaderForm()
{
    auto* form = new Form(m_workspace);
    form->addHeading([this] {
        const Size size = m_workspace.level().grid.size();
        return tr("Map: %1 × %2 cells").arg(size.width).arg(size.height);
    });
    for (std::size_t index = 0; index < m_lines.size(); ++index)
        addLine(*form, index);
    form->addButton(tr("Edit as Text"), [this] { Q_EMIT textWanted(); });
    addGameSetting(*form, m_workspace, *findGameSetting("fov"));
    addPlayerFields(*form, m_workspace);
    return form;
}

void LevelPanel::addLine(Form& form, std::size_t index)
{
    // A form that has been replaced lasts a little longer than its lines.
    const auto line = [this, index, own = m_lines[index]] {
        return index < m_lines.size() && needSameField(own, m_lines[index]) ? m_lines[index] : own;
    };
    const QString name = tr("Change %1").arg(line().key);
    const auto repeat = std::ranges::count(std::span(m_lines).first(index), line().key, &HeaderLine::key);
    const QString label = withoutMnemonics(line().key.left(14)) + (repeat > 0 ? QString(" (%1)").arg(repeat + 1) : "");
    const auto surface = [this, line] { return line().surface(m_workspace.level()); };
    const auto setSurface = [this, line, name](const Surface& chosen) {
        m_workspace.current().edit(
            name,
            [&](Level level) {
                line().setSurface(level, chosen.orElse(line().surface(level)));
                return level;
            },
            name);
    };
    const auto setText = [this, line, name, &form](const QString& value) {
        if (const auto error = value == line().value
                                   ? std::nullopt
                                   : retype(m_workspace.current(), name, line().change(value.trimmed())))
            form.refuse(sentenceOf(*error));
    };
    if (!line().surface) {
        form.addText(
            label, [line] { return line().value; }, setText, Form::Takes::WhenDone);
    } else if (line().spellColour) {
        const auto colour = [surface] { return surface().kind == Surface::Kind::Colour ? surface().colour : Colour(); };
        form.addColour(
            label, colour, [setSurface](Colour chosen) { setSurface(Surface::ofColour(chosen)); },
            [line](Colour shown) { return line().spellColour(shown); });
    } else {
        form.addSurface(label, tr("None"), SurfaceUse::Wall, surface, setSurface);
    }
}

} // namespace raywright
