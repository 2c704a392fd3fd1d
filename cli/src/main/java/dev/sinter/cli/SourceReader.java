package dev.sinter.cli;

import dev.sinter.cli.script.Source;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Reads scripts. */
final class SourceReader {
    private static final char BYTE_ORDER_MARK = '\uFEFF';

    private SourceReader() {}

    static Source file(Path path) throws UsageException {
        try {
            return decode(path.toString(), Files.readAllBytes(path));
        } catch (NoSuchFileException e) {
            throw new UsageException("There is no script " + path + ".");
        } catch (IOException e) {
            String reason = e instanceof AccessDeniedException ? "Permission denied" : e.getMessage();
            throw new UsageException("Cannot read the script " + path + ": " + reason + ".");
        }
    }

    static Source standardInput() throws UsageException {
        try {
            return decode("standard input", System.in.readAllBytes());
        } catch (IOException e) {
            throw new UsageException("Cannot read standard input: " + e.getMessage() + ".");
        }
    }

    /** Reads UTF-8, or UTF-16 after its byte order mark. Anything else would be a guess that changes strings. */
    private static Source decode(String name, byte[] bytes) throws UsageException {
        int mark = bytes.length < 2
                ? 0
                : Short.toUnsignedInt(ByteBuffer.wrap(bytes).getShort());
        Charset charset = (mark == 0xFEFF || mark == 0xFFFE) ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8;
        CharBuffer chars = CharBuffer.allocate(bytes.length);
        boolean failed =
                charset.newDecoder().decode(ByteBuffer.wrap(bytes), chars, true).isError();
        String text = chars.flip().toString();
        Source source = new Source(name, text.indexOf(BYTE_ORDER_MARK) == 0 ? text.substring(1) : text);
        // UTF-16 and UTF-32 pass for UTF-8, but for the zeros that start with their first character.
        if (failed || source.text().lastIndexOf('\0', 1) >= 0) {
            int line = failed ? source.line(source.text().length()) : 1;
            throw new UsageException(
                    "Line " + line + " of " + name + " is not " + charset + " text. Save the script as UTF-8.");
        }
        return source;
    }
}
