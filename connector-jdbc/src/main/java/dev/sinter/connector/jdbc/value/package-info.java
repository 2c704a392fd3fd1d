/** How Sinter's types and values appear in JDBC. */
package dev.sinter.connector.jdbc.value;
