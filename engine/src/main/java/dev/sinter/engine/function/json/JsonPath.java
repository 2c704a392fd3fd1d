package dev.sinter.engine.function.json;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The paths of {@code get_json_object}: {@code $} and then any of {@code .name}, {@code ['name']}, {@code [1]}, {@code [*]}. */
final class JsonPath {
    sealed interface Step {}

    record Member(String name) implements Step {}

    record Element(long index) implements Step {}

    record EveryElement() implements Step {}

    private static final Pattern STEP = Pattern.compile("\\.\\s*+(?<dotted>[^.\\[*][^.\\[]*+)"
            + "|\\s*+\\['(?!\\*')\\s*+(?<quoted>[^']++)']"
            + "|\\[(?:\\*|\\s*+(?<index>\\d{1,18}))]");

    private JsonPath() {}

    /** Returns the steps, or null if the path is malformed or has a wildcard for a name, which matches nothing. */
    static @Nullable List<Step> parse(String path) {
        if (!path.startsWith("$")) {
            return null;
        }
        List<Step> steps = new ArrayList<>();
        Matcher step = STEP.matcher(path);
        int at = 1;
        for (; step.region(at, path.length()).lookingAt(); at = step.end()) {
            String name = step.group("dotted") != null ? step.group("dotted") : step.group("quoted");
            String index = step.group("index");
            steps.add(
                    name != null
                            ? new Member(name)
                            : index != null ? new Element(Long.parseLong(index)) : new EveryElement());
        }
        return path.substring(at).isBlank() ? steps : null;
    }
}
