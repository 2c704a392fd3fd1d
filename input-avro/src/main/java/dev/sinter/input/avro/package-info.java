/** Reads Avro's records for generated code. */
package dev.sinter.input.avro;
