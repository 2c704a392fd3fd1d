/** The benchmarks that are commands of their own, one class each. */
package dev.sinter.benchmarks;
