package dev.sinter.engine.term;

import dev.sinter.types.DataType;
import org.jspecify.annotations.Nullable;

/**
 * A lambda's parameter. Its level is the number of variables in scope where it is bound, so that lambdas which differ
 * only in their names are equal.
 */
public final class LambdaVariable extends Term {
    private final int level;

    public LambdaVariable(int level, DataType type) {
        super(type);
        this.level = level;
    }

    public int level() {
        return level;
    }

    @Override
    int outermostVariable() {
        return level;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof LambdaVariable that && level == that.level && type().equals(that.type());
    }

    @Override
    public int hashCode() {
        return level;
    }
}
