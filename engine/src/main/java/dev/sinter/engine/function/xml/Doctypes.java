package dev.sinter.engine.function.xml;

import javax.xml.stream.XMLStreamException;

/** Cuts the DOCTYPE out of a document. Even when told to skip one, the JDK prints to the console if it is not closed. */
final class Doctypes {
    private static final String START = "<!DOCTYPE";

    private Doctypes() {}

    static String without(String text) throws XMLStreamException {
        int start = find(text, 0);
        if (start < 0) {
            return text;
        }
        int end = endOf(text, start);
        if (find(text, end) >= 0) {
            throw new XMLStreamException("There is more than one DOCTYPE.");
        }
        return text.substring(0, start) + " " + text.substring(end);
    }

    /** Returns where a DOCTYPE starts, or -1 if an element comes first. */
    private static int find(String text, int from) {
        int at = text.indexOf('<', from);
        while (at >= 0 && skipAside(text, at) > at) {
            at = text.indexOf('<', skipAside(text, at));
        }
        return text.startsWith(START, at) ? at : -1;
    }

    private static int endOf(String text, int start) throws XMLStreamException {
        boolean inSubset = false;
        for (int at = start + START.length(); at < text.length(); ) {
            char next = text.charAt(at);
            if (next == '>' && !inSubset) {
                return at + 1;
            }
            inSubset = next == '[' || (inSubset && next != ']');
            at = next == '"' || next == '\''
                    ? after(text, String.valueOf(next), at + 1)
                    : Math.max(at + 1, skipAside(text, at));
        }
        throw new XMLStreamException("The DOCTYPE is not closed.");
    }

    /** Returns the end of a comment or an instruction that starts at a position, or else that position. */
    private static int skipAside(String text, int at) {
        return text.startsWith("<!--", at)
                ? after(text, "-->", at + 4)
                : text.startsWith("<?", at) ? after(text, "?>", at + 2) : at;
    }

    private static int after(String text, String closing, int from) {
        int found = text.indexOf(closing, from);
        return found < 0 ? text.length() : found + closing.length();
    }
}
