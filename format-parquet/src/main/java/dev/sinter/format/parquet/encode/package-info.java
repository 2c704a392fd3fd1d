/** Values and levels into the bytes of pages, with dictionaries and bounds. */
package dev.sinter.format.parquet.encode;
