package dev.sinter.connector.jdbc.result;

import dev.sinter.connector.jdbc.base.SelfWrapper;
import dev.sinter.connector.jdbc.error.SqlErrors;
import dev.sinter.connector.jdbc.value.JdbcType;
import dev.sinter.types.MapType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;

/** The columns of a result. A schema does not say which table a column came from, and any value may be null. */
public final class SinterResultSetMetaData extends SelfWrapper implements ResultSetMetaData {
    private final StructType schema;

    public SinterResultSetMetaData(StructType schema) {
        this.schema = schema;
    }

    private StructField field(int column) throws SQLException {
        SqlErrors.checkIndex("column", column, schema.size());
        return schema.field(column - 1);
    }

    private JdbcType type(int column) throws SQLException {
        return JdbcType.of(field(column).type());
    }

    @Override
    public int getColumnCount() {
        return schema.size();
    }

    @Override
    public String getColumnLabel(int column) throws SQLException {
        return field(column).name();
    }

    @Override
    public String getColumnName(int column) throws SQLException {
        return field(column).name();
    }

    @Override
    public int getColumnType(int column) throws SQLException {
        return type(column).code();
    }

    @Override
    public String getColumnTypeName(int column) throws SQLException {
        return JdbcType.nameOf(field(column).type());
    }

    @Override
    public String getColumnClassName(int column) throws SQLException {
        return type(column).javaClass().getName();
    }

    @Override
    public int getPrecision(int column) throws SQLException {
        return type(column).precision();
    }

    @Override
    public int getScale(int column) throws SQLException {
        return type(column).scale();
    }

    @Override
    public int getColumnDisplaySize(int column) throws SQLException {
        return type(column).width();
    }

    @Override
    public boolean isSigned(int column) throws SQLException {
        return type(column).isNumber();
    }

    @Override
    public boolean isCaseSensitive(int column) throws SQLException {
        return type(column).isText();
    }

    @Override
    public boolean isSearchable(int column) throws SQLException {
        return !(field(column).type() instanceof MapType);
    }

    @Override
    public int isNullable(int column) throws SQLException {
        field(column);
        return columnNullable;
    }

    @Override
    public String getCatalogName(int column) throws SQLException {
        field(column);
        return "";
    }

    @Override
    public String getSchemaName(int column) throws SQLException {
        field(column);
        return "";
    }

    @Override
    public String getTableName(int column) throws SQLException {
        field(column);
        return "";
    }

    @Override
    public boolean isReadOnly(int column) throws SQLException {
        field(column);
        return true;
    }

    @Override
    public boolean isWritable(int column) throws SQLException {
        field(column);
        return false;
    }

    @Override
    public boolean isDefinitelyWritable(int column) throws SQLException {
        field(column);
        return false;
    }

    @Override
    public boolean isAutoIncrement(int column) throws SQLException {
        field(column);
        return false;
    }

    @Override
    public boolean isCurrency(int column) throws SQLException {
        field(column);
        return false;
    }
}
