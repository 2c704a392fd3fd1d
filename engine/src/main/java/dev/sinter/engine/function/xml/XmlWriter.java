package dev.sinter.engine.function.xml;

import static dev.sinter.ErrorCondition.INVALID_PARAMETER_VALUE;

import dev.sinter.SinterException;
import dev.sinter.engine.function.Excerpt;
import dev.sinter.engine.function.text.Utf8;
import dev.sinter.engine.runtime.IntList;
import dev.sinter.engine.runtime.Slice;
import java.util.regex.Pattern;

/** Writes one document at a time, on UTF-8 bytes. Generated code calls it, with the names of fields. */
public final class XmlWriter {
    private static final String NAME_START =
            "A-Z_a-z\\u00C0-\\u00D6\\u00D8-\\u00F6\\u00F8-\\u02FF\\u0370-\\u037D\\u037F-\\u1FFF\\u2070-\\u218F\\u2C00-\\u2FEF\\u3001-\\uD7FF";
    private static final Pattern NAME =
            Pattern.compile("[" + NAME_START + "][" + NAME_START + "0-9.\\u00B7\\u0300-\\u036F-]*");

    /** Stands in {@link #open} for the field of an element's own text, which has no tags. */
    private static final int NO_TAGS = -1;

    private final Slice prefix;
    private final Slice valueTag;
    private final Slice indent;
    private final boolean checksNames;
    private final Slice document = new Slice();
    private final Slice part = new Slice();

    /** The start and the length, in the document, of the name of each field that is open. */
    private final IntList open = new IntList();

    private int depth;
    private boolean inStartTag;
    private boolean hasChildren;

    XmlWriter(XmlOptions options) {
        this.prefix = Slice.of(options.prefix());
        this.valueTag = Slice.of(options.valueTag());
        this.indent = Slice.of(options.all().text("indent", "    "));
        this.checksNames = options.all().flag("validateName", true);
    }

    public void clear() {
        document.clear();
        open.clear();
        depth = 0;
        inStartTag = false;
    }

    public boolean isAttribute(Slice field) {
        return field.length() >= prefix.length()
                && part.set(field, 0, prefix.length()).sameBytes(prefix)
                && !field.sameBytes(valueTag);
    }

    public void attribute(Slice field, Slice value) {
        if (!inStartTag) {
            throw misplaced(field);
        }
        document.append(' ')
                .append(checked(part.set(field, prefix.length(), field.length() - prefix.length())))
                .append('=')
                .append('"');
        escape(value, true);
        document.append('"');
    }

    public static SinterException misplaced(Slice field) {
        return new SinterException(
                INVALID_PARAMETER_VALUE,
                Excerpt.of(field)
                        + " cannot be an attribute, which is atomic and comes before any content. Rename it.");
    }

    public void start(Slice field) {
        if (depth > 0 && field.sameBytes(valueTag)) {
            open.add(NO_TAGS);
            open.add(0);
            return;
        }
        endStartTag();
        if (depth > 0) {
            newLine();
        }
        open.add(document.append('<').length());
        open.add(field.length());
        document.append(checked(field));
        depth++;
        inStartTag = true;
        hasChildren = false;
    }

    public void text(Slice text) {
        endStartTag();
        escape(text, false);
    }

    public void end() {
        int start = open.get(open.size() - 2);
        int length = open.get(open.size() - 1);
        open.truncate(open.size() - 2);
        if (start == NO_TAGS) {
            return;
        }
        depth--;
        if (inStartTag) {
            document.append('/');
        } else {
            if (hasChildren) {
                newLine();
            }
            document.append('<').append('/').append(document.bytes(), start, length);
        }
        document.append('>');
        inStartTag = false;
        hasChildren = true;
    }

    /** Returns the document. Spark ends one that is not indented with a line end. */
    public Slice finish() {
        return indent.length() == 0 ? document.append('\n') : document;
    }

    private void endStartTag() {
        if (inStartTag) {
            document.append('>');
        }
        inStartTag = false;
    }

    private void newLine() {
        if (indent.length() > 0) {
            document.append('\n');
        }
        for (int level = 0; level < depth; level++) {
            document.append(indent);
        }
    }

    private Slice checked(Slice name) {
        boolean isPlain = name.length() > 0;
        for (int at = 0; at < name.length(); at++) {
            int next = name.byteAt(at);
            isPlain &= next > 0 && (next == '_' || Character.isLetter(next) || (at > 0 && Character.isDigit(next)));
        }
        if (checksNames && !isPlain && !NAME.matcher(name.toString()).matches()) {
            throw new SinterException(
                    INVALID_PARAMETER_VALUE,
                    Excerpt.of(name) + " is no name in XML. Rename it, or set the option validateName to false.");
        }
        return name;
    }

    private void escape(Slice text, boolean inAttribute) {
        for (int at = 0; at < text.length(); at = Utf8.nextCodePoint(text, at)) {
            int next = Utf8.codePointAt(text, at);
            if (next < ' ' && next != '\t' && next != '\n' && next != '\r') {
                throw new SinterException(
                        INVALID_PARAMETER_VALUE,
                        "XML cannot hold the control character " + next + " of " + Excerpt.of(text) + ". Remove it.");
            }
            if (next == '&' || next == '<') {
                document.append(next == '&' ? "&amp;" : "&lt;");
            } else if (next == '"' && inAttribute) {
                document.append("&quot;");
            } else if (next == '>' && !inAttribute && (at == 0 || text.byteAt(at - 1) == ']')) {
                document.append("&gt;");
            } else if (next == '\r'
                    || next == 0xFFFE
                    || next == 0xFFFF
                    || (inAttribute ? next < ' ' : next >= 0x7F && next < 0xA0)) {
                document.append("&#x" + Integer.toHexString(next) + ";");
            } else {
                Utf8.append(document, next);
            }
        }
    }
}
