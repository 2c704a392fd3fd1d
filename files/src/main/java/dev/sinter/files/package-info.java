/** What every file format needs, once. A format extends {@link dev.sinter.files.FileFormat}. */
package dev.sinter.files;
