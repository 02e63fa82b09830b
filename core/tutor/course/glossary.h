#pragma once

#include "text/prose.h"
#include "tutor/course/script.h"

namespace wings::course {

struct Term {
    /// What links call it, in lower case and in English.
    QStringList keys;
    Prose name;
    Prose definition;
    /// A sentence with its other names. May be empty.
    Prose otherNames;
};

class Glossary {
public:
    /// Reads `glossary.txt` in the folder and in each of its chapters. Throws a ScriptError.
    explicit Glossary(const QString& folder = ":/lessons");

    /// Adds the terms of one more file, after the rest.
    void read(const Script& script);

    /// In the order of their English names.
    const std::vector<Term>& terms() const { return m_terms; }
    /// The term that a link names, in the singular or the plural; or null.
    const Term* find(const QString& key) const;

private:
    std::vector<Term> m_terms;
};

} // namespace wings::course
