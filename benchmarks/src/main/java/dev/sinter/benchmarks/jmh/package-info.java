/** JMH benchmarks. The annotations give short runs; JMH's options lengthen them. */
package dev.sinter.benchmarks.jmh;
