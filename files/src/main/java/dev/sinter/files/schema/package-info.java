/** How the types and values of a table's files meet: matching by name, widening, merging, constants and calendars. */
package dev.sinter.files.schema;
