package dev.sinter.engine.function.variant;

import static dev.sinter.ErrorCondition.VARIANT_DUPLICATE_KEY;
import static dev.sinter.ErrorCondition.VARIANT_PATH_TYPE_MISMATCH;

import dev.sinter.SinterException;
import dev.sinter.engine.runtime.Limits;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.internal.text.Tokens;
import dev.sinter.internal.variant.VariantEncoding;
import dev.sinter.internal.variant.VariantKind;
import dev.sinter.internal.variant.VariantReader;
import org.jspecify.annotations.Nullable;

/** One edit of a variant, which copies it and departs from it along a path. */
record PathEditor(
        VariantEdits.Edit edit, VariantPath path, VariantReader source, VariantReader value, VariantBuilder builder) {
    /** Returns the error if the path meets what the edit cannot pass or change, and otherwise null. */
    @Nullable
    SinterException misfit() {
        int at = source.root();
        for (VariantPath.Step step : path.steps()) {
            if (!step.fits(source.kind(at)) && edit != VariantEdits.Edit.DELETE) {
                return mismatch();
            }
            int index = step.indexIn(source, at);
            if (index < 0) {
                return null;
            }
            at = source.member(at, index);
        }
        if (edit == VariantEdits.Edit.INSERT
                && path.steps().get(path.steps().size() - 1).key() != null) {
            return new SinterException(
                    VARIANT_DUPLICATE_KEY, "The variant has " + path.text() + " already. Use variant_set.");
        }
        return edit == VariantEdits.Edit.APPEND && source.kind(at) != VariantKind.ARRAY ? mismatch() : null;
    }

    private SinterException mismatch() {
        return new SinterException(
                VARIANT_PATH_TYPE_MISMATCH,
                "The path " + Tokens.excerpt(path.text())
                        + " meets another kind of value. Use the try_ form to get null.");
    }

    /** Appends the value that so many steps have led to. */
    void rewrite(int at, int depth) {
        boolean arrived = depth == path.steps().size();
        if (arrived && edit != VariantEdits.Edit.APPEND) {
            create(depth);
        } else if (arrived || path.steps().get(depth).fits(source.kind(at))) {
            int first = builder.open();
            rewriteMembers(
                    at,
                    depth,
                    arrived
                            ? new VariantPath.Step(null, source.count(at))
                            : path.steps().get(depth));
            builder.closeLike(source, at, first);
        } else {
            builder.append(source, at, depth);
        }
    }

    private void rewriteMembers(int at, int depth, VariantPath.Step step) {
        int found = step.indexIn(source, at);
        boolean last = depth + 1 == path.steps().size();
        builder.addMembers(
                source,
                at,
                depth,
                index -> {
                    if (index == found && last && edit == VariantEdits.Edit.INSERT) {
                        create(depth + 1);
                        builder.startElement();
                    } else if (index == found) {
                        rewrite(source.member(at, index), depth + 1);
                        return;
                    }
                    builder.append(source, source.member(at, index), depth + 1);
                },
                index -> !(index == found && last && edit == VariantEdits.Edit.DELETE));
        if (found < 0
                && (edit == VariantEdits.Edit.SET
                        || edit == VariantEdits.Edit.INSERT
                        || depth == path.steps().size())) {
            startMember(step, source.count(at));
            create(depth + 1);
        }
    }

    /** Appends the new value, within the containers that the rest of the path names. */
    private void create(int depth) {
        if (depth >= path.steps().size()) {
            builder.append(value, value.root(), depth);
            return;
        }
        if (depth > VariantEncoding.MAX_DEPTH) {
            value.visit(depth);
        }
        VariantPath.Step step = path.steps().get(depth);
        int first = builder.open();
        startMember(step, 0);
        create(depth + 1);
        if (step.key() == null) {
            builder.closeArray(first);
        } else {
            builder.closeObject(first);
        }
    }

    /** An array that is too short is filled up with nulls. */
    private void startMember(VariantPath.Step step, int count) {
        byte[] key = step.key();
        if (key != null) {
            builder.startField(Slice.of(key));
            return;
        }
        for (int index = count; index < Limits.checkElements(step.index()); index++) {
            builder.startElement();
            builder.appendNull();
        }
        builder.startElement();
    }
}
