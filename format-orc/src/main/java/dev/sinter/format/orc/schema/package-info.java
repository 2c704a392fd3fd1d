/** How the types of a table's files meet: matching by name, widening and merging. */
package dev.sinter.format.orc.schema;
