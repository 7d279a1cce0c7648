#pragma once

#include "editor/formats/cub/parser_tests/draft.h"
#include "editor/formats/parser_suite.h"

namespace raywright {

/// The sound map that cases are made from, and the suite that they go into.
struct CaseList {
    /// `name` has no folder and no extension. `code` is the error that `check` gives.
    void refuse(const QString& name, const char* code, const QString& about, const Draft& draft);
    void accept(const QString& name, const QString& about, const Draft& draft);
    void add(ParserCase one, const QByteArray& bytes, SuiteFile::Kind kind = SuiteFile::Kind::File);

    /// A bonus game has any keys and symbols that it likes, so no case may depend on its lacking one.
    bool isBonus() const { return suite.binding.game == "cub3d-bonus"; }
    bool is2020() const { return suite.binding.game == "cub3d-2020"; }
    /// Those that every map of the game has, and that name an image.
    QStringList imageKeys() const;

    ParserSuite suite;
    Draft base;
    char32_t player = 'N';
    /// Of the images that the game loads: "xpm", say.
    QString imageExtension;
};

void addHeaderCases(CaseList& list);
void addGridCases(CaseList& list);
void addFileCases(CaseList& list);

} // namespace raywright
