package dev.sinter.internal.syntax;

import dev.sinter.internal.syntax.ExpressionNode.Call;
import dev.sinter.internal.syntax.ExpressionNode.Literal;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The operators that stand in the tree as a {@link Call}. */
public enum Operator {
    NOT("not", "NOT"),
    NEGATIVE("negative", "-"),
    POSITIVE("positive", "+"),
    COMPLEMENT("~", "~"),
    IS_NULL("isnull", "IS NULL"),
    IS_NOT_NULL("isnotnull", "IS NOT NULL"),
    IS_UNKNOWN("isunknown", "IS UNKNOWN"),
    IS_NOT_UNKNOWN("isnotunknown", "IS NOT UNKNOWN"),
    IN("in", "IN"),
    BETWEEN("between", "BETWEEN"),
    LIKE("like", "LIKE"),
    ILIKE("ilike", "ILIKE"),
    RLIKE("rlike", "RLIKE"),
    LIKE_ANY("likeany", "LIKE ANY"),
    LIKE_ALL("likeall", "LIKE ALL"),
    NOT_LIKE_ANY("notlikeany", "NOT LIKE ANY"),
    NOT_LIKE_ALL("notlikeall", "NOT LIKE ALL");

    private static final Map<String, Operator> BY_FUNCTION =
            Arrays.stream(values()).collect(Collectors.toUnmodifiableMap(each -> each.function, each -> each));

    private final String function;
    private final String keywords;

    Operator(String function, String keywords) {
        this.function = function;
        this.keywords = keywords;
    }

    static boolean hasFunction(String name) {
        return BY_FUNCTION.containsKey(name);
    }

    /** Returns the operator that a node can be written as, or null. */
    public static @Nullable Operator of(ExpressionNode node) {
        if (!(node instanceof Call call && call.builtIn() && call.isPlain())) {
            return null;
        }
        Operator operator = BY_FUNCTION.get(call.name());
        return operator != null && operator.takes(call) ? operator : null;
    }

    private boolean takes(Call call) {
        int count = call.arguments().size();
        return switch (this) {
            case NOT, NEGATIVE, POSITIVE, COMPLEMENT, IS_NULL, IS_NOT_NULL, IS_UNKNOWN, IS_NOT_UNKNOWN -> count == 1;
            case IN, LIKE_ANY, LIKE_ALL, NOT_LIKE_ANY, NOT_LIKE_ALL -> count >= 2;
            case BETWEEN -> count == 3;
            case RLIKE -> count == 2;
            case LIKE, ILIKE ->
                count == 2 || (count == 3 && isEscape(call.arguments().get(2)));
        };
    }

    private static boolean isEscape(ExpressionNode node) {
        return node instanceof Literal literal && literal.value() instanceof String text && text.length() == 1;
    }

    public String keywords() {
        return keywords;
    }

    /** Returns whether {@code NOT} before the keyword negates the whole, as in {@code a NOT IN (b)}. */
    public boolean takesNot() {
        return this == IN || this == BETWEEN || this == LIKE || this == ILIKE || this == RLIKE;
    }
}
