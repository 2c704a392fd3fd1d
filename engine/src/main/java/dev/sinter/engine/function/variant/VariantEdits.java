package dev.sinter.engine.function.variant;

import static dev.sinter.ErrorCondition.INVALID_VARIANT_PATH;

import dev.sinter.SinterException;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.MethodCall;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.runtime.Outcome;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.internal.variant.VariantKind;
import dev.sinter.internal.variant.VariantReader;
import dev.sinter.types.DataType;

/** The functions that give a variant with one place changed. */
public final class VariantEdits {
    /** What is done where a path ends. */
    public enum Edit {
        SET,
        REPLACE,
        INSERT,
        APPEND,
        DELETE
    }

    private final VariantBuilder builder = new VariantBuilder();
    private final VariantParts target = new VariantParts();
    private final VariantParts added = new VariantParts();

    public VariantEdits() {}

    @SqlFunction(
            name = {"variant_set", "try_variant_set"},
            signature = "(variant, path string, any, create_if_missing boolean = true) -> variant",
            doc =
                    "The variant with a value at a path. The try_ form gives null if the path meets another kind of value.",
            parameters = {"v", "path", "val", "create_if_missing=true"})
    static Term set(Invocation call) {
        Literal creates = call.arity(3, 4).constantOr(3, Literal.TRUE);
        return creates.isNull()
                ? Literal.nullOf(DataType.VARIANT)
                : bind(call, creates.booleanValue() ? Edit.SET : Edit.REPLACE);
    }

    @SqlFunction(
            name = {"variant_insert", "try_variant_insert"},
            signature = "(variant, path string, any) -> variant",
            doc =
                    "The variant with a new field, or with an element put in before another. The try_ form gives null if it cannot be.")
    static Term insert(Invocation call) {
        return bind(call.arity(3), Edit.INSERT);
    }

    @SqlFunction(
            name = {"variant_array_append", "try_variant_array_append"},
            signature = "(variant, path string, any) -> variant",
            doc =
                    "The variant with one more element in the array at a path. The try_ form gives null if something else is there.")
    static Term append(Invocation call) {
        return bind(call.arity(3), Edit.APPEND);
    }

    private static Term bind(Invocation call, Edit edit) {
        Term value = call.binder().cast(call.argument(2), DataType.VARIANT, call.position());
        return call.apply(
                operation(call, edit),
                DataType.VARIANT,
                Variants.variant(call, 0),
                VariantParts.pathArgument(call, 1, INVALID_VARIANT_PATH),
                value);
    }

    private static MethodCall operation(Invocation call, Edit edit) {
        return call.method(VariantEdits.class, "edit")
                .with(edit)
                .raising(!call.name().startsWith("try_"));
    }

    @SqlFunction(
            name = "variant_delete",
            signature = "(variant, path string...) -> variant",
            doc = "The variant without what each path leads to, in turn.")
    static Term delete(Invocation call) {
        Term result = Variants.variant(call.arity(2, Invocation.ANY), 0);
        for (int i = 1; i < call.count(); i++) {
            Term path = VariantParts.pathArgument(call, i, INVALID_VARIANT_PATH);
            result = call.binder()
                    .let(
                            result,
                            variant -> call.function(
                                    "coalesce",
                                    call.apply(operation(call, Edit.DELETE), DataType.VARIANT, variant, path, variant),
                                    variant));
        }
        return result;
    }

    @SqlFunction(
            name = "variant_strip_nulls",
            signature = "(variant, include_arrays boolean = true) -> variant",
            doc = "The variant without the fields, and the elements, that are null.",
            parameters = {"v", "include_arrays=true"})
    static Term stripNulls(Invocation call) {
        Term inArrays = call.arity(1, 2).constantOr(1, Literal.TRUE);
        return call.apply(
                call.method(VariantEdits.class, "withoutNulls"), DataType.VARIANT, Variants.variant(call, 0), inArrays);
    }

    public static Slice withoutNulls(Slice variant, boolean inArrays, VariantEdits state, Slice result) {
        VariantReader source = state.target.read(variant);
        strip(source, source.root(), 0, inArrays, state.builder.clear());
        return state.builder.finish(result);
    }

    private static void strip(VariantReader source, int at, int depth, boolean inArrays, VariantBuilder builder) {
        if (!source.kind(at).isContainer()) {
            builder.append(source, at, depth);
            return;
        }
        boolean keepsNulls = !inArrays && source.kind(at) == VariantKind.ARRAY;
        builder.copyMembers(
                source,
                at,
                depth,
                index -> strip(source, source.member(at, index), depth + 1, inArrays, builder),
                index -> keepsNulls || source.kind(source.member(at, index)) != VariantKind.NULL);
    }

    public static Slice edit(
            Slice variant, Slice text, Slice value, Edit edit, VariantEdits state, Slice result, Outcome outcome) {
        VariantPath path = state.target.path(text, INVALID_VARIANT_PATH);
        if (path.steps().isEmpty() && edit != Edit.APPEND) {
            throw new SinterException(INVALID_VARIANT_PATH, "The path $ names the whole variant. Give one of a part.");
        }
        VariantReader source = state.target.read(variant);
        PathEditor editor = new PathEditor(edit, path, source, state.added.read(value), state.builder.clear());
        SinterException misfit = editor.misfit();
        if (misfit != null) {
            return outcome.fail(result, () -> misfit);
        }
        editor.rewrite(source.root(), 0);
        return state.builder.finish(result);
    }
}
