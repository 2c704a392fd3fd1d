/** The Parquet format, as {@link java.util.ServiceLoader} finds it. */
package dev.sinter.format.parquet;
