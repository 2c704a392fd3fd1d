/** Tables, files and charts of figures. */
package dev.sinter.benchmarks.report;
