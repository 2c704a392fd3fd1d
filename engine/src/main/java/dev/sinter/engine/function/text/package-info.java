/** Functions on strings and binaries, which work on their bytes. */
package dev.sinter.engine.function.text;
