/** Lowers terms to the code tree. Values stay primitives, slices and views until they are written, once, into a row. */
package dev.sinter.engine.lower;
