package dev.sinter.engine.physical;

import dev.sinter.engine.function.nested.MakeStruct;
import dev.sinter.engine.lower.ConstantFolder;
import dev.sinter.engine.plan.RuntimeFilter;
import dev.sinter.engine.runtime.Cancellation;
import dev.sinter.engine.runtime.Environment;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.JavaValues;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.format.ScanFilter;
import dev.sinter.spi.memory.MemoryProvider;
import dev.sinter.types.DataType;
import dev.sinter.types.StructType;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The values of the terms that are the same for every row of a run, as a format takes them. */
public final class RunConstants {
    private final Environment run;
    private final MemoryProvider memory;
    private final ConstantFolder folder;

    public RunConstants(Environment run, MemoryProvider memory) {
        this.run = run;
        this.memory = memory;
        this.folder = new ConstantFolder(memory, run.get(Cancellation.KEY));
    }

    public static boolean is(Term term) {
        return term.isDeterministic() && term.isClosed() && !Terms.varies(term);
    }

    /** Returns a term's value, or null if it fails, which is left to the rows that reach it. */
    public @Nullable Literal evaluate(Term term) {
        return folder.tryFold(term, run);
    }

    /** Returns the values of atomic terms, without the nulls. It is empty unless a format can be given them all. */
    Optional<List<Object>> valuesOf(List<? extends Term> terms) {
        List<Object> values = new ArrayList<>();
        for (Term term : terms) {
            Literal literal = Types.isNested(term.type()) ? null : evaluate(term);
            if (literal == null) {
                return Optional.empty();
            }
            if (!literal.isNull()) {
                values.add(JavaValues.of(literal));
            }
        }
        return exactly(values);
    }

    /** As {@link #valuesOf}, for the elements of an array. */
    Optional<List<Object>> elementsOf(Term array) {
        Literal row = Types.isNested(Types.elementOf(array.type()))
                ? null
                : evaluate(MakeStruct.of(List.of("array"), List.of(array)));
        if (row == null) {
            return Optional.empty();
        }
        byte[] bytes = ((Slice) row.value()).toArray();
        Object elements =
                memory.trusted((StructType) row.type(), bytes, 0, bytes.length).get(0);
        return exactly(
                elements instanceof List<?> list
                        ? list.stream()
                                .filter(Objects::nonNull)
                                .map(Object.class::cast)
                                .toList()
                        : List.of());
    }

    /** Text that is not UTF-8 has lost bytes on its way to a Java string. */
    private static Optional<List<Object>> exactly(List<Object> values) {
        return values.stream().anyMatch(value -> value instanceof String text && text.indexOf('\uFFFD') >= 0)
                ? Optional.empty()
                : Optional.of(values);
    }

    /** Returns the least and the greatest value that a runtime filter passes, or nothing if they are not known. */
    List<Literal> rangeOf(RuntimeFilter filter, DataType type) {
        return literals(run.get(filter.key()).range(), type);
    }

    ScanFilter filterOf(RuntimeFilter filter, List<Integer> path, DataType type) {
        Optional<List<Object>> listed =
                run.get(filter.key()).listed().flatMap(values -> valuesOf(literals(values, type)));
        if (listed.isPresent()) {
            return new ScanFilter.In(path, listed.get());
        }
        List<Object> range = valuesOf(rangeOf(filter, type)).orElse(List.of());
        return range.isEmpty()
                ? ScanFilters.EVERY_ROW
                : new ScanFilter.And(List.of(
                        new ScanFilter.Compare(path, ScanFilter.Comparison.GREATER_OR_EQUAL, range.get(0)),
                        new ScanFilter.Compare(path, ScanFilter.Comparison.LESS_OR_EQUAL, range.get(1))));
    }

    private static List<Literal> literals(List<?> carriers, DataType type) {
        return carriers.stream()
                .map(value -> value instanceof Long number ? Literal.ofWhole(type, number) : new Literal(type, value))
                .toList();
    }
}
