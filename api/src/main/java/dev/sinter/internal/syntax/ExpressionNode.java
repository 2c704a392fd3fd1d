package dev.sinter.internal.syntax;

import dev.sinter.types.DataType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An expression as it was written, before names are resolved and types are checked. It is one of the records here, or a
 * {@link SubqueryNode}.
 */
public interface ExpressionNode extends Node {
    /**
     * A constant, as the plain Java value that its type names: {@code Integer}, {@code BigDecimal} at the type's scale,
     * {@code String}, {@code byte[]}, {@code Period}, {@code Duration} and so on. From the fluent API it may also be a
     * {@code LocalDate}, an {@code Instant} or a {@code LocalDateTime}. The type is never an array, map or struct.
     */
    record Literal(DataType type, @Nullable Object value, int position) implements ExpressionNode {}

    /**
     * {@code DATE '...'} or a timestamp literal, whose text is read later, under the session's time zone.
     *
     * @param keyword {@code date}, {@code timestamp}, {@code timestamp_ltz} or {@code timestamp_ntz}
     */
    record TypedLiteral(String keyword, DataType type, String text, int position) implements ExpressionNode {}

    /**
     * A dotted name: a column or lambda variable, perhaps qualified and followed by fields. {@code current_date} and
     * its kin, written without parentheses, are names too, since a column of that name comes first.
     */
    record Name(List<String> parts, int position) implements ExpressionNode {}

    /** {@code *} or {@code qualifier.*}, less the columns or nested fields that {@code EXCEPT} lists. */
    record Star(List<String> qualifier, List<Name> except, int position) implements ExpressionNode {}

    /** {@code base.name}, where the base is a whole value, and never a qualifier. */
    record Field(ExpressionNode base, String name, int position) implements ExpressionNode {}

    /** {@code base[index]}. */
    record Subscript(ExpressionNode base, ExpressionNode index, int position) implements ExpressionNode {}

    /** {@code CAST}, {@code ::} or, with {@code isTry}, {@code TRY_CAST}. */
    record Cast(ExpressionNode value, DataType type, boolean isTry, int position) implements ExpressionNode {}

    /** {@code value AS name}, or {@code value AS (a, b)} for a generator's columns. It may be a call's argument. */
    record Alias(ExpressionNode value, List<String> names, int position) implements ExpressionNode {}

    /** {@code (x, y) -> body}. */
    record Lambda(List<String> parameters, ExpressionNode body, int position) implements ExpressionNode {}

    /** {@code :name}, whose index is -1, or the {@code ?} at an index, counted from 0. {@code ?1} is the first. */
    record Parameter(@Nullable String name, int index, int position) implements ExpressionNode {}

    /** {@code CASE [operand] WHEN ... [ELSE otherwise] END}. */
    record Case(
            @Nullable ExpressionNode operand,
            List<When> branches,
            @Nullable ExpressionNode otherwise,
            int position) implements ExpressionNode {}

    /** A branch of a {@link Case}. Where there is an operand, the condition is the value to compare it with. */
    record When(ExpressionNode condition, ExpressionNode result) {}

    /**
     * An infix operator, placed at its symbol. Chains are left-deep and have no length limit, so walk {@code left} with
     * a loop.
     *
     * @param symbol one of {@code + - * / % div & | ^ << >> >>> || = <=> < <= > >= and or}
     */
    record Binary(String symbol, ExpressionNode left, ExpressionNode right, int position) implements ExpressionNode {}

