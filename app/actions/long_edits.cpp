#include "app/actions/long_edits.h"

#include "app/widgets/waiting.h"

namespace raywright {

bool editUnlessCancelled(QWidget& window, Document& document, const QString& name,
                         const std::function<EditState(EditState)>& change, const QString& mergeKey)
{
    document.dropDraft();
    const EditState before = document.state();
    const auto after = resultUnlessCancelled(window, name + "…", [=] { return change(before); });
    // The file may have been reloaded meanwhile.
    if (!after || document.level() != before.level)
        return false;
    document.editState(
        name, [&](const EditState&) { return document.withLocksKept(*after); }, mergeKey);
    return true;
}

} // namespace raywright
