package dev.sinter.engine.function.json;

import dev.sinter.engine.function.cast.NumberPrinter;
import dev.sinter.engine.function.decimal.Decimals;
import dev.sinter.engine.function.decimal.NumberParser;
import dev.sinter.engine.function.json.JsonPath.Element;
import dev.sinter.engine.function.json.JsonPath.EveryElement;
import dev.sinter.engine.function.json.JsonPath.Member;
import dev.sinter.engine.function.json.JsonPath.Step;
import dev.sinter.engine.runtime.Slice;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Follows several paths through {@link PlainJson} in one pass, and keeps what they lead to until it is given another
 * text. Whatever it gives, {@link PathReader} would give alike, and anything else it leaves to that. One thread uses it.
 */
public final class PathScanner {
    private enum Found {
        NOTHING,
        TEXT,
        /** A value that Jackson would write in its own way, such as an object. */
        OTHER
    }

    /** A place that some of the paths share. */
    private static final class Node {
        final @Nullable Step step;
        final @Nullable Slice name;
        Node[] children = {};
        boolean endsPath;

        Found found = Found.NOTHING;
        final Slice text = new Slice();

        Node(@Nullable Step step) {
            this.step = step;
            this.name = step instanceof Member member ? Slice.of(member.name()) : null;
        }

        Node add(Step next) {
            for (Node child : children) {
                if (next.equals(child.step)) {
                    return child;
                }
            }
            children = Arrays.copyOf(children, children.length + 1);
            children[children.length - 1] = new Node(next);
            return children[children.length - 1];
        }

        @Nullable
        Node member(Slice given) {
            for (Node child : children) {
                if (child.name != null && child.name.sameBytes(given)) {
                    return child;
                }
            }
            return null;
        }

        @Nullable
        Node element(int index) {
            for (Node child : children) {
                if (child.step instanceof Element element && element.index() == index) {
                    return child;
                }
            }
            return null;
        }
    }

    private final Node root = new Node(null);
    private final Node[] ends;
    private final Slice[] paths;
    private final @Nullable PathReader[] readers;
    private final PlainJson json = new PlainJson();
    private final NumberPrinter numbers = new NumberPrinter();
    private final Slice scanned = new Slice();
    private boolean isPlain;
    private @Nullable Jackson jackson;

    PathScanner(List<String> given) {
        this.paths = given.stream().map(Slice::of).toArray(Slice[]::new);
        this.readers = new PathReader[paths.length];
        this.ends = new Node[paths.length];
        for (int i = 0; i < ends.length; i++) {
            ends[i] = root;
            for (Step step : Objects.requireNonNull(JsonPath.parse(given.get(i)))) {
                ends[i] = ends[i].add(step);
            }
            ends[i].endsPath = true;
        }
    }

    static boolean canFollow(String path) {
        List<Step> steps = JsonPath.parse(path);
        return steps != null && !steps.isEmpty() && steps.stream().noneMatch(EveryElement.class::isInstance);
    }

    /** Fills {@code result} with what the path of a number leads to, and returns whether there is anything. */
    public boolean follow(int path, Slice text, Slice result) {
        if (!text.sameBytes(scanned)) {
            scan(text);
        }
        Node end = ends[path];
        if (!isPlain || end.found == Found.OTHER) {
            return followGenerally(path, result);
        } else if (end.found == Found.TEXT) {
            result.copyFrom(end.text);
        }
        return end.found == Found.TEXT;
    }

    private void scan(Slice text) {
        isPlain = false;
        for (Node end : ends) {
            end.found = Found.NOTHING;
        }
        json.start(scanned.copyFrom(text));
        isPlain = descend(root, 0);
    }

    /** Passes over a value, and returns whether it was plain. */
    private boolean visit(@Nullable Node node, int depth) {
        if (node == null) {
            return json.skipValue(depth);
        }
        // Of the members with one name, the first that leads anywhere counts.
        return (node.endsPath && node.found == Found.NOTHING) ? take(node, depth) : descend(node, depth);
    }

    private boolean descend(Node node, int depth) {
        if (node.children.length == 0 || depth >= PlainJson.MAX_DEPTH) {
            return json.skipValue(depth);
        } else if (json.take('{')) {
            return json.take('}') || members(node, depth + 1);
        } else if (json.take('[')) {
            return json.take(']') || elements(node, depth + 1);
        }
        return json.skipValue(depth);
    }

    private boolean members(Node object, int depth) {
        do {
            if (!json.takeName() || !(json.takeNull() || visit(object.member(json.token()), depth))) {
                return false;
            }
        } while (json.take(','));
        return json.take('}');
    }

    private boolean elements(Node array, int depth) {
        int index = 0;
        do {
            if (!visit(array.element(index++), depth)) {
                return false;
            }
        } while (json.take(','));
        return json.take(']');
    }

    private boolean take(Node end, int depth) {
        int first = json.peek();
        if (first == '{' || first == '[') {
            end.found = Found.OTHER;
            return descend(end, depth);
        } else if (!json.skipValue(depth)) {
            return false;
        }
        end.found = Found.TEXT;
        switch (first) {
            case '"' -> end.text.copyFrom(json.token());
            case 't' -> end.text.copyFrom(PlainJson.TRUE);
            case 'f' -> end.text.copyFrom(PlainJson.FALSE);
            case 'n' -> end.text.copyFrom(PlainJson.NULL);
            default -> takeNumber(end, first == '-');
        }
        return true;
    }

    /** Jackson writes a fraction as the double that it reads. */
    private void takeNumber(Node end, boolean negative) {
        if (negative && json.unscaled() == 0) {
            end.found = Found.OTHER;
        } else if (json.isInteger()) {
            end.text.copyFrom(json.number());
        } else if (json.isShort(NumberParser.EXACT_DOUBLE_DIGITS)) {
            NumberPrinter.ofDouble(
                    (double) json.unscaled() / (double) Decimals.powerOfTen(json.scale()), end.text, numbers);
        } else {
            end.found = Found.OTHER;
        }
    }

    private boolean followGenerally(int path, Slice result) {
        jackson = jackson == null ? new Jackson(PathReader.READING.dialect()) : jackson;
        PathReader reader = readers[path];
        if (reader == null) {
            reader = new PathReader();
            reader.pass(0, false, paths[path]);
            readers[path] = reader;
        }
        int node = reader.read(scanned, jackson);
        if (node >= 0) {
            // The reader's memory may serve another text while this value is still in use.
            result.copyFrom(reader.nodes().bytes(node, result));
        }
        return node >= 0;
    }
}
