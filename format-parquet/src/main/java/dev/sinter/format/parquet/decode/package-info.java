/** Parquet's encodings, decoded in bulk from the bytes of one page. Nothing here knows of files or of SQL's types. */
package dev.sinter.format.parquet.decode;
