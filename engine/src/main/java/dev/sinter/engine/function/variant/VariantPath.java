package dev.sinter.engine.function.variant;

import dev.sinter.internal.variant.VariantKind;
import dev.sinter.internal.variant.VariantReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A path such as {@code $.items[0]['unit price']}. */
record VariantPath(String text, List<Step> steps) {
    private static final Pattern STEP =
            Pattern.compile("\\G(?:\\[(\\d{1,9})]|\\.([^.\\[]+)|\\['([^']*)']|\\[\"([^\"]*)\"])");

    /** The key of a field or, if there is none, the index of an element. */
    @SuppressWarnings("ArrayRecordComponent") // Nothing compares two, or changes the array.
    record Step(byte @Nullable [] key, int index) {
        boolean fits(VariantKind kind) {
            return kind == (key == null ? VariantKind.ARRAY : VariantKind.OBJECT);
        }

        /** Returns the index of the member that the step leads to, or -1. */
        int indexIn(VariantReader variant, int at) {
            if (!fits(variant.kind(at))) {
                return -1;
            }
            return key != null ? variant.indexOf(at, key) : index < variant.count(at) ? index : -1;
        }
    }

    /** Returns null for a text that is no path. */
    static @Nullable VariantPath parse(String text) {
        List<Step> steps = new ArrayList<>();
        int end = 1;
        for (Matcher step = STEP.matcher(text).region(Math.min(1, text.length()), text.length());
                step.find();
                end = step.end()) {
            String key = step.group(2) != null ? step.group(2) : step.group(3) != null ? step.group(3) : step.group(4);
            steps.add(
                    key == null
                            ? new Step(null, Integer.parseInt(step.group(1)))
                            : new Step(key.getBytes(StandardCharsets.UTF_8), -1));
        }
        return text.startsWith("$") && end == text.length() ? new VariantPath(text, steps) : null;
    }

    /** Returns the value that the path leads to, or -1. */
    int find(VariantReader variant) {
        int at = variant.root();
        for (Step step : steps) {
            int index = step.indexIn(variant, at);
            if (index < 0) {
                return -1;
            }
            at = variant.member(at, index);
        }
        return at;
    }
}
