package dev.sinter.engine.analyze;

import static dev.sinter.ErrorCondition.FAILED_FUNCTION_CALL;
import static dev.sinter.ErrorCondition.INVALID_INLINE_TABLE;
import static dev.sinter.ErrorCondition.NON_FOLDABLE_ARGUMENT;
import static dev.sinter.ErrorCondition.UDTF_ALIAS_NUMBER_MISMATCH;
import static dev.sinter.ErrorCondition.UNEXPECTED_INPUT_TYPE;
import static dev.sinter.ErrorCondition.UNRESOLVABLE_TABLE_VALUED_FUNCTION;
import static dev.sinter.ErrorCondition.UNRESOLVED_ROUTINE;
import static dev.sinter.ErrorCondition.UNSUPPORTED_GENERATOR;
import static dev.sinter.ErrorCondition.WRONG_NUM_ARGS;

import dev.sinter.SinterException;
import dev.sinter.engine.coerce.Coercion;
import dev.sinter.engine.function.Binder;
import dev.sinter.engine.function.nested.Generator;
import dev.sinter.engine.function.nested.MakeArray;
import dev.sinter.engine.function.nested.MakeStruct;
import dev.sinter.engine.plan.Generate;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.plan.OneRow;
import dev.sinter.engine.plan.OuterReference;
import dev.sinter.engine.plan.Range;
import dev.sinter.engine.plan.Subquery;
import dev.sinter.engine.statement.RoutineDefinition;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.PlanNode;
import dev.sinter.types.DataType;
import dev.sinter.types.StructType;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Resolves the relations that make their own rows: {@code range}, generators and {@code VALUES}. */
final class TableFunctions {
    private final Catalog catalog;
    private final Binder binder;
    private final Resolver resolver;

    TableFunctions(Analyzer analyzer) {
        this(analyzer, analyzer.resolver(Namespace.EMPTY));
    }

    /** Creates functions whose arguments may use some names, as those after {@code LATERAL} may. */
    TableFunctions(Analyzer analyzer, Resolver resolver) {
        this.catalog = analyzer.catalog();
        this.binder = analyzer.binder();
        this.resolver = resolver;
    }

    Analyzed analyze(PlanNode.TableFunction function) {
        if (Unnest.is(function)) {
            return new Unnest(resolver, function).analyze();
        }
        if (function.name().equals("range")) {
            catalog.checkAllowed(function.name());
            Range range = range(function);
            return new Analyzed(range, Namespace.of(null, range.columns()));
        }
        RoutineDefinition routine = catalog.routine(function.name());
        return routine != null ? new Routines(resolver, routine).table(function) : generated(generator(function));
    }

    private Call generator(PlanNode.TableFunction function) {
        try {
            return resolver.generator(
                    new ExpressionNode.Call(function.name(), function.arguments(), function.position()));
        } catch (SinterException error) {
            if (error.position().orElse(-1) != function.position()
                    || !(error.is(UNRESOLVED_ROUTINE) || error.is(UNSUPPORTED_GENERATOR))) {
                throw error;
            }
            throw new SinterException(
                    UNRESOLVABLE_TABLE_VALUED_FUNCTION,
                    "No function named " + function.name()
                            + " gives a table. Use range, or a generator such as explode.",
                    error);
        }
    }

    private Analyzed generated(Call generator) {
        resolver.analyzer().subqueries().places().checkGenerator(generator, false);
        Generate generate = generate(new OneRow(), generator, false, List.of());
        return new Analyzed(generate, Namespace.of(null, generate.generated()));
    }

    private Range range(PlanNode.TableFunction function) {
        long[] values =
                function.arguments().stream().mapToLong(this::rangeArgument).toArray();
        if (values.length < 1 || values.length > 4) {
            throw new SinterException(
                    WRONG_NUM_ARGS,
                    "range takes an end, or a start, an end and perhaps a step and a number of partitions.");
        }
        long step = values.length > 2 ? values[2] : 1;
        if (step == 0) {
            throw new SinterException(FAILED_FUNCTION_CALL, "The step of range is 0. Use a step that reaches the end.");
        }
        Column id = new Column("id", DataType.BIGINT);
        return values.length == 1 ? new Range(id, 0, values[0], 1) : new Range(id, values[0], values[1], step);
    }

