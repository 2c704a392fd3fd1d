package dev.sinter.connector.jdbc.error;

import static dev.sinter.ErrorCondition.CHANGES_NOT_ALLOWED;
import static dev.sinter.ErrorCondition.QUERY_CANCELLED;
import static dev.sinter.ErrorCondition.UNSUPPORTED_FEATURE;

import dev.sinter.ErrorCondition;
import dev.sinter.SinterException;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.sql.SQLNonTransientConnectionException;
import java.sql.SQLSyntaxErrorException;
import java.sql.SQLTimeoutException;
import org.jspecify.annotations.Nullable;

/** Makes the driver's exceptions. Each message starts with its condition in brackets, as Sinter's own do. */
public final class SqlErrors {
    private SqlErrors() {}

    public static SQLException of(SinterException error) {
        return of(error.sqlState(), error.getMessage(), error);
    }

    public static SQLException cannotConnect(SinterException error) {
        return of("08001", error.getMessage(), error);
    }

    public static SQLException invalidUrl(String problem) {
        return raise("08001", "INVALID_URL", problem);
    }

    public static SQLException connectionClosed() {
        return raise("08003", "CONNECTION_CLOSED", "The connection is closed.");
    }

    public static SQLException readOnly() {
        return raise("25006", CHANGES_NOT_ALLOWED, "The connection is read-only, so statements may only read.");
    }

    public static SQLException noTransaction(String action) {
        return raise(
                "25000",
                "NO_TRANSACTION",
                "There is nothing to " + action + ": each statement took effect as it ended.");
    }

    public static SQLException cancelled() {
        return raise("57014", QUERY_CANCELLED, "The statement was cancelled.");
    }

    public static SQLException timedOut(int seconds) {
        SinterException error =
                new SinterException(QUERY_CANCELLED, "The statement reached its timeout of " + seconds + " s.");
        return new SQLTimeoutException(error.getMessage(), "57014", error);
    }

    public static SQLFeatureNotSupportedException unsupported(String feature) {
        SinterException error =
                new SinterException(UNSUPPORTED_FEATURE, "Sinter's driver does not support " + feature + ".");
        return new SQLFeatureNotSupportedException(error.getMessage(), "0A000", error);
    }

    public static SQLException invalidArgument(String problem) {
        return raise("HY024", "INVALID_ARGUMENT", problem);
    }

    /** A method was called that does not suit the object's state, or the statement. */
    public static SQLException invalidCall(String problem) {
        return raise("HY010", "INVALID_CALL", problem);
    }

    /** Throws unless an index is from 1 to {@code count}. */
    public static void checkIndex(String what, int index, int count) throws SQLException {
        if (index < 1 || index > count) {
            throw raise(
                    "07009",
                    "INVALID_INDEX",
                    "There is no " + what + " " + index + ". There are " + count + ", counted from 1.");
        }
    }

    public static void checkNotNegative(String what, long value) throws SQLException {
        if (value < 0) {
            throw invalidArgument("The " + what + " cannot be " + value + ". Use 0 or more.");
        }
    }

    /** Takes a state of its own, where JDBC has a more exact one than the condition. */
    public static SQLException raise(String state, ErrorCondition condition, String problem) {
        return raise(state, condition.name(), problem);
    }

    /** Takes a condition that only the driver has. */
    public static SQLException raise(String state, String condition, String problem) {
        SinterException error = new SinterException(condition, problem);
        return of(state, error.getMessage(), error);
    }

    /** Frameworks tell errors apart by the subclass that JDBC gives each class of state. */
    private static SQLException of(String state, @Nullable String message, SinterException cause) {
        return switch (state.substring(0, 2)) {
            case "08" -> new SQLNonTransientConnectionException(message, state, cause);
            case "0A" -> new SQLFeatureNotSupportedException(message, state, cause);
            case "22" -> new SQLDataException(message, state, cause);
            case "42" -> new SQLSyntaxErrorException(message, state, cause);
            default -> new SQLException(message, state, cause);
        };
    }
}
