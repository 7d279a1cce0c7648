#include "app/shell.h"
#include "engine/table_entry.h"

namespace raywright {

using Feature = void(Shell& shell);

void installFeatures(Shell& shell)
{
    RAYWRIGHT_ENTRY(Feature, addFileActions)(shell);
    RAYWRIGHT_ENTRY(Feature, addEditActions)(shell);
    RAYWRIGHT_ENTRY(Feature, addToolActions)(shell);
    RAYWRIGHT_ENTRY(Feature, addViewActions)(shell);
    RAYWRIGHT_ENTRY(Feature, addPreviewActions)(shell);
    RAYWRIGHT_ENTRY(Feature, addLevelActions)(shell);
    RAYWRIGHT_ENTRY(Feature, addLayerActions)(shell);
    RAYWRIGHT_ENTRY(Feature, addMapMenu)(shell);
    RAYWRIGHT_ENTRY(Feature, addGenerators)(shell);
    RAYWRIGHT_ENTRY(Feature, addGameActions)(shell);
    RAYWRIGHT_ENTRY(Feature, addPlayActions)(shell);
    RAYWRIGHT_ENTRY(Feature, addReadingActions)(shell);
    RAYWRIGHT_ENTRY(Feature, addInstruments)(shell);
    RAYWRIGHT_ENTRY(Feature, addChecks)(shell);
    RAYWRIGHT_ENTRY(Feature, addGameRunning)(shell);
    RAYWRIGHT_ENTRY(Feature, addParserTests)(shell);
    RAYWRIGHT_ENTRY(Feature, addAppearanceActions)(shell);
    RAYWRIGHT_ENTRY(Feature, addHelpActions)(shell);
    RAYWRIGHT_ENTRY(Feature, addRecovery)(shell);
    RAYWRIGHT_ENTRY(Feature, addDiskFollowing)(shell);
}

} // namespace raywright
