/** The JDBC driver. Programs reach it through {@link java.sql.DriverManager}, and need not name it. */
package dev.sinter.connector.jdbc;
