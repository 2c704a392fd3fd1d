/** Random values. With a seed, each partition gives the same sequence as in Spark. */
package dev.sinter.engine.function.random;
