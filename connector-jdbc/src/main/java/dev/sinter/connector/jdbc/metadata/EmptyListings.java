package dev.sinter.connector.jdbc.metadata;

import java.sql.ResultSet;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/** The listings that have columns but no rows: keys, indexes, privileges, procedures and the like. */
public abstract class EmptyListings extends Capabilities {
    EmptyListings() {}

    /** Starts a listing, or throws if the connection is closed. */
    abstract Listing listing(Layout layout) throws SQLException;

    @Override
    public ResultSet getPrimaryKeys(@Nullable String catalog, @Nullable String schema, @Nullable String table)
            throws SQLException {
        return listing(Layout.PRIMARY_KEYS).toResultSet();
    }

    @Override
    public ResultSet getImportedKeys(@Nullable String catalog, @Nullable String schema, @Nullable String table)
            throws SQLException {
        return listing(Layout.FOREIGN_KEYS).toResultSet();
    }

    @Override
    public ResultSet getExportedKeys(@Nullable String catalog, @Nullable String schema, @Nullable String table)
            throws SQLException {
        return listing(Layout.FOREIGN_KEYS).toResultSet();
    }

    @Override
    public ResultSet getCrossReference(
            @Nullable String parentCatalog,
            @Nullable String parentSchema,
            @Nullable String parentTable,
            @Nullable String foreignCatalog,
            @Nullable String foreignSchema,
            @Nullable String foreignTable)
            throws SQLException {
        return listing(Layout.FOREIGN_KEYS).toResultSet();
    }

    @Override
    public ResultSet getIndexInfo(
            @Nullable String catalog,
            @Nullable String schema,
            @Nullable String table,
            boolean unique,
            boolean approximate)
            throws SQLException {
        return listing(Layout.INDEXES).toResultSet();
    }

    @Override
    public ResultSet getBestRowIdentifier(
            @Nullable String catalog, @Nullable String schema, @Nullable String table, int scope, boolean nullable)
            throws SQLException {
        return listing(Layout.ROW_COLUMNS).toResultSet();
    }

    @Override
    public ResultSet getVersionColumns(@Nullable String catalog, @Nullable String schema, @Nullable String table)
            throws SQLException {
        return listing(Layout.ROW_COLUMNS).toResultSet();
    }

    @Override
    public ResultSet getPseudoColumns(
            @Nullable String catalog, @Nullable String schema, @Nullable String table, @Nullable String column)
            throws SQLException {
        return listing(Layout.PSEUDO_COLUMNS).toResultSet();
    }

    @Override
    public ResultSet getTablePrivileges(@Nullable String catalog, @Nullable String schema, @Nullable String table)
            throws SQLException {
        return listing(Layout.TABLE_PRIVILEGES).toResultSet();
    }

    @Override
    public ResultSet getColumnPrivileges(
            @Nullable String catalog, @Nullable String schema, @Nullable String table, @Nullable String column)
            throws SQLException {
        return listing(Layout.COLUMN_PRIVILEGES).toResultSet();
    }

    @Override
    public ResultSet getProcedures(@Nullable String catalog, @Nullable String schema, @Nullable String procedure)
            throws SQLException {
        return listing(Layout.PROCEDURES).toResultSet();
    }

    @Override
    public ResultSet getProcedureColumns(
            @Nullable String catalog, @Nullable String schema, @Nullable String procedure, @Nullable String column)
            throws SQLException {
        return listing(Layout.PROCEDURE_COLUMNS).toResultSet();
    }

    @Override
    public ResultSet getFunctionColumns(
            @Nullable String catalog, @Nullable String schema, @Nullable String function, @Nullable String column)
            throws SQLException {
        return listing(Layout.FUNCTION_COLUMNS).toResultSet();
    }

    @Override
    public ResultSet getUDTs(
            @Nullable String catalog, @Nullable String schema, @Nullable String type, int @Nullable [] codes)
            throws SQLException {
        return listing(Layout.USER_TYPES).toResultSet();
    }

    @Override
    public ResultSet getSuperTypes(@Nullable String catalog, @Nullable String schema, @Nullable String type)
            throws SQLException {
        return listing(Layout.SUPER_TYPES).toResultSet();
    }

    @Override
    public ResultSet getSuperTables(@Nullable String catalog, @Nullable String schema, @Nullable String table)
            throws SQLException {
        return listing(Layout.SUPER_TABLES).toResultSet();
    }

    @Override
    public ResultSet getAttributes(
            @Nullable String catalog, @Nullable String schema, @Nullable String type, @Nullable String attribute)
            throws SQLException {
        return listing(Layout.ATTRIBUTES).toResultSet();
    }

    @Override
    public ResultSet getClientInfoProperties() throws SQLException {
        return listing(Layout.CLIENT_INFO).toResultSet();
    }
}
