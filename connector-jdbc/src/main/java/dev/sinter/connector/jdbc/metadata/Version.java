package dev.sinter.connector.jdbc.metadata;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The release that this driver is part of. */
public record Version(String text) {
    public static final Version CURRENT = read();

    private static Version read() {
        try (InputStream file = Objects.requireNonNull(Version.class.getResourceAsStream("version.txt"))) {
            return new Version(new String(file.readAllBytes(), StandardCharsets.UTF_8).strip());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public int major() {
        return part(1);
    }

    public int minor() {
        return part(2);
    }

    private int part(int index) {
        Matcher numbers = Pattern.compile("(\\d+)\\.(\\d+)").matcher(text);
        return numbers.lookingAt() ? Integer.parseInt(numbers.group(index)) : 0;
    }
}
