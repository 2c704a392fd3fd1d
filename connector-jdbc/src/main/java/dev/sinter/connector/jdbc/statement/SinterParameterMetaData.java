package dev.sinter.connector.jdbc.statement;

import dev.sinter.connector.jdbc.base.SelfWrapper;
import dev.sinter.connector.jdbc.error.SqlErrors;
import java.sql.ParameterMetaData;
import java.sql.SQLException;
import java.sql.Types;

/** A statement's parameters. Each takes the type of its value, so none has a type beforehand. */
public final class SinterParameterMetaData extends SelfWrapper implements ParameterMetaData {
    private final int count;

    SinterParameterMetaData(int count) {
        this.count = count;
    }

    @Override
    public int getParameterCount() {
        return count;
    }

    @Override
    public int isNullable(int index) throws SQLException {
        SqlErrors.checkIndex("parameter", index, count);
        return parameterNullable;
    }

    @Override
    public boolean isSigned(int index) throws SQLException {
        SqlErrors.checkIndex("parameter", index, count);
        return true;
    }

    @Override
    public int getPrecision(int index) throws SQLException {
        SqlErrors.checkIndex("parameter", index, count);
        return 0;
    }

    @Override
    public int getScale(int index) throws SQLException {
        SqlErrors.checkIndex("parameter", index, count);
        return 0;
    }

    @Override
    public int getParameterType(int index) throws SQLException {
        SqlErrors.checkIndex("parameter", index, count);
        return Types.OTHER;
    }

    @Override
    public String getParameterTypeName(int index) throws SQLException {
        SqlErrors.checkIndex("parameter", index, count);
        return "UNKNOWN";
    }

    @Override
    public String getParameterClassName(int index) throws SQLException {
        SqlErrors.checkIndex("parameter", index, count);
        return Object.class.getName();
    }

    @Override
    public int getParameterMode(int index) throws SQLException {
        SqlErrors.checkIndex("parameter", index, count);
        return parameterModeIn;
    }
}
