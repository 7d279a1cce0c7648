#include "editor/formats/binding.h"

namespace raywright {

QString Binding::settle(const QString& key, const Fact& guess)
{
    return facts.emplace(key, guess).first->second.value;
}

bool Binding::isUnsure(const QString& key) const
{
    return facts.contains(key) && facts.at(key).standing == Fact::Standing::Unsure;
}

QStringList Binding::unsure() const
{
    QStringList sentences;
    for (const auto& [key, fact] : facts) {
        if (fact.standing == Fact::Standing::Unsure)
            sentences << fact.evidence;
    }
    return sentences;
}

Binding Binding::told() const
{
    Binding kept = *this;
    std::erase_if(kept.facts, [](const auto& entry) { return entry.second.standing != Fact::Standing::Told; });
    return kept;
}

} // namespace raywright
