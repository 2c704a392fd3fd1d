package dev.sinter.files.io;

import static dev.sinter.ErrorCondition.FAILED_READ_FILE;
import static dev.sinter.ErrorCondition.QUERY_CANCELLED;
import static dev.sinter.ErrorCondition.UNSUPPORTED_FEATURE;

import dev.sinter.SinterException;
import dev.sinter.types.DataType;
import java.io.IOException;
import java.nio.channels.ClosedByInterruptException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;

/** The errors that reading ends in. Each names the file. */
public final class ReadErrors {

    private ReadErrors() {}

    /** Explains any failure. Decoders leave range checks to the JVM, so an unchecked exception means damage too. */
    public static SinterException failed(String location, Exception cause) {
        if (cause instanceof SinterException explained) {
            return explained;
        }
        if (cause instanceof ClosedByInterruptException) {
            return new SinterException(
                    QUERY_CANCELLED, "Reading " + location + " was interrupted. Run the query again.", cause);
        }
        String problem;
        if (cause instanceof DamageException) {
            problem = cause.getMessage() + ". Restore the file, or move it out of the table.";
        } else if (cause instanceof NoSuchFileException) {
            problem = "it no longer exists. Run the query again.";
        } else if (cause instanceof AccessDeniedException) {
            problem = "permission is denied. Check who may read it.";
        } else if (cause instanceof IOException) {
            problem = Objects.requireNonNullElse(cause.getMessage(), cause.toString())
                    + ". Check the file and its storage, and run the query again.";
        } else {
            problem = "it is damaged (" + cause.getMessage() + "). Restore the file, or move it out of the table.";
        }
        return new SinterException(FAILED_READ_FILE, "Cannot read " + location + ": " + problem, cause);
    }

    /** Returns whether {@link #failed} has blamed the file's bytes. */
    public static boolean isDamage(SinterException error) {
        return error.is(FAILED_READ_FILE)
                && (error.getCause() instanceof DamageException || error.getCause() instanceof RuntimeException);
    }

    /** Explains what a storage threw unchecked, which says nothing against the file. */
    public static SinterException ofStorage(String location, RuntimeException cause) {
        return failed(location, cause instanceof SinterException ? cause : new IOException(cause));
    }

    /** A sound file holds something that cannot be read; {@code what} names it and {@code advice} is a sentence. */
    public static SinterException unsupported(String location, String what, String advice) {
        return new SinterException(
                UNSUPPORTED_FEATURE, "Cannot read " + location + ": " + what + " is not supported. " + advice);
    }

    /** As {@link #unsupported}, for what matters only to a query that needs one column. */
    public static SinterException unsupportedColumn(String location, String column, String what) {
        return unsupported(location, what + ", of column " + column + ",", "Leave that column out of the query.");
    }

    public static SinterException mismatch(String location, String column, DataType stored, DataType wanted) {
        return new SinterException(
                FAILED_READ_FILE,
                "Cannot read " + location + ": column " + column + " is " + stored + " there, but " + wanted
                        + " in the table. Declare a type that holds it, or compile the query again with mergeSchema on.");
    }

    public static SinterException rowTooLarge(String location) {
        return new SinterException(
                FAILED_READ_FILE,
                "Cannot read " + location + ": one row takes more than " + (MemoryLimit.bytes() >> 20)
                        + " MB. Unless the file is damaged, select fewer nested fields or give the JVM more heap.");
    }

    /** {@code what} is a subject and its verb, such as "its footer takes". */
    public static SinterException overMemoryLimit(String location, String what, long limit) {
        return new SinterException(
                FAILED_READ_FILE,
                "Cannot read " + location + ": " + what + " more than " + (limit >> 20)
                        + " MB of memory. Unless the file is damaged, select fewer columns or give the JVM more heap.");
    }
}
