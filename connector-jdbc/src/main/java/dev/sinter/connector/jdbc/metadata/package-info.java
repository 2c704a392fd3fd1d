/** What tools browse by. */
package dev.sinter.connector.jdbc.metadata;
