/** The contract of a backend, which turns a split program into class files, and the way to call one. */
package dev.sinter.spi.backend;
