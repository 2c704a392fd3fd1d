/** The SQL types of Avro's schemas. Reading its records needs no call: it is enough that this module is present. */
package dev.sinter.avro;
