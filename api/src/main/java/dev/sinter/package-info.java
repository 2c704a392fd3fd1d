/** The front door: start from {@link dev.sinter.Sinter}. */
package dev.sinter;
