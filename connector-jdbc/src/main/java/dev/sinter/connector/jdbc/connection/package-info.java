/** The connection. */
package dev.sinter.connector.jdbc.connection;