    private long rangeArgument(ExpressionNode node) {
        Term term = binder.known(resolver.resolve(node, Clause.RANGE));
        if (!term.isConstant()) {
            throw new SinterException(NON_FOLDABLE_ARGUMENT, "range takes constants, but got " + term + ".")
                    .at(node.position());
        }
        Literal value = Coercion.canCastImplicitly(term.type(), DataType.BIGINT, binder.ansi())
                ? binder.folder().fold(binder.cast(term, DataType.BIGINT, node.position()))
                : null;
        if (value == null || value.isNull()) {
            throw new SinterException(UNEXPECTED_INPUT_TYPE, "range takes integers, but got " + term + ".")
                    .at(node.position());
        }
        return value.longValue();
    }

    /** {@code VALUES} is {@code inline} of an array of structs, which folds to data when it is all constants. */
    Analyzed analyze(PlanNode.Values values) {
        List<ExpressionNode> first = values.rows().get(0);
        List<String> names = new ArrayList<>();
        for (ExpressionNode node : first) {
            names.add(node instanceof ExpressionNode.Alias alias ? alias.names().get(0) : "col" + (names.size() + 1));
        }
        for (List<ExpressionNode> row : values.rows()) {
            if (row.size() != first.size()) {
                throw new SinterException(
                        INVALID_INLINE_TABLE,
                        "A row of VALUES has " + row.size() + " values, and the first has " + first.size()
                                + ". Make them alike.");
            }
        }
        List<List<Term>> columns = IntStream.range(0, first.size())
                .mapToObj(i -> column(values, i))
                .toList();
        List<Term> rows = IntStream.range(0, values.rows().size())
                .mapToObj(row -> MakeStruct.of(
                        names, columns.stream().map(column -> column.get(row)).toList()))
                .toList();
        Term table = MakeArray.of(rows);
        Term data = table.isConstant() ? binder.folder().fold(table) : table;
        return generated(new Generator("values", false, false, true).of(data, values.position()));
    }

    private List<Term> column(PlanNode.Values values, int index) {
        List<Term> terms = values.rows().stream()
                .map(row -> resolver.resolve(row.get(index), Clause.VALUES))
                .toList();
        DataType type = DataType.VOID;
        for (Term term : terms) {
            Call subquery = Terms.find(term, Subquery.class);
            if (subquery != null) {
                throw Correlation.unsupported("VALUES cannot hold a subquery, here as in Spark. Use SELECT.")
                        .at(subquery.position());
            }
            DataType wider = Coercion.columnType(type, term.type());
            if (wider == null || !term.isDeterministic() || Terms.find(term, OuterReference.class) != null) {
                throw new SinterException(
                        INVALID_INLINE_TABLE,
                        "Column " + (index + 1) + " of VALUES needs constants of one type, but has " + term
                                + " of type " + term.type() + ". Cast it, or use SELECT.");
            }
            type = wider;
        }
        DataType common = type;
        return terms.stream()
                .map(term -> binder.cast(term, common, values.position()))
                .toList();
    }

    /** Applies a generator's call to each row of a relation, with its columns under these names or its own. */
    static Generate generate(LogicalPlan input, Call call, boolean outer, List<String> names) {
        Generator generator = (Generator) call.operation();
        return new Generate(input, outer ? generator.asOuter() : generator, call.argument(0), columnsOf(call, names));
    }

    static List<Column> columnsOf(Call call, List<String> names) {
        StructType columns = (StructType) call.type();
        if (!names.isEmpty() && names.size() != columns.size()) {
            throw new SinterException(
                            UDTF_ALIAS_NUMBER_MISMATCH,
                            call.operation().label() + " gives " + columns.size() + " columns, and there are "
                                    + names.size() + " names. Give one for each.")
                    .at(call.position());
        }
        return IntStream.range(0, columns.size())
                .mapToObj(i -> new Column(
                        names.isEmpty() ? columns.field(i).name() : names.get(i),
                        columns.field(i).type()))
                .toList();
    }
}
