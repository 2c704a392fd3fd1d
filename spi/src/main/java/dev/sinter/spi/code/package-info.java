/** The code tree: a small, typed, structured language that the engine lowers to and that backends translate. */
package dev.sinter.spi.code;
