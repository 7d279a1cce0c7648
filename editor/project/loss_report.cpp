#include "editor/project/loss_report.h"

#include "editor/formats/common/notes.h"
#include "editor/project/sameness.h"
#include "editor/syntax/text.h"

#include <QCoreApplication>

#include <iterator>

namespace raywright {

QString shortList(const std::set<QString>& names)
{
    constexpr qsizetype kMostNames = 6;
    const QStringList all(names.begin(), names.end());
    return all.mid(0, kMostNames).join(", ") + (all.size() > kMostNames ? ", …" : "");
}

LossReport::LossReport(const ReadBack& readBack)
    : back(readBack), folder(folderOf(readBack.written.map.path)), features(readBack)
{
}

Severity LossReport::editorSeverity() const
{
    return back.purpose == WritePurpose::Save ? Severity::Warning : Severity::Note;
}

void LossReport::add(const QString& code, QString message, std::vector<Cell> cells, std::optional<Part> part,
                     Severity severity)
{
    if (part && back.written.reasons.contains(*part) && m_explained.insert(*part).second)
        message += ": " + back.written.reasons.at(*part);
    m_losses.emplace_back(loss(code, message, std::move(cells))).severity = severity;
}

void LossReport::addNamed(const QString& code, const QString& message, const std::set<QString>& names,
                          Severity severity, std::optional<Part> part)
{
    if (!names.empty())
        add(code, message.arg(shortList(names)), {}, part, severity);
}

bool LossReport::keeps(const Surface& meant, const Surface& read) const
{
    return isSameSurface(meant, read, back.written.pictures);
}

void LossReport::compareTexture(const Surface& meant, const Surface& read, const QString& owner)
{
    features.compare(meant, read);
    if (!keeps(meant, read))
        (meant.kind == Surface::Kind::Builtin ? m_builtins : m_textures).insert(owner);
}

void LossReport::compareProperties(const Properties& meant, const Properties& read)
{
    for (const auto& [key, value] : meant) {
        if (const auto found = read.find(key); found == read.end() || !isSameValue(value, found->second, folder))
            m_properties.insert(stringOf(key));
    }
    for (const auto& entry : read) {
        if (back.isOwn && !meant.contains(entry.first))
            m_properties.insert(stringOf(entry.first));
    }
}

Diagnostics LossReport::finish()
{
    std::ranges::move(features.losses(), std::back_inserter(m_losses));
    addNamed("lost-solid", tr("the file does not keep whether the player can pass %1"), solids);
    addNamed("lost-textures", tr("the file does not keep the texture of %1"), m_textures, Severity::Warning,
             Part::Textures);
    addNamed("lost-textures", tr("the file does not keep the built-in texture of %1"), m_builtins, editorSeverity(),
             Part::Textures);
    addNamed("lost-floors", tr("the file does not keep the floor or ceiling of %1"), floors, Severity::Warning,
             Part::Textures);
    addNamed("lost-properties", tr("these properties are dropped or changed: %1"), m_properties);
    addNamed("lost-labels", tr("the file has no place for %1"), labels, Severity::Note);
    return std::move(m_losses);
}

} // namespace raywright
