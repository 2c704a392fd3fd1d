package dev.sinter.engine.optimize;

import dev.sinter.engine.plan.CommonRows;
import dev.sinter.engine.plan.Definition;
import dev.sinter.engine.plan.Filter;
import dev.sinter.engine.plan.Generate;
import dev.sinter.engine.plan.Join;
import dev.sinter.engine.plan.Project;
import dev.sinter.engine.plan.Range;
import dev.sinter.engine.plan.Relation;
import dev.sinter.engine.plan.Scan;
import dev.sinter.engine.plan.Union;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Copies a plan under new columns, so that it can stand in several places. */
final class PlanCopier {
    /** The bound that keeps tables which each use the last twice from growing exponentially. */
    private static final int MOST_OPERATORS = 24;

    /** The operators that give the same rows each time. A limit or an aggregate may depend on how threads ran. */
    private static final Set<Class<?>> REPEATABLE = Set.of(
            Scan.class,
            Range.class,
            CommonRows.class,
            Filter.class,
            Project.class,
            Generate.class,
            Union.class,
            Join.class);

    private final Map<Column, Column> copies = new HashMap<>();

    private PlanCopier() {}

    /** Returns whether a plan is small, and sure to give the same rows each time that it runs. */
    static boolean canRepeat(Relation plan) {
        List<Relation> operators = new ArrayList<>(List.of(plan));
        List<Term> terms = new ArrayList<>();
        for (int next = 0; next < operators.size(); next++) {
            Relation operator = operators.get(next);
            if (operators.size() > MOST_OPERATORS || !REPEATABLE.contains(operator.getClass())) {
                return false;
            }
            operator.forEachTerm(terms::add);
            operators.addAll(operator.inputs());
        }
        return terms.stream().allMatch(Term::isDeterministic);
    }

    /** Copies a plan that {@linkplain #canRepeat can be repeated}. */
    static Relation copy(Relation plan) {
        return new PlanCopier().rewrite(plan);
    }

    private Relation rewrite(Relation original) {
        Relation relation = original.mapInputs(this::rewrite).mapTerms(term -> Terms.substitute(term, copies));
        if (relation instanceof Scan scan) {
            return new Scan(scan.table(), scan.schema(), renew(scan.columns()), scan.need(), scan.conjuncts());
        } else if (relation instanceof Range range) {
            return new Range(renew(range.id()), range.start(), range.end(), range.step());
        } else if (relation instanceof CommonRows rows) {
            return new CommonRows(rows.table(), renew(rows.columns()), rows.sources());
        } else if (relation instanceof Generate generate) {
            return new Generate(
                    generate.input(), generate.generator(), generate.collection(), renew(generate.generated()));
        } else if (relation instanceof Union union) {
            return new Union(union.inputs(), renew(union.columns()));
        } else if (relation instanceof Project project) {
            return project.withDefinitions(project.definitions().stream()
                    .map(definition -> new Definition(renew(definition.column()), definition.term(), definition.need()))
                    .toList());
        }
        return relation;
    }

    private List<Column> renew(List<Column> columns) {
        return columns.stream().map(this::renew).toList();
    }

    private Column renew(Column column) {
        return copies.computeIfAbsent(column, Column::copy);
    }
}
