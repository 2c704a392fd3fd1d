/** Hashes, digests and ciphers, each bit for bit as in Spark. */
package dev.sinter.engine.function.hash;
