package dev.sinter.engine.function.text;

import dev.sinter.engine.runtime.Slice;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The parts of the URL that was read last, as {@link URI} has them. The common form, {@code
 * scheme://host:port/path?query#ref} in ASCII, is cut up where it lies, which is several times faster.
 */
public final class Url {
    private enum Part {
        PROTOCOL,
        AUTHORITY,
        USERINFO,
        HOST,
        PATH,
        QUERY,
        FILE,
        REF,
        UNKNOWN;

        static Part named(String name) {
            return Arrays.stream(values())
                    .filter(part -> part.name().equals(name))
                    .findAny()
                    .orElse(UNKNOWN);
        }
    }

    // What an ASCII character may be used in. Each allows all that the ones before it do.
    private static final byte SCHEME = 1;
    private static final byte LABEL = 2;
    private static final byte PATH = 3;
    private static final byte QUERY = 4;
    private static final byte NOTHING = 5;
    private static final byte[] NARROWEST_USE = narrowestUses();

    private final PatternCache<Part> wanted = new PatternCache<>(Part::named);
    private final Slice text = new Slice();
    /** The URL if it is not of the common form; otherwise the positions hold. */
    private @Nullable URI uncommon;

    private int schemeEnd;
    private int hostEnd;
    private int authorityEnd;
    private int pathEnd;
    private int queryEnd;

    private static byte[] narrowestUses() {
        byte[] uses = new byte[0x100];
        Arrays.fill(uses, NOTHING);
        for (char letter = 'a'; letter <= 'z'; letter++) {
            uses[letter] = SCHEME;
            uses[Character.toUpperCase(letter)] = SCHEME;
        }
        "0123456789-".chars().forEach(sign -> uses[sign] = LABEL);
        "_.!~*'():@&=+$,;/".chars().forEach(sign -> uses[sign] = PATH);
        "?[]".chars().forEach(sign -> uses[sign] = QUERY);
        return uses;
    }

    /** Returns whether the text is a URL. */
    boolean read(Slice url) {
        text.set(url, 0, url.length());
        try {
            uncommon = readCommonForm() ? null : new URI(url.toString());
            return true;
        } catch (URISyntaxException malformed) {
            return false;
        }
    }

    private boolean readCommonForm() {
        schemeEnd = endOfRun(0, SCHEME);
        if (schemeEnd == 0 || !has(schemeEnd, ':') || !has(schemeEnd + 1, '/') || !has(schemeEnd + 2, '/')) {
            return false;
        }
        hostEnd = endOfHost(schemeEnd + 3);
        if (hostEnd < 0) {
            return false;
        }
        authorityEnd = has(hostEnd, ':') ? endOfPort(hostEnd + 1) : hostEnd;
        pathEnd = has(authorityEnd, '/') ? endOfRun(authorityEnd, PATH) : authorityEnd;
        queryEnd = has(pathEnd, '?') ? endOfRun(pathEnd, QUERY) : pathEnd;
        return (has(queryEnd, '#') ? endOfRun(queryEnd + 1, QUERY) : queryEnd) == text.length();
    }

    /** Returns the end of labels with dots between them, of which the last starts with a letter; or -1. */
    private int endOfHost(int from) {
        for (int label = from; ; ) {
            int end = endOfRun(label, LABEL);
            if (end == label || has(label, '-') || has(end - 1, '-')) {
                return -1;
            }
            if (!has(end, '.')) {
                return NARROWEST_USE[text.byteAt(label)] == SCHEME ? end : -1;
            }
            label = end + 1;
        }
    }

    private int endOfPort(int from) {
        int at = from;
        while (at < Math.min(text.length(), from + 5) && text.byteAt(at) >= '0' && text.byteAt(at) <= '9') {
            at++;
        }
        return at;
    }

    private int endOfRun(int from, byte use) {
        byte[] bytes = text.bytes();
        int offset = text.offset();
        int end = offset + text.length();
        for (int at = offset + from; at < end; at++) {
            if (NARROWEST_USE[bytes[at] & 0xFF] > use
                    && !(use >= PATH && bytes[at] == '%' && Urls.isEscape(text, at - offset))) {
                return at - offset;
            }
        }
        return text.length();
    }

    private boolean has(int at, char sign) {
        return at < text.length() && text.byteAt(at) == sign;
    }

    boolean isQuery(Slice name) {
        return wanted.of(name) == Part.QUERY;
    }

    /** Sets {@code result} to the part of this name, and returns whether there is one. */
    boolean part(Slice name, Slice result) {
        Part part = wanted.of(name);
        if (uncommon != null) {
            String found = partOf(uncommon, part);
            if (found != null) {
                result.clear().append(found);
            }
            return found != null;
        }
        return switch (part) {
            case PROTOCOL -> range(0, schemeEnd, result);
            case AUTHORITY -> range(schemeEnd + 3, authorityEnd, result);
            case HOST -> range(schemeEnd + 3, hostEnd, result);
            case PATH -> range(authorityEnd, pathEnd, result);
            case QUERY -> range(pathEnd + 1, queryEnd, result);
            case FILE -> range(authorityEnd, queryEnd, result);
            case REF -> range(queryEnd + 1, text.length(), result);
            case USERINFO, UNKNOWN -> false;
        };
    }

    private boolean range(int from, int to, Slice result) {
        if (from <= to) {
            result.set(text, from, to - from);
        }
        return from <= to;
    }

    private static @Nullable String partOf(URI url, Part part) {
        return switch (part) {
            case PROTOCOL -> url.getScheme();
            case AUTHORITY -> url.getRawAuthority();
            case USERINFO -> url.getRawUserInfo();
            case HOST -> url.getHost();
            case PATH -> url.getRawPath();
            case QUERY -> url.getRawQuery();
            case FILE -> url.getRawQuery() == null ? url.getRawPath() : url.getRawPath() + "?" + url.getRawQuery();
            case REF -> url.getRawFragment();
            case UNKNOWN -> null;
        };
    }
}
