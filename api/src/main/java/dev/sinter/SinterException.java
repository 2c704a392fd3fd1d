package dev.sinter;

import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A statement, a value or a file that Sinter cannot accept. The message says what is wrong and what to do. */
public final class SinterException extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final int NOWHERE = -1;

    private final String condition;
    private final String problem;
    private final int position;

    /** Creates an error. */
    public SinterException(ErrorCondition condition, String problem) {
        this(condition.name(), problem, null);
    }

    /** Creates an error, with the failure that led to it. */
    public SinterException(ErrorCondition condition, String problem, @Nullable Throwable cause) {
        this(condition.name(), problem, cause);
    }

    /** Creates an error under a condition name, which may be one of a provider's own. */
    public SinterException(String condition, String problem) {
        this(condition, problem, null);
    }

    /** Creates an error under a condition name, with the failure that led to it. */
    public SinterException(String condition, String problem, @Nullable Throwable cause) {
        this(condition, problem, NOWHERE, "", cause);
    }

    private SinterException(String condition, String problem, int position, String place, @Nullable Throwable cause) {
        super("[" + condition + "] " + problem + place, cause);
        this.condition = condition;
        this.problem = problem;
        this.position = position;
    }

    /** Returns the name of the kind of error, without a sub-class. It is Spark's wherever Spark has one. */
    public String condition() {
        return condition;
    }

    /** Returns whether it is of this condition. */
    public boolean is(ErrorCondition other) {
        return condition.equals(other.name());
    }

    /** Returns the SQLSTATE of the condition; for one of a provider's own, the general {@code HY000}. */
    public String sqlState() {
        return Stream.of(ErrorCondition.values())
                .filter(this::is)
                .map(ErrorCondition::sqlState)
                .findFirst()
                .orElse("HY000");
    }

    /** Returns the message without the condition and the position. */
    public String problem() {
        return problem;
    }

    /** Returns the index in the SQL text of the character at which the error lies, if it lies at one. */
    public OptionalInt position() {
        return position == NOWHERE ? OptionalInt.empty() : OptionalInt.of(position);
    }

    /** Returns this error placed at an index of its SQL text, unless it has a place or the index is negative. */
    public SinterException at(int index) {
        return position != NOWHERE || index < 0 ? this : copy(index, "");
    }

    /** Returns this error with its position spelled out in the message, as a line and column of {@code sql}. */
    public SinterException in(String sql) {
        if (position == NOWHERE || position > sql.length()) {
            return this;
        }
        long line = 1 + sql.chars().limit(position).filter(c -> c == '\n').count();
        int column = position - sql.lastIndexOf('\n', position - 1);
        return copy(position, " (line " + line + ", column " + column + ")");
    }

    private SinterException copy(int index, String place) {
        SinterException placed = new SinterException(condition, problem, index, place, getCause());
        placed.setStackTrace(getStackTrace());
        return placed;
    }
}
