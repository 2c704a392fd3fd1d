/** Prints split code as Java source that a person can read, and compiles it with Janino. */
package dev.sinter.backend.janino;