    /**
     * A function call, and all the syntax that stands for one:
     *
     * <ul>
     *   <li>{@code not}, {@code negative(x)}, {@code positive(x)}, {@code ~}, {@code isnull}, {@code isnotnull}; {@code <>}
     *       and every other negated predicate is {@code not} of the plain one;
     *   <li>{@code in(value, a, b...)}, {@code between(value, low, high)}, {@code rlike}, {@code like} and {@code ilike}
     *       (with the escape character as an optional third argument);
     *   <li>{@code likeany}, {@code likeall}, {@code notlikeany} and {@code notlikeall}, with the value first; for {@code
     *       ILIKE}, every argument is inside {@code lower};
     *   <li>{@code isunknown} and {@code isnotunknown}; {@code IS TRUE}, {@code IS FALSE} and {@code IS NOT DISTINCT
     *       FROM} are the {@link Binary} {@code <=>};
     *   <li>{@code struct} for {@code (a, b)};
     *   <li>{@code extract}, {@code timestampadd} and {@code timestampdiff}, with the unit as a first string literal;
     *   <li>{@code substring}, {@code position}, {@code overlay}, {@code trim(s)}, {@code btrim(s, x)}, {@code ltrim(x,
     *       s)} and {@code rtrim(x, s)} for their forms with keywords.
     * </ul>
     *
     * @param name in lower case
     * @param builtIn whether it is syntax, or says {@code builtin.name}, so that no function of the user's can hide it
     * @param arguments {@code count(*)} has a {@link Star}
     * @param filter the condition of {@code FILTER (WHERE ...)}
     * @param withinGroup the keys of {@code WITHIN GROUP (ORDER BY ...)}, or none
     * @param window what follows {@code OVER}
     */
    record Call(
            String name,
            boolean builtIn,
            List<ExpressionNode> arguments,
            boolean distinct,
            @Nullable ExpressionNode filter,
            Nulls nulls,
            List<SortKey> withinGroup,
            @Nullable WindowNode window,
            int position)
            implements ExpressionNode {
        /** {@code name => value} among a call's arguments is a call of this, with the name as a string. */
        public static final String NAMED_ARGUMENT = "=>";

        /** A call that has arguments and nothing else. */
        public Call(String name, List<ExpressionNode> arguments, int position) {
            this(name, false, arguments, false, null, Nulls.UNSPECIFIED, List.of(), null, position);
        }

        /** Returns the call that an operator, or other syntax, stands for. */
        public static Call ofSyntax(String name, List<ExpressionNode> arguments, int position) {
            return new Call(name, true, arguments, false, null, Nulls.UNSPECIFIED, List.of(), null, position);
        }

        /** Returns whether the call has arguments and nothing else. */
        public boolean isPlain() {
            return !distinct && filter == null && nulls == Nulls.UNSPECIFIED && withinGroup.isEmpty() && window == null;
        }

        public Call withArguments(List<ExpressionNode> others) {
            return new Call(name, builtIn, others, distinct, filter, nulls, withinGroup, window, position);
        }

        public Call withDistinct() {
            return new Call(name, builtIn, arguments, true, filter, nulls, withinGroup, window, position);
        }

        public Call withFilter(ExpressionNode condition) {
            return new Call(name, builtIn, arguments, distinct, condition, nulls, withinGroup, window, position);
        }

        public Call withNulls(Nulls treatment) {
            return new Call(name, builtIn, arguments, distinct, filter, treatment, withinGroup, window, position);
        }

        public Call withOrder(List<SortKey> keys) {
            return new Call(name, builtIn, arguments, distinct, filter, nulls, keys, window, position);
        }

        public Call withWindow(WindowNode over) {
            return new Call(name, builtIn, arguments, distinct, filter, nulls, withinGroup, over, position);
        }
    }

    /** Whether a {@link Call} says {@code IGNORE NULLS} or {@code RESPECT NULLS}. */
    enum Nulls {
        UNSPECIFIED,
        IGNORE,
        RESPECT
    }

    /** A key of {@code ORDER BY}, with the defaults filled in: ascending, and nulls first when ascending. */
    record SortKey(ExpressionNode value, boolean ascending, boolean nullsFirst) {}

    /** What follows {@code OVER}, or a name in a {@code WINDOW} clause. */
    sealed interface WindowNode extends Node {
        /** A window that the {@code WINDOW} clause of the same {@code SELECT} defines. */
        record Reference(String name, int position) implements WindowNode {}

        /** {@code (PARTITION BY ... ORDER BY ... frame)}. */
        record Specification(
                List<ExpressionNode> partitionBy,
                List<SortKey> orderBy,
                @Nullable Frame frame,
                int position) implements WindowNode {}

        /** {@code ROWS BETWEEN start AND end} or, where {@code rows} is false, {@code RANGE BETWEEN}. */
        record Frame(boolean rows, Bound start, Bound end) {}

        /** An end of a frame. Only {@code PRECEDING} and {@code FOLLOWING} have an offset. */
        record Bound(BoundKind kind, @Nullable ExpressionNode offset) {}

        /** Where a {@link Bound} lies. */
        enum BoundKind {
            UNBOUNDED_PRECEDING,
            PRECEDING,
            CURRENT_ROW,
            FOLLOWING,
            UNBOUNDED_FOLLOWING
        }
    }
}
