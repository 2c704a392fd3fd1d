/** Binds and calls the functions that providers add through the SPI. */
package dev.sinter.engine.function.provided;
