/** Spark's rules for inferring types from text, which the formats borrow. */
package dev.sinter.engine.function.infer;
