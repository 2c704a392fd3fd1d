/** Tables that live on the heap, held as the same vectors that a file gives. */
package dev.sinter.engine.memory;
