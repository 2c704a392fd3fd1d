package dev.sinter.engine.analyze;

import static dev.sinter.ErrorCondition.UNPIVOT_REQUIRES_ATTRIBUTES;
import static dev.sinter.ErrorCondition.UNPIVOT_REQUIRES_VALUE_COLUMNS;
import static dev.sinter.ErrorCondition.UNPIVOT_VALUE_DATA_TYPE_MISMATCH;
import static dev.sinter.ErrorCondition.UNPIVOT_VALUE_SIZE_MISMATCH;

import dev.sinter.SinterException;
import dev.sinter.engine.coerce.Coercion;
import dev.sinter.engine.function.Binder;
import dev.sinter.engine.function.Retype;
import dev.sinter.engine.function.logic.Connective;
import dev.sinter.engine.function.logic.IsNull;
import dev.sinter.engine.function.logic.Not;
import dev.sinter.engine.function.nested.Generator;
import dev.sinter.engine.function.nested.MakeArray;
import dev.sinter.engine.function.nested.MakeStruct;
import dev.sinter.engine.plan.Filter;
import dev.sinter.engine.plan.Generate;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.PlanNode;
import dev.sinter.types.DataType;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Resolves {@code UNPIVOT} to {@code inline(array(struct(name, values), ...))}, which reads its input once. */
final class Unpivot {
    /** What one row is made of. */
    private record Source(String name, List<Term> values) {}

    private final PlanNode.Unpivot node;
    private final Binder binder;
    private final Analyzed input;
    private final Resolver resolver;

    Unpivot(Analyzer analyzer, PlanNode.Unpivot node) {
        this.node = node;
        this.binder = analyzer.binder();
        this.input = analyzer.analyze(node.input());
        this.resolver = analyzer.resolver(input.names());
        analyzer.subqueries().places().refuseCorrelated(input.relation(), "the input of UNPIVOT");
    }

    Analyzed analyze() {
        List<ExpressionNode> ids = node.ids();
        List<Source> sources = ids != null && node.sources().isEmpty()
                ? allBut(ids)
                : node.sources().stream().map(this::source).toList();
        KeptColumns kept = ids != null
                ? KeptColumns.listed(input, resolver, ids, Clause.UNPIVOT)
                : KeptColumns.allBut(input, asColumns(sources.stream().flatMap(source -> source.values.stream())));
        Call rows = new Generator("unpivot", false, false, true).of(rowsOf(sources), node.position());
        Generate generate = TableFunctions.generate(kept.relation(), rows, false, List.of());
        List<Column> made = generate.generated();
        Term anyValue = Connective.OR.of(
                made.stream().skip(1).map(value -> Not.of(IsNull.of(value))).toList());
        return new Analyzed(
                node.includesNulls() ? generate : Filter.of(generate, List.of(anyValue)),
                new Namespace(kept.entries()).plus(Namespace.of(null, made)));
    }

    private Source source(PlanNode.UnpivotSource written) {
        if (written.values().size() != node.valueColumns().size()) {
            throw new SinterException(
                            UNPIVOT_VALUE_SIZE_MISMATCH,
                            "UNPIVOT makes " + node.valueColumns().size() + " columns of values, and this lists "
                                    + written.values().size() + ". Give one for each.")
                    .at(written.values().get(0).position());
        }
        List<Term> values = new ArrayList<>();
        List<String> names = new ArrayList<>();
        for (ExpressionNode value : written.values()) {
            Term term = resolver.resolve(value, Clause.UNPIVOT);
            values.add(term);
            names.add(ColumnNames.of(value, term));
        }
        return new Source(written.name() != null ? written.name() : String.join("_", names), values);
    }

    private List<Source> allBut(List<ExpressionNode> ids) {
        List<Namespace.Entry> rest = KeptColumns.allBut(
                        input, asColumns(ids.stream().map(resolver::resolve)))
                .entries();
        if (rest.isEmpty()) {
            throw new SinterException(
                    UNPIVOT_REQUIRES_VALUE_COLUMNS, "Every column is an id, so unpivot has no values. List fewer ids.");
        }
        return rest.stream()
                .map(entry -> new Source(entry.name(), List.of(entry.column())))
                .toList();
    }

    /** Where only the ids or only the values are listed, they must be columns, so that the others are plain to see. */
    private static Set<Column> asColumns(Stream<Term> listed) {
        return listed.map(term -> {
                    if (term instanceof Column column) {
                        return column;
                    }
                    throw new SinterException(
                            UNPIVOT_REQUIRES_ATTRIBUTES,
                            "UNPIVOT takes whole columns here, but got " + term + ". Select it under a name first.");
                })
                .collect(Collectors.toSet());
    }

    private Term rowsOf(List<Source> sources) {
        List<DataType> types = IntStream.range(0, node.valueColumns().size())
                .mapToObj(i -> commonType(sources, i))
                .toList();
        List<String> names = new ArrayList<>(List.of(node.nameColumn()));
        names.addAll(node.valueColumns());
        List<Term> rows = new ArrayList<>();
        for (Source source : sources) {
            List<Term> fields = new ArrayList<>(List.of(Literal.of(source.name)));
            for (int i = 0; i < types.size(); i++) {
                fields.add(binder.cast(source.values.get(i), types.get(i), node.position()));
            }
            rows.add(MakeStruct.of(names, fields));
        }
        return MakeArray.of(rows);
    }

    private DataType commonType(List<Source> sources, int index) {
        DataType type = DataType.VOID;
        for (Source source : sources) {
            DataType own = Retype.withoutChar(source.values.get(index)).type();
            DataType wider = Coercion.columnType(type, own);
            if (wider == null) {
                throw new SinterException(
                        UNPIVOT_VALUE_DATA_TYPE_MISMATCH,
                        "The values of `" + node.valueColumns().get(index) + "` need one type, but that of `"
                                + source.name + "` is " + own + " and those before it are " + type
                                + ". Cast them first.");
            }
            type = wider;
        }
        return type;
    }
}
