package dev.sinter.engine.function.json;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.sinter.engine.function.json.JsonPath.Element;
import dev.sinter.engine.function.json.JsonPath.EveryElement;
import dev.sinter.engine.function.json.JsonPath.Member;
import dev.sinter.engine.function.json.JsonPath.Step;
import dev.sinter.engine.runtime.Slice;
import java.io.IOException;
import java.io.StringWriter;
import java.util.List;

/** Follows a path through JSON text, for {@code get_json_object}.  */
final class PathReader extends JsonReader {
    static final ReadJson.Reading READING = PathReader::new;

    /** How a match is written. */
    private enum Style {
        /** It is the whole result, so a string has no quotes. */
        BARE,
        /** It is an element of a list of matches. */
        LISTED,
        /** As {@code LISTED}, and an array gives its elements in its place. */
        FLATTENED
    }

    private final Slice lastPath = new Slice();
    private List<Step> steps = List.of();
    private boolean isValid;

    @Override
    public void pass(int index, boolean isNull, Slice path) {
        if (isNull || !lastPath.sameBytes(path)) {
            List<Step> parsed = JsonPath.parse((isNull ? lastPath.clear() : lastPath.copyFrom(path)).toString());
            isValid = parsed != null;
            steps = parsed != null ? parsed : List.of();
        }
    }

    @Override
    int root(JsonParser in, Slice json) throws IOException {
        boolean found;
        try (JsonGenerator out = jackson().generator(nodes.text())) {
            found = isValid && follow(0, in, out, Style.BARE);
        }
        return found ? nodes.addText(0) : Nodes.NULL;
    }

    /** Reads the whole of the current value, and returns whether the steps from {@code at} on matched anything. */
    private boolean follow(int at, JsonParser in, JsonGenerator out, Style style) throws IOException {
        if (at == steps.size()) {
            return write(in, out, style);
        }
        Step step = steps.get(at);
        if (!in.hasToken(step instanceof Member ? JsonToken.START_OBJECT : JsonToken.START_ARRAY)) {
            in.skipChildren();
            return false;
        }
        if (step instanceof Member member) {
            return followMember(member.name(), at + 1, in, out, style);
        }
        boolean everyNext = at + 1 < steps.size() && steps.get(at + 1) instanceof EveryElement;
        if (step instanceof Element element) {
            return followElement(element.index(), at + 1, in, out, everyNext ? Style.LISTED : style);
        }
        if (everyNext) {
            return list(at + 2, in, out, Style.FLATTENED) > 0;
        }
        return style == Style.LISTED
                ? list(at + 1, in, out, style) > 0
                : listUnlessOne(at + 1, in, out, style == Style.BARE ? Style.LISTED : style);
    }

    private boolean write(JsonParser in, JsonGenerator out, Style style) throws IOException {
        if (style == Style.FLATTENED && in.hasToken(JsonToken.START_ARRAY)) {
            return followEach(steps.size(), in, out, style) > 0;
        }
        if (style == Style.BARE && in.hasToken(JsonToken.VALUE_STRING)) {
            out.writeRaw(in.getTextCharacters(), in.getTextOffset(), in.getTextLength());
        } else {
            out.copyCurrentStructure(in);
        }
        return true;
    }

    private boolean followMember(String name, int next, JsonParser in, JsonGenerator out, Style style)
            throws IOException {
        boolean found = false;
        while (in.nextToken() == JsonToken.FIELD_NAME) {
            boolean wanted = !found && name.equals(in.currentName());
            if (in.nextToken() != JsonToken.VALUE_NULL && wanted) {
                found = follow(next, in, out, style);
            } else {
                in.skipChildren();
            }
        }
        return found;
    }

    private boolean followElement(long index, int next, JsonParser in, JsonGenerator out, Style style)
            throws IOException {
        boolean found = false;
        for (long i = 0; in.nextToken() != JsonToken.END_ARRAY; i++) {
            if (i == index) {
                found = follow(next, in, out, style);
            } else {
                in.skipChildren();
            }
        }
        return found;
    }

    /** Returns how many elements matched. */
    private int followEach(int next, JsonParser in, JsonGenerator out, Style style) throws IOException {
        int matches = 0;
        while (in.nextToken() != JsonToken.END_ARRAY) {
            matches += follow(next, in, out, style) ? 1 : 0;
        }
        return matches;
    }

    private int list(int next, JsonParser in, JsonGenerator out, Style style) throws IOException {
        out.writeStartArray();
        int matches = followEach(next, in, out, style);
        out.writeEndArray();
        return matches;
    }

    private boolean listUnlessOne(int next, JsonParser in, JsonGenerator out, Style style) throws IOException {
        StringWriter held = new StringWriter();
        int matches;
        try (JsonGenerator holder = jackson().generator(held)) {
            matches = list(next, in, holder, style);
        }
        if (matches > 0) {
            String list = held.toString();
            out.writeRawValue(matches == 1 ? list.substring(1, list.length() - 1) : list);
        }
        return matches > 0;
    }
}
