/** The names in a table's folder, as Spark and Hive lay it out. */
package dev.sinter.files.layout;
