/** The exceptions that the driver throws, and their SQLSTATEs. */
package dev.sinter.connector.jdbc.error;
