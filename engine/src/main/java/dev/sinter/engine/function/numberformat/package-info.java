/** Number formats such as {@code $9,999.00}, and the other conversions that a format argument steers. */
package dev.sinter.engine.function.numberformat;
