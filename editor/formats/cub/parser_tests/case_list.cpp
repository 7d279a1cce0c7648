#include "editor/formats/cub/parser_tests/case_list.h"

#include "editor/formats/common/notes.h"
#include "editor/formats/cub/cub_problems.h"

#include <algorithm>

namespace raywright {
namespace {

Diagnostics errorsOfDraft(const Draft& draft, const Binding& binding)
{
    const auto document = readCubDocument(draft.bytes(), CubFamily::Cub);
    Diagnostics errors = document ? cubProblemsUnder(*document, binding) : Diagnostics{document.error()};
    std::erase_if(errors, [](const Diagnostic& problem) { return problem.severity != Severity::Error; });
    return errors;
}

} // namespace

// A bonus game may have rules of its own. A case that those judge otherwise is left out.

void CaseList::refuse(const QString& name, const char* code, const QString& about, const Draft& draft)
{
    const Diagnostics errors = errorsOfDraft(draft, suite.binding);
    const auto found = std::ranges::find(errors, QString(code), &Diagnostic::code);
    if (found == errors.end() && (isBonus() || !severityUnder(suite.binding, {.code = code})))
        return;
    add({.name = "invalid/" + name + ".cub",
         .about = about,
         .fault = found == errors.end() ? Diagnostic{.code = code} : *found},
        draft.bytes());
}

void CaseList::accept(const QString& name, const QString& about, const Draft& draft)
{
    if (!isBonus() || errorsOfDraft(draft, suite.binding).empty())
        add({.name = "valid/" + name + ".cub", .about = about, .isValid = true}, draft.bytes());
}

void CaseList::add(ParserCase one, const QByteArray& bytes, SuiteFile::Kind kind)
{
    suite.files.push_back({one.name, bytes, kind});
    suite.cases.push_back(std::move(one));
}

QStringList CaseList::imageKeys() const
{
    QStringList keys{"NO", "SO", "WE", "EA"};
    if (is2020())
        keys << "S";
    keys.removeIf([&](const QString& key) { return base.lineOf(key) < 0; });
    return keys;
}

} // namespace raywright
