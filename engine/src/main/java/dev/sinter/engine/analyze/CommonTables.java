package dev.sinter.engine.analyze;

import static dev.sinter.ErrorCondition.STATEMENT_TOO_LARGE;

import dev.sinter.SinterException;
import dev.sinter.engine.plan.CommonTableScan;
import dev.sinter.engine.plan.Compute;
import dev.sinter.engine.plan.OuterReference;
import dev.sinter.engine.plan.Plans;
import dev.sinter.engine.plan.Project;
import dev.sinter.engine.plan.Subplan;
import dev.sinter.engine.plan.With;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Term;
import dev.sinter.internal.syntax.PlanNode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Resolves {@code WITH}, and the uses of its tables. Their plans go to the root, or to the recursion that they are in. */
final class CommonTables {
    /** A table that reads outer values is copied for each use, so tables that each use the last twice would explode. */
    private static final int MAX_COPIED_OPERATORS = 100_000;

    private final Analyzer analyzer;

    /** For each name, what makes a new use of it; the innermost first. */
    private Map<String, Deque<Supplier<Analyzed>>> tables = new HashMap<>();

    private Deque<With.Entry> entries = new ArrayDeque<>();
    private int copiedOperators;

    CommonTables(Analyzer analyzer) {
        this.analyzer = analyzer;
    }

    /** Returns a plan together with the tables that are defined while it is resolved. */
    With scope(Supplier<Project> body) {
        Deque<With.Entry> outer = entries;
        entries = new ArrayDeque<>();
        try {
            Project plan = body.get();
            return new With(plan, List.copyOf(entries));
        } finally {
            entries = outer;
        }
    }

    /** Resolves the body of a {@code WITH} in some way, with its tables in reach. */
    Analyzed with(PlanNode.With with, Function<PlanNode, Analyzed> body) {

        List<String> names = new ArrayList<>();
        try {
            for (PlanNode.CommonTable table : with.tables()) {
                named(table.name()).push(define(table));
                names.add(table.name());
            }
            return body.apply(with.body());
        } finally {
            names.forEach(name -> named(name).pop());
        }
    }

    /** Resolves the body of a view or a function, which does not see the tables of the statement that uses it. */
    <T> T hidden(Supplier<T> work) {
        Map<String, Deque<Supplier<Analyzed>>> outer = tables;
        tables = new HashMap<>();
        try {
            return work.get();
        } finally {
            tables = outer;
        }
    }

    /** Resolves something while a name stands for a table. */
    <T> T naming(String name, Supplier<Analyzed> use, Supplier<T> work) {
        Deque<Supplier<Analyzed>> named = named(name);
        named.push(use);
        try {
            return work.get();
        } finally {
            named.pop();
        }
    }

    private Supplier<Analyzed> define(PlanNode.CommonTable table) {
        Analyzed defined;
        try {
            defined = table.recursive()
                    ? new Recursions(analyzer, table).analyze()
                    : Analyzer.alias(analyzer.analyze(table.query()), table.name(), table.columns());
        } catch (SinterException error) {
            throw error.at(table.position());
        }
        Project plan = defined.result();
        Correlation correlation = analyzer.subqueries().current();
        if (correlation != null && Correlation.isUsedIn(plan)) {
            return () -> copy(plan, correlation, defined.names());
        }
        Subplan.CommonTable subplan = new Subplan.CommonTable(table.name());
        entries.push(new With.Entry(subplan, plan));
        return () -> scan(subplan, plan.defined(), defined.names());
    }

    static Analyzed scan(Subplan.CommonTable table, List<Column> columns, Namespace names) {
        CommonTableScan scan = CommonTableScan.of(table, columns);
        return new Analyzed(scan, names.over(scan.defined()));
    }

    private Analyzed copy(Project plan, Correlation home, Namespace names) {
        Plans.forEachOperator(plan, operator -> copiedOperators++);
        if (copiedOperators > MAX_COPIED_OPERATORS) {
            throw new SinterException(
                    STATEMENT_TOO_LARGE,
                    "Common tables that use an enclosing query's columns are copied for each use, and here that makes"
                            + " more than " + MAX_COPIED_OPERATORS + " operators. Move the correlation out of them.");
        }
        List<Term> references = home.values().stream()
                .map(value ->
                        carry(home.capture(value), home, analyzer.subqueries().current()))
                .toList();
        Project own = (Project) Plans.mapTerms(Plans.copy(plan), term -> OuterReference.bind(term, references));
        return new Analyzed(Compute.of(own.input(), own.definitions()), names.over(own.defined()));
    }

    /** Returns a term of one subquery as another within it reads it. */
    private static Term carry(Term term, Correlation from, @Nullable Correlation to) {
        return to == null || to.equals(from) ? term : to.capture(carry(term, from, to.parent()));
    }

    private Deque<Supplier<Analyzed>> named(String name) {
        return tables.computeIfAbsent(analyzer.nameKey(name), key -> new ArrayDeque<>(1));
    }

    /** Returns a new use of the common table of a name, or null if there is none. */
    @Nullable
    Analyzed find(List<String> name) {
        Supplier<Analyzed> use = name.size() == 1 ? named(name.get(0)).peek() : null;
        return use == null ? null : use.get();
    }
}
