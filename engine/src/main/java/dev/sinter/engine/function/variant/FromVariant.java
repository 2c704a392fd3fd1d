package dev.sinter.engine.function.variant;

import static dev.sinter.ErrorCondition.INVALID_VARIANT_CAST;

import dev.sinter.SinterException;
import dev.sinter.engine.coerce.CastMode;
import dev.sinter.engine.coerce.CastRules;
import dev.sinter.engine.emit.Methods;
import dev.sinter.engine.function.Binder;
import dev.sinter.engine.function.MethodCall;
import dev.sinter.engine.function.nested.GetField;
import dev.sinter.engine.function.nested.GetFieldOfEach;
import dev.sinter.engine.function.nested.MakeStruct;
import dev.sinter.engine.runtime.Outcome;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.internal.FieldNames;
import dev.sinter.internal.text.Tokens;
import dev.sinter.internal.variant.VariantJson;
import dev.sinter.internal.variant.VariantKind;
import dev.sinter.internal.variant.VariantReader;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import dev.sinter.types.MapType;
import dev.sinter.types.StructType;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Builds the cast of a variant: for each kind of value that it may hold, the ordinary cast from that.
 *
 * @param raises whether a value that does not fit is an error, which it is with ANSI mode off too, and not null
 */
public record FromVariant(Binder binder, boolean raises, int position) {
    public static Term json(Binder binder, Term variant, ZoneId zone) {
        return new FromVariant(binder, true, Call.NOWHERE).part("json", DataType.STRING, variant, zone);
    }

    public Term convert(Term term, DataType to) {
        if (to.equals(DataType.VARIANT)) {
            return term;
        }
        return binder.let(
                term,
                variant -> binder.let(part("kind", DataType.INT, variant), kind -> {
                    List<Term> branches = new ArrayList<>();
                    for (VariantKind stored : VariantKind.values()) {
                        Term converted = convert(variant, stored, to);
                        if (converted != null) {
                            Collections.addAll(branches, is(kind, stored), converted);
                        }
                    }
                    Term result = binder.call("case", position, branches);
                    if (!raises) {
                        return result;
                    }
                    MethodCall misfit = MethodCall.of(Methods.only(FromVariant.class, "refuse"), binder)
                            .with(to)
                            .raising(true);
                    Term failure = new Call(misfit, DataType.VOID, List.of(variant), position);
                    return call("coalesce", result, binder.cast(failure, to, position));
                }));
    }

    /** Throws, unless the variant's value is a null. */
    public static boolean refuse(Slice variant, DataType to, VariantParts parts, Outcome outcome) {
        VariantReader reader = parts.read(variant);
        return reader.kind(reader.root()) == VariantKind.NULL
                ? outcome.none(false)
                : outcome.fail(
                        false,
                        () -> new SinterException(
                                INVALID_VARIANT_CAST,
                                "The variant " + Tokens.excerpt(VariantJson.of(reader, ZoneOffset.UTC)) + " is no " + to
                                        + ". Use try_variant_get or try_cast to get null."));
    }

    @SuppressWarnings("EnumOrdinal") // See VariantParts.kind.
    Term is(Term kind, VariantKind wanted) {
        return call("=", kind, Literal.of(wanted.ordinal()));
    }

    /** Returns null if no value of the kind fits the type. */
    private @Nullable Term convert(Term variant, VariantKind stored, DataType to) {
        if (Types.isNested(to)) {
            return stored == (to instanceof ArrayType ? VariantKind.ARRAY : VariantKind.OBJECT)
                    ? nested(variant, to)
                    : null;
        }
        boolean isText = to.equals(DataType.STRING);
        Term value = switch (stored) {
            case NULL -> null;
            case BOOLEAN -> part("truth", DataType.BOOLEAN, variant);
            case INTEGER -> part("word", DataType.BIGINT, variant);
            case DOUBLE -> part("toDouble", DataType.DOUBLE, variant);
            case FLOAT -> part("toFloat", DataType.FLOAT, variant);
            case DECIMAL -> decimal(variant, to);
            case DATE -> part("days", DataType.DATE, variant);
            case TIMESTAMP -> part("word", DataType.TIMESTAMP, variant);
            case TIMESTAMP_NTZ -> part("word", DataType.TIMESTAMP_NTZ, variant);
            case BINARY -> part("content", DataType.BINARY, variant);
            case STRING -> part("content", DataType.STRING, variant);
            case UUID -> isText ? part("uuid", to, variant) : null;
            case OBJECT, ARRAY -> isText ? json(binder, variant, binder.zone()) : null;
        };
        return value != null && CastRules.allows(value.type(), to, CastMode.TRY) ? tryCast(value, to) : null;
    }

    private @Nullable Term decimal(Term variant, DataType to) {
        Term digits = part("digits", DataType.STRING, variant, Types.isIntegral(to));
        if (Types.isNumeric(to) || to.equals(DataType.STRING)) {
            return digits;
        }
        return to.equals(DataType.BOOLEAN)
                ? tryCast(digits, DataType.DOUBLE)
                : tryCast(digits, DecimalType.of(DecimalType.MAX_PRECISION, 18));
    }

    private Term nested(Term variant, DataType to) {
        if (to instanceof StructType struct) {
            return MakeStruct.of(
                    FieldNames.of(struct),
                    struct.fields().stream()
                            .map(field -> convert(
                                    part("field", DataType.VARIANT, variant, Slice.of(field.name())), field.type()))
                            .toList());
        }
        Term members = Members.of(variant);
        DataType valueType = to instanceof MapType map ? map.valueType() : Types.elementOf(to);
        Term values = binder.callWithLambda(
                "transform", position, members, 1, member -> convert(GetField.of(member.get(0), 1), valueType));
        return to instanceof MapType ? call("map_from_arrays", GetFieldOfEach.of(members, 0), values) : values;
    }

    private Term tryCast(Term value, DataType to) {
        return value.type().equals(to) ? value : binder.cast(value, to, CastMode.TRY, position);
    }

    Term part(String method, DataType type, Term variant, Object... constants) {
        return new Call(
                MethodCall.of(Methods.only(VariantParts.class, method), binder).with(constants),
                type,
                List.of(variant),
                position);
    }

    private Term call(String function, Term... arguments) {
        return binder.call(function, position, arguments);
    }
}
