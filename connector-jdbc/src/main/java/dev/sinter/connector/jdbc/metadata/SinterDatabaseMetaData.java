package dev.sinter.connector.jdbc.metadata;

import dev.sinter.connector.jdbc.session.Session;
import dev.sinter.connector.jdbc.value.JdbcType;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lists the catalog as one connection sees it. A database is a JDBC schema. */
public final class SinterDatabaseMetaData extends EmptyListings {
    private final Connection connection;
    private final Session session;
    private final Catalog contents;

    public SinterDatabaseMetaData(Connection connection, Session session) {
        this.connection = connection;
        this.session = session;
        this.contents = new Catalog(session);
    }

    @Override
    Listing listing(Layout layout) throws SQLException {
        session.checkOpen();
        return new Listing(layout);
    }

    @Override
    public Connection getConnection() {
        return connection;
    }

    @Override
    public String getURL() {
        return session.url();
    }

    @Override
    public boolean isReadOnly() {
        return session.isReadOnly();
    }

    @Override
    public ResultSet getCatalogs() throws SQLException {
        return listing(Layout.CATALOGS).row().set("TABLE_CAT", Catalog.NAME).toResultSet();
    }

    @Override
    public ResultSet getTableTypes() throws SQLException {
        Listing listing = listing(Layout.TABLE_TYPES);
        List.of("TABLE", "VIEW").forEach(type -> listing.row().set("TABLE_TYPE", type));
        return listing.toResultSet();
    }

    @Override
    public ResultSet getTypeInfo() throws SQLException {
        session.checkOpen();
        return TypeListing.list();
    }

    @Override
    public ResultSet getSchemas() throws SQLException {
        return getSchemas(null, null);
    }

    @Override
    public ResultSet getSchemas(@Nullable String catalog, @Nullable String schema) throws SQLException {
        Listing listing = listing(Layout.SCHEMAS);
        if (Catalog.isNamedBy(catalog)) {
            contents.schemas().stream()
                    .filter(new SearchPattern(schema))
                    .forEach(name -> listing.row().set("TABLE_SCHEM", name).set("TABLE_CATALOG", Catalog.NAME));
        }
        return listing.toResultSet();
    }

    @Override
    public ResultSet getTables(
            @Nullable String catalog, @Nullable String schema, @Nullable String table, String @Nullable [] types)
            throws SQLException {
        Listing listing = listing(Layout.TABLES);
        List<Catalog.Relation> relations = relations(catalog, schema, table).stream()
                .filter(relation -> types == null || Stream.of(types).anyMatch(relation.type()::equalsIgnoreCase))
                .sorted(Comparator.comparing(Catalog.Relation::type))
                .toList();
        for (Catalog.Relation relation : relations) {
            rowOf(relation, listing).set("TABLE_TYPE", relation.type()).set("REMARKS", contents.commentOn(relation));
        }
        return listing.toResultSet();
    }

    @Override
    public ResultSet getColumns(
            @Nullable String catalog, @Nullable String schema, @Nullable String table, @Nullable String column)
            throws SQLException {
        Listing listing = listing(Layout.COLUMNS);
        SearchPattern wanted = new SearchPattern(column);
        for (Catalog.Relation relation : relations(catalog, schema, table)) {
            List<Catalog.Column> columns = contents.columnsOf(relation);
            for (int i = 0; i < columns.size(); i++) {
                if (wanted.test(columns.get(i).name())) {
                    describe(columns.get(i), rowOf(relation, listing).set("ORDINAL_POSITION", i + 1));
                }
            }
        }
        return listing.toResultSet();
    }

    private List<Catalog.Relation> relations(@Nullable String catalog, @Nullable String schema, @Nullable String table)
            throws SQLException {
        return Catalog.isNamedBy(catalog)
                ? contents.relations(new SearchPattern(schema), new SearchPattern(table))
                : List.of();
    }

    private static Listing rowOf(Catalog.Relation relation, Listing listing) {
        return listing.row()
                .set("TABLE_CAT", relation.catalog())
                .set("TABLE_SCHEM", relation.schema())
                .set("TABLE_NAME", relation.name());
    }

    private static void describe(Catalog.Column column, Listing row) {
        JdbcType type = JdbcType.of(column.type());
        row.set("COLUMN_NAME", column.name())
                .set("DATA_TYPE", type.code())
                .set("TYPE_NAME", JdbcType.nameOf(column.type()))
                .set("COLUMN_SIZE", type.precision() == 0 ? null : type.precision())
                .set("DECIMAL_DIGITS", type.isNumber() || type.scale() > 0 ? type.scale() : null)
                .set("NUM_PREC_RADIX", type.isNumber() ? 10 : null)
                .set("NULLABLE", columnNullable)
                .set("REMARKS", column.comment())
                .set("COLUMN_DEF", column.defaultValue())
                // A character takes up to four bytes of UTF-8.
                .set(
                        "CHAR_OCTET_LENGTH",
                        type.isText() ? (int) Math.min(4L * type.precision(), Integer.MAX_VALUE) : null)
                .set("IS_NULLABLE", "YES")
                .set("IS_AUTOINCREMENT", "NO")
                .set("IS_GENERATEDCOLUMN", "NO");
    }

    @Override
    public ResultSet getFunctions(@Nullable String catalog, @Nullable String schema, @Nullable String function)
            throws SQLException {
        Listing listing = listing(Layout.FUNCTIONS);
        SearchPattern schemas = new SearchPattern(schema);
        SearchPattern names = new SearchPattern(function);
        for (Catalog.Routine routine : contents.routines()) {
            if (Catalog.isNamedBy(catalog) && schemas.test(routine.database()) && names.test(routine.name())) {
                boolean inSchema = !routine.database().isEmpty();
                listing.row()
                        .set("FUNCTION_CAT", inSchema ? Catalog.NAME : null)
                        .set("FUNCTION_SCHEM", inSchema ? routine.database() : null)
                        .set("FUNCTION_NAME", routine.name())
                        .set("FUNCTION_TYPE", functionResultUnknown)
                        .set("SPECIFIC_NAME", routine.name());
            }
        }
        return listing.toResultSet();
    }
}
