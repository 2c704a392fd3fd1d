/** Result sets, and the arrays and structs in them. */
package dev.sinter.connector.jdbc.result;
