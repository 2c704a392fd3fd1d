/** What lies behind a connection: its options, its shared {@code Sinter}, its settings and its running statements. */
package dev.sinter.connector.jdbc.session;
