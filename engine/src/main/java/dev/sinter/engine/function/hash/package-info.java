/** The hashes and digests that show in results, each bit for bit as in Spark. */
package dev.sinter.engine.function.hash;
