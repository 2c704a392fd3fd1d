/** The bytes of a file: its footer, ranges that hold Thrift messages or pages, and the codecs. */
package dev.sinter.format.parquet.file;
