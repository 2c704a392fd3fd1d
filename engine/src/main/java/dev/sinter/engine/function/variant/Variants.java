package dev.sinter.engine.function.variant;

import static dev.sinter.ErrorCondition.COLUMN_IS_NOT_VARIANT_TYPE;
import static dev.sinter.ErrorCondition.DATATYPE_MISMATCH;
import static dev.sinter.ErrorCondition.INVALID_VARIANT_GET_PATH;

import dev.sinter.SinterException;
import dev.sinter.engine.coerce.CastRules;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.function.TypeArguments;
import dev.sinter.engine.function.nested.Generator;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.internal.variant.VariantKind;
import dev.sinter.types.DataType;

/** The functions that read and describe variants. */
public final class Variants {
    private Variants() {}

    /** Returns an argument that is a variant. Nothing but an untyped null is cast to one. */
    static Term variant(Invocation call, int index) {
        return call.exactly(index, DataType.VARIANT, "a variant, such as parse_json gives");
    }

    @SqlFunction(
            name = {"variant_get", "try_variant_get"},
            signature = "(variant, path string[, type string]) -> variant or that type",
            doc =
                    "What a path such as $.items[0].name leads to, or null, as a constant type. The try_ form gives null if it is of another.")
    static Term get(Invocation call) {
        DataType type = call.arity(2, 3).count() == 2 ? DataType.VARIANT : TypeArguments.of(call, 2);
        if (!CastRules.fitsVariant(type, true)) {
            throw new SinterException(DATATYPE_MISMATCH, "No variant is of type " + type + ". Ask for another.");
        }
        Term found = call.apply(
                call.method(VariantParts.class, "at"),
                DataType.VARIANT,
                variant(call, 0),
                VariantParts.pathArgument(call, 1, INVALID_VARIANT_GET_PATH));
        return new FromVariant(call.binder(), !call.name().startsWith("try_"), call.position()).convert(found, type);
    }

    @SqlFunction(
            name = ":",
            signature = "(variant, path string) -> variant",
            doc = "What a path leads to.",
            hidden = true)
    static Term extract(Invocation call) {
        if (!call.argument(0).type().equals(DataType.VARIANT)) {
            throw new SinterException(
                    COLUMN_IS_NOT_VARIANT_TYPE,
                    "':' takes a variant, and " + call.argument(0) + " is none. Use parse_json.");
        }
        return call.function("variant_get", call.argument(0), call.argument(1));
    }

    @SqlFunction(
            name = "is_variant_null",
            signature = "(variant) -> boolean",
            doc = "Whether a variant holds a null. False for SQL's null.")
    static Term isNull(Invocation call) {
        FromVariant parts = new FromVariant(call.binder(), true, call.position());
        return call.function(
                "coalesce",
                parts.is(parts.part("kind", DataType.INT, variant(call.arity(1), 0)), VariantKind.NULL),
                Literal.FALSE);
    }

    @SqlFunction(
            name = "is_valid_variant",
            signature = "(variant) -> boolean",
            doc = "Whether a variant's bytes can be read in full.")
    static Term isValid(Invocation call) {
        return call.apply(
                call.method(VariantSchemas.class, "isValid").failing(false),
                DataType.BOOLEAN,
                variant(call.arity(1), 0));
    }

    @SqlFunction(
            name = "schema_of_variant",
            signature = "(variant) -> string",
            doc = "The type of what a variant holds.")
    static Term schema(Invocation call) {
        return call.apply(call.method(VariantSchemas.class, "of"), DataType.STRING, variant(call.arity(1), 0));
    }

    @SqlFunction(
            name = "schema_of_variant_agg",
            signature = "(variant) -> string",
            doc = "The type that holds all of a group's variants.",
            aggregate = true)
    static Term commonSchema(Invocation call) {
        Term type = call.apply(call.method(VariantSchemas.class, "typeOf"), DataType.STRING, variant(call.arity(1), 0));
        return call.apply(
                call.method(VariantSchemas.class, "merged"), DataType.STRING, call.function("collect_set", type));
    }

    @SqlFunction(
            name = "to_variant_object",
            signature = "(struct, array or map) -> variant",
            doc = "A nested value as a variant, in which structs and maps of strings are objects.")
    static Term toObject(Invocation call) {
        Term value = call.arity(1).argument(0);
        if (!Types.isNested(value.type()) || !CastRules.fitsVariant(value.type(), true)) {
            throw call.mismatch(
                    0, "a struct, an array or a map with strings as keys, without intervals or untyped nulls");
        }
        return new ToVariant(call.binder(), call.position()).convert(value);
    }

    @SqlFunction(
            name = {"variant_explode", "variant_explode_outer"},
            signature = "(variant) -> rows",
            doc =
                    "In FROM, a row of pos, key and value for each member of an object or an array. The outer form gives a row of nulls for none.",
            parameters = "input")
    static Term explode(Invocation call) {
        return new Generator(call.name(), call.name().endsWith("_outer"), true, true)
                .of(Members.of(variant(call.arity(1), 0)), call.position());
    }
}
