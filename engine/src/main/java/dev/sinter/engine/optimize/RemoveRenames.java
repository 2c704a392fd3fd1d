package dev.sinter.engine.optimize;

import dev.sinter.engine.plan.Definition;
import dev.sinter.engine.plan.Project;
import dev.sinter.engine.plan.Relation;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Replaces each column that only renames another, as {@code b} does in {@code SELECT a AS b}, wherever it is used. */
final class RemoveRenames {
    private final Map<Column, Term> originals = new HashMap<>();

    private RemoveRenames() {}

    static Relation apply(Relation plan) {
        return new RemoveRenames().rewrite(plan);
    }

    private Relation rewrite(Relation relation) {
        Relation result = relation.mapInputs(this::rewrite).mapTerms(term -> Terms.substitute(term, originals));
        if (!(result instanceof Project project && project.extending())) {
            return result;
        }
        List<Definition> kept = new ArrayList<>();
        for (Definition definition : project.definitions()) {
            if (definition.term() instanceof Column original) {
                originals.put(definition.column(), original);
            } else {
                kept.add(definition);
            }
        }
        return Project.extend(project.input(), kept);
    }
}
