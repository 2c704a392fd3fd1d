/** Functions, casts and arithmetic on dates, timestamps and intervals. */
package dev.sinter.engine.function.time;
