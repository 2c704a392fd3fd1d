package dev.sinter.engine.function.user;

import static dev.sinter.ErrorCondition.DATATYPE_MISMATCH;
import static dev.sinter.ErrorCondition.UNBOUND_SQL_PARAMETER;

import dev.sinter.Row;
import dev.sinter.SinterException;
import dev.sinter.engine.coerce.Coercion;
import dev.sinter.engine.function.nested.GetField;
import dev.sinter.engine.lower.ConstantFolder;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.runtime.Environment;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import dev.sinter.internal.JavaTypes;
import dev.sinter.internal.syntax.Constants;
import dev.sinter.internal.text.Nesting;
import dev.sinter.spi.memory.MemoryProvider;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.MapType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The values that are bound to a statement's parameters, as one row. Code depends only on its type, and reads the row
 * from the run, so new values need no new code.
 */
public record Parameters(StructType type, Slice row) {
    public static final Parameters NONE = new Parameters(StructType.of(), new Slice());
    /** The key under which a run holds the row. */
    public static final Environment.Key<Slice> KEY = new Environment.Key<>(Slice.class);

    public static Parameters named(Map<String, ?> values, MemoryProvider memory) {
        Map<String, @Nullable Object> sorted = new TreeMap<>();
        values.forEach((name, value) -> sorted.put(":" + name, value));
        return of(sorted, memory);
    }

    public static Parameters positional(List<?> values, MemoryProvider memory) {
        Map<String, @Nullable Object> numbered = new LinkedHashMap<>();
        values.forEach(value -> numbered.put(nameOf(null, numbered.size()), value));
        return of(numbered, memory);
    }

    private static Parameters of(Map<String, @Nullable Object> values, MemoryProvider memory) {
        List<StructField> fields = new ArrayList<>();
        List<@Nullable Object> plain = new ArrayList<>();
        values.forEach((name, value) -> {
            try {
                fields.add(StructField.of(name, typeOf(value, name)));
            } catch (StackOverflowError tooDeep) {
                throw Nesting.outOfStack("Parameter " + name, tooDeep);
            }
            plain.add(isAtom(value) ? Constants.of(value).value() : value);
        });
        StructType type = StructType.of(fields);
        return new Parameters(type, Slice.of(memory.encode(type, plain).toBytes()));
    }

    private static boolean isAtom(@Nullable Object value) {
        return !(value instanceof Collection
                || value instanceof Map
                || value instanceof Row
                || value instanceof Record);
    }

    /** A value has the type that its literal would have. */
    private static DataType typeOf(@Nullable Object value, String name) {
        if (value instanceof Collection<?> elements) {
            return ArrayType.of(commonType(elements, name));
        } else if (value instanceof Map<?, ?> map) {
            return MapType.of(commonType(map.keySet(), name), commonType(map.values(), name));
        } else if (value instanceof Row row) {
            return row.schema();
        }
        return value instanceof Record
                ? JavaTypes.toSql(value.getClass())
                : Constants.of(value).type();
    }

    private static DataType commonType(Collection<?> values, String name) {
        DataType common = DataType.VOID;
        for (Object value : values) {
            common = Coercion.elementType(common, typeOf(value, name), true);
            if (common == null) {
                throw new SinterException(
                        DATATYPE_MISMATCH,
                        "The elements of parameter " + name + " are of unlike types. Make them alike.");
            }
        }
        return common;
    }

    public static String nameOf(@Nullable String name, int index) {
        return name != null ? ":" + name : "?" + (index + 1);
    }

    /** Returns the term of the parameter with this name or, if there is none, at this index. */
    public Term term(@Nullable String name, int index) {
        String wanted = nameOf(name, index);
        for (int field : type.indexesOf(wanted)) {
            if (type.field(field).name().equals(wanted)) {
                return GetField.of(new Call(Bound.INSTANCE, type, List.of(), Call.NOWHERE), field);
            }
        }
        throw new SinterException(
                UNBOUND_SQL_PARAMETER, "Parameter " + wanted + " has no value. Bind one with Sinter.withParameters.");
    }

    /** As {@link #term}, with the value in place. */
    public Term constant(@Nullable String name, int index) {
        return term(name, index).withChildren(List.of(new Literal(type, row)));
    }

    public static boolean areUsedIn(Term term) {
        return Terms.find(term, Bound.class) != null;
    }

    /** Returns a term with the parameters' values in place, and folded where that makes it constant. */
    public static Term inline(Term term, Slice row, ConstantFolder folder) {
        if (Terms.asCall(term, Bound.class) != null) {
            return new Literal(term.type(), row);
        }
        Term inlined = term.mapChildren(child -> inline(child, row, folder));
        Literal folded = inlined instanceof Call && inlined.isConstant() ? folder.tryFold(inlined) : null;
        return folded != null ? folded : inlined;
    }

    private enum Bound implements Lowering.Cheap {
        INSTANCE;

        @Override
        public String label() {
            return "parameters";
        }

        @Override
        public Value lower(Scope scope, Call call) {
            return Value.of(scope.code(), call.type(), scope.code().state().lookUp(KEY, "parameters"));
        }

        @Override
        public boolean isFoldable() {
            return false;
        }
    }
}
