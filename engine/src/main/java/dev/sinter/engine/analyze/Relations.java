package dev.sinter.engine.analyze;

import static dev.sinter.ErrorCondition.CANNOT_UP_CAST_DATATYPE;
import static dev.sinter.ErrorCondition.INCOMPATIBLE_VIEW_SCHEMA_CHANGE;

import dev.sinter.SinterException;
import dev.sinter.engine.coerce.CastMode;
import dev.sinter.engine.coerce.CastRules;
import dev.sinter.engine.function.Binder;
import dev.sinter.engine.function.Retype;
import dev.sinter.engine.function.cast.StoreAssignment;
import dev.sinter.engine.function.logic.Connective;
import dev.sinter.engine.function.logic.Not;
import dev.sinter.engine.plan.Compute;
import dev.sinter.engine.plan.Definition;
import dev.sinter.engine.plan.Filter;
import dev.sinter.engine.plan.Lists;
import dev.sinter.engine.statement.ColumnDefinition;
import dev.sinter.engine.statement.TableDefinition;
import dev.sinter.engine.statement.ViewDefinition;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.types.CharType;
import dev.sinter.types.CollatedStringType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Resolves the use of a table or a view. */
record Relations(Analyzer analyzer, int position) {
    Analyzed read(Catalog.Target relation) {
        if (relation instanceof Catalog.View view) {
            ViewDefinition definition = view.definition();
            return analyzer.within(
                    "the view `" + view.name().get(view.name().size() - 1) + "`",
                    definition.origin(),
                    definition.query().node(),
                    position,
                    () -> view(view));
        }
        Catalog.Source source = (Catalog.Source) relation;
        Analyzed scan = HiddenColumns.name(source);
        return source.declared() == null ? scan : declared(scan, source.declared());
    }

    /** A view keeps the columns that it was made with, whatever its tables have gained since. */
    private Analyzed view(Catalog.View view) {
        ViewDefinition definition = view.definition();
        Analyzed query = analyzer.analyze(definition.query().node());
        Map<String, Deque<Column>> offered = new HashMap<>();
        for (Namespace.Entry entry : query.names().visible()) {
            offered.computeIfAbsent(analyzer.nameKey(entry.name()), name -> new ArrayDeque<>(1))
                    .add(entry.column());
        }
        List<Definition> columns = new ArrayList<>();
        for (ColumnDefinition column : definition.columns()) {
            String name = definition.sourceNames().get(columns.size());
            Column source = offered.getOrDefault(analyzer.nameKey(name), new ArrayDeque<>(0))
                    .poll();
            if (source == null) {
                throw new SinterException(
                        INCOMPATIBLE_VIEW_SCHEMA_CHANGE,
                        "Its query no longer has the column `" + name + "`. Create the view again.");
            }
            columns.add(Definition.of(
                    column.name(), asDeclared(source, column, view.name().size() == 1)));
        }
        Qualifier qualifier = new Qualifier(view.name());
        return new Analyzed(
                Compute.of(query.relation(), columns),
                new Namespace(columns.stream()
                        .map(column -> Namespace.Entry.of(qualifier, column.column()))
                        .toList()));
    }

    private Term asDeclared(Column source, ColumnDefinition column, boolean temporary) {
        if (source.type().equals(column.type())) {
            return source;
        }
        boolean fits = temporary
                ? CastRules.losesNothing(source.type(), column.type())
                : CastRules.allows(source.type(), column.type(), CastMode.ANSI);
        if (!fits) {
            throw new SinterException(
                    CANNOT_UP_CAST_DATATYPE,
                    "`" + column.name() + "` was " + column.type() + ", and is now " + source.type()
                            + ". Create the view again.");
        }
        return analyzer.binder().cast(source, column.type(), CastMode.ANSI, position);
    }

    /** Gives a table its declared columns and no others, pads its {@code CHAR}s, and leaves out dropped partitions. */
    private Analyzed declared(Analyzed scan, TableDefinition table) {
        Map<String, Namespace.Entry> stored = new HashMap<>();
        scan.names().visible().forEach(entry -> stored.put(entry.name(), entry));
        Binder binder = analyzer.binder();
        List<Definition> padded = new ArrayList<>();
        List<Namespace.Entry> entries = new ArrayList<>();
        for (ColumnDefinition column : table.columns()) {
            Namespace.Entry entry = Objects.requireNonNull(stored.get(column.name()));
            if (column.type() instanceof CharType type) {
                padded.add(Definition.of(
                        column.name(), Retype.of(StoreAssignment.padded(binder, entry.column(), type), type)));
                entry = entry.withColumn(padded.get(padded.size() - 1).column());
            } else if (CollatedStringType.isIn(column.type())) {
                padded.add(Definition.of(column.name(), Retype.of(entry.column(), Types.unbounded(column.type()))));
                entry = entry.withColumn(padded.get(padded.size() - 1).column());
            }
            entries.add(entry);
        }
        List<Term> kept = new ArrayList<>();
        for (List<@Nullable String> partition : table.dropped()) {
            List<Term> same = new ArrayList<>();
            for (String text : partition) {
                Column column = Objects.requireNonNull(
                                stored.get(table.partitionColumns().get(same.size())))
                        .column();
                Term value = text == null
                        ? Literal.nullOf(column.type())
                        : binder.cast(Literal.of(text), column.type(), position);
                same.add(binder.call("<=>", position, column, value));
            }
            kept.add(Not.of(Connective.AND.of(same)));
        }
        return new Analyzed(
                Compute.of(Filter.of(scan.relation(), kept), padded),
                new Namespace(Lists.concat(entries, scan.names().metadata())));
    }
}
