/** Whole statements as they were written, and the definitions that the catalog keeps of them. */
package dev.sinter.engine.statement;
