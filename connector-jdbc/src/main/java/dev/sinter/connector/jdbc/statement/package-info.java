/** Statements, prepared statements and their parameters. */
package dev.sinter.connector.jdbc.statement;
