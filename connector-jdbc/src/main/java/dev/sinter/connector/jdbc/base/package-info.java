/** What several of JDBC's interfaces have in common. */
package dev.sinter.connector.jdbc.base;
