/** The driver's {@link java.sql.DatabaseMetaData}: the listings of the catalog, and Sinter's capabilities. */
package dev.sinter.connector.jdbc.metadata;
