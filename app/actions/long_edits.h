#pragma once

#include "editor/document/document.h"

class QWidget;

namespace raywright {

/// As Document::editState(), for changes that take long over a selection of millions of separate runs. `change` runs on
/// another thread, and must own what it uses.
bool editUnlessCancelled(QWidget& window, Document& document, const QString& name,
                         const std::function<EditState(EditState)>& change, const QString& mergeKey = {});

} // namespace raywright
