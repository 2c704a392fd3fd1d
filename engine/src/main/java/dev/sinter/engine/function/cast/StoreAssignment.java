package dev.sinter.engine.function.cast;

import static dev.sinter.ErrorCondition.CAST_OVERFLOW_IN_TABLE_INSERT;
import static dev.sinter.ErrorCondition.EXCEED_LIMIT_LENGTH;
import static dev.sinter.ErrorCondition.INCOMPATIBLE_DATA_FOR_TABLE;

import dev.sinter.SinterException;
import dev.sinter.engine.coerce.CastMode;
import dev.sinter.engine.coerce.CastRules;
import dev.sinter.engine.emit.Methods;
import dev.sinter.engine.function.Binder;
import dev.sinter.engine.function.Excerpt;
import dev.sinter.engine.function.MethodCall;
import dev.sinter.engine.function.Retype;
import dev.sinter.engine.function.nested.GetField;
import dev.sinter.engine.function.nested.MakeStruct;
import dev.sinter.engine.runtime.Outcome;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.settings.Setting;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.internal.FieldNames;
import dev.sinter.types.ArrayType;
import dev.sinter.types.CharType;
import dev.sinter.types.DataType;
import dev.sinter.types.MapType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import dev.sinter.types.VarcharType;
import java.util.ArrayList;
import java.util.List;

/** Converts a value to the declared type of the column that it is stored in. */
public final class StoreAssignment {
    private final Binder binder;
    private final boolean byName;
    private final boolean legacy;

    /** With {@code byName}, the fields of structs are matched by their names, and not by their places. */
    public StoreAssignment(Binder binder, boolean byName) {
        this.binder = binder;
        this.byName = byName;
        this.legacy = binder.settings().get(Setting.STORE_ASSIGNMENT).equals("LEGACY");
    }

    /**
     * Returns a term of the {@linkplain Types#unbounded unbounded} type, without the collations that only the table's
     * definition keeps. {@code path} names the column in messages.
     */
    public Term assign(Term given, DataType column, String path) {
        Term value = Retype.withoutCollation(Retype.withoutChar(given));
        DataType declared = Types.uncollated(column);
        DataType type = Types.unbounded(declared);
        if (Types.isVoid(value.type()) || (value.type().equals(type) && type.equals(declared))) {
            return binder.cast(value, type, Call.NOWHERE);
        }
        if (Types.isNested(declared) && value.type().kind() == declared.kind()) {
            return nested(value, declared, path);
        }
        if (legacy
                ? !CastRules.allows(value.type(), type, CastMode.LEGACY)
                : !CastRules.isAssignable(value.type(), type)) {
            throw incompatible(
                    "`" + path + "` is " + declared + ", and cannot safely take " + value.type() + ". Cast the value.");
        }
        return bounded(converted(value, type, path), declared, path);
    }

    private Term converted(Term value, DataType type, String path) {
        if (legacy || !CastRules.isExact(type) || CastRules.losesNothing(value.type(), type)) {
            return binder.cast(value, type, legacy ? CastMode.LEGACY : CastMode.ANSI, Call.NOWHERE);
        }
        return binder.let(value, number -> {
            Term overflow = apply("overflow", type, binder.cast(number, DataType.STRING, Call.NOWHERE), path, type);
            return call("coalesce", binder.cast(number, type, CastMode.TRY, Call.NOWHERE), overflow);
        });
    }

    private Term bounded(Term text, DataType declared, String path) {
        if (declared instanceof CharType type) {
            return padded(binder, apply("within", DataType.STRING, text, type.length(), path), type);
        }
        return declared instanceof VarcharType type
                ? apply("within", DataType.STRING, text, type.length(), path)
                : text;
    }

    /** Adds spaces up to the length of a {@code CHAR}, and cuts nothing off. */
    public static Term padded(Binder binder, Term text, CharType type) {
        return binder.let(text, value -> {
            Term length = binder.call(
                    "greatest", Call.NOWHERE, binder.call("length", Call.NOWHERE, value), Literal.of(type.length()));
            return binder.call("rpad", Call.NOWHERE, value, length);
        });
    }

    private Term nested(Term value, DataType declared, String path) {
        if (declared instanceof ArrayType array) {
            return binder.callWithLambda(
                    "transform",
                    Call.NOWHERE,
                    value,
                    1,
                    element -> assign(element.get(0), array.elementType(), path + ".element"));
        }
        if (declared instanceof MapType map) {
            Term rekeyed = ((MapType) value.type()).keyType().equals(map.keyType())
                    ? value
                    : binder.callWithLambda(
                            "transform_keys",
                            Call.NOWHERE,
                            value,
                            2,
                            entry -> assign(entry.get(0), map.keyType(), path + ".key"));
            return binder.callWithLambda(
                    "transform_values",
                    Call.NOWHERE,
                    rekeyed,
                    2,
                    entry -> assign(entry.get(1), map.valueType(), path + ".value"));
        }
        StructType struct = (StructType) declared;
        return binder.let(value, whole -> {
            List<Term> fields = new ArrayList<>();
            for (StructField field : struct.fields()) {
                int source = sourceOf(fields.size(), struct, (StructType) whole.type(), path);
                fields.add(assign(GetField.of(whole, source), field.type(), path + "." + field.name()));
            }
            Term built = MakeStruct.of(FieldNames.of(struct), fields);
            return call("if", call("isnull", whole), Literal.nullOf(built.type()), built);
        });
    }

    private int sourceOf(int field, StructType wanted, StructType given, String path) {
        List<Integer> found = byName ? given.indexesOf(wanted.field(field).name()) : List.of(field);
        if (given.size() != wanted.size() || found.size() != 1) {
            throw incompatible("`" + path + "` has the fields " + FieldNames.of(wanted) + ", and its value has "
                    + FieldNames.of(given) + ". Give exactly those.");
        }
        return found.get(0);
    }

    public static SinterException incompatible(String problem) {
        return new SinterException(INCOMPATIBLE_DATA_FOR_TABLE, problem);
    }

    private Term call(String function, Term... arguments) {
        return binder.call(function, Call.NOWHERE, arguments);
    }

    private Term apply(String method, DataType type, Term text, Object... constants) {
        MethodCall operation = MethodCall.of(Methods.only(StoreAssignment.class, method), binder)
                .with(constants)
                .raising(true);
        Term result = new Call(operation, DataType.STRING, List.of(text), Call.NOWHERE);
        return binder.cast(result, type, Call.NOWHERE);
    }

    public static Slice overflow(Slice value, String path, DataType type, Outcome outcome) {
        return outcome.fail(
                value,
                () -> new SinterException(
                        CAST_OVERFLOW_IN_TABLE_INSERT,
                        "The value " + value + " does not fit in `" + path + "`, which is " + type
                                + ". Use try_cast to store null."));
    }

    /** Cuts off the spaces beyond a length, and refuses anything else there. */
    public static Slice within(Slice text, int length, String path, Slice result) {
        int end = 0;
        for (int characters = 0; end < text.length(); end++) {
            if ((text.byteAt(end) & 0xC0) != 0x80 && characters++ == length) {
                break;
            }
        }
        for (int at = end; at < text.length(); at++) {
            if (text.byteAt(at) != ' ') {
                throw new SinterException(
                        EXCEED_LIMIT_LENGTH,
                        Excerpt.of(text) + " is longer than the " + length + " characters of `" + path
                                + "`. Cut it with left.");
            }
        }
        return result.set(text, 0, end);
    }
}
