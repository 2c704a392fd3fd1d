package dev.sinter.engine.analyze;

import static dev.sinter.ErrorCondition.INCOMPATIBLE_COLUMN_TYPE;
import static dev.sinter.ErrorCondition.NUM_COLUMNS_MISMATCH;

import dev.sinter.SinterException;
import dev.sinter.engine.coerce.Coercion;
import dev.sinter.engine.function.Binder;
import dev.sinter.engine.function.nested.Generator;
import dev.sinter.engine.plan.Aggregate;
import dev.sinter.engine.plan.Compute;
import dev.sinter.engine.plan.Definition;
import dev.sinter.engine.plan.Filter;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.plan.Project;
import dev.sinter.engine.plan.Union;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.internal.syntax.PlanNode;
import dev.sinter.types.CharType;
import dev.sinter.types.DataType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;

/** Resolves a chain of set operations, from the left. A run of unions, which may have any length, becomes one. */
final class SetOperations {
    private final Analyzer analyzer;
    private final Binder binder;

    /** The result so far is the union of these, which all have the same types. */
    private final List<Analyzed> branches = new ArrayList<>();

    /** How many of the first branches are to give each of their rows only once. */
    private int distinctBranches;

    SetOperations(Analyzer analyzer) {
        this.analyzer = analyzer;
        this.binder = analyzer.binder();
    }

    Analyzed analyze(PlanNode.SetOperation last) {
        Deque<PlanNode.SetOperation> links = new ArrayDeque<>();
        for (PlanNode node = last; node instanceof PlanNode.SetOperation link; node = link.left()) {
            links.push(link);
        }
        branches.add(analyzer.analyze(links.element().left()));
        for (PlanNode.SetOperation link : links) {
            try {
                apply(link, analyzer.analyze(link.right()));
            } catch (SinterException error) {
                throw error.at(link.position());
            }
        }
        return takeResult();
    }

    private void apply(PlanNode.SetOperation link, Analyzed right) {
        List<DataType> before = typesOf(branches.get(0));
        List<DataType> types = commonTypes(link, before, typesOf(right));
        if (!types.equals(before)) {
            Analyzed left = takeResult();
            branches.add(cast(left, types, link.position()));
        }
        boolean isUnion = link.operator() == PlanNode.SetOperator.UNION;
        if (!isUnion || !link.all()) {
            branches.get(0).requireComparableRows();
        }
        if (isUnion) {
            branches.add(cast(right, types, link.position()));
            distinctBranches = link.all() ? distinctBranches : branches.size();
        } else {
            Analyzed left = takeResult();
            branches.add(counted(link, left, cast(right, types, link.position())));
        }
    }

    private static List<DataType> typesOf(Analyzed query) {
        return query.names().visible().stream()
                .map(entry -> entry.column().type())
                .toList();
    }

    private List<DataType> commonTypes(PlanNode.SetOperation link, List<DataType> left, List<DataType> right) {
        if (left.size() != right.size()) {
            throw new SinterException(
                    NUM_COLUMNS_MISMATCH,
                    link.operator() + " has " + left.size() + " columns on its left and " + right.size()
                            + " on its right. Select as many on each side.");
        }
        List<DataType> types = new ArrayList<>();
        for (int i = 0; i < left.size(); i++) {
            DataType type =
                    link.operator() == PlanNode.SetOperator.UNION && Coercion.sameShape(left.get(i), right.get(i))
                            ? left.get(i)
                            : Coercion.commonType(List.of(left.get(i), right.get(i)), binder.ansi());
            if (type == null) {
                throw new SinterException(
                        INCOMPATIBLE_COLUMN_TYPE,
                        "Column " + (i + 1) + " of " + link.operator() + " is " + left.get(i) + " on the left and "
                                + right.get(i) + " on the right. Cast one of them.");
            }
            // As in Spark, the left side says whether the result is a CHAR.
            types.add(type.kind() == DataType.Kind.STRING && left.get(i) instanceof CharType ? left.get(i) : type);
        }
        return types;
    }

    private Analyzed cast(Analyzed query, List<DataType> types, int position) {
        List<Namespace.Entry> entries = query.names().visible();
        List<Definition> casts = IntStream.range(0, types.size())
                .mapToObj(i -> Definition.of(
                        entries.get(i).name(), binder.cast(entries.get(i).column(), types.get(i), position)))
                .toList();
        return named(Compute.of(query.relation(), casts), Definition.columns(casts), query);
    }

    private Analyzed takeResult() {
        if (distinctBranches > 0) {
            List<Analyzed> first = branches.subList(0, distinctBranches);
            Analyzed distinct = union(first).distinct("UNION");
            first.clear();
            branches.add(0, distinct);
            distinctBranches = 0;
        }
        Analyzed result = union(branches);
        branches.clear();
        return result;
    }

    private static Analyzed union(List<Analyzed> queries) {
        if (queries.size() == 1) {
            return queries.get(0);
        }
        List<Project> inputs = queries.stream().map(Analyzed::result).toList();
        List<Column> columns =
                inputs.get(0).columns().stream().map(Column::copy).toList();
        return named(new Union(inputs, columns), columns, queries.get(0));
    }

    /** Returns a relation whose columns have the names of another query's. */
    private static Analyzed named(LogicalPlan relation, List<Column> columns, Analyzed model) {
        return new Analyzed(relation, model.names().over(columns));
    }

    /** {@code INTERSECT} and {@code EXCEPT} group the rows of both sides, and go by how often each side has a row. */
    private Analyzed counted(PlanNode.SetOperation link, Analyzed left, Analyzed right) {
        int position = link.position();
        Literal absent = Literal.nullOf(DataType.BOOLEAN);
        LogicalPlan both = union(List.of(tagged(left, Literal.TRUE, absent), tagged(right, absent, Literal.TRUE)))
                .relation();
        List<Column> columns = both.columns();
        int width = columns.size() - 2;
        List<Definition> keys = Definition.copiesOf(columns.subList(0, width));
        List<Definition> counts = columns.subList(width, columns.size()).stream()
                .map(tag -> Definition.of(tag.name() + "s", binder.call("count", position, tag)))
                .toList();
        Term inLeft = counts.get(0).column();
        Term inRight = counts.get(1).column();
        boolean intersects = link.operator() == PlanNode.SetOperator.INTERSECT;
        Term copies = binder.call(intersects ? "least" : "-", position, inLeft, inRight);
        Term kept = intersects || link.all()
                ? binder.call(">", position, copies, Literal.of(0L))
                : binder.call("=", position, inRight, Literal.of(0L));
        LogicalPlan result =
                Filter.of(new Aggregate(both, keys, counts, link.operator().name()), List.of(kept));
        if (link.all()) {
            Term repeats =
                    binder.call("array_repeat", position, Literal.TRUE, binder.cast(copies, DataType.INT, position));
            result = TableFunctions.generate(
                    result, new Generator("explode", false, false, false).of(repeats, position), false, List.of());
        }
        return named(result, Definition.columns(keys), left);
    }

    private static Analyzed tagged(Analyzed query, Term isLeft, Term isRight) {
        List<Definition> tags = List.of(Definition.of("left", isLeft), Definition.of("right", isRight));
        return new Analyzed(
                Compute.of(query.relation(), tags), query.names().plus(Namespace.of(null, Definition.columns(tags))));
    }
}
