package dev.sinter.connector.jdbc.base;

import dev.sinter.connector.jdbc.error.SqlErrors;
import java.sql.SQLException;
import java.sql.Wrapper;

/** A JDBC object that wraps nothing but itself. */
public abstract class SelfWrapper implements Wrapper {
    protected SelfWrapper() {}

    @Override
    public final <T> T unwrap(Class<T> type) throws SQLException {
        if (!isWrapperFor(type)) {
            throw SqlErrors.invalidArgument("This does not wrap a " + type.getName() + ".");
        }
        return type.cast(this);
    }

    @Override
    public final boolean isWrapperFor(Class<?> type) {
        return type.isInstance(this);
    }
}
