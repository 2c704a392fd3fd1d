package dev.sinter.engine.function.document;

import dev.sinter.engine.coerce.CastMode;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.code.Expr;
import dev.sinter.types.DataType;
import dev.sinter.types.StructType;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * The texts of the atomic values within a value, as CSV and XML have them. A call that writes the value takes it as its
 * first argument, and then a lambda for each atomic type in it.
 */
public record AtomTexts(Scope scope, Call call) {
    private static final String LOCAL_PATTERN = "yyyy-MM-dd'T'HH:mm:ss.SSS";

    /** Returns the arguments of a call that writes a value. */
    public static List<Term> arguments(Invocation call, Term value, TextOptions options) {
        Set<DataType> atoms = new LinkedHashSet<>();
        addAtoms(value.type(), atoms);
        List<Term> arguments = new ArrayList<>(List.of(value));
        for (DataType type : atoms) {
            arguments.add(call.binder().lambda(List.of(type), variables -> text(call, variables.get(0), options)));
        }
        return arguments;
    }

    private static void addAtoms(DataType type, Set<DataType> atoms) {
        if (!Types.isNested(type)) {
            atoms.add(type);
        }
        Types.parts(type).forEach(part -> addAtoms(part, atoms));
    }

    private static Term text(Invocation call, Term atom, TextOptions options) {
        DataType type = atom.type();
        if (type.equals(DataType.BINARY)) {
            return call.apply(call.method(AtomTexts.class, "listBytes"), DataType.STRING, atom);
        }
        String pattern = options.pattern(type);
        if (pattern == null && (type.equals(DataType.TIMESTAMP) || type.equals(DataType.TIMESTAMP_NTZ))) {
            pattern = type.equals(DataType.TIMESTAMP) ? LOCAL_PATTERN + "XXXXX" : LOCAL_PATTERN;
        }
        return pattern == null
                ? call.binder().cast(atom, DataType.STRING, CastMode.LEGACY, call.position())
                : options.format(call, atom, pattern);
    }

    /** Writes bytes as in {@code [0A FF]}. */
    public static Slice listBytes(Slice bytes, Slice result) {
        HexFormat hex = HexFormat.of().withUpperCase();
        result.clear().append('[');
        for (int at = 0; at < bytes.length(); at++) {
            (at == 0 ? result : result.append(' '))
                    .append(hex.toHighHexDigit(bytes.byteAt(at)))
                    .append(hex.toLowHexDigit(bytes.byteAt(at)));
        }
        return result.append(']');
    }

    /** Emits the text of an atomic value that is not null. */
    public Expr of(Value atom) {
        for (int i = 1; i < call.arguments().size(); i++) {
            if (call.lambda(i).parameters().get(0).type().equals(atom.type())) {
                return scope.apply(call.lambda(i), atom.present()).code();
            }
        }
        throw Types.unexpected(atom.type());
    }

    /** Returns a text that is the same for every row. */
    public Expr fixed(String text) {
        return scope.code().state().constant(Slice.class, Slice.of(text));
    }

    /** Emits the value that is written. */
    public static Value written(Scope scope, Call call) {
        return scope.evaluate(call.argument(0)).as(call.argument(0).type());
    }

    /** Returns a part with the type that its whole gives it. After a cast that only renames, its own has the old names. */
    public static Value part(Value whole, int index, Value part) {
        return part.as(Types.parts(whole.type()).get(index));
    }

    public static Value field(Value struct, int index) {
        return struct.field(index).as(((StructType) struct.type()).field(index).type());
    }
}
